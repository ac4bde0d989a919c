// The home page's part in the prize-giving: raffle tickets, a prize that was won, and the night's card.

import { make } from "./parts.js";

/** @typedef {{label: string, value?: string, note?: string, look?: string}} Cell */
/**
 * @typedef {object} Night
 * @property {string} title
 * @property {string} name
 * @property {string} crew
 * @property {string} place
 * @property {string} among
 * @property {Cell[]} figures
 * @property {number[]} curve
 * @property {string} peak
 * @property {string} games
 * @property {Cell[]} honours
 */

const WIDTH = 300;
const HEIGHT = 84;
const MARGIN = 7;

/** @param {Cell} prize */
export function won({ label, value, note }) {
  const element = make("section", "prize-won", make("h3", "", label), make("b", "", value), make("small", "", note));
  element.setAttribute("role", "status");
  return element;
}

/** @param {{title: string, stubs: Cell[], advice: string}} held */
export function tickets({ title, stubs, advice }) {
  const stub = (/** @type {Cell} */ { label, look }) => make("span", `stub ${look || ""}`, `${look ? "✓" : "+"} ${label}`);
  return make("section", "page", make("h3", "", title), make("div", "stubs", ...stubs.map(stub)), make("p", "dim", advice));
}

/** @param {Night} night */
export function nightCard(night) {
  const figure = (/** @type {Cell} */ { label, value, note }) =>
    make("div", "", make("b", "", value), make("small", "", [label, note].filter(Boolean).join(" · ")));
  const honour = (/** @type {Cell} */ { label, value }) => make("b", "", `★ ${label} · ${value}`);
  const sky = make(
    "div",
    "sky",
    make("small", "event", night.title),
    make("h2", "", night.name),
    night.crew && make("small", "", night.crew),
    make("div", "sun", make("b", night.place.length > 3 ? "long" : "", night.place), make("small", "", night.among)),
  );
  const sea = make(
    "div",
    "sea",
    curve(night.curve, night.peak),
    make("small", "peak", night.peak),
    make("div", "figures", ...night.figures.map(figure)),
    night.honours.length > 0 && make("div", "honours", ...night.honours.map(honour)),
    night.games && make("small", "played", night.games),
  );
  return make("section", "night", sky, sea);
}

/**
 * @param {number[]} levels
 * @param {string} label
 */
function curve(levels, label) {
  const top = Math.max(1, ...levels);
  const points = levels.map((level, at) => [
    MARGIN + (at * (WIDTH - 2 * MARGIN)) / (levels.length - 1),
    HEIGHT - 2 - (level * (HEIGHT - 2 - MARGIN)) / top,
  ]);
  const [cx, cy] = points[Math.max(0, levels.indexOf(top))];
  const picture = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": label });
  picture.append(
    shape("polygon", { points: [...points, [WIDTH - MARGIN, HEIGHT - 2]].join(" ") }),
    shape("polyline", { points: points.join(" ") }),
    shape("circle", { cx, cy, r: 5 }),
  );
  return picture;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
