// Gives jobs to the worker, and shows how they are getting on.
import { byId } from "./view.js";

/**
 * @typedef {import("./solver.js").Report} Report
 * @typedef {{exit: number, reports: Report[], files: Map<string, string>}} Outcome
 */

const status = byId("status", HTMLElement);
const stopButton = byId("stop", HTMLButtonElement);

/** @type {Worker | null} */
let worker = null;
/** @type {(() => void) | null} */
let abandon = null;

/** Ends the job in hand. Its promise then never settles, so nothing that was to follow it happens. */
export function stop(reason = "") {
  abandon?.();
  status.textContent = reason;
}

/** @param {Report["data"]} progress */
function sayProgress({ milliseconds, memory, millionths_done: done }) {
  const share = done === null ? "" : `, ${Math.floor(done / 1e4)}% of the rows`;
  return `Working: ${Math.round(milliseconds / 1e3)} s, ${Math.round(memory / 2 ** 20)} MB${share}`;
}

/** @param {import("./worker.js").Job} job @param {(report: Report) => void} [show] @returns {Promise<Outcome>} */
export function perform(job, show) {
  stop();
  const own = (worker ??= new Worker("worker.js", { type: "module" }));
  /** @type {Outcome} */
  const outcome = { exit: 0, reports: [], files: new Map() };
  /** @param {boolean} isBusy */
  function setBusy(isBusy) {
    if (!isBusy && document.activeElement === stopButton) byId("question", HTMLInputElement).focus();
    stopButton.disabled = !isBusy;
    byId("result", HTMLElement).ariaBusy = String(isBusy);
    status.textContent = isBusy ? "Working" : "";
    if (!isBusy) abandon = null;
  }
  abandon = () => {
    own.onmessage = own.onerror = worker = null;
    own.terminate();
    setBusy(false);
  };
  setBusy(true);
  return new Promise((resolve) => {
    own.onerror = () => stop("The solver could not start. Open this page from a web server, in a current browser.");
    own.onmessage = (
      /** @type {MessageEvent<import("./worker.js").News>} */ { data: { report, file, exit, failure } },
    ) => {
      if (failure !== undefined) stop(`The solver failed: ${failure}.`);
      if (file) outcome.files.set(...file);
      if (report?.data.kind === "progress") status.textContent = sayProgress(report.data);
      else if (report) {
        outcome.reports.push(report);
        show?.(report);
      }
      if (exit === undefined) return;
      setBusy(false);
      resolve({ ...outcome, exit });
    };
    own.postMessage(job);
  });
}

/** @param {Outcome} outcome @param {string} kind */
export const dataOf = (outcome, kind) => outcome.reports.find(({ data }) => data.kind === kind)?.data;

stopButton.onclick = () => stop("Stopped.");
