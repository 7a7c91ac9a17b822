// The side of the table: this hand's actions, what people say, and notes from the dealer.
"use strict";

let earlier = null; // where to read the messages before those on show

function drawChat() {
  const { hand } = onShow();
  fill("log", hand ? log(hand).map(line) : []);
  reveal("chat", isPlaying() && table.settings.chat);
}

function actionInWords(hand, { seat, type, amount, to }) {
  const deed = `${nameAt(hand, seat)} ${type}s`;
  return type === "raise" ? `${deed} to ${chips(to)}` : withAmount(deed, amount);
}

function log(hand) {
  const words = (action) => actionInWords(hand, action);
  return [...Map.groupBy(hand.actions, (action) => action.street)].map(
    ([street, actions]) => `${inWords(street)}: ${actions.map(words).join(", ")}`,
  );
}

// In a <bdi>, so that a name from right to left does not turn the message round.
const chatLine = (said) =>
  element("p", "message", element("bdi", "", nameOf(said)), " ", said.text);

function hear(event) {
  $("messages").append(chatLine(event));
  $("latest").replaceChildren(chatLine(event)); // on a phone, the chat is out of sight
}

/** For an event that is worth a line. */
function dealersNote(event) {
  const who = nameOf(event);
  const words = {
    player_joined: () => `${who} sits down with ${chips(event.stack)}.`,
    player_left: () => `${who} leaves with ${chips(event.stack)}.`,
    seat_changed: () => event.reason === "rebuy" && `${who} tops up to ${chips(event.stack)}.`,
    player_acted: () => event.timed_out && `${nameAt(table, event.action.seat)} ran out of time.`,
    cards_shown: () => `${who} shows ${cardNames(event.cards)}.`,
    host_changed: () => `${nameOf({ player_id: event.host_id })} is now the host.`,
    settings_changed: () => changesInWords(event),
  }[event.type]?.();
  return words && element("p", "note", words);
}

function changesInWords({ changed, settings }) {
  const { small_blind, big_blind, ante } = settings;
  const stakes = ["small_blind", "big_blind", "ante"];
  const antes = ante ? `, with an ante of ${chips(ante)}` : "";
  const blinds = `The blinds are now ${chips(small_blind)}/${chips(big_blind)}${antes}.`;
  const value = (is) => (is === true ? "on" : is === false || is === null ? "off" : is);
  return [
    changed.some((name) => stakes.includes(name)) && blinds,
    ...changed.filter((name) => !stakes.includes(name))
      .map((name) => `${labelOf(name)}: ${value(settings[name])}.`),
  ].filter(Boolean).join(" ");
}

function startChat({ id, last_event_id }) {
  earlier = { id, last_event_id, cursor: "" };
  fill("messages", []);
  return readEarlier();
}

async function readEarlier() {
  const from = earlier;
  const { items, next } = await request("GET", `${tablePath(from.id)}/messages?${from.cursor}`);
  if (from !== earlier) return; // the page has moved to another table
  // The stream brings any that are newer than the table was.
  const old = items.filter(({ id }) => id <= from.last_event_id);
  $("messages").prepend(...old.reverse().map(chatLine));
  from.cursor = `cursor=${next}`;
  reveal("earlier", next);
}

$("earlier").onclick = () => attempt(readEarlier, $("earlier"));
$("chat").onsubmit = (event) => {
  event.preventDefault();
  const field = event.target.elements.text;
  const text = field.value;
  field.value = "";
  attempt(() => change("POST", "/messages", { text }).catch((error) => {
    field.value ||= text; // so that it need not be typed again
    throw error;
  }));
};
