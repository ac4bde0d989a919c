// Cards and plates. Whatever the table sends is set as text, and never as markup.

export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter(Boolean));
  return element;
}

export function button(classes, label, pressed, ...children) {
  const element = make("button", classes, ...(children.length ? children : [label]));
  element.type = "button";
  element.setAttribute("aria-label", label);
  element.addEventListener("click", pressed);
  return element;
}

export function card(shown) {
  if (!shown) return make("span", "card empty");
  const figure = shown.figure && make("b", "", shown.figure);
  const element = make("span", `card ${shown.sheet} ${shown.look || ""}`, figure);
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", shown.name);
  element.style.setProperty("--column", shown.cell[0]);
  element.style.setProperty("--row", shown.cell[1]);
  return element;
}

export function cardRow(classes, cards) {
  return make("div", `row ${classes}`, ...cards.map((each) => make("span", "", each)));
}

export function plate(player) {
  const croupier = player.place === null;
  const disc = make("span", "disc", croupier ? "★" : String(player.place + 1));
  if (!croupier) {
    disc.style.background = `var(--place-${player.place})`;
    disc.style.color = `var(--on-place-${player.place})`;
  }
  return make(
    "div",
    `plate ${player.look || ""}`,
    disc,
    make("span", "name", player.name),
    make("span", "amount", player.amount),
    player.note && make("span", "note", player.note),
    player.cards && cardRow("small", player.cards.map(card)),
  );
}

// A slider that is fine among small amounts, with a step to either side and a field to type in.
export function dial({ least, most }, start, words, changed) {
  const field = Object.assign(make("input", "figure"), { inputMode: "numeric", maxLength: 10 });
  const slider = Object.assign(make("input", ""), { type: "range", max: 1000 });
  const ratio = most / least;
  let amount;
  const set = (wanted, source) => {
    amount = Math.max(least, Math.min(most, Math.round(wanted) || least));
    if (source !== field) field.value = amount;
    if (source !== slider) slider.value = (1000 * Math.log(amount / least)) / Math.log(ratio) || 0;
    slider.setAttribute("aria-valuetext", amount);
    changed(amount);
  };
  slider.addEventListener("input", () => set(least * ratio ** (slider.value / 1000), slider));
  field.addEventListener("input", () => set(Number(field.value), field));
  field.addEventListener("change", () => set(amount));
  field.addEventListener("focus", () => field.select());
  for (const input of [field, slider]) input.setAttribute("aria-label", words.amount);
  set(start);
  const less = button("step", words.less, () => set(amount - 1), "−");
  const more = button("step", words.more, () => set(amount + 1), "+");
  return make("div", "dial", slider, less, field, more);
}
