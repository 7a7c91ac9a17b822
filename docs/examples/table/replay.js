// Stepping through a past hand. Each event says where the chips stand `after` it.
"use strict";

let replay = null; // { number, frames, index }

/** What each kind of event does to the hand, and then its caption if it is worth a step. */
const STEPS = {
  forced_bet_posted: (hand, { post }) => void hand.posts.push(post),
  hole_cards_dealt(hand, { seat, cards }) {
    seatAt(hand, seat).cards = cards;
  },
  player_acted(hand, { action }) {
    hand.actions.push(action);
    if (action.type === "fold") seatAt(hand, action.seat).status = "folded";
    if (action.all_in) seatAt(hand, action.seat).status = "all_in";
    return actionInWords(hand, action);
  },
  board_dealt(hand, { street, cards, pots }) {
    hand.boardBefore[street] = hand.board;
    Object.assign(hand, { street, pots, board: [...hand.board, ...cards] });
    return `${inWords(street)}: ${cardNames(cards)}`;
  },
  second_board_dealt(hand, { street, cards }) {
    hand.second_board = [...(hand.second_board ?? hand.boardBefore[street]), ...cards];
    return `Second ${street}: ${cardNames(cards)}`;
  },
  bet_returned: (hand, { seat, amount }) => `${nameAt(hand, seat)} takes back ${chips(amount)}`,
  cards_tabled: turnUp,
  hand_shown: turnUp,
  hand_mucked: (hand, { seat }) => `${nameAt(hand, seat)} mucks`,
  pot_awarded(hand, { winners }) {
    hand.result = { pots: [{ winners }], mucked: [] };
    const wins = ({ seat, amount }) => `${nameAt(hand, seat)} wins ${chips(amount)}`;
    return winners.map(wins).join(", ");
  },
};

function turnUp(hand, { seat, cards, best_hand }) {
  seatAt(hand, seat).cards = cards;
  return `${nameAt(hand, seat)} shows ${best_hand?.description.toLowerCase() ?? cardNames(cards)}`;
}

/** The hand as the cards are dealt and after each step, in the shape that the felt draws. */
function framesOf(events) {
  const { hand: number, button, seats } = events.find(({ type }) => type === "hand_started");
  const hand = {
    number, button, street: "preflop", board: [], pot: 0, pots: [], posts: [], actions: [],
    seats: seats.map((each) => ({ ...each, shown: [] })),
    boardBefore: {}, // each street, for a second board to start from
  };
  const frames = [];
  for (const event of events) {
    const caption = STEPS[event.type]?.(hand, event);
    moveChips(hand, event);
    if (caption) frames.push({ caption, hand: structuredClone(hand) });
    if (event.type === "hole_cards_dealt") {
      frames[0] = { caption: "The cards are dealt", hand: structuredClone(hand) };
    }
  }
  return frames;
}

function moveChips(hand, { after }) {
  if (!after) return;
  hand.pot = after.pot;
  for (const changed of after.seats) Object.assign(seatAt(hand, changed.seat), changed);
}

async function openReplay(number) {
  const { items } = await request("GET", `${tablePath(table.id)}/events?hand=${number}`);
  replay = { number, frames: framesOf(items), index: 0 };
  draw(table);
}

function closeReplay() {
  replay = null;
  draw(table);
}

/** The table as the felt and the log are to show it. */
function onShow() {
  if (!replay) return table;
  const { hand } = replay.frames[replay.index];
  return { hand, seats: hand.seats };
}

function drawReplay() {
  reveal("open-replay", !replay && !table.you?.your_turn && lastComplete());
  reveal("replay", replay);
  reveal("live", !replay);
  if (!replay) return;
  const { number, frames, index } = replay;
  say("caption", `Hand ${number} · ${frames[index].caption}`);
  $("step-back").disabled = !index;
  $("step-on").disabled = index === frames.length - 1;
  $("hand-back").disabled = number === 1;
  $("hand-on").disabled = number >= lastComplete();
}

function step(by) {
  replay.index += by;
  draw(table);
}

$("open-replay").onclick = () => attempt(() => openReplay(lastComplete()));
$("hand-back").onclick = () => attempt(() => openReplay(replay.number - 1), $("replay"));
$("hand-on").onclick = () => attempt(() => openReplay(replay.number + 1), $("replay"));
$("step-back").onclick = () => step(-1);
$("step-on").onclick = () => step(1);
$("close-replay").onclick = closeReplay;
