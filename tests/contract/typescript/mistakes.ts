// Only compiled, never run: what openapi-typescript's types must catch, and must let through.
import createClient from "openapi-fetch";
import type { components, paths } from "./holdem.js";

type Schemas = components["schemas"];
declare const table: Schemas["Table"], tournament: Schemas["Tournament"], event: Schemas["Event"];

const api = createClient<paths, `${string}/${string}json`>();
const path = { table_id: table.id, tournament_id: tournament.id, hand: 1 };

api.PATCH("/v1/tables/{table_id}", { params: { path }, body: table.settings });
api.PATCH("/v1/tournaments/{tournament_id}", { params: { path }, body: tournament.settings });

// @ts-expect-error A field is misspelt.
api.POST("/v1/players", { body: { nmae: "Ada" } });
// @ts-expect-error The body is missing.
api.POST("/v1/players", {});
// @ts-expect-error A field has the wrong type.
api.POST("/v1/tables", { body: { size: "3" } });
// @ts-expect-error A value is misspelt.
api.POST("/v1/tables", { body: { structure: "pot_limti" } });
// @ts-expect-error A required field is missing.
api.POST("/v1/tables/{table_id}/hands/{hand}/actions", { params: { path }, body: { to: 60 } });
// @ts-expect-error A parameter has the wrong type.
api.GET("/v1/tables", { params: { query: { joinable: "maybe" } } });
// @ts-expect-error A code is misspelt.
export const code: Schemas["KnownProblemCode"] = "not_yuor_turn";
// @ts-expect-error An event's type is misspelt.
event.type === "player_atced";
// @ts-expect-error Only `player_acted` has this.
event.type === "bet_returned" && event.action;
