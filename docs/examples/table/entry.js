// The way in: opening a table or a tournament, joining one by its link, or coming back to a seat.
"use strict";

const invite = query.get("invite");
const gameId = query.get("tournament") ?? query.get("table");
const [pathOf, resume] = query.has("tournament")
  ? [tournamentPath, followTournament]
  : [tablePath, follow];

let offered = null; // the table or tournament in the address
let seated = []; // the known players who are in it

async function start() {
  if (query.has("pair")) await pair(query.get("pair"));
  await recallPlayers();
  if (!gameId) return drawEntry();

  const path = pathOf(gameId) + (invite ? `?${new URLSearchParams({ invite })}` : "");
  const look = ({ token }) =>
    request("GET", path, undefined, { token }).catch(unless("not_found"));
  const views = await Promise.all((known.length ? known : [{}]).map(look));
  seated = known.filter((_, index) => views[index]?.you);
  offered = views.find(Boolean);
  if (!offered) throw new Error("This link no longer works. Ask the host for a new invite.");
  if (offered.tournament_id) {
    return location.replace(link({ tournament: offered.tournament_id, ...(invite && { invite }) }));
  }

  const [view] = views;
  const isReload = me && history.state === me.id;
  const isThisTabs = me && me.token === sessionStorage[API];
  const belongs = view?.you || (!invite && view?.host_id === me?.id);
  if (view && (isReload || (isThisTabs && belongs))) return resume(gameId);
  if (seated.length && !invite) {
    become(seated[0]);
    return resume(gameId);
  }
  const reason = !seated.length && whyNoSeat(offered);
  if (reason) throw new Error(reason);
  drawInvitation(offered);
  drawEntry();
}

function whyNoSeat({ ended_at, entry_open, open_seats }) {
  if (ended_at) return "This game is over.";
  if (entry_open === false) return "This tournament takes no more entries.";
  return open_seats === 0 && "This table is full.";
}

function drawEntry() {
  $("entry").elements.name.value = (seated[0] ?? me)?.name ?? "";
  showRelevantFields();
  reveal("entry", true);
  $("entry").elements.name.focus();
}

function drawInvitation({ settings, stakes, seats, entrants }) {
  const { min_buy_in: min, max_buy_in: max, starting_stack: value } = settings;
  say("welcome", settings.name);
  if (seats) say("company", `${stakes}, with ${seats.map((each) => each.display_name).join(", ")}`);
  else say("company", `A tournament, with ${entrants} of ${settings.size} entered`);
  say("buy-in-range", seats && `Buy-in, from ${chips(min)} to ${chips(max)}`);
  Object.assign($("entry").elements.buy_in, { min, max, value });
  $("opening").disabled = true;
}

/** The known player with the name in the form. Any other name is a new player. */
const named = () =>
  [...seated, ...known].find(({ name }) => name === $("entry").elements.name.value.trim());

function showRelevantFields() {
  const mayChoose = offered?.settings.min_buy_in < offered?.settings.max_buy_in;
  const name = seated[0]?.name;
  say("returning", name && `You are in this game as ${name}. Another name is another player.`);
  $("joining").disabled = !mayChoose || seated.includes(named());
  $("evening").disabled = $("entry").elements.company.value !== "friends";
}

async function sitDown({ name, ...rest }) {
  const player = named() ?? (await request("POST", "/v1/players", { name: name.trim() }));
  become(player);
  if (!offered) return openTable(rest);
  if (!seated.includes(player)) {
    const way = query.has("tournament") ? "entries" : "seats";
    await request("POST", `${pathOf(gameId)}/${way}`, { invite, ...rest });
  }
  await resume(gameId);
}

async function openTable({ company, ...settings }) {
  if (company === "tournament") {
    return followTournament((await request("POST", "/v1/tournaments", settings)).id);
  }
  const withFriends = company === "friends";
  const opened = await request("POST", "/v1/tables", { ...settings, bots: withFriends ? 0 : null });
  await follow(opened.id);
  if (withFriends) showInvite();
}

function leaveLobby() {
  stopListingGames();
  reveal("lobby", false);
}

$("entry").oninput = showRelevantFields;
$("entry").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => sitDown(valuesOf($("entry"))), $("entry"));
};

start()
  .catch((error) => {
    say("no-entry-reason", inPlainWords(error));
    reveal("no-entry", true);
  })
  .then(() => table || tournament || listGames());
