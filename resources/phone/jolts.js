// What a guest should feel: a win, a poison, and dice that are still rolling.

import { recall, remember } from "./line.js";
import { fill, make, part } from "./parts.js";

/** @type {Record<string, {buzz: number[], sparks: number, milliseconds: number}>} */
const JOLTS = {
  win: { buzz: [50], sparks: 0, milliseconds: 0 },
  fine: { buzz: [70, 60, 140], sparks: 14, milliseconds: 2200 },
  rare: { buzz: [70, 60, 70, 60, 70, 60, 350], sparks: 48, milliseconds: 3000 },
  legend: { buzz: [90, 60, 90, 60, 350, 150, 90, 60, 90, 60, 700], sparks: 90, milliseconds: 5000 },
  poison: { buzz: [400, 80, 150], sparks: 12, milliseconds: 3000 },
};
const GOLDEN_ANGLE = 137.5; // spreads any number of sparks evenly

const calm = matchMedia("(prefers-reduced-motion)");
let last = recall("jolt");
let joltTimer = 0;
let throwTimer = 0;

/** @param {{id: string, kind: string, title: string, text: string}} [jolt] */
export function showJolt(jolt) {
  if (!jolt || jolt.id === last) return;
  last = remember("jolt", jolt.id);
  const { buzz, sparks, milliseconds } = JOLTS[jolt.kind];
  navigator.vibrate?.(buzz);
  const element = /** @type {HTMLElement} */ (part("jolt"));
  fill(element); // an earlier one must not lie over this result
  if (!milliseconds) return;
  const words = make("div", "words", make("h3", "", jolt.title), make(jolt.kind === "poison" ? "p" : "b", "", jolt.text));
  element.className = jolt.kind;
  element.style.setProperty("--lasts", `${milliseconds}ms`);
  fill(element, ...Array.from({ length: calm.matches ? 0 : sparks }, (_, at) => spark(at, sparks)), words);
  clearTimeout(joltTimer);
  joltTimer = setTimeout(() => fill(element), milliseconds);
}

/**
 * @param {number} at
 * @param {number} count
 */
function spark(at, count) {
  const element = make("i", "");
  element.style.setProperty("--angle", `${at * GOLDEN_ANGLE}deg`);
  element.style.setProperty("--late", String(at / count));
  return element;
}

/**
 * Hides the new dice, and all that follows from them, for as long as they roll on the table.
 * @param {{milliseconds: number}} [thrown]
 */
export function showThrow(thrown) {
  const { classList } = document.body;
  clearTimeout(throwTimer);
  classList.toggle("throwing", Boolean(thrown) && !calm.matches);
  throwTimer = setTimeout(() => classList.remove("throwing"), thrown?.milliseconds);
}
