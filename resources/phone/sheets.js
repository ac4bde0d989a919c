// What is laid over a seat's page: the menu, the rules, and the last round.

import { drawFelt, fit } from "./felt.js";
import { showLesson } from "./lesson.js";
import { recall, remember } from "./line.js";
import { brand, button, closeSheet, make, openSheet, page, part, say } from "./parts.js";

const READING_MS = 6000;

let result = { round: "", since: 0 };

export function showPages(pages, words) {
  openSheet("", pages.map(page), words.go_on);
}

export function showMenu(link, reply, runErrand, goHome) {
  const { scene, words } = reply;
  const entry = (label, chosen) => button("pill", label, () => (closeSheet(), chosen()));
  const rules = async () => {
    const pages = await link.fetch("rules");
    if (pages) showPages(pages, words);
    else say(words.lost, true);
  };
  const entries = [
    scene.last && entry(scene.last.line, () => showLast(link, words)),
    scene.lesson && entry(words.lesson, () => showLesson(link, scene.game, words)),
    scene.ticket && entry(words.rules, rules),
    link.home && entry(words.home, goHome),
    ...(scene.actions || []).filter((action) => !("chosen" in action)).map((action) => entry(action.label, () => runErrand(action))),
  ];
  openSheet("menu", [brand(reply.occasion), ...entries], words.go_on);
}

export async function showLast(link, words, milliseconds) {
  const last = await link.fetch("last");
  if (!last) return;
  const felt = make("div", "");
  drawFelt(felt, last, words, { layout: link.layout });
  const status = make("section", `status lit ${last.tone}`, make("h2", "", make("span", "", last.headline)));
  const close = openSheet("last", [felt, status, last.detail && make("p", "detail", last.detail)], words.go_on);
  fit(felt);
  new ResizeObserver(() => fit(felt)).observe(felt); // the phone may be turned
  if (milliseconds) setTimeout(() => close.isConnected && closeSheet(), milliseconds);
}

// The next deal must not wipe a result before it has been read, unless the guest has moved on.
export function keepResultInView(link, { scene, words }, ownDoing) {
  const round = scene.result || scene.last?.round;
  if (!round || (!scene.result && recall("read") === round)) return;
  if (result.round !== round) result = { round, since: Date.now() };
  if (scene.result) return;
  remember("read", round);
  const left = result.since + READING_MS - Date.now();
  if (left > 500 && !ownDoing && !part("sheet").open) showLast(link, words, left);
}
