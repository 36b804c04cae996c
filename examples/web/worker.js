// Runs one job at a time, away from the page. To stop a job, the page ends this worker and starts another.
import { openSolver } from "./solver.js";

/**
 * @typedef {{task: string, question: string, words: string[], rules: string}} Job
 * @typedef {{report?: import("./solver.js").Report, file?: [name: string, text: string], exit?: number, failure?: string}} News
 */

const MOST_ROWS = 300;
const BETWEEN_PROGRESS = 200; // Milliseconds.

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @type {Promise<import("./solver.js").Run> | undefined} */
let solver;

async function load() {
  const response = await fetch("solve.wasm");
  if (!response.ok) throw new Error(`solve.wasm could not be fetched (${response.status})`);
  return openSolver(await WebAssembly.compile(await response.arrayBuffer()));
}

/** @param {Job} job */
async function work({ task, question, words, rules }) {
  const run = await (solver ??= load());
  let rows = 0;
  let nextProgress = performance.now() + BETWEEN_PROGRESS;
  return run(task, question, words, {
    wants(kind) {
      if (kind !== "progress") return kind !== "answer" || ++rows <= MOST_ROWS;
      const isDue = performance.now() > nextProgress;
      if (isDue) nextProgress = performance.now() + BETWEEN_PROGRESS;
      return isDue;
    },
    report: (report) => tell({ report }),
    // The page has one editor, so every name leads to its text.
    read: () => (rules.trim() ? new TextEncoder().encode(rules) : null),
    write: (name, text) => tell({ file: [name, text] }),
  });
}

onmessage = (/** @type {MessageEvent<Job>} */ { data }) =>
  work(data).then(
    (exit) => tell({ exit }),
    (error) => tell({ failure: String(error.message) }),
  );
