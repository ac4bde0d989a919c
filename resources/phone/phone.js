// Draws the scene that the table sends, and sends back which of its choices was tapped.

import { Link, recall, remember } from "./link.js";
import { button, card, cardRow, dial, make, plate } from "./parts.js";

const SETTLE_MS = 400; // new buttons must not catch the second half of a double tap
const RESULT_MS = 4000; // the next stake clears the table's felt, so let it show the result first
const NOTICE_MS = 6000;
const RESULTS = ["won", "lost", "even"];

const part = (id) => document.getElementById(id);
const usualLanguage = /^(cs|sk)/.test(navigator.language) ? "cs" : "en";
const link = new Link(recall("language") || usualLanguage, take, showOffline);

let scene = {};
let words = { offline: "…" };
let drawn = { tag: "", choices: "", cards: new Set() };
let marked = [];
let amount = null;
let asked = null; // the choice whose question is open
let covered = false;
let noticeTimer, settleTimer;

function take(reply) {
  const before = scene;
  ({ scene, words } = reply);
  if (document.body.classList.contains("offline")) say("");
  document.body.classList.remove("offline");
  if (reply.refusal) say(reply.refusal, scene.me && NOTICE_MS);
  if (reply.tag === drawn.tag) return;
  drawn.tag = reply.tag;
  if (scene.me && !before.me) say("");
  if (scene.ticket !== before.ticket) startChoosing(before);
  drawFrame();
  drawFelt();
  // A dial under a finger must survive what the other players do.
  const choices = JSON.stringify([scene.ticket, scene.choices, scene.detail, link.language]);
  if (choices !== drawn.choices) drawChoices();
  drawn.choices = choices;
  // On a short screen the felt scrolls, and the cards to choose from come first.
  part("felt").querySelector("[aria-pressed]:enabled")?.scrollIntoView({ block: "nearest" });
}

function startChoosing(before) {
  const { hand = [], marking } = scene.felt || {};
  const open = hand.flatMap((each, slot) => (each.look === "dimmed" ? [] : [slot]));
  marked = marking === "one" && open.length === 1 ? open : [];
  amount = asked = null;
  const result = before.me && RESULTS.includes(scene.tone) && !RESULTS.includes(before.tone);
  hold(result ? RESULT_MS : SETTLE_MS);
  if (scene.tone === "turn" && before.tone !== "turn") navigator.vibrate?.(120);
}

function hold(milliseconds) {
  clearTimeout(settleTimer);
  part("choices").disabled = true;
  if (milliseconds) settleTimer = setTimeout(() => (part("choices").disabled = false), milliseconds);
}

function say(text, milliseconds) {
  clearTimeout(noticeTimer);
  Object.assign(part("notice"), { textContent: text, hidden: !text });
  if (milliseconds) noticeTimer = setTimeout(say, milliseconds, "");
}

function showOffline() {
  document.body.classList.add("offline");
  say(words.offline);
}

function drawFrame() {
  document.documentElement.lang = link.language;
  part("language").textContent = link.language === "cs" ? "EN" : "CZ";
  part("title").textContent = scene.title || "Casino Risa";
  part("me").replaceChildren(...(scene.me ? [plate({ ...scene.me, look: "" })] : []));
  part("me").querySelector(".amount")?.setAttribute("title", words.credits);
  part("status").className = scene.tone ? `lit ${scene.tone}` : "";
  part("headline").replaceChildren(make("span", "", scene.headline));
}

function drawFelt() {
  const { others = [], caption, middle, lines = [], hand = [], hand_note } = scene.felt || {};
  const beside = middle?.length === 1; // a lone card stands beside the news, to leave room
  const seen = new Set();
  const dealt = (shown, slot) => {
    const [element, id] = [card(shown), shown?.sheet === "cards" ? shown.name + slot : shown?.name];
    element.classList.toggle("new", Boolean(shown) && !drawn.cards.has(id));
    seen.add(id);
    return element;
  };
  const centre = make(
    "div",
    beside ? "centre beside" : "centre",
    caption && make("h3", "", caption),
    middle && cardRow("middle", middle.map(dealt)),
    lines.length && make("div", "lines", ...lines.map((line) => make("p", "", line))),
  );
  const own = hand.map((shown, slot) => handCard(dealt(shown, slot), shown, slot));
  part("felt").className = scene.felt ? scene.tone || "" : "bare";
  part("felt").replaceChildren(
    make("div", `others ${others.length > 4 ? "crowded" : beside ? "abreast" : ""}`, ...others.map(plate)),
    centre,
    make(
      "div",
      `own ${covered && !scene.felt?.marking ? "covered" : ""}`,
      own.length && cardRow(`hand ${hand[0].sheet}-hand ${own.length > 3 ? "full" : ""}`, own),
      hand_note && make("h3", "", hand_note),
    ),
  );
  drawn.cards = seen;
}

function handCard(picture, shown, slot) {
  const { marking } = scene.felt;
  const element = button("slot", marking ? shown.name : words.cover, () => tapCard(slot), picture);
  element.disabled = Boolean(marking) && shown.look === "dimmed";
  if (marking) element.setAttribute("aria-pressed", marked.includes(slot));
  return element;
}

function tapCard(slot) {
  const { marking } = scene.felt;
  if (!marking) covered = !covered;
  else if (marking === "one") marked = [slot];
  else if (marked.includes(slot)) marked = marked.filter((other) => other !== slot);
  else marked = [...marked, slot].sort((one, other) => one - other);
  drawFelt();
  drawChoices();
}

function drawChoices() {
  const hint = marked.length === 1 && scene.felt.hand[marked[0]].hint;
  part("detail").textContent = asked?.question || hint || scene.detail || "";
  if (asked) {
    const cancel = button("pill main", words.cancel, () => ask(null));
    const agree = button("pill", asked.label, () => send(asked));
    part("choices").replaceChildren(make("div", "pills", agree, cancel));
    return;
  }
  const open = (scene.choices || []).filter(
    (choice) => !choice.marked || String(choice.marked) === String(marked),
  );
  const pictures = open.filter((choice) => choice.card).map(choiceButton);
  const pills = open.filter((choice) => !choice.card);
  const buttons = pills.map(choiceButton);
  const varied = pills.find((choice) => choice.dial);
  const relabel = (chosen) => {
    const element = buttons[pills.indexOf(varied)];
    amount = chosen;
    element.textContent = varied.label.replace("{n}", amount);
    element.setAttribute("aria-label", element.textContent);
  };
  const rows = [
    varied && dial(varied.dial, amount ?? varied.dial.start, words, relabel),
    pictures.length && make("div", "targets", ...pictures),
    make("div", "pills", ...buttons),
  ];
  part("choices").replaceChildren(...rows.filter(Boolean));
}

function choiceButton(choice) {
  const pressed = () => (choice.question ? ask(choice) : send(choice));
  if (choice.card) return button("slot", choice.label, pressed, card(choice.card));
  return button(`pill ${choice.look || ""}`, choice.label, pressed);
}

function ask(choice) {
  asked = choice;
  hold(SETTLE_MS);
  drawChoices();
}

async function send(choice) {
  const { ticket } = scene;
  hold();
  say("");
  const answered = await link.tap({ ticket, move: choice.move, amount: choice.dial && amount });
  if (!answered) say(words.lost, NOTICE_MS);
  if (scene.ticket === ticket) hold(SETTLE_MS);
}

part("language").addEventListener("click", () => {
  link.language = remember("language", link.language === "cs" ? "en" : "cs");
  link.refresh();
});
link.refresh();
// All pictures come in two sheets, so a card is there at once even when the network is not.
for (const sheet of ["cards", "tribbles"]) new Image().src = `${sheet}.webp`;
