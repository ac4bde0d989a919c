// The line to the table: this phone's key, its requests, and the poll that keeps it up to date.

import * as line from "./line.js";

const POLL_PATIENCE_MS = 14000; // the table holds a poll for ten seconds
const RETRY_MS = 1000;

export class Link {
  constructor(onReply, onOffline) {
    Object.assign(this, { language: line.firstLanguage(), onReply, onOffline, seen: "" });
    this.key = line.recall("key") || line.remember("key", line.newKey());
    this.home = line.recall("home"); // only a phone that came from its home page has one
    line.onWaking(() => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden && this.polling?.abort());
  }

  async refresh(seen = "") {
    this.polling?.abort();
    const polling = (this.polling = new AbortController());
    this.seen = seen;
    this.key = line.recall("key") || this.key; // another tab may have taken a seat meanwhile
    while (!polling.signal.aborted && !document.hidden) {
      try {
        const reply = await this.next(polling.signal);
        if (!polling.signal.aborted) this.take(reply);
        if (this.turnedAway) return; // the next reply would only wipe the reason
      } catch {
        if (polling.signal.aborted) return;
        this.seen = "";
        this.onOffline();
        await line.pause(RETRY_MS);
      }
    }
  }

  // Gives false if no answer came. The poll rests meanwhile, so that replies come in order.
  async send(path, body) {
    this.polling?.abort();
    try {
      this.take(await line.ask(this, path, body, body.errand === "bring" ? POLL_PATIENCE_MS : undefined));
      this.refresh(this.seen);
      return true;
    } catch {
      this.refresh();
      return false;
    }
  }

  fetch(path) {
    return line.ask(this, path).catch(() => null);
  }

  // The fragment holds a seat's code, or what the home page hands over: a key or a ticket.
  async next(signal) {
    const ask = (path, body, patience) => line.ask(this, path, body, patience, signal);
    const handed = line.fragment();
    this.turnedAway = false;
    if (!location.hash) return ask(`scene?seen=${this.seen}`, null, this.seen ? POLL_PATIENCE_MS : undefined);
    let reply;
    if (handed.has("home")) this.home = line.remember("home", handed.get("home"));
    if (handed.has("key")) {
      this.keep(handed.get("key"));
      reply = await ask("scene");
    } else if (handed.has("ticket")) {
      reply = await ask("sit", { ticket: handed.get("ticket") }, POLL_PATIENCE_MS);
      if (reply.key) this.keep(reply.key); // a refusal leaves the phone the key that it had
      this.turnedAway = !reply.scene.me;
      this.hasSeatElsewhere = handed.has("seated");
    } else {
      reply = await ask("seat-code", { code: location.hash.slice(1, 65) });
    }
    line.dropFragment();
    return reply;
  }

  keep(key) {
    this.key = line.remember("key", /^[0-9a-f]{32}$/.test(key) ? key : line.newKey());
  }

  take(reply) {
    if (reply.key) this.keep(reply.key);
    this.seen = reply.tag;
    this.onReply(reply);
  }
}
