// A game's lesson: the table sends its pictures, and they are drawn as the game itself is.

import { drawFelt, fit } from "./felt.js";
import { learned } from "./line.js";
import { button, card, cardRow, fill, make, openSheet, say } from "./parts.js";

/**
 * @typedef {{line: string, frames: {at: number, felt: object}[], about: string, examples: [string, object[]][]}} Picture
 * @typedef {{me: object, pictures: Picture[], milliseconds: number, layout: {places: Record<string, {covers: string[]}>} | null}} Lesson
 */

/**
 * It runs by itself until the guest turns a picture.
 * @param {{fetch: (path: string) => Promise<Lesson | null>}} link
 * @param {string} game
 * @param {Record<string, string>} words
 */
export async function showLesson(link, game, words) {
  const lesson = await link.fetch("lesson");
  if (!lesson) return say(words.lost, true);
  learned(game);
  const { me, pictures, milliseconds, layout } = lesson;
  const [felt, line, steps] = [make("div", ""), make("p", "line"), make("div", "steps")];
  line.setAttribute("aria-live", "polite");
  /** @type {number[]} */
  let timers = [];
  let shown = 0;
  const back = button("pill quiet", words.back, () => show(shown - 1, false), "←");
  const next = button("pill next", words.next, () => show((shown + 1) % pictures.length, shown + 1 === pictures.length));

  /**
   * @param {number} at
   * @param {boolean} goesOn
   */
  function show(at, goesOn) {
    if (!felt.isConnected) return;
    const isLast = at + 1 === pictures.length;
    shown = at;
    timers.forEach(clearTimeout);
    timers = pictures[at].frames.map((frame) => setTimeout(draw, frame.at, frame.felt));
    if (goesOn && !isLast) timers.push(setTimeout(show, milliseconds, at + 1, true));
    line.textContent = pictures[at].line;
    fill(steps, ...pictures.map((_, each) => make("i", each <= at ? "lit" : "")));
    back.disabled = !at;
    next.textContent = isLast ? words.again : words.next;
    // The large button never ends the lesson early.
    for (const [pill, isMain] of /** @type {const} */ ([[next, !isLast], [close, isLast]])) {
      pill.classList.toggle("main", isMain);
      pill.classList.toggle("quiet", !isMain);
    }
  }

  /** @param {{others?: object[]}} picture */
  function draw(picture) {
    const { about, examples } = pictures[shown];
    const held = examples.map(([label, cards]) => make("div", "", make("h3", "", label), cardRow("", cards.map(card))));
    // The examples take the place of all but the players, and many of them take the whole felt.
    const many = examples.length > 2;
    const rest = many ? {} : { others: picture.others };
    drawFelt(felt, { felt: held.length ? rest : picture, me }, words, { layout });
    if (held.length) felt.append(make("div", many ? "examples many" : "examples", ...held));
    const covered = layout?.places[about]?.covers;
    for (const box of covered ? felt.querySelectorAll(".box") : []) {
      const isMeant = box.dataset.spot === about || covered?.includes(box.dataset.spot);
      box.classList.toggle("under", isMeant);
      box.classList.toggle("beside", !isMeant);
    }
    fit(felt);
  }

  const close = openSheet("lesson", [make("div", "heading", make("h3", "", words.lesson), steps), felt, line], words.go_on, back, next);
  new ResizeObserver(() => fit(felt)).observe(felt);
  show(0, true);
}
