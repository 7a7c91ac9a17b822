// Following a table. Snapshots say what to draw. Events add the chat, and the pace of an all-in.
"use strict";

let table = null; // as it is drawn
let follower = null;

/** Opens a table in place of any other, and keeps it drawn. With `lastHand`, it stays at that. */
async function follow(id, lastHand = null) {
  const first = await request("GET", tablePath(id));
  remember(id);
  follower?.stop();
  replay = null;
  follower = new Follower(first);
  await (lastHand ? follower.stayAt(lastHand) : follower.start());
  await startChat(first);
}

/** Puts the game in the address, for a reload to come back to. */
function remember(id, hand = null) {
  const fields = tournament ? { tournament: tournament.id } : { table: id };
  history.replaceState(me.id, "", link({ ...fields, ...(hand && { table: id, hand }) }));
}

/** Asks for a change at the table. */
async function change(method, path, body) {
  try {
    await request(method, tablePath(table.id) + path, body);
  } finally {
    // A refusal may mean that the page is behind, so it catches up either way.
    await follower.catchUp();
  }
}

const command = (...what) => attempt(() => change(...what), $("controls"));

function draw(next) {
  if (next.you?.your_turn && !table?.you?.your_turn) replay = null; // a clock may be running
  table = next;
  for (const { player_id, display_name } of table.seats) {
    if (display_name) displayNames.set(player_id, display_name);
  }
  leaveLobby();
  reveal("waiting-room", false);
  reveal("game", true);
  drawMenu();
  drawFelt();
  drawControls();
  drawReplay();
  drawCoach();
  drawStandings();
  drawChat();
  drawClocks();
}

class Follower {
  #newest; // the last table that the API sent
  #seen; // the id of the last event
  #events = []; // since the last snapshot
  #notes = []; // for the chat, held back while they could give an all-in away
  #lastDealt; // the number of the last hand that the player was in
  #step; // of the run-out on screen
  #timer;
  #stream;
  #stopped = false;

  constructor(first) {
    this.#newest = first;
    this.#seen = first.last_event_id;
  }

  start() {
    const first = this.#newest;
    if (first.hand?.you) this.#lastDealt = first.hand.number;
    this.#draw();
    const url = first.you?.stream_url ?? (tournament && spectatorStream(tablePath(first.id)));
    if (url && first.status === "open") this.#listen(url);
  }

  get hasStopped() {
    return this.#stopped;
  }

  get isRunningOut() {
    return Boolean(this.#step);
  }

  stop() {
    this.#stopped = true;
    this.#stream?.close();
    clearTimeout(this.#timer);
    say("connection", "");
  }

  /** Reads what the stream has yet to bring. Both may bring an event, and it counts once. */
  async catchUp() {
    if (this.#stopped) return;
    const path = `${tablePath(this.#newest.id)}/events?after=${this.#seen}`;
    const batch = await request("GET", path);
    batch.items.forEach((event) => this.#onEvent(event));
    if (batch.last_event_id < batch.table.last_event_id) await this.catchUp();
    else this.#onSnapshot(batch.table);
  }

  #listen(url) {
    let live = false; // until a snapshot, the events may be old ones
    this.#stream = new EventSource(new URL(`${url}&after=${this.#seen}`, API));
    this.#stream.onopen = () => say("connection", "");
    this.#stream.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "snapshot") {
        live = true;
        this.#onSnapshot(message.table);
      } else {
        if (live) noteServerTime(message.at);
        this.#onEvent(message);
      }
    };
    this.#stream.onerror = () => {
      live = false;
      say("connection", "Reconnecting…");
      if (this.#stream.readyState === EventSource.CLOSED) this.#listenAgain(url);
    };
  }

  /** An EventSource gives up at any error status, a proxy's 502 or a ban. A read says which. */
  async #listenAgain(url) {
    await sleep(1000);
    const failure = await this.catchUp().catch((error) => error);
    if (this.#stopped || this.#newest.status === "closed") return;
    if (failure instanceof Refusal && failure.code !== "rate_limited") {
      say("connection", failure.message);
    } else {
      this.#listen(url);
    }
  }

  #onEvent(event) {
    if (this.#stopped || event.id <= this.#seen) return;
    this.#seen = event.id;
    this.#events.push(event);
    if (event.type === "hand_started" && event.seats.some(isMe)) this.#lastDealt = event.hand;
    if (event.type === "message_posted") hear(event);
    else this.#notes.push(event);
  }

  #onSnapshot(next) {
    // One with the same id is taken, since an intent or a choice makes no event.
    if (this.#stopped || next.last_event_id < this.#seen) return;
    if (tournament && this.#newest.you && !next.you && this.#lastDealt) {
      return void this.stayAt(this.#lastDealt);
    }
    if (next.status === "closed") {
      this.#stream?.close();
      say("connection", "");
    }
    // A new hand cuts a run-out short, as someone's clock may be running.
    const sameHand = next.hand?.number === this.#newest.hand?.number;
    const steps = runOutSteps(next.hand, this.#events.splice(0), this.#newest.hand);
    this.#newest = next;
    if (sameHand && !steps.length) this.#draw();
    else this.#play(steps);
  }

  /** A tournament's table deals on at once without a player who is out. The page does not. */
  async stayAt(number) {
    this.stop();
    const { id, hand: before } = this.#newest;
    remember(id, number);
    await attempt(async () => {
      const hand = await request("GET", `${tablePath(id)}/hands/${number}`);
      if (follower !== this) return;
      this.#newest = { ...this.#newest, hand, seats: hand.seats, you: null, next_hand: null };
      this.#notes = [];
      this.#play(runOutSteps(hand, this.#events.splice(0), before));
    });
  }

  #play([step, ...rest]) {
    clearTimeout(this.#timer);
    this.#step = step;
    this.#draw();
    if (step) this.#timer = setTimeout(() => this.#play(rest), step.milliseconds);
  }

  #draw() {
    const settled = withDeparted(this.#newest);
    draw(this.#step ? midRunOut(settled, this.#step) : settled);
    if (this.#step) return;
    $("messages").append(...this.#notes.splice(0).map(dealersNote).filter(Boolean));
  }
}

// A phone that wakes may hold a stream that died in its sleep.
document.addEventListener("visibilitychange", () => {
  if (follower && !document.hidden) attempt(() => follower.catchUp());
});
