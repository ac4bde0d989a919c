// Draws a scene's felt. `play` says what can be touched on it, and is left out for a past round.

import { board, chip } from "./layout.js";
import { button, card, cardRow, cells, fill, make, plate } from "./parts.js";
import { dartboard, peg } from "./targets.js";

const FITS = [1, 0.9, 0.8, 0.7, 0.6, 0.52];

const dealt = new WeakMap(); // by felt, the cards that it has shown

export function drawFelt(element, scene, words, play = {}) {
  const { felt = {}, me } = scene;
  const { others = [], caption, middle, lines = [], hand = [], hand_note, shown, marker } = felt;
  const seen = new Set();
  const deal = (each, slot) => {
    const [picture, id] = [card(each), each?.sheet === "tribbles" ? each.name : each?.name + slot];
    picture.classList.toggle("new", Boolean(each) && dealt.get(element)?.has(id) === false);
    picture.classList.toggle("thrown", Boolean(felt.throw && !felt.throw.held.includes(slot)));
    if (!play.tapCard && felt.marked?.includes(slot)) picture.classList.add("lit");
    seen.add(id);
    return picture;
  };
  const opponent = (player, at) => {
    const target = play.targets?.find((choice) => choice.target === at);
    return target ? button("target", target.label, () => play.choose(target), plate(player)) : plate(player, deal);
  };
  const beside = middle?.length === 1; // a lone card stands beside the news, to leave room
  const centre = [
    felt.rings && peg(felt.rings),
    caption && make("h3", "", caption),
    middle && cardRow(`middle ${middle[0]?.sheet || ""}-row`, middle.map(deal)),
    felt.dartboard && dartboard(felt.dartboard),
    marker && !felt.layout && chip(marker.amount, me.place),
    lines.length && make("div", "lines", ...lines.map((line) => make("p", "", line))),
    shown && make("div", `shown ${shown[0].cards?.length <= 2 ? (shown.length > 3 ? "pairs" : "few") : ""}`, ...shown.map((player) => plate(player, deal))),
  ];
  const own = hand.map((each, slot) => handCard(deal(each, slot), each, slot, felt, words, play));
  const covered = play.covered && !felt.marking && own.length > 0;
  const note = covered ? words.covered : hand_note;
  element.className = `felt ${scene.tone || ""} ${felt.layout ? "printed" : ""} ${felt.rolling ? "rolling" : ""}`;
  fill(
    element,
    play.announcement,
    !scene.felt && play.brand,
    others.length && make("div", `others ${others.length > 4 || beside ? "crowded" : ""}`, ...others.map(opponent)),
    (felt.cells || felt.layout) && make("div", "facts", cells(felt.cells || [])),
    felt.layout && play.layout && board(play.layout, felt, me.place, words, play.bet),
    centre.some(Boolean) && make("div", beside ? "centre beside" : "centre", ...centre),
    (own.length || note) &&
      make(
        "div",
        covered ? "own covered" : "own",
        own.length && cardRow(`hand ${hand[0].sheet}-row ${own.length > 3 ? "full" : ""}`, own),
        note && make("h3", note.length > 30 ? "long" : "", note),
      ),
  );
  dealt.set(element, seen);
}

// The cards shrink until all is in view. What still does not fit can be scrolled.
export function fit(element) {
  for (const share of FITS) {
    element.style.setProperty("--fit", share);
    element.classList.toggle("tight", share < 0.9);
    element.classList.toggle("tightest", share < 0.6);
    if (element.scrollHeight <= element.clientHeight + 1) return;
  }
}

function handCard(picture, shown, slot, { marking }, words, play) {
  if (!play.tapCard || (!marking && shown.sheet === "dice")) return picture;
  const element = button("slot", marking ? shown.name : words.cover, () => play.tapCard(slot), picture);
  if (play.seconds.includes(slot)) picture.classList.remove("dimmed");
  element.disabled = Boolean(marking) && picture.classList.contains("dimmed");
  element.classList.toggle("second", marking === "one" && play.marked[1] === slot);
  if (marking) element.setAttribute("aria-pressed", play.marked.includes(slot));
  return element;
}
