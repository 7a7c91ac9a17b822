// Plays a hand through hey-api's client, and prints what it saw as JSON.
import { client } from "./hey/client.gen.js";
import * as api from "./hey/index.js";

declare const process: { argv: string[] };
const throwOnError = true;

client.setConfig({ baseUrl: process.argv[2] });
const { data: player } = await api.createPlayer({ body: { name: "Ada" }, throwOnError });
client.setConfig({ auth: ({ scheme }) => (scheme === "bearer" ? player.token : undefined) });

const body = { size: 3, sandbox: true, seed: 1 };
const { data: table } = await api.createTable({ body, throwOnError });
const path = { table_id: table.id, hand: 1 };
await api.changeTable({ path, body: table.settings, throwOnError });

let { data: hand } = await api.dealHand({ path, throwOnError });
const { error } = await api.act({ path, body: { type: "check" } });
while (hand.legal_actions[1]) {
  hand = (await api.act({ path, body: hand.legal_actions[1], throwOnError })).data;
}

const { stream } = await api.streamEvents({ path, query: { after: 0, until: "caught_up" } });
const actions: api.Action[] = [];
for await (const message of stream) {
  if (typeof message !== "object" || !("type" in message)) throw new Error("Not a message");
  if (message.type === "player_acted") actions.push(message.action);
  // @ts-expect-error An event's type is misspelt.
  message.type === "player_atced";
}

// @ts-expect-error A code is misspelt.
const misspelt: api.KnownProblemCode = "not_yuor_turn";

console.log(JSON.stringify({ refusal: error?.code, hand, actions }));
