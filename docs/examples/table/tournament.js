// Following a player through a tournament. Its own stream says which table they are at.
"use strict";

const LAST_LOOK_MS = 2000; // at the hand that has just ended, before moving on

let tournament = null;
let moving = false;

const tournamentPath = (id) => `/v1/tournaments/${encodeURIComponent(id)}`;
const isOver = () => ["finished", "cancelled"].includes(tournament.status);
const spectatorStream = (path) =>
  `${path}/stream?${tournament.invite ? `invite=${tournament.invite}` : ""}`;

async function followTournament(id) {
  tournament = await request("GET", tournamentPath(id));
  if (query.has("hand") && !tournament.you?.table_id) {
    await follow(query.get("table"), Number(query.get("hand")));
  } else {
    remember(id);
    await onTournament(tournament);
  }
  const url = tournament.you?.stream_url ?? spectatorStream(tournamentPath(id));
  if (!isOver()) listenToTournament(url);
}

function listenToTournament(url) {
  const stream = new EventSource(new URL(url, API));
  stream.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "snapshot") return;
    onTournament(message.tournament).catch((error) => say("error", error.message));
    if (isOver()) stream.close();
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) setTimeout(listenToTournament, 2000, url);
  };
}

async function onTournament(next) {
  tournament = next;
  if (table) draw(table);
  else drawWaitingRoom();
  if (moving) return;
  moving = true;
  try {
    while (mustMove()) await move();
  } finally {
    moving = false;
  }
}

/** A player who is out stays with their last hand. Whoever only watches sees a table in play. */
function tableToShow() {
  const { you, table_ids, broken_table_ids } = tournament;
  const stays = table && (table.you || follower.hasStopped || table_ids.includes(table.id));
  return you?.table_id ?? (stays ? table.id : (table_ids[0] ?? broken_table_ids.at(-1)));
}

// A player who enters again may be given the table that they are looking at.
const mustMove = () => tableToShow() !== table?.id || (tournament.you?.table_id && !table.you);

async function move() {
  if (table) {
    await follower.catchUp();
    while (follower.isRunningOut) await sleep(100);
    await sleep(LAST_LOOK_MS);
    tournament = await request("GET", tournamentPath(tournament.id));
  }
  if (mustMove()) await follow(tableToShow());
}

function drawWaitingRoom() {
  const { status, settings, entrants } = tournament;
  const when = settings.starts_at && `at ${new Date(settings.starts_at).toLocaleString()}`;
  const waiting = `${entrants} of ${settings.size} have entered. It starts ${when ?? "when full"}.`;
  say("waiting-room", status === "cancelled" ? "This tournament was cancelled." : waiting);
  reveal("waiting-room", !tableToShow());
  leaveLobby();
}

/** Those who are out or moved leave as the hand ends, and their cards are still worth seeing. */
function withDeparted(snapshot) {
  const { tournament_id, seats, hand } = snapshot;
  if (!tournament_id || !hand) return snapshot;
  const departed = hand.seats.filter(({ seat }) => !seats.some((each) => each.seat === seat));
  return { ...snapshot, seats: [...seats, ...departed].sort((a, b) => a.seat - b.seat) };
}

function drawStandings() {
  reveal("standings", tournament);
  if (!tournament || follower?.isRunningOut) return; // they would give the all-in away
  const { leaders, you } = tournament;
  const row = (each) => {
    const cells = [each.place, each.display_name, each.place ? "" : chips(each.stack)];
    cells.push(each.prize ? chips(each.prize) : "");
    return element("tr", isMe(each) ? "own" : "", ...cells.map((text) => element("td", "", text)));
  };
  fill("leaders", [...leaders, ...(you && !leaders.some(isMe) ? [you] : [])].map(row));
}

/** For the heading. */
function progress() {
  const { level, remaining, entrants, hand_for_hand } = tournament;
  const left = `${remaining} of ${entrants} left`;
  return [`Level ${level.number}`, left, hand_for_hand && "Hand for hand"];
}

/** For the notice, if the player is no longer playing at this table. */
function fate() {
  const { status, you } = tournament;
  if (status === "cancelled") return "This tournament was cancelled.";
  if (!you || follower?.isRunningOut) return "";
  if (you.prize) return `You finish in place ${you.place}, and win ${chips(you.prize)}.`;
  if (you.place) return `You finish in place ${you.place}.`;
  if (!you.table_id) return "You are out.";
  return you.table_id === table.id ? "" : "You are moving to another table.";
}

const reenter = () =>
  attempt(() => request("POST", `${tournamentPath(tournament.id)}/entries`, {}), $("controls"));
const watch = () => attempt(() => follow(tournament.table_ids[0]), $("controls"));
