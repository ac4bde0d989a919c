// What both pages need to keep a key, and to ask their laptop.

const PATIENCE_MS = 5000;

export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null; // storage is switched off, so a key lasts until the page is reloaded
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {}
  return value;
}

// The games whose lesson is no longer offered. Each laptop's page has its own storage, so the
// pages hand this list to each other.
export function learned(more) {
  const games = new Set(`${recall("learned") || ""} ${more || ""}`.match(/[a-z]{1,20}/g));
  return remember("learned", [...games].slice(0, 20).join(" "));
}

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const fragment = () => new URLSearchParams(location.hash.slice(1));
export const dropFragment = () => history.replaceState(null, "", location.pathname);
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The language that the other page handed over, or that was chosen here, or the phone's own.
export function firstLanguage() {
  const handed = fragment().get("language");
  if (handed) return remember("language", handed === "cs" ? "cs" : "en");
  return recall("language") || (/^(cs|sk)/.test(navigator.language) ? "cs" : "en");
}

// After a sleep the old request may hang on a dead connection.
export function onWaking(start) {
  for (const event of ["online", "pageshow", "hashchange"]) addEventListener(event, start);
  document.addEventListener("visibilitychange", () => document.hidden || start());
}

async function within(patience, signal, work) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    return await work(request.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

// Gives null if there is nothing new, and throws if no answer came.
export function ask({ key, language }, path, body, patience = PATIENCE_MS, signal = null) {
  return within(patience, signal, async (limit) => {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "risa-key": key, "risa-language": language },
      cache: "no-store", // or a second tab's poll would wait for the first one's
      signal: limit,
    });
    return response.status === 204 ? null : response.json();
  });
}

// Only if that laptop answers: the browser's own error page has no way back.
export async function goTo(page, values) {
  try {
    const { origin, protocol } = new URL(page);
    if (protocol !== "http:") return false;
    const probe = (signal) => fetch(`${origin}/risa.svg`, { mode: "no-cors", cache: "no-store", signal });
    await within(PATIENCE_MS, null, probe);
    location.replace(`${origin}/#${new URLSearchParams(values)}`);
    return true;
  } catch {
    return false;
  }
}
