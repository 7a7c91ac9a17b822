// The felt: seats, cards and pots.
"use strict";

const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

const cardName = ([rank, suit], gap = "") => (rank === "T" ? 10 : rank) + gap + SUITS[suit];
const cardNames = (codes) => codes.map((code) => cardName(code)).join(" ");

// Hands and events have plain names. Seats have ones that tell two people called Finn apart.
const displayNames = new Map();
const nameOf = ({ player_id, name }) => displayNames.get(player_id) ?? name ?? "Someone";

const seatAt = ({ seats }, seat) => seats.find((each) => each.seat === seat);
const nameAt = (hand, seat) => nameOf(seatAt(hand, seat) ?? {});
// By player, since the seat may have changed hands after the deal.
const inHand = (hand, player) => hand?.seats.find((each) => each.player_id === player.player_id);
const ownSeat = () => seatAt(table, table.you?.seat);
const isMe = ({ player_id }) => player_id === me.id;

function drawFelt() {
  const { hand, seats, paused = false } = onShow();
  const potName = ({ amount }, index) => `${index ? "Side" : "Main"} ${chips(amount)}`;
  const second = (code) => card(code, hand.board.includes(code) ? "shared" : "");

  fill("seats", seats.map(seat));
  fill("board", hand?.board.map((code) => card(code)) ?? []);
  fill("second-board", hand?.second_board?.map(second) ?? []);
  say("pot", hand && `Pot ${chips(hand.pot)}`);
  say("pots", hand?.pots.length > 1 && hand.pots.map(potName).join(" · "));
  $("felt").classList.toggle("paused", paused);
}

function card(code, className = "") {
  if (!code) return element("div", "card back");
  return element("div", `card ${code[1]} ${className}`, cardName(code, "\n"));
}

function seat(player) {
  const { hand } = onShow();
  const dealt = inHand(hand, player);
  const live = dealt && dealt.status !== "folded" && !hand.result?.mucked.includes(dealt.seat);
  const allIn = dealt?.status === "all_in" && !player.stack && !hand.result;
  const won = hand?.result?.pots.some((pot) => pot.winners.some((w) => w.seat === dealt?.seat));

  const plate = element("div", "plate",
    element("p", "name", nameOf(player)),
    element("p", "label", standing(player)),
    element("p", "stack", allIn ? "All-in" : chips(player.stack)),
    dealt && hand.button === dealt.seat && element("span", "button", "D"),
    dealt && element("span", "deed", lastDeed(hand, dealt)),
  );
  const made = element("div", "seat",
    element("div", "player", element("div", "cards", ...holeCards(dealt, live)), plate),
    dealt?.bet && element("span", "bet", chips(dealt.bet)),
  );
  made.classList.toggle("own", isMe(player));
  made.classList.toggle("out", Boolean(hand && !live));
  made.classList.toggle("to-act", hand?.to_act === player.seat);
  made.classList.toggle("winner", Boolean(won));
  place(made, player.seat);
  return made;
}

/** Evenly and clockwise, with the viewer at the bottom. */
function place(node, number) {
  const { seats } = onShow();
  const places = seats.indexOf(seatAt({ seats }, number)) - Math.max(seats.findIndex(isMe), 0);
  const angle = (2 * Math.PI * places) / seats.length;
  node.style.setProperty("--x", -Math.sin(angle));
  node.style.setProperty("--y", Math.cos(angle));
}

function holeCards(dealt, live) {
  if (!dealt || !(live || dealt.cards || dealt.shown.length)) return [];
  const codes = dealt.cards ?? [dealt.shown[0], null];
  return codes.map((code) => card(code, dealt.shown.includes(code) ? "shown" : ""));
}

function standing({ leaving, sitting_out, rebuy_pending, owes, label }) {
  const notes = [
    leaving && "Leaving",
    sitting_out && "Sitting out",
    rebuy_pending && "Adding chips",
    owes && `Owes ${chips(owes)}`,
  ];
  return notes.filter(Boolean).join(" · ") || label;
}

function lastDeed(hand, { seat, status, shown }) {
  if (shown.length) return "Shows";
  if (hand.result?.mucked.includes(seat)) return "Mucked";
  if (status === "folded") return "Fold";
  if (hand.result) return "";
  const action = hand.actions.findLast((each) => each.seat === seat);
  if (action) return action.street === hand.street ? inWords(action.type) : "";
  const post = hand.posts.findLast((each) => each.seat === seat && !each.dead);
  return post && !hand.board.length ? inWords(post.kind) : "";
}
