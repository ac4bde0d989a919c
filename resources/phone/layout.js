// A printed layout to bet on. A thumb cannot hit a line, so a number opens its surroundings enlarged.

import { button, closeSheet, inColourOf, make, openSheet } from "./parts.js";

export function chip(amount, place) {
  return inColourOf(place, make("span", "marker", amount));
}

// `bet` is null while none is taken.
export function board(layout, { marker, landed }, place, words, bet) {
  const own = marker && layout.places[marker.spot];
  const boxes = layout.boxes.map((box) => {
    const { name, pays, covers } = layout.places[box.spot];
    const look = [box.colour, own?.covers.includes(box.spot) && "under", covers.includes(landed) && "landed"];
    const pressed = () => (box.near ? enlarge(layout, box, words, bet) : bet.place(box.spot));
    const classes = ["box", box.near ? "number" : "outside", ...look].filter(Boolean).join(" ");
    const element = button(classes, `${name}, ${pays}`, pressed, box.label);
    const [column, row, width, height] = box.area;
    element.style.gridArea = `${row + 1} / ${column + 1} / span ${height} / span ${width}`;
    element.dataset.spot = box.spot;
    element.disabled = !bet;
    return element;
  });
  const placed = own && chip(marker.amount, place);
  if (placed) {
    placed.style.left = `${(100 * own.at[0]) / layout.columns}%`;
    // It moves off the number that has come up.
    placed.style.top = `${(100 * (own.at[1] + (marker.spot === landed ? heightOf(layout, landed) / 2 : 0))) / layout.rows}%`;
  }
  const element = make("div", "board", ...boxes, placed);
  element.style.gridTemplate = `repeat(${layout.rows}, minmax(0, 1fr)) / repeat(${layout.columns}, minmax(0, 1fr))`;
  return element;
}

const heightOf = (layout, spot) => layout.boxes.find((box) => box.spot === spot).area[3];

function enlarge(layout, box, words, bet) {
  const places = box.near.map((spot) => {
    if (!spot) return make("span", "");
    const { name, label, pays } = layout.places[spot];
    const pressed = () => {
      bet.place(spot);
      closeSheet();
    };
    const classes = spot === box.spot ? `box number ${box.colour}` : "box";
    const element = button(classes, `${name}, ${pays}`, pressed, make("b", "", label), make("small", "", pays));
    element.dataset.spot = spot;
    element.disabled = true; // against the second half of a double tap
    setTimeout(() => (element.disabled = false), 250);
    return element;
  });
  const body = [make("h3", "", bet.label()), make("div", "near", ...places)];
  openSheet("enlarged", body, words.cancel).classList.remove("main");
}
