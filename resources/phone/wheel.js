// A small wheel over the layout. It turns until the table's own ball has dropped.

import { make } from "./parts.js";

/**
 * @param {{wheel: string[], boxes: {spot: string, colour?: string}[]}} layout
 * @param {string} [landed]
 * @returns {HTMLElement}
 */
export function wheel({ wheel: pockets, boxes }, landed) {
  const pitch = 360 / pockets.length;
  /** @param {string} spot */
  const colour = (spot) => boxes.find((box) => box.spot === spot)?.colour;
  const numbers = pockets.map((spot, at) => {
    const number = make("b", "", spot);
    number.style.transform = `rotate(${at * pitch}deg)`;
    return number;
  });
  const stops = pockets.map((spot, at) => `var(--${colour(spot)}) 0 ${(at + 1) * pitch}deg`);
  const pocketRing = make("div", "pockets", ...numbers);
  pocketRing.style.background = `conic-gradient(from ${-pitch / 2}deg, ${stops.join()})`;
  pocketRing.style.setProperty("--turned", `${landed ? -pitch * pockets.indexOf(landed) : 0}deg`);
  const hub = make("div", `hub ${landed ? colour(landed) : ""}`, landed && make("b", "", landed));
  const element = make("div", landed ? "wheel at-rest" : "wheel", pocketRing, hub, make("div", "ball"));
  // A wheel that is drawn again goes on from where it was.
  element.style.setProperty("--since", `${-performance.now()}ms`);
  element.setAttribute("aria-hidden", "true");
  return make("div", "over-board", element);
}
