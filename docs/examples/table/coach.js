// The coach: a hint on the player's turn, and the review of a hand that is over.
"use strict";

let hint = null; // the last recommendation, with the moment that it is for
const dealtIn = new Map(); // whether the player was in a hand, by its path

const moment = () => `${table.id} ${table.hand?.number} ${table.hand?.turn}`;
// It solves each spot afresh, and asking again would only add to its queue.
const askCoach = (path) =>
  request("GET", tablePath(table.id) + path, undefined, { replyMs: OUTAGE_MS });
const moveInWords = ({ type, to }) => withAmount(type === "raise" ? "Raise to" : inWords(type), to);

function drawCoach() {
  const { hand, settings } = table;
  const people = hand?.seats.filter(({ kind }) => kind === "human").length;
  const isFair = people < 2 || settings.live_coach || settings.sandbox;
  const shown = hint?.moment === moment() ? hint : null;
  reveal("ask-hint", hand?.legal_actions.length && isFair && !shown && !replay);
  fill("hint", shown ? [options(shown, takeOption), line(shown.explanation)] : []);
  if (hand) dealtIn.set(pathOfHand(hand.number), hand.seats.some(isMe));
  reveal("open-review", toReview() && wasDealtIn(toReview()));
  say("open-review", replay || hand?.result ? "Review this hand" : "Review the last hand");
}

/** A hand that the page has not seen is asked for, once. */
function wasDealtIn(number) {
  const path = pathOfHand(number);
  if (!dealtIn.has(path)) {
    dealtIn.set(path, false);
    request("GET", path)
      .then(({ you }) => dealtIn.set(path, Boolean(you)), () => {}) // it only costs a button
      .then(drawCoach);
  }
  return dealtIn.get(path);
}

const pathOfHand = (number) => `${tablePath(table.id)}/hands/${number}`;
// Where hands deal themselves, the next one has often begun.
const lastComplete = () => table.hand && table.hand.number - (table.hand.result ? 0 : 1);
const toReview = () => replay?.number ?? lastComplete();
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
  const played = all.filter(({ frequency }) => frequency >= 0.01);
  played.sort((a, b) => b.frequency - a.frequency);
  return element("div", "row", ...played.map((option) => {
    const words = `${moveInWords(option)} · ${Math.round(100 * option.frequency)}%`;
    return take ? button(words, "small", () => take(option)) : element("span", "hint", words);
  }));
}

async function showReview(number, against = "labels") {
  const { items } = await askCoach(`/hands/${number}/review?against=${against}`);
  say("review-title", `Hand ${number}${items.length ? `: ${cardNames(items[0].cards)}` : ""}`);
  fill("decisions", items.length ? items.map(decision) : [line("You had no decision to make.")]);
  // There is a choice only where a computer player has a style that the coach can exploit.
  reveal("opponents", against !== "labels" || items.some((item) => item.against === "labels"));
  $("against").value = against;
  $("against").onchange = () =>
    attempt(() => showReview(number, $("against").value), $("opponents"));
  $("review").showModal();
}

function decision(item) {
  const { street, board, pot, played, grade, ev_loss, note, explanation } = item;
  const where = [inWords(street), cardNames(board), `Pot ${chips(pot)}`];
  const loss = grade !== "best" && ev_loss >= 0.05 ? `, −${ev_loss.toFixed(1)} bb` : "";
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
$("open-review").onclick = () => attempt(() => showReview(toReview()), $("coach"));
