// The coach: a hint on the player's turn, and the review of a hand that is over.
"use strict";

let hint = null; // the last recommendation, with the moment that it is for

const moment = () => `${table.id} ${table.hand?.number} ${table.hand?.turn}`;
const askCoach = (path) => request("GET", tablePath(table.id) + path);
const cardNames = (codes) => codes.map((code) => cardName(code)).join(" ");
const moveInWords = ({ type, to }) => withAmount(type === "raise" ? "Raise to" : inWords(type), to);

function drawCoach() {
  const { hand, settings } = table;
  const people = hand?.seats.filter(({ kind }) => kind === "human").length;
  const isFair = people < 2 || settings.live_coach || settings.sandbox;
  const shown = hint?.moment === moment() ? hint : null;
  reveal("ask-hint", hand?.legal_actions.length && isFair && !shown);
  fill("hint", shown ? [line(shown.explanation), options(shown, takeOption)] : []);
  // Where hands deal themselves, the next one has often begun.
  reveal("open-review", hand?.you && lastComplete());
  say("open-review", hand?.result ? "Review this hand" : "Review the last hand");
}

const lastComplete = () => table.hand.number - (table.hand.result ? 0 : 1);
const takeOption = ({ type, to }) => act({ type, to });

async function showHint() {
  const asked = moment();
  const answer = await askCoach(`${handPath()}/recommendation?turn=${table.hand.turn}`);
  hint = { ...answer, moment: asked };
  drawCoach();
  $("hint").scrollIntoView({ block: "nearest" });
}

/** The moves that the coach would make, and how often. With `take`, each can be clicked. */
function options({ options: all }, take) {
  const played = all.filter(({ frequency }) => frequency).sort((a, b) => b.frequency - a.frequency);
  return element("div", "row", ...played.map((option) => {
    const words = `${moveInWords(option)} · ${Math.round(100 * option.frequency)}%`;
    return take ? button(words, "small", () => take(option)) : element("span", "hint", words);
  }));
}

async function showReview() {
  const number = lastComplete();
  const { items } = await askCoach(`/hands/${number}/review`);
  say("review-title", `Hand ${number}${items.length ? `: ${cardNames(items[0].cards)}` : ""}`);
  fill("decisions", items.length ? items.map(decision) : [line("You had no decision to make.")]);
  $("review").showModal();
}

function decision(item) {
  const { street, board, pot, played, grade, ev_loss, note, explanation } = item;
  const where = [inWords(street), cardNames(board), `Pot ${chips(pot)}`];
  const loss = ev_loss >= 0.05 ? `, −${ev_loss.toFixed(1)} bb` : "";
  const graded = element("span", `grade ${grade}`, inWords(grade) + loss);
  return element("section", "",
    element("p", "hint", where.filter(Boolean).join(" · ")),
    element("h3", "", moveInWords(played), graded),
    line(note),
    element("p", "hint", explanation),
    options(item),
  );
}

$("ask-hint").onclick = () => attempt(showHint, $("coach"));
$("open-review").onclick = () => attempt(showReview, $("coach"));
