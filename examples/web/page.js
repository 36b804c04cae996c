// The form, the examples, and the address, which holds the question and the rules so that it can be sent.
import { ask } from "./ask.js";
import { stop } from "./jobs.js";
import { play } from "./play.js";
import { block, byId, make } from "./view.js";

const HALF = `# Take at least one stone, and at most half of the heap.
position n
move n - k   for k in 1..n / 2   says "take {k}"
`;

/** @type {[string, Record<string, string>][]} */
const EXAMPLES = [
  ["The hotel", { question: "hotel --cap 3 --rooms 17" }],
  ["A pairing", { question: "cram --board 4x5" }],
  ["Play Chomp", { question: "chomp --board 3x4", play: "first" }],
  ["Check a claim", { question: "hotel --cap 4 --rooms 1..40 --claim 'first iff rooms mod 3 == 2'" }],
  ["A map", { question: "wythoff 0..20 0..20 --summary" }],
  ["A partisan game", { question: "domineering --board 2x3 --temperature" }],
  ["A law, proved from your rules", { question: "rules my.rules 1..", rules: HALF }],
];

const question = byId("question", HTMLInputElement);
const rules = byId("rules", HTMLTextAreaElement);
const explains = byId("explains", HTMLInputElement);
const result = byId("result", HTMLElement);

/** @param {Record<string, string>} fields */
const addressOf = (fields) => `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;

/** @param {string} side "first" or "second" to play, or else nothing. */
function begin(side) {
  const asked = { question: question.value, rules: rules.value };
  // A printed page shows what was asked in place of the form. Earlier work may still write to the old elements.
  const answer = make("div");
  stop();
  result.replaceChildren(
    make("div", { className: "asked" }, block(`solve ${asked.question}\n\n${asked.rules}`.trim())),
    answer,
  );
  document.title = `solve ${asked.question}`;
  void (side ? play(asked, side === "first", answer) : ask(asked, explains.checked, answer));
}

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  question.value = fields.get("question") ?? EXAMPLES[0][1].question;
  rules.value = fields.get("rules") ?? "";
  explains.checked = !fields.has("brief");
  byId("editor", HTMLDetailsElement).open = rules.value !== "";
  begin(fields.get("play") ?? "");
}

/** It has a worker of its own, so as not to disturb a search. */
function listGames() {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = (/** @type {MessageEvent<import("./worker.js").News>} */ { data: { report, exit } }) => {
    for (const { example, rules: text } of report?.data.games ?? []) {
      const link = make("a", { href: addressOf({ question: example }) }, make("code", {}, example));
      if (!example.startsWith("rules "))
        byId("games", HTMLDetailsElement).append(make("p", {}, link, make("br"), text));
    }
    if (exit !== undefined) worker.terminate();
  };
  worker.postMessage({ task: "list", question: "", words: [], rules: "" });
}

byId("form", HTMLFormElement).onsubmit = (event) => {
  const side = event.submitter instanceof HTMLButtonElement ? event.submitter.value : "";
  const address = addressOf({
    question: question.value,
    rules: rules.value,
    play: side,
    brief: explains.checked ? "" : "1",
  });
  event.preventDefault();
  if (address !== location.hash) history.pushState(null, "", address);
  begin(side);
  // On a phone the answer lies below the form, and Stop must stay in sight.
  if (result.offsetTop > question.offsetTop) byId("stop", HTMLButtonElement).scrollIntoView({ behavior: "smooth" });
};

rules.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("form", HTMLFormElement).requestSubmit();
};

for (const [name, fields] of EXAMPLES)
  byId("examples", HTMLUListElement).append(make("li", {}, make("a", { href: addressOf(fields) }, name)));
byId("games", HTMLDetailsElement).addEventListener("toggle", listGames, { once: true });
onhashchange = followAddress;
followAddress();
