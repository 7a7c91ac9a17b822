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
  reveal("again", !isPlaying());
  $("rejoin").href = link(lastInvite);
}

function showInvite() {
  const isLocal = (url) => ["", "localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
  $("link").value = link(lastInvite);
  reveal("only-here", [location, API].some(isLocal));
  $("invitation").showModal();
  $("link").select();
}

function copyInvite() {
  $("link").select();
  // A page has the newer clipboard only over HTTPS or on localhost.
  if (navigator.clipboard) attempt(() => navigator.clipboard.writeText($("link").value));
  else document.execCommand("copy");
}

async function showLedger() {
  const row = ({ name, bought_in, stack, net }) => element("tr", "",
    ...[name, chips(bought_in), chips(stack)].map((text) => element("td", "", text)),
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

for (const fields of document.querySelectorAll(".house")) {
  fields.append($("house").content.cloneNode(true));
}
for (const cancel of document.querySelectorAll(".cancel")) {
  cancel.onclick = () => cancel.closest("dialog").close();
}
$("invite").onclick = showInvite;
$("copy").onclick = copyInvite;
$("open-ledger").onclick = () => attempt(showLedger);
$("pause").onclick = () => command("PATCH", "", { paused: !table.paused });
$("open-settings").onclick = showSettings;
$("settings").onsubmit = () => command("PATCH", "", valuesOf($("settings")));
$("end").onclick = endGame;
$("leave").onclick = () => command("DELETE", seatPath());
$("again").href = link({});
