// Talking to the API.
"use strict";

const query = new URLSearchParams(location.search);
const API = query.get("api") ?? "http://localhost:8000";

const REPLY_MS = 15_000;
const OUTAGE_MS = 120_000; // ample for a server to be started again

let token = null;

const tablePath = (id) => `/v1/tables/${encodeURIComponent(id)}`;
const link = (fields) => new URL(`?${new URLSearchParams({ api: API, ...fields })}`, location);
// Not randomUUID, which a page only has over HTTPS or on localhost.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The API said no, and nothing changed. */
class Refusal extends Error {
  constructor({ detail, code }) {
    super(detail);
    this.code = code;
  }
}

async function request(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  // Every try has the same key, so a request whose reply was lost still counts only once.
  if (method !== "GET") headers["Idempotency-Key"] = randomKey();
  const options = { method, headers, body: JSON.stringify(body) };
  const url = new URL(path, API);

  const giveUp = Date.now() + OUTAGE_MS;
  for (let tries = 0; Date.now() < giveUp; tries++) {
    const answer = await tryOnce(url, options);
    if (answer) {
      if (tries) say("error", "");
      if (!answer.ok) throw new Refusal(answer.reply);
      return answer.reply;
    }
    if (tries) say("error", `The API at ${API} is not answering. Trying again…`);
    await sleep(Math.min(250 * 2 ** tries, 2000));
  }
  throw new Error(`The API at ${API} is not answering.`);
}

/** Null if the outcome is unknown. */
async function tryOnce(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(REPLY_MS) });
    if (response.status >= 500) return null;
    return { ok: response.ok, reply: response.status === 204 ? null : await response.json() };
  } catch {
    return null;
  }
}

async function everyItem(path, cursor = "") {
  const { items, next } = await request("GET", `${path}?limit=100${cursor}`);
  return next ? [...items, ...(await everyItem(path, `&cursor=${next}`))] : items;
}

// A token is kept by API, so that no other one is sent it. The tab's own survives a reload, and
// lets two tabs be two players. The browser's is the way back once the tab has been closed.

const keptToken = (storage, id) => storage.getItem(API + tablePath(id));

function keepToken(id) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(API + tablePath(id), token);
}
