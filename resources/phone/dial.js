// An amount, set with chips or typed. The first chip replaces the suggestion, and the next ones add.
// What is typed is never changed: it is used, or the line above the dial says what is wrong with it.

import { button, make } from "./parts.js";

/**
 * @typedef {{least: number, most: number, start: number, chips?: number[], all_in?: number}} Range
 * @typedef {object} Dialled
 * @property {string} text what the field shows
 * @property {number | null} amount null while there is a problem
 * @property {string} problem
 * @property {boolean} touched it is the guest's own amount, and not the suggestion
 */

/**
 * @param {string} text
 * @param {Range} range
 * @param {Record<string, string>} words
 * @param {boolean} touched
 * @returns {Dialled}
 */
function read(text, { least, most, all_in }, words, touched) {
  const digits = text.replace(/\s/g, "");
  const amount = Number(digits);
  let problem = "";
  if (!/^\d+$/.test(digits)) problem = words.not_whole;
  else if (amount < least) problem = words.too_little.replace("{least}", String(least));
  else if (amount > most) problem = (all_in ? words.cannot_pay : words.too_much).replace("{most}", String(most));
  return { text, amount: problem ? null : amount, problem, touched };
}

/**
 * @param {Range} range
 * @param {Dialled | null} before as it stood when it was last drawn
 * @param {Record<string, string>} words
 * @param {(dialled: Dialled) => void} changed called at once too
 * @returns {HTMLElement[]} the line with the limits, and the dial
 */
export function dial(range, before, words, changed) {
  const { least, most, start, chips = [] } = range;
  const limits = make("p", "range");
  const field = Object.assign(make("input", "figure"), { inputMode: "numeric", maxLength: 13 });
  let amount = start;
  let stacked = 0;

  /** @param {boolean} touched */
  const show = (touched) => {
    const dialled = read(field.value, range, words, touched);
    amount = dialled.amount ?? amount;
    stacked = (touched && dialled.amount) || 0;
    limits.textContent = dialled.problem || words.range.replace("{least}", String(least)).replace("{most}", String(most));
    limits.classList.toggle("problem", Boolean(dialled.problem));
    field.setAttribute("aria-invalid", String(Boolean(dialled.problem)));
    field.classList.toggle("long", field.value.length > 4);
    changed(dialled);
  };
  /** @param {number} wanted */
  const set = (wanted, touched = true) => {
    field.value = String(Math.max(least, Math.min(most, wanted)));
    show(touched);
    if (touched) stacked = Math.min(wanted, most); // a chip below the least stake still counts as itself
  };
  /** @param {number} value */
  const chip = (value) => {
    const element = button("chip", `+${value}`, () => set(stacked + value), String(value));
    element.style.background = `var(--chip-${value}, var(--wood))`;
    element.style.color = `var(--on-chip-${value}, var(--ivory))`;
    return element;
  };

  limits.setAttribute("aria-live", "polite");
  field.setAttribute("aria-label", words.amount);
  field.addEventListener("input", () => show(true));
  field.addEventListener("focus", () => field.select());
  field.value = before?.text ?? String(start);
  show(before?.touched ?? false);
  const less = button("step fine", words.less, () => set(amount - 1), "−");
  const more = button("step fine", words.more, () => set(amount + 1), "+");
  const clear = button("step", words.clear, () => set(least, false), "×");
  return [limits, make("div", "dial", ...chips.map(chip), less, field, more, clear)];
}
