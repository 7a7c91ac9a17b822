// Who this browser has been, and the games that they are in.
"use strict";

let me = null; // the player in this tab: { id, name, token }
let known = []; // every player that this browser has a token for, the latest first

// Tokens are kept by API, so that no other one is sent them, and by player, so that none replaces
// another. A tab remembers which is its own, which lets two tabs be two players.

function become(player) {
  me = player;
  known = [player, ...known.filter(({ id }) => id !== player.id)];
  localStorage.setItem(`${API}/v1/players/${player.id}`, player.token);
  for (const storage of [sessionStorage, localStorage]) storage.setItem(API, player.token);
}

async function recallPlayers() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${API}/v1/`));
  const kept = [sessionStorage[API], localStorage[API], ...keys.map((key) => localStorage[key])];
  const recall = async (token) => {
    const asked = request("GET", "/v1/me", undefined, { token });
    const player = await asked.catch(unless("unauthenticated"));
    return player && { ...player, token };
  };
  known = (await Promise.all([...new Set(kept)].filter(Boolean).map(recall))).filter(Boolean);
  me = known[0] ?? null;
}

/** Trades the code in a link from "Another device" for a token. */
async function pair(code) {
  query.delete("pair");
  history.replaceState(null, "", `?${query}`);
  const { player, token } = await request("POST", "/v1/tokens", { code, name: "Example page" });
  become({ ...player, token });
}

const games = new Map(); // a row for each player's part in a game
const gameStreams = [];

function listGames() {
  for (const player of known) {
    const stream = new EventSource(new URL(player.stream_url, API));
    stream.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      // A browser allows an origin about six connections, so only one list stays live.
      if (message.type === "caught_up" && player !== known[0]) stream.close();
      else onGame(player, message);
    };
    gameStreams.push(stream);
  }
}

function stopListingGames() {
  for (const stream of gameStreams.splice(0)) stream.close();
  games.clear();
}

function onGame(player, message) {
  const game = message.table ?? message.tournament;
  const key = `${player.id} ${game?.id ?? message.id}`;
  const isIn = game && !game.ended_at && (game.you || message.tournament);
  if (isIn) games.set(key, { player, game, kind: message.type });
  else games.delete(key);
  drawGames();
}

function drawGames() {
  const all = [...games.values()];
  const row = ({ player, game, kind }) => {
    // A tournament's turns come with its table.
    const hasTurn = all.some((each) =>
      each.player === player && each.game.you?.your_turn
      && [each.game.id, each.game.tournament_id].includes(game.id));
    const about = `${game.stakes ?? "Tournament"}, as ${player.name}`;
    return Object.assign(
      element("a", "game", game.settings.name, hasTurn && element("span", "turn", "Your turn"),
        element("span", "hint", about)),
      { href: link({ [kind]: game.id }), onclick: () => become(player) },
    );
  };
  // Not `fill`, which would keep a row with the same words and another player's token.
  $("games").replaceChildren(...all.filter(({ game }) => !game.tournament_id).map(row));
  reveal("my-games", $("games").children.length);
}
