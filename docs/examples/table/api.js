// Talking to the API.
"use strict";

const query = new URLSearchParams(location.search);
const API = query.get("api") ?? "http://localhost:8000";

const REPLY_MS = 15_000;
const OUTAGE_MS = 120_000; // ample for a server to be started again

const tablePath = (id) => `/v1/tables/${encodeURIComponent(id)}`;
const link = (fields) => new URL(`?${new URLSearchParams({ api: API, ...fields })}`, location);
// Not randomUUID, which a page only has over HTTPS or on localhost.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The API said no, and nothing changed. */
class Refusal extends Error {
  constructor({ detail, code, errors }) {
    super(detail);
    Object.assign(this, { code, errors });
  }
}

/** For a `catch`: a refusal with this code becomes null. */
const unless = (code) => (error) => (error.code === code ? null : Promise.reject(error));

async function request(method, path, body, { token = me?.token, replyMs = REPLY_MS } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  // Every try has the same key, so a request whose reply was lost still counts only once.
  if (method !== "GET") headers["Idempotency-Key"] = randomKey();
  const options = { method, headers, body: JSON.stringify(body) };
  const url = new URL(path, API);

  const giveUp = Date.now() + OUTAGE_MS;
  for (let tries = 0; Date.now() < giveUp; tries++) {
    const answer = await tryOnce(url, options, replyMs);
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
async function tryOnce(url, options, replyMs) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(replyMs) });
    if (response.status >= 500 && response.status !== 501) return null; // 501: it has no solver
    return { ok: response.ok, reply: response.status === 204 ? null : await response.json() };
  } catch {
    return null;
  }
}

async function everyItem(path, cursor = "") {
  const { items, next } = await request("GET", `${path}?limit=100${cursor}`);
  return next ? [...items, ...(await everyItem(path, `&cursor=${next}`))] : items;
}
