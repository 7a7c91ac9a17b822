// Countdowns. They only show the API's deadlines: it is the API that acts when one passes.
"use strict";

let serverAhead = null; // of this device's clock, in milliseconds

/** From an event that has just happened. The one that came quickest is the nearest to the truth. */
function noteServerTime(moment) {
  serverAhead = Math.max(serverAhead ?? -Infinity, Date.parse(moment) - Date.now());
}

const secondsUntil = (moment) =>
  Math.max((Date.parse(moment) - Date.now() - (serverAhead ?? 0)) / 1000, 0);

function drawClocks() {
  if (!table) return;
  const { hand, next_hand, you, paused, anyone_resumes_at } = table;
  const dealsAt = next_hand?.deals_at;
  say("countdown", dealsAt && `Next hand in ${Math.ceil(secondsUntil(dealsAt))}`);
  say("clock", !replay && hand?.deadline && turnClock(hand));
  const mayResume = paused && you && !secondsUntil(anyone_resumes_at);
  reveal("pause", table.status === "open" && !tournament && (isHost() || mayResume));
}

function turnClock({ to_act, deadline, bank_starts_at }) {
  const turn = Math.ceil(secondsUntil(bank_starts_at ?? deadline));
  const bank = Math.ceil(secondsUntil(deadline)) - turn;
  place($("clock"), to_act);
  $("clock").classList.toggle("urgent", turn <= 5);
  if (!bank) return `${turn}s`;
  return turn ? `${turn}s + ${bank}` : `Time bank ${bank}s`;
}

setInterval(() => drawClocks(), 250);
