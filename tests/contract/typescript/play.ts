// Plays a hand through types generated from the contract, and prints what it saw as JSON.
import createClient from "openapi-fetch";
import type { components, paths } from "./holdem.js";

type Schemas = components["schemas"];
type Json = `${string}/${string}json`; // and never the text/plain that a terminal can ask for

declare const process: { argv: string[] };
const baseUrl = process.argv[2];

function ok<T>(reply: { data?: T; error?: Schemas["Problem"] }): T {
  if (reply.data === undefined) throw new Error(reply.error?.detail);
  return reply.data;
}

function choose(legal: Schemas["LegalAction"][]): Schemas["ActionRequest"] {
  for (const action of legal) {
    if (action.type === "bet") return { type: "bet", to: action.presets.half_pot };
  }
  return { type: legal.some((action) => action.type === "call") ? "call" : "check" };
}

/** The chips that an event puts in the middle, or takes out of it. */
function chipsIn(event: Schemas["StreamMessage"]): number {
  switch (event.type) {
    case "forced_bet_posted":
      return event.post.amount;
    case "player_acted":
      return event.action.amount;
    case "bet_returned":
      // @ts-expect-error Only `player_acted` has this. If it compiled, nothing was narrowed.
      event.action;
      return -event.amount;
    default:
      return 0;
  }
}

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

const anonymous = createClient<paths, Json>({ baseUrl });
const { token } = ok(await anonymous.POST("/v1/players", { body: { name: "Ada" } }));
const api = createClient<paths, Json>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

/** Never run. That a body may also be a form must not let these compile. */
export async function mistakes() {
  // @ts-expect-error A field is misspelt.
  await api.POST("/v1/players", { body: { nmae: "Ada" } });
  // @ts-expect-error A field has the wrong type.
  await api.POST("/v1/tables", { body: { size: "3" } });
  // @ts-expect-error The body is missing.
  await api.POST("/v1/players", {});
  // @ts-expect-error A required field is missing.
  await api.POST(actions, { ...inHand, body: { to: 60 } });
}

const table = ok(await api.POST("/v1/tables", { body: { size: 3, sandbox: true, seed: 1 } }));
const atTable = { params: { path: { table_id: table.id } } };
const inHand = { params: { path: { table_id: table.id, hand: "current" as const } } };
const actions = "/v1/tables/{table_id}/hands/{hand}/actions";

let hand = ok(await api.POST("/v1/tables/{table_id}/hands", atTable));
const refused = await api.POST(actions, { ...inHand, body: { type: "check" } });
while (hand.status === "in_progress") {
  hand = ok(await api.POST(actions, { ...inHand, body: choose(hand.legal_actions) }));
}
const polled = ok(await api.GET("/v1/tables/{table_id}/events", atTable)).items;

// Closed, so that the stream ends.
ok(await api.POST("/v1/tables/{table_id}/close", atTable));
const stream = await fetch(`${baseUrl}${table.you?.stream_url}&after=0`);
const streamed = (await stream.text())
  .split("\n")
  .filter((line) => line.startsWith("data: "))
  .map((line): Schemas["StreamMessage"] => JSON.parse(line.slice("data: ".length)));
const last = streamed.at(-1);

console.log(
  JSON.stringify({
    refusal: refused.error?.code,
    pot: hand.pot,
    polled_pot: sum(polled.map(chipsIn)),
    streamed_pot: sum(streamed.map(chipsIn)),
    table_status: last?.type === "snapshot" ? last.table.status : null,
  }),
);
