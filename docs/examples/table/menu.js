// The heading, and what its buttons open: the invite, the ledger and the host's settings.
"use strict";

const isHost = () => ownSeat()?.player_id === table.host_id;

let lastInvite = null; // a player who leaves is no longer told it, and needs it to come back

function drawMenu() {
  const { id, invite, hand, settings, stakes, you } = table;
  if (invite && !tournament) lastInvite = { table: id, invite };
  const details = [stakes, hand && `Hand ${hand.number}`, table.closing && "Last hand"];
  if (tournament) details.push(...progress());
  const atCashTable = isPlaying() && !tournament;
  say("title", settings.name);
  say("stakes", details.filter(Boolean).join(" · "));
  say("pause", table.paused ? "Resume" : "Pause");
  reveal("invite", atCashTable && invite);
  reveal("open-ledger", !tournament);
  reveal("open-settings", atCashTable && isHost());
  reveal("leave", atCashTable);
  reveal("rejoin", !you && table.status === "open" && lastInvite?.table === id);
  reveal("pair", you || tournament?.you);
  $("rejoin").href = link(lastInvite);
}

const showInvite = () =>
  showLink("Invite your friends", "Whoever has this link can sit down", lastInvite);

async function showPairing() {
  const { code } = await request("POST", "/v1/me/pairings");
  const game = tournament ? { tournament: tournament.id } : { table: table.id };
  const warning = "Whoever opens this link plays as you. It works once, within five minutes";
  showLink("Play on another device", warning, { ...game, pair: code });
}

function showLink(title, label, fields) {
  const isLocal = (url) => ["", "localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
  say("link-title", title);
  say("link-label", label);
  $("link").value = link(fields);
  reveal("only-here", [location, API].some(isLocal));
  $("sharing").showModal();
  $("link").select();
}

function copyLink() {
  $("link").select();
  // A page has the newer clipboard only over HTTPS or on localhost.
  if (navigator.clipboard) attempt(() => navigator.clipboard.writeText($("link").value));
  else document.execCommand("copy");
}

async function showLedger() {
  const row = ({ display_name, bought_in, stack, net }) => element("tr", "",
    ...[display_name, chips(bought_in), chips(stack)].map((text) => element("td", "", text)),
    element("td", net < 0 ? "down" : net > 0 ? "up" : "", (net > 0 ? "+" : "") + chips(net)),
  );
  const entries = await everyItem(`${tablePath(table.id)}/ledger`);
  fill("entries", entries.sort((a, b) => b.net - a.net).map(row));
  $("ledger").showModal();
}

function showSettings() {
  setValues($("settings"), table.settings);
  $("settings").showModal();
}

function endGame() {
  if (!confirm("Close the table for everyone, once any hand in progress is over?")) return;
  $("settings").close();
  command("POST", "/close", { after_hand: true });
}

function leave() {
  const isLast = table.seats.every((each) => isMe(each) || each.kind !== "human");
  const outcome = isLast ? "It will close for good." : "You give up your seat and any hand.";
  if (confirm(`Leave the table? ${outcome}`)) command("DELETE", "/seats/me");
}

for (const fields of document.querySelectorAll(".house")) {
  fields.append($("house").content.cloneNode(true));
}
for (const cancel of document.querySelectorAll(".cancel")) {
  cancel.onclick = () => cancel.closest("dialog").close();
}
$("invite").onclick = showInvite;
$("copy").onclick = copyLink;
$("open-ledger").onclick = () => attempt(showLedger);
$("pause").onclick = () => command("PATCH", "", { paused: !table.paused });
$("open-settings").onclick = showSettings;
onSave($("settings"), (settings) => change("PATCH", "", settings));
$("end").onclick = endGame;
$("pair").onclick = () => attempt(showPairing);
$("leave").onclick = leave;
$("menu").addEventListener("click", () => $("menu").togglePopover(false));
for (const home of document.querySelectorAll(".home")) home.href = link({});
