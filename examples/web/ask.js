// Asks a question, and shows its answer, picture and explanation.
import { dataOf, perform } from "./jobs.js";
import { block, button, columns, lines, make, problem, prose, save } from "./view.js";

/** @typedef {{question: string, rules: string}} Asked */

/** Asks again, with an option that writes a file. @param {Asked} asked @param {string} option */
async function write(asked, option) {
  const outcome = await perform({ ...asked, task: "ask", words: [option, "output"] });
  return { text: outcome.files.get("output"), error: dataOf(outcome, "error") };
}

/** @param {Asked} asked @param {string | undefined} written @param {HTMLElement} place */
async function saveCertificate(asked, written, place) {
  const { text, error } = written ? { text: written } : await write(asked, "--proof");
  if (text) save("solve.proof", text);
  place.replaceChildren(
    text ? make("p", {}, "Saved. The command 'solve verify solve.proof' checks it.") : problem(error ?? {}),
  );
}

/** @param {Asked} asked @param {boolean} explains @param {HTMLElement} result */
export async function ask(asked, explains, result) {
  const [verdict, figure, actions, why, notice] = ["verdict", "figure", "buttons", "why", ""].map((className) =>
    make("div", { className }),
  );
  const table = make("table");
  const rows = make("div", { className: "rows", tabIndex: 0, hidden: true }, table);
  /** @type {Record<string, any>} */
  let question = {};
  result.append(verdict, figure, why, rows, actions, notice);

  /** @param {import("./solver.js").Report} report */
  function show(report) {
    const { kind, headline, picture, explanation } = report.data;
    if (kind === "question") question = report.data;
    else if (kind === "error" || kind === "note") verdict.append(problem(report.data));
    else if (kind === "answer" && question.ranges.length) {
      const cells = columns(report, question);
      if (rows.hidden) table.createTHead().append(make("tr", {}, ...cells.map(([name]) => make("th", {}, name))));
      table.append(make("tr", {}, ...cells.map(([, value]) => make("td", {}, String(value ?? "?")))));
      table.createCaption().textContent =
        question.open && !("where" in question.options) ? "The first losing positions" : "The rows, or the first 300";
      rows.hidden = false;
    } else if (kind !== "end") {
      if (headline) verdict.append(make("h2", {}, headline));
      verdict.append(question.format === "text" ? lines(report) : block(JSON.stringify(report.data)));
      if (picture) figure.append(block(picture));
      if (explanation) why.append(make("h3", {}, "Why"), ...prose(explanation));
    }
  }

  const { exit, files } = await perform({ ...asked, task: "ask", words: explains ? ["--explain"] : [] }, show);
  if (exit > 1) return;
  // The picture is a second job, so that a range that is too large to draw still gets its answer.
  const drawing = files.get(question.options.svg) ?? (await write(asked, "--svg")).text;
  actions.append(
    button("Save the certificate", () => saveCertificate(asked, files.get(question.options.proof), notice)),
  );
  // A game with no picture gets only a caption.
  if (!drawing || !/<(rect x|circle|path)/.test(drawing)) return;
  const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  figure.tabIndex = 0;
  figure.replaceChildren(make("img", { src, alt: figure.textContent || "A picture of the answer" }));
  actions.prepend(button("Save the picture", () => save("solve.svg", drawing)));
}
