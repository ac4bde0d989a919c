// Draws the scene that the table sends, and sends back which of its choices was tapped.

import { showClock } from "./clock.js";
import { dial } from "./dial.js";
import { drawFelt, fit } from "./felt.js";
import { showJolt, showThrow } from "./jolts.js";
import { showCrowd } from "./layout.js";
import { showLesson } from "./lesson.js";
import { fragment, goTo, learned, remember } from "./line.js";
import { Link } from "./link.js";
import { brand, button, card, closeSheet, fetchSheet, fill, make, part, plate, say, showLanguage } from "./parts.js";
import { keepResultInView, showLast, showMenu, showPages } from "./sheets.js";

const SETTLE_MS = 400; // new buttons must not catch the second half of a double tap
const UNCOVERED_MS = 800; // nor those under a sheet a tap that was meant for the sheet
const RESULT_MS = 3000; // the next stake clears the table's felt, so let it show the result first
const HOME_MS = 7000; // to read a farewell

const link = new Link(take, showOffline);

let reply = {};
let scene = {};
let words = { offline: "…" };
let drawn = { tag: "", choices: "" };
let marked = [];
let dialled = null; // what the dial holds
let asked = null; // the choice whose question is open
let covered = ""; // the round in which the guest covered their cards
let dismissed = ""; // the announcement that the guest has tapped away
let read = []; // and the news
let sending = false;
let lost = false; // a tap has had no answer
let heldUntil = 0;
let settleTimer, homeTimer;

function take(newest) {
  const before = scene;
  ({ scene, words } = reply = newest);
  if (document.body.classList.contains("offline")) say(lost ? words.lost : "", true);
  document.body.classList.remove("offline");
  lost = false;
  showClock(scene.clock, reply.clock_ms);
  if (scene.me && !before.me) say("");
  if (reply.refusal && (scene.me || reply.refusal !== scene.detail)) say(reply.refusal, Boolean(scene.me));
  const tag = reply.tag + JSON.stringify(reply.occasion);
  if (tag === drawn.tag) return;
  drawn.tag = tag;
  document.body.dataset.scene = reply.tag;
  const rest = JSON.stringify([{ ...scene, felt: { ...scene.felt, crowd: null } }, reply.occasion]);
  if (rest === drawn.rest && link.layout) return showCrowd(part("felt"), link.layout, scene.felt?.crowd);
  drawn.rest = rest;
  if (scene.suspense && !before.suspense && part("sheet").matches(":is(.last, .lesson)[open]")) closeSheet();
  if (scene.lesson === "known") learned(scene.game);
  if (scene.ticket !== before.ticket) startChoosing(before);
  if (scene.felt?.layout && scene.felt.layout !== link.layout?.tag) fetchLayout(scene.felt.layout);
  drawFrame();
  drawNews();
  // A dial under a finger must survive what the other players do.
  const choices = JSON.stringify([scene.ticket, scene.choices, scene.detail, scene.advice, scene.farewell, scene.actions, extras().length, link.language]);
  if (choices !== drawn.choices) drawChoices();
  drawn.choices = choices;
  drawTable();
  if (before.me && scene.felt?.throw?.id !== before.felt?.throw?.id) showThrow(scene.felt?.throw);
  showJolt(scene.jolt);
  fetchSheet(scene.sheet);
  keepResultInView(link, reply, sending);
  clearTimeout(homeTimer);
  if (link.home && seatless() && !scene.stays) homeTimer = setTimeout(goHomeWhenPossible, HOME_MS);
}

const seatless = () => Boolean(scene.farewell) || !scene.me;
// Where one card is marked, its choices may need a second, such as the card to discard.
const seconds = () => (scene.choices || []).flatMap(({ marked: both }) => (both?.length === 2 && both[0] === marked[0] ? [both[1]] : []));
const openChoices = () => (scene.choices || []).filter((each) => !each.marked || String(each.marked) === String(marked));

async function fetchLayout(tag) {
  const layout = await link.fetch("layout");
  if (layout) link.layout = { ...layout, tag };
  else drawn.tag = drawn.rest = ""; // the next reply tries again
  drawTable();
}

async function goHome() {
  // A guest who was turned away here goes on to the seat that they have, and any other stays home.
  const why = seatless() ? { left: link.turnedAway ? "" : link.key } : { stay: 1 };
  for (const page of new Set([link.home, reply.home])) {
    if (await goTo(page, { ...why, learned: learned(), language: link.language })) return true;
  }
  say(words.home_away, true);
}

async function goHomeWhenPossible() {
  if (seatless() && !(await goHome())) homeTimer = setTimeout(goHomeWhenPossible, HOME_MS);
}

function startChoosing(before) {
  const { hand = [], marking, marked: held = [] } = scene.felt || {};
  const open = hand.flatMap((each, slot) => (each.look === "dimmed" ? [] : [slot]));
  marked = marking === "one" && open.length === 1 ? open : held;
  dialled = asked = null;
  hold(before.me && scene.result && !before.result && !seatless() ? RESULT_MS : SETTLE_MS);
  if (part("sheet").matches(".enlarged[open]")) {
    closeSheet();
    say(words.too_late, true);
  }
  if (scene.tone === "turn" && before.tone !== "turn") {
    if (part("sheet").matches(".lesson[open]")) closeSheet();
    navigator.vibrate?.(120);
  }
}

function hold(milliseconds) {
  const holding = (held) => {
    part("choices").disabled = held;
    document.body.classList.toggle("holding", held);
  };
  clearTimeout(settleTimer);
  heldUntil = performance.now() + (milliseconds || 0);
  holding(true);
  if (milliseconds) settleTimer = setTimeout(holding, milliseconds, false);
}

function holdUncovered() {
  if (!sending) hold(Math.max(UNCOVERED_MS, heldUntil - performance.now()));
}

// Until the table answers again, nothing on the page may pass for the present.
function showOffline() {
  document.body.classList.add("offline");
  say(lost ? words.lost : words.offline);
  part("status").className = "status";
  part("headline").textContent = words.no_link || "…";
  part("detail").textContent = "";
  part("felt").classList.remove("turn");
  showClock();
  drawn = { tag: "", choices: "" };
}

function drawFrame() {
  showLanguage(link.language);
  document.title = reply.occasion.name;
  document.body.dataset.game = scene.game || "none";
  part("title").textContent = scene.title || "Risa";
  part("menu").setAttribute("aria-label", words.menu);
  fill(part("me"), scene.me && plate({ ...scene.me, look: "" }));
  part("me").querySelector(".amount")?.setAttribute("title", words.credits);
  part("status").className = scene.tone ? `status lit ${scene.tone}` : "status";
  part("headline").textContent = scene.headline;
  part("headline").classList.toggle("long", scene.headline.length > 23);
  part("headline").dataset.rolling = words.rolling;
}

// One piece at a time, until it is tapped away or the guest plays on.
function drawNews() {
  const { news = [] } = scene;
  read = read.filter((text) => news.includes(text));
  const text = news.find((each) => !read.includes(each));
  const dismiss = () => {
    read.push(text);
    drawNews();
  };
  fill(part("news"), text && button("news", text, dismiss));
}

function drawTable() {
  const anywhere = scene.choices?.find((each) => each.spot === "");
  const label = () => anywhere.label.replace("{n}", dialled?.amount ?? "…");
  const dismiss = () => {
    dismissed = scene.announcement;
    drawTable();
  };
  drawFelt(part("felt"), scene, words, {
    brand: brand(reply.occasion),
    announcement: scene.announcement && scene.announcement !== dismissed && button("announcement", scene.announcement, dismiss),
    layout: link.layout,
    bet: anywhere && { label, place: (spot) => send({ ...anywhere, spot }) },
    targets: openChoices().filter((each) => "target" in each),
    covered: covered && covered === scene.round && !scene.result,
    marked,
    seconds: scene.felt?.marking === "one" ? seconds() : [],
    tapCard,
    choose: send,
  });
  fit(part("felt"));
  // If the felt has to scroll, what is to be chosen comes first.
  const first = part("felt").querySelector(".target") || (scene.tone === "turn" && part("felt").querySelector(".own"));
  if (first) first.scrollIntoView({ block: "nearest" });
}

function tapCard(slot) {
  const { marking } = scene.felt;
  if (!marking) covered = covered === scene.round ? "" : scene.round;
  else if (marking === "one") marked = markedNext(slot);
  else if (marked.includes(slot)) marked = marked.filter((other) => other !== slot);
  else marked = [...marked, slot].sort((one, other) => one - other);
  drawChoices();
  drawTable();
}

function markedNext(slot) {
  if (slot === marked[1]) return [marked[0]];
  if (seconds().includes(slot)) return [marked[0], slot];
  return slot === marked[0] && seconds().length ? [] : [slot];
}

// The buttons that make no move.
function extras() {
  const switches = (scene.actions || []).filter((each) => "chosen" in each);
  const idle = !switches.length && !scene.advice && !(scene.choices || []).some((each) => each.look !== "quiet");
  const urgent = (scene.actions || []).filter((each) => each.urgent);
  const offer = scene.lesson === "new" && !scene.advice && !learned().split(" ").includes(scene.game);
  return [
    offer && button("pill offer", words.offer, () => showLesson(link, scene.game, words).then(drawChoices)),
    ...urgent.map((action) => button(scene.tone === "turn" ? "pill" : "pill main", action.label, () => runErrand(action))),
    ...switches.map(switchButton),
    scene.felt?.more && button("pill quiet", scene.felt.more, () => showPages(scene.pages, words)),
    idle && scene.last && !scene.felt?.more && button("pill quiet", scene.last.line, () => showLast(link, words)),
    link.home && seatless() && button("pill main", link.turnedAway && link.hasSeatElsewhere ? words.back_to_seat : words.home, goHome),
  ].filter(Boolean);
}

function switchButton(action) {
  const element = button("pill switch", action.label, () => runErrand(action));
  element.setAttribute("aria-pressed", action.chosen);
  return element;
}

function drawChoices() {
  const hint = marked.length === 1 && scene.felt.hand[marked[0]].hint;
  const next = scene.farewell || scene.advice;
  fill(part("detail"), asked?.question || hint || scene.detail, next && make("strong", "", next));
  if (asked) {
    const cancel = button("pill main", words.cancel, () => ask(null));
    fill(part("choices"), make("div", "pills", button("pill", asked.label.replace("{n}", dialled?.amount), () => send(asked)), cancel));
    return;
  }
  const open = openChoices().filter((each) => !("target" in each));
  const pictures = open.filter((each) => each.card).map(choiceButton);
  const pills = open.filter((each) => !each.card && each.spot !== "");
  const buttons = pills.map(choiceButton);
  const varied = open.find((each) => each.dial)?.dial;
  const relabel = (now) => {
    dialled = now;
    // Once the guest has set an amount, the main button is the one that uses it.
    const uses = now.touched && pills.find((each) => each.dial);
    pills.forEach((each, at) => {
      fill(buttons[at], ...labels(each));
      buttons[at].classList.toggle("main", uses ? each === uses : each.look === "main");
      buttons[at].disabled = Boolean(each.dial && now.problem);
    });
  };
  const more = marked.length && scene.felt.marking === "one" ? [] : extras();
  fill(
    part("choices"),
    ...(varied ? dial(varied, dialled, words, relabel) : []),
    pictures.length && make("div", "targets", ...pictures),
    make("div", "pills", ...more, ...buttons),
  );
}

function labels({ label, note = "", dial: range }) {
  const amount = range ? dialled?.amount : 0;
  const allIn = range && range.all_in === amount && words.all_in;
  const notes = [note.replace("{cost}", amount == null ? "…" : amount + (range?.plus || 0)), allIn].filter(Boolean);
  return [make("span", "", label.replace("{n}", amount ?? "…")), notes.length && make("small", "", notes.join(" · "))];
}

function choiceButton(choice) {
  const pressed = () => {
    const allIn = choice.dial && choice.dial.all_in === dialled.amount;
    const question = allIn ? choice.dial.question : choice.question;
    if (question) ask({ ...choice, question });
    else send(choice);
  };
  if (choice.card) return button("slot", choice.label, pressed, card(choice.card));
  return button(`pill ${choice.look || ""}`, "", pressed, ...labels(choice));
}

function ask(choice) {
  asked = choice;
  hold(SETTLE_MS);
  drawChoices();
  fit(part("felt"));
}

function send({ move, dial: range, spot }) {
  if (range && dialled.problem) say(dialled.problem, true);
  else if (!part("choices").disabled) deliver("tap", { ticket: scene.ticket, move, amount: range && dialled.amount, spot });
}

function runErrand({ errand }) {
  deliver("errand", { errand });
}

async function deliver(path, body) {
  const { ticket } = scene;
  if (path === "tap") read.push(part("news").textContent);
  hold();
  say("");
  sending = true;
  lost = !(await link.send(path, body));
  sending = false;
  if (lost) showOffline();
  if (scene.ticket === ticket) hold(SETTLE_MS);
}

part("language").addEventListener("click", () => {
  link.language = remember("language", link.language === "cs" ? "en" : "cs");
  link.layout = null;
  link.refresh();
});
part("menu").addEventListener("click", () => reply.scene && showMenu(link, reply, runErrand, goHome));
new ResizeObserver(() => fit(part("felt"))).observe(part("felt"));
document.fonts.addEventListener("loadingdone", () => fit(part("felt")));
for (const event of ["closed", "close"]) part("sheet").addEventListener(event, holdUncovered);
showLanguage(link.language);
learned(fragment().get("learned"));
