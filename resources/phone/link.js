// The line to the table: this phone's key, its requests, and the poll that keeps it up to date.

const PATIENCE_MS = 14000; // the table holds a poll for ten seconds
const TAP_PATIENCE_MS = 5000;
const RETRY_MS = 1000;

export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null; // storage is switched off, so the seat lasts until the page is reloaded
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {}
  return value;
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  constructor(language, onReply, onOffline) {
    Object.assign(this, { language, onReply, onOffline, seen: "" });
    this.key = recall("key") || remember("key", newKey());
    for (const event of ["online", "pageshow", "hashchange"]) {
      addEventListener(event, () => this.refresh());
    }
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  // After a sleep the old poll may hang on a dead connection.
  async refresh() {
    this.polling?.abort();
    const polling = (this.polling = new AbortController());
    this.seen = "";
    while (!polling.signal.aborted) {
      try {
        const reply = await this.next(polling.signal);
        if (!polling.signal.aborted) this.take(reply);
      } catch {
        if (polling.signal.aborted) return;
        this.seen = "";
        this.onOffline();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  // Gives false if no answer came. The poll rests meanwhile, so that replies come in order.
  async tap(tap) {
    this.polling?.abort();
    try {
      this.take(await this.ask("tap", tap, TAP_PATIENCE_MS));
      return true;
    } catch {
      return false;
    } finally {
      this.refresh();
    }
  }

  async next(signal) {
    const code = location.hash.slice(1);
    if (!code) return this.ask(`scene?seen=${this.seen}`, null, PATIENCE_MS, signal);
    const reply = await this.ask("claim", { code: code.slice(0, 64) }, TAP_PATIENCE_MS, signal);
    history.replaceState(null, "", location.pathname);
    return reply;
  }

  take(reply) {
    this.seen = reply.tag;
    this.onReply(reply);
  }

  async ask(path, body, patience, signal) {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, patience);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(path, {
        method: body ? "POST" : "GET",
        body: body && JSON.stringify(body),
        headers: { "risa-key": this.key, "risa-language": this.language },
        signal: request.signal,
      });
      return await response.json();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}
