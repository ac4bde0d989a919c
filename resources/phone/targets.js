// What is thrown at: the dartboard, and the peg with its rings.

import { make } from "./parts.js";

// Radii, in hundredths of the board's width.
/** @type {[string, number][]} */
const DISCS = [["band", 41], ["beds", 35.5], ["band", 25], ["beds", 20], ["green", 7], ["red", 3.3]];
/** @type {Record<string, number>} */
const FIELDS = { S: 30.3, D: 38.3, T: 22.5, 25: 5, 50: 0, miss: 49 };
const NUMBERS = 45.5;

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  element.setAttribute("aria-hidden", "true"); // the words beside it say the same
  return element;
}

/** @param {{numbers: number[], darts: string[]}} board */
export function dartboard({ numbers, darts }) {
  const sweep = 360 / numbers.length;
  const discs = DISCS.map(([kind, radius]) => styled(make("span", kind), { radius }));
  const labels = numbers.map((number, at) => styled(make("b", "", String(number)), { radius: NUMBERS, angle: `${at * sweep}deg` }));
  const hits = darts.map((field, at) => {
    const aside = (((at + 1) % 3) - 1) * 4; // so that two in one field both show
    const angle = field in FIELDS ? 45 + at * 100 : numbers.indexOf(Number(field.slice(1))) * sweep + aside;
    return styled(make("i", ""), { radius: FIELDS[field] ?? FIELDS[field[0]], angle: `${angle}deg` });
  });
  return make("div", "dartboard", ...discs, ...labels, ...hits);
}

/** @param {string[]} rings */
export function peg(rings) {
  const drawn = rings.map((fate, at) => styled(make("i", fate), { at, side: at % 2 ? 1 : -1 }));
  return styled(make("div", "peg", ...drawn), { count: rings.length });
}
