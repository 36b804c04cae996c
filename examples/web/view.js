// Reports as elements. All text goes in as text, and never as markup, since a link is someone else's words.

/** @typedef {import("./solver.js").Report} Report */

/** @template {HTMLElement} T @param {string} id @param {new () => T} type */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page lacks #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick, title = "") => make("button", { type: "button", onclick, title }, text);

/** It may scroll sideways, so the keyboard must reach it. @param {(Node | string)[]} children */
export const block = (...children) => make("pre", { tabIndex: 0 }, ...children);

/** A line that begins with a space belongs to a picture or a table. @param {string} text */
export function prose(text) {
  const runs = text.match(/(^ .*\n?)+|^\S.*/gm) ?? [];
  return runs.map((run) => (run.startsWith(" ") ? block(run.trimEnd()) : make("p", {}, run)));
}

/** @param {Report} report */
export function lines({ lines }) {
  const rows = lines.flatMap(({ label, value }) => [make("dt", {}, label), make("dd", {}, String(value ?? "unknown"))]);
  return make("dl", {}, ...rows);
}

/** The columns of a row of a range. @param {Report} answer @param {Report["data"]} question @returns {[string, unknown][]} */
export function columns({ data, lines }, { ranges, values, options }) {
  const names = (/** @type {{move: string}[] | null} */ moves) => moves?.map(({ move }) => move).join("  ");
  /** @type {[string, unknown, unknown][]} */
  const all = [
    ["winner", data.winner, true],
    ["outcome", data.outcome, data.mover],
    ["value", data.value, values && !data.mover],
    ["score", data.score, "score" in data],
    ["remoteness", data.remoteness, "remoteness" in options],
    ["winning moves", names(data.moves), "move" in options || "all-moves" in options],
    ["legal moves", names(data.options), "options" in options],
  ];
  return [
    ...ranges.map((/** @type {string} */ name) => [name, data.vars[name]]),
    ...all.filter(([, , isShown]) => isShown),
    ...lines.map(({ name, value }) => [name, value]),
  ];
}

/** An error or a note. One in a rule file selects its line in the editor. @param {Report["data"]} report */
export function problem({ kind, message, excerpt, excerpt_line: line, caret }) {
  const box = make("div", { className: kind, role: "alert" }, make("p", {}, message));
  if (!line) return box;
  const editor = byId("rules", HTMLTextAreaElement);
  function select() {
    const all = editor.value.split("\n");
    const start = all.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    byId("editor", HTMLDetailsElement).open = true;
    editor.setSelectionRange(start, start);
    editor.focus();
    editor.setSelectionRange(start, start + (all[line - 1] ?? "").length);
  }
  select();
  box.append(block(`${excerpt}\n${" ".repeat(caret)}^`), button(`Go to line ${line}`, select));
  return box;
}

/** @param {string} name @param {string} text */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60e3);
}
