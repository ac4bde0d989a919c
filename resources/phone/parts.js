// The pieces of both pages. Whatever a laptop sends is set as text, and never as markup.

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // places in a square of nine
const LONGEST_WORD = 19; // of a name that is kept whole: a longer one may not fit any plate
const NOTICE_MS = 6000;

export const part = (id) => document.getElementById(id);
export const fill = (element, ...children) => element.replaceChildren(...children.filter(Boolean));

export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  fill(element, ...children);
  return element;
}

export function button(classes, label, pressed, ...children) {
  const element = make("button", classes, ...(children.length ? children : [label]));
  element.type = "button";
  if (children.length && label) element.setAttribute("aria-label", label);
  element.addEventListener("click", pressed);
  return element;
}

export function card(shown) {
  if (!shown) return make("span", "card empty");
  const element = make("span", `card ${shown.sheet} ${shown.look || ""}`, shown.figure && make("b", "", shown.figure));
  fetchSheet(shown.sheet);
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", shown.name);
  element.style.setProperty("--column", shown.cell[0]);
  element.style.setProperty("--row", shown.cell[1]);
  for (const place of shown.sheet === "dice" ? PIPS[shown.cell[0]] : "") {
    const pip = element.appendChild(make("i", ""));
    pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
  }
  return element;
}

const fetched = new Set(["dice"]);

// A game's pictures come in one sheet, after the page can be used. Until then a card shows its name.
export function fetchSheet(sheet) {
  if (!sheet || fetched.has(sheet)) return;
  fetched.add(sheet);
  const onload = () => document.documentElement.classList.add(`has-${sheet}`);
  Object.assign(new Image(), { onload, onerror: () => fetched.delete(sheet), src: `${sheet}.webp` });
}

export function cardRow(classes, cards) {
  return make("div", `row ${classes}`, ...cards.map((each) => make("span", "", each)));
}

export function inColourOf(place, element) {
  element.style.setProperty("--place", place === null ? "var(--brass)" : `var(--place-${place})`);
  element.style.setProperty("--on-place", place === null ? "var(--ink)" : `var(--on-place-${place})`);
  return element;
}

export function plate(player, picture = card) {
  const face = player.face && Object.assign(make("img", ""), { src: `hologram-${player.face}.svg`, alt: "" });
  const disc = face ? make("span", "disc face", face) : make("span", "disc", player.place === null ? "★" : String(player.place + 1));
  const texts = ["name", "amount", "note"].map((each) => player[each] && make("span", each, player[each]));
  const cards = player.cards && cardRow("small", player.cards.map(picture));
  const whole = player.name.split(/[ -]/).every((word) => word.length <= LONGEST_WORD) ? "whole" : "";
  return inColourOf(player.place, make("div", `plate ${whole} ${player.look || ""}`, disc, make("div", "texts", ...texts), cards));
}

export function cells(shown) {
  const cell = ({ label, value, note, look = "" }) =>
    make("div", `cell ${look}`, make("span", "label", label), value && make("b", "", value), note && make("small", "", note));
  return make("div", shown.some((each) => each.value) ? "cells" : "cells short", ...shown.map(cell));
}

export function page({ title, paragraphs = [], table, lit }) {
  const row = (texts, at) => make("tr", at === lit ? "lit" : "", ...texts.map((text) => make(at ? "td" : "th", "", text)));
  const texts = paragraphs.map((text) => make("p", "", text));
  return make("section", "page", make("h3", "", title), ...texts, table && make("table", "", ...table.map(row)));
}

export function brand({ name, logo }) {
  const picture = Object.assign(make("img", ""), { src: logo ? `logo.png?${logo}` : "risa.svg", alt: "" });
  return make("div", "brand", picture, make("h3", "", name));
}

// Covers the page. Only `body` scrolls, so the buttons are always in reach.
export function openSheet(kind, body, closing, ...buttons) {
  const sheet = part("sheet");
  sheet.className = kind;
  const close = button("pill main", closing, closeSheet);
  fill(sheet, make("div", "body", ...body), make("div", "pills", ...buttons, close));
  if (!sheet.open) sheet.showModal();
  document.activeElement.blur();
  sheet.dispatchEvent(new Event("opened"));
  return close;
}

export function closeSheet() {
  part("sheet").close();
  part("sheet").className = "";
  fill(part("sheet"));
  part("sheet").dispatchEvent(new Event("closed")); // the browser's own event comes a frame later
}

let noticeTimer;

export function say(text, passing) {
  clearTimeout(noticeTimer);
  Object.assign(part("notice"), { textContent: text, hidden: !text });
  if (passing) noticeTimer = setTimeout(say, NOTICE_MS, "");
}

export function showLanguage(language) {
  document.documentElement.lang = language;
  part("language").textContent = language === "cs" ? "EN" : "CZ";
}
