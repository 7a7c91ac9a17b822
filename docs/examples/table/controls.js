// What the player is told, and what they can do about it.
"use strict";

const PRESETS = { half_pot: "½ pot", pot: "Pot", all_in: "All-in" };
const INTENTS = { check_fold: "Check or fold" };
const BOARDS = { 1: "First board: ", 2: "Second board: " };
const CLOSED = {
  host: "The host closed this table.",
  operator: "The server's operator closed this table.",
  everyone_left: "This table is closed: everyone has left.",
  out_of_chips: "This table is closed: no person has chips left.",
};
// The standing choices that count only where a setting is on.
const NEEDS = { straddle: "straddles", muck: "mucking", run_it_twice: "run_it_twice" };

const handPath = () => `/hands/${table.hand.number}`;
const isPlaying = () => Boolean(table.you) && table.status === "open";
const withAmount = (words, amount) => (amount ? `${words} ${chips(amount)}` : words);

// With `number` and `turn`, a click counts only for the moment that the player was looking at.
const deal = () => command("POST", "/hands", { number: table.next_hand.number });
const act = (action) =>
  command("POST", `${handPath()}/actions`, { ...action, turn: table.hand.turn });
const intend = (method, intent) => command(method, `${handPath()}/intent`, intent);
const choose = (choice) => command("PATCH", "/seats/me", choice);

function drawControls() {
  const { hand } = table;
  const legal = hand?.legal_actions ?? [];
  const best = hand?.you?.best_hand;
  document.title = legal.length ? "Your turn · Hold'em" : "Hold'em";
  say("best-hand", best && !hand.result && `Your hand: ${best.description}`);
  say("notice", notice());
  fill("result", hand?.result ? result(hand).map(line) : []);
  drawSizing(legal.find((action) => action.presets));
  drawActions();
  fill("intents", hand?.you && !legal.length ? hand.you.intents.map(intentButton) : []);
  fill("shows", isPlaying() && hand?.you && hand.result ? showButtons(hand) : []);
  reveal("own-seat", isPlaying());
  if (isPlaying()) drawOwnSeat();
}

function notice() {
  const { hand, you } = table;
  if (tournament && (!you || table.status === "closed")) return fate();
  if (table.status === "closed") return CLOSED[table.closed_reason] ?? "This table is closed.";
  if (!you) return "You have left this table.";
  if (table.paused) return "The table is paused.";
  if (table.waiting) return "Waiting for the other tables.";
  if (hand?.status !== "in_progress") return you.can_deal ? "" : "Waiting for players.";
  if (hand.to_act === null || hand.legal_actions.length) return "";
  return `Waiting for ${nameAt(hand, hand.to_act)}.`;
}

function result(hand) {
  const { pots, showdown, returned } = hand.result;
  const wins = pots.flatMap(({ winners, board }) => winners.map(({ seat, amount }) => {
    const shown = showdown.find((each) => each.seat === seat);
    const best = board === 2 ? shown?.second_best_hand : shown?.best_hand;
    const where = hand.second_board ? BOARDS[board] : "";
    const why = best ? ` · ${best.description}` : "";
    return `${where}${nameAt(hand, seat)} wins ${chips(amount)}${why}`;
  }));
  if (!returned) return wins;
  return [...wins, `${nameAt(hand, returned.seat)} takes back ${chips(returned.amount)}`];
}

// Actions

function drawActions() {
  const legal = table.hand?.legal_actions ?? [];
  fill("actions", legal.length ? legal.map(actionButton) : nextSteps());
}

function actionButton({ type, amount, presets }) {
  if (!presets) return button(withAmount(inWords(type), amount), "", () => act({ type }));
  const to = $("slider").valueAsNumber;
  const words = type === "raise" ? "Raise to" : "Bet";
  return button(withAmount(words, to), "primary", () => act({ type, to }));
}

/** What keeps the game going, when it is not the player's turn. */
function nextSteps() {
  if (!isPlaying()) {
    if (!tournament || tournament.you?.table_id || follower?.isRunningOut) return [];
    return [
      tournament.you?.can_reenter && button("Re-enter", "primary", reenter),
      follower?.hasStopped && !isOver() && button("Watch the rest", "", watch),
    ].filter(Boolean);
  }
  const { you, hand, next_hand } = table;
  const own = ownSeat();
  const broke = !own.stack && !own.rebuy_pending && !(inHand(hand, own) && !hand.result);
  return [
    own.sitting_out && button("I'm back", "primary", () => choose({ sitting_out: false })),
    broke && you.max_rebuy && button("Rebuy", "primary", askForChips),
    you.can_deal && !next_hand.deals_at && button("Deal", "primary", deal),
  ].filter(Boolean);
}

let sizedTurn = null;

function drawSizing(wager) {
  reveal("sizing", wager?.min < wager?.max);
  // Once a turn, so that a message in the chat leaves the slider where it is.
  const turn = wager && `${table.id} ${table.hand.number} ${table.hand.turn}`;
  if (turn === sizedTurn) return;
  sizedTurn = turn;
  if (!wager) return;

  const { min, max, presets } = wager;
  for (const id of ["slider", "exact"]) Object.assign($(id), { min, max, value: min });
  const offered = Object.keys(PRESETS).filter((key) => presets[key] !== null);
  // Not `fill`, which would keep a button with the same words and the last turn's amount.
  $("presets").replaceChildren(
    ...offered.map((key) => button(PRESETS[key], "small", () => setSize(presets[key]))),
  );
}

function setSize(to) {
  $("slider").value = $("exact").value = to;
  drawActions();
}

$("slider").oninput = () => setSize($("slider").value);
$("exact").oninput = () => {
  // The slider holds it within bounds, and what is being typed is left alone.
  $("slider").value = $("exact").value || $("slider").min;
  drawActions();
};
$("exact").onkeydown = ({ key, repeat }) => {
  if (key !== "Enter" || repeat) return;
  if ($("exact").reportValidity()) $("actions").querySelector(".primary").click();
};

// Intents, and showing cards

function intentButton(intent) {
  const isSet = table.hand.you.intent?.type === intent.type;
  const set = () => intend("PUT", { ...intent, street: table.hand.street });
  const toggle = () => (isSet ? intend("DELETE") : set());
  const words = withAmount(INTENTS[intent.type] ?? inWords(intent.type), intent.amount);
  return Object.assign(button(words, "", toggle), { ariaPressed: isSet });
}

function showButtons(hand) {
  const own = seatAt(hand, hand.you.seat);
  if (hand.result.showdown.some((each) => each.seat === own.seat)) return [];
  const offer = (words, cards) =>
    button(`Show ${words}`, "small", () => command("POST", `${handPath()}/shows`, { cards }));
  const unseen = own.cards.filter((code) => !own.shown.includes(code));
  const singly = unseen.map((code) => offer(cardName(code), [code]));
  return unseen.length > 1 ? [...singly, offer("both")] : singly;
}

// The player's own seat

function drawOwnSeat() {
  const { you, settings } = table;
  const { sitting_out, owes } = ownSeat();
  say("owed", owes && `You owe ${chips(owes)} in missed blinds, due in your next hand.`);
  setValues($("choices"), { ...you, sitting_out });
  const offer = (choice, matters) => ($("choices")[choice].parentElement.hidden = !matters);
  for (const [choice, setting] of Object.entries(NEEDS)) offer(choice, settings[setting]);
  offer("wait_for_big_blind", owes || you.wait_for_big_blind);
  reveal("add-chips", you.max_rebuy);
}

function askForChips() {
  const most = table.you.max_rebuy;
  const usual = Math.min(table.settings.starting_stack, most);
  say("rebuy-range", `Chips, up to ${chips(most)}`);
  Object.assign($("rebuy").querySelector("input"), { min: 1, max: most, value: usual });
  $("rebuy").showModal();
}

$("choices").onchange = ({ target }) => choose({ [target.name]: target.checked });
$("add-chips").onclick = askForChips;
onSave($("rebuy"), (amount) => change("POST", "/seats/me/rebuys", amount));
