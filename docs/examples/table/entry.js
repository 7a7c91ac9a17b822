// The way in: opening a table or a tournament, joining one by its link, or coming back to a seat.
"use strict";

const invite = query.get("invite");
const [pathOf, resume] = query.has("tournament")
  ? [tournamentPath, followTournament]
  : [tablePath, follow];

let offered = null; // the table or tournament in the address
let known = null; // the player that this browser has been there

async function start() {
  const id = query.get("tournament") ?? query.get("table");
  if (!id) return;
  known = await recall(keptToken(sessionStorage, id) ?? keptToken(localStorage, id));
  const search = invite ? `?${new URLSearchParams({ invite })}` : "";
  offered = await request("GET", pathOf(id) + search);
  if (offered.tournament_id) {
    return location.replace(link({ tournament: offered.tournament_id, ...(invite && { invite }) }));
  }
  const isReload = known && keptToken(sessionStorage, id);
  if (isReload && (offered.you || !invite)) await resume(id);
  else drawInvitation(offered);
}

/** Whose token this is, unless the API has forgotten it. */
async function recall(kept) {
  token = kept;
  try {
    return token && { ...(await request("GET", "/v1/me")), token };
  } catch (error) {
    if (error.code !== "unauthenticated") throw error;
    return (token = null);
  }
}

function drawInvitation({ settings, stakes, seats, entrants }) {
  const { min_buy_in: min, max_buy_in: max, starting_stack: value } = settings;
  const fields = $("entry").elements;
  say("welcome", settings.name);
  if (seats) say("company", `${stakes}, with ${seats.map(({ name }) => name).join(", ")}`);
  else say("company", `A tournament, with ${entrants} of ${settings.size} entered`);
  say("returning", known && "You have been here. Keep this name to go back to your chips.");
  say("buy-in-range", seats && `Buy-in, from ${chips(min)} to ${chips(max)}`);
  fields.name.value = known?.name ?? "";
  Object.assign(fields.buy_in, { min, max, value });
  $("opening").disabled = true;
  showRelevantFields();
}

const isReturning = () => offered && known?.name === $("entry").elements.name.value;

function showRelevantFields() {
  const mayChoose = offered?.settings.min_buy_in < offered?.settings.max_buy_in;
  $("joining").disabled = !mayChoose || Boolean(isReturning() && offered.you);
  $("evening").disabled = $("entry").elements.company.value !== "friends";
}

async function sitDown({ name, ...rest }) {
  const returning = isReturning();
  token = returning ? known.token : null;
  token ??= (await request("POST", "/v1/players", { name })).token;
  if (!offered) return openTable(rest);
  if (!(returning && offered.you)) {
    const way = query.has("tournament") ? "entries" : "seats";
    await request("POST", `${pathOf(offered.id)}/${way}`, { invite, ...rest });
  }
  await resume(offered.id);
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

$("entry").oninput = showRelevantFields;
$("entry").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => sitDown(valuesOf($("entry"))), $("entry"));
};

attempt(start).then(() => {
  showRelevantFields(); // a browser may have filled the form in as it was
  reveal("entry", !table && !tournament);
});
