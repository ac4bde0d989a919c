// A guest's home page. It holds their pass, and hands a table no more than a key or a ticket.

import { nightCard, tickets, won } from "./finale.js";
import * as line from "./line.js";
import { brand, button, cells, fill, make, openSheet, page, part, say, showLanguage } from "./parts.js";

const POLL_MS = 3000;
const SEATED_POLL_MS = 1000; // few guests who sit at a table look here, and their credits move
const TABS = ["wallet", "tables", "leaders", "rules"];

const pass = { key: line.recall("pass") || "", language: line.firstLanguage() };
let home = JSON.parse(line.recall("shown") || "null"); // as it last stood, while the bank is away
let seen = "";
let tab = TABS[0];
let run = 0; // of polling: a newer one ends it
let offline = false;
let typed = "";
let climb = null;

// It rests while the screen is off, and holds no connection between two polls.
async function keepUp() {
  const own = ++run;
  while (own === run && !document.hidden) {
    try {
      await step();
    } catch {
      offline = true;
      seen = "";
      say(home?.words.offline || "…");
    }
    await line.pause((home?.seat ? SEATED_POLL_MS : POLL_MS) * (0.8 + 0.4 * Math.random()));
  }
}

async function step() {
  const handed = line.fragment();
  if (handed.has("code")) await join(handed.get("code"));
  else take(await line.ask(pass, `home?seen=${seen}`));
  if (handed.has("table") && !home.wallet) return; // the guest joins first
  line.dropFragment();
  // The table's page says which seat not to go back to: this one, or the one that has just ended.
  if (handed.has("stay")) line.remember("followed", home.seat?.key || "");
  if (handed.has("left")) line.remember("followed", handed.get("left"));
  if (handed.has("table")) await sit(handed.get("table"));
  else if (home.seat && line.recall("followed") !== home.seat.key) await goToSeat(false);
}

function take(reply) {
  if (offline) say("");
  offline = false;
  if (!reply) return;
  if (reply.refusal) say(reply.refusal, Boolean(reply.wallet));
  if (reply.tag === seen) return;
  noteClimb(reply.wallet?.place);
  const winning = (reply.won?.length || 0) > (home?.won?.length || 0);
  const ending = reply.night && !home?.night;
  if (winning) navigator.vibrate?.([200, 100, 200, 100, 400]);
  if (winning || ending) tab = TABS[0];
  home = reply;
  seen = reply.tag;
  line.remember("shown", JSON.stringify({ ...reply, seat: undefined }));
  draw();
  if (winning || ending) part("part").scrollTo(0, 0);
}

// The page is left for each table, so the place that it last showed is kept in storage.
function noteClimb(now) {
  const [key, was] = JSON.parse(line.recall("place") || "[]");
  if (key === pass.key && now && now < was) {
    climb = { was: climb?.was ?? was, now };
    navigator.vibrate?.([40, 60, 40]);
  } else if (now !== climb?.now) climb = null;
  line.remember("place", JSON.stringify([pass.key, now]));
}

// Each code gets a new pass, which is kept until the bank answers, so that asking twice does no harm.
async function join(code) {
  const [key, tried] = JSON.parse(line.recall("joining") || "[]");
  const fresh = { ...pass, key: tried === code ? key : line.newKey() };
  line.remember("joining", JSON.stringify([fresh.key, code]));
  const reply = await line.ask(fresh, "join", { code: code.slice(0, 64) });
  line.remember("joining", "[]");
  if (!reply.refusal) pass.key = line.remember("pass", fresh.key);
  say("");
  take(reply.refusal && home?.wallet ? { ...home, refusal: reply.refusal } : reply);
}

async function sit(table) {
  const { refusal, page: address, ...handed } = await line.ask(pass, "sit", { table: table.slice(0, 64) });
  if (refusal) say(refusal, true);
  else if (!(await handOver(address, home.seat ? { ...handed, seated: 1 } : handed))) say(home.words.table_away, true);
}

function handOver(address, values) {
  return line.goTo(address, { ...values, home: location.origin, learned: line.learned(), language: pass.language });
}

async function goToSeat(asked) {
  const { page: address, key } = home.seat;
  if (await handOver(address, { key })) line.remember("followed", key);
  else if (asked) say(home.words.table_away, true);
}

function draw() {
  const { words, wallet, occasion } = home;
  showLanguage(pass.language);
  document.title = part("title").textContent = occasion.name;
  Object.assign(part("announcement"), { textContent: home.announcement || "", hidden: !home.announcement });
  const tabButton = (name) => {
    const element = button(name === tab ? "pill main" : "pill", words[name], () => {
      tab = name;
      draw();
      part("part").scrollTo(0, 0);
    });
    element.setAttribute("aria-pressed", name === tab);
    return element;
  };
  fill(part("tabs"), ...(wallet ? TABS.map(tabButton) : []));
  const typing = document.activeElement.id === "code";
  fill(part("part"), ...(wallet ? PARTS[tab]() : joining()));
  if (typing) part("code")?.focus();
}

function joining() {
  const { words, advice, closed } = home;
  const field = Object.assign(make("input", "figure"), { id: "code", value: typed, maxLength: 20, placeholder: "···-···-···" });
  const attributes = { "aria-label": words.code, autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false" };
  for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
  field.addEventListener("input", () => (typed = field.value));
  const send = make("button", "pill main", words.join);
  const form = make("form", "", field, send);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.disabled || !typed.trim()) return;
    send.disabled = true;
    run++; // an answer to the old pass must not overtake this one
    await join(typed).catch(() => say(words.offline_joining));
    if (home.wallet) typed = "";
    send.disabled = false;
    keepUp();
  });
  return [brand(home.occasion), make("p", "advice", advice), !closed && form];
}

function lines(title, rows, empty) {
  const row = ({ lead, name, note, amount, look = "" }) => {
    const texts = make("span", "texts", make("span", "name", name), note && make("small", "", note));
    return make("li", look, lead && make("b", "lead", lead), texts, amount && make("b", "amount", amount));
  };
  const list = rows?.length ? make("ul", "", ...rows.map(row)) : make("p", "dim", empty);
  return make("section", "page", make("h3", "", title), list);
}

async function showRules(game) {
  const pages = await line.ask(pass, `rules?game=${game.key}`).catch(() => null);
  if (pages) openSheet("", pages.map(page), home.words.close);
  else say(home.words.offline, true);
}

const PARTS = {
  wallet() {
    const { wallet, seat, advice, words, occasion } = home;
    const logo = occasion.logo && brand(occasion).firstChild;
    const credits = [make("b", "amount", wallet.credits), make("small", "", wallet.where)];
    return [
      ...(home.won || []).map(won).reverse(),
      home.night && nightCard(home.night),
      make("section", "wallet", logo, make("p", "name", wallet.name), wallet.crew && make("small", "crew", wallet.crew), ...credits),
      seat && button("pill main", seat.label, () => goToSeat(true)),
      climb && make("p", "advice climb", words.climbed.replace("{was}", climb.was).replace("{now}", climb.now)),
      wallet.beginner && make("p", "advice", words.how_to_sit),
      advice && make("p", "advice", advice),
      make("div", "facts", cells(wallet.facts)),
      home.tickets && tickets(home.tickets),
      lines(words.rounds, wallet.rounds, words.no_rounds),
      ...wallet.cards.map(([title, card]) => make("section", "page", make("h3", "", title), cells(card))),
    ];
  },
  tables: () => [lines(home.words.tables, home.tables, home.words.no_tables), make("p", "dim", home.words.how_to_sit)],
  leaders: () => [
    home.standing && make("p", "advice", home.standing),
    lines(home.words.leaders, home.leaders, "–"),
    home.crews && lines(home.words.crews, home.crews),
  ],
  rules: () => [make("div", "games", ...home.games.map((game) => button("pill", game.title, () => showRules(game))))],
};

part("language").addEventListener("click", () => {
  pass.language = line.remember("language", pass.language === "cs" ? "en" : "cs");
  say("");
  keepUp();
});
line.learned(line.fragment().get("learned"));
showLanguage(pass.language);
if (home) draw();
line.onWaking(keepUp);
