// The side of the table: this hand's actions, what people say, and notes from the dealer.
"use strict";

const EVENTS_A_PAGE = 1000;

let unread = null; // a table's id, and the last of its events not yet searched for messages

function drawChat() {
  fill("log", table.hand ? log(table.hand).map(line) : []);
  reveal("chat", isPlaying() && table.settings.chat);
}

function log(hand) {
  const words = ({ seat, type, amount, to }) => {
    const deed = `${nameAt(hand, seat)} ${type}s`;
    return type === "raise" ? `${deed} to ${chips(to)}` : withAmount(deed, amount);
  };
  return [...Map.groupBy(hand.actions, (action) => action.street)].map(
    ([street, actions]) => `${inWords(street)}: ${actions.map(words).join(", ")}`,
  );
}

// In a <bdi>, so that a name from right to left does not turn the message round.
const chatLine = ({ name, text }) => element("p", "message", element("bdi", "", name), " ", text);

function hear(event) {
  $("messages").append(chatLine(event));
  $("latest").replaceChildren(chatLine(event)); // on a phone, the chat is out of sight
}

/** For an event that is worth a line. It has to come before its snapshot, to name one who left. */
function dealersNote(event) {
  const nameBy = (key, value) => table.seats.find((each) => each[key] === value)?.name ?? "Someone";
  const who = nameBy("player_id", event.player_id);
  const words = {
    player_joined: () => `${event.name} sits down with ${chips(event.stack)}.`,
    player_left: () => `${who} leaves with ${chips(event.stack)}.`,
    seat_changed: () => event.reason === "rebuy" && `${who} tops up to ${chips(event.stack)}.`,
    player_acted: () => event.timed_out && `${nameBy("seat", event.action.seat)} ran out of time.`,
    cards_shown: () => `${who} shows ${event.cards.map((code) => cardName(code)).join(" ")}.`,
    host_changed: () => `${nameBy("player_id", event.host_id)} is now the host.`,
    settings_changed: () => `Changed: ${event.changed.map(inWords).join(", ").toLowerCase()}.`,
  }[event.type]?.();
  return words && element("p", "note", words);
}

function startChat({ id, last_event_id }) {
  unread = { id, last: last_event_id };
  fill("messages", []);
  return readEarlier();
}

/** A table has no messages in it, so earlier ones are picked out of its events. */
async function readEarlier() {
  const from = unread;
  const after = Math.max(from.last - EVENTS_A_PAGE, 0);
  const path = `${tablePath(from.id)}/events?after=${after}&limit=${from.last - after}`;
  reveal("earlier", false);
  try {
    const { items } = await request("GET", path);
    if (from !== unread) return; // the page has moved to another table
    $("messages").prepend(...items.filter(({ type }) => type === "message_posted").map(chatLine));
    from.last = after;
  } finally {
    if (from === unread) reveal("earlier", from.last);
  }
}

$("earlier").onclick = () => attempt(readEarlier);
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
