// A game against the solver. The moves so far are the question's --after, so nothing else is kept.
import { dataOf, perform } from "./jobs.js";
import { block, button, make, problem, prose } from "./view.js";

const MOST_BUTTONS = 120;
const LONGEST_LABEL = 28;

/** @param {import("./ask.js").Asked} asked @param {boolean} movesFirst @param {HTMLElement} result */
export async function play(asked, movesFirst, result) {
  const [rules, board, said, choices] = ["", "figure", "said", "choices"].map((className) =>
    make("div", { className }),
  );
  /** @type {string[]} */
  const moves = [];
  /** @type {number[]} How many moves had been made before each of the user's. */
  const turns = [];
  /** @type {boolean | undefined} */
  let usersSide;
  result.append(rules, board, said, choices);

  /** Undefined after an error, which is shown. @param {string} task @param {string[]} more */
  async function consult(task, ...more) {
    const outcome = await perform({ ...asked, task, words: [...moves, ...more].map((move) => `--after=${move}`) });
    const error = dataOf(outcome, "error");
    if (error) said.replaceChildren(problem(error));
    return error ? undefined : dataOf(outcome, task === "choose" ? "choice" : task);
  }

  /** @param {string} text */
  const say = (text) => said.append(make("p", {}, text));

  /** @param {string} move */
  async function takeMove(move) {
    if (!(await consult("position", move))) return;
    turns.push(moves.length);
    moves.push(move);
    said.replaceChildren();
    say(`You played ${move}.`);
    await goOn();
  }

  async function undo() {
    moves.length = turns.pop() ?? moves.length;
    said.replaceChildren();
    await goOn();
  }

  async function hint() {
    const choice = await consult("choose");
    if (!choice) return;
    if (!choice.perfect) say("This position is too hard for me to know a best move.");
    else
      say(
        choice.winner === "second" && choice.score === null
          ? `With best play I win. You last longest by ${choice.move}.`
          : `A best move is ${choice.move}.`,
      );
  }

  /** @param {{move: string, says: string | null}[]} legal */
  function offer(legal) {
    const typed = make("input", { ariaLabel: "Your move", autocapitalize: "off", required: true });
    const form = make("form", { className: "buttons" }, typed, make("button", {}, "Play this move"));
    form.onsubmit = (event) => {
      event.preventDefault();
      void takeMove(typed.value.trim());
    };
    const buttons = legal.slice(0, MOST_BUTTONS).map(({ move, says }) => {
      const each = button(move, () => takeMove(move), says ?? "");
      if (says && says.length <= LONGEST_LABEL) each.append(make("small", {}, says));
      return each;
    });
    choices.replaceChildren(make("h3", {}, "Your move"), make("div", { className: "buttons moves" }, ...buttons));
    if (legal.length > MOST_BUTTONS || legal.length === 0)
      choices.append(make("p", {}, "There are too many moves to show. Type any:"), form);
    choices.append(
      make("div", { className: "buttons" }, button("Hint", hint), ...(turns.length ? [button("Undo", undo)] : [])),
    );
    choices.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Plays until the user is to move, or the game is over. */
  async function goOn() {
    choices.replaceChildren(button("Go on", goOn));
    for (let position; (position = await consult("position"));) {
      if (usersSide === undefined) rules.append(...prose(position.rules));
      usersSide ??= position.turned === movesFirst;
      const isUsers = position.turned === usersSide;
      const shown = position.games.map((/** @type {Record<string, string>} */ game) =>
        block(game.picture ?? game.text),
      );
      board.replaceChildren(...shown);
      if (position.lead !== null)
        board.append(make("p", {}, `Your gains less mine: ${isUsers ? position.lead : -position.lead}`));
      if (position.over) {
        const end =
          position.winner === "draw"
            ? "The game is a draw."
            : (position.winner === "first") === isUsers
              ? "You win."
              : "I win.";
        choices.replaceChildren(make("h2", { tabIndex: -1 }, end), ...(turns.length ? [button("Undo", undo)] : []));
        return choices.querySelector("h2")?.focus();
      }
      if (isUsers && position.mover)
        board.append(make("p", {}, position.mover === "left" ? "You are Left." : "You are Right."));
      if (isUsers) return offer(position.moves);
      const choice = await consult("choose");
      if (!choice?.move) return choice && say("I found no move in time. Allow more with --timeout SECONDS.");
      moves.push(choice.move);
      say(`${choice.perfect ? "I play" : "This is too hard for perfect play. I try"} ${choice.move}.`);
    }
    if (usersSide === undefined) choices.replaceChildren();
  }

  await goOn();
}
