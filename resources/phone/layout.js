// A printed layout to bet on. A thumb cannot hit a line, so a number opens its surroundings enlarged.

import { button, closeSheet, inColourOf, make, openSheet } from "./parts.js";
import { wheel } from "./wheel.js";

export function chip(amount, place) {
  return inColourOf(place, make("span", "marker", amount));
}

// `bet` is null while none is taken.
export function board(layout, { marker, crowd, landed, rolling }, place, words, bet) {
  const own = marker && layout.places[marker.spot];
  const boxes = layout.boxes.map((box) => {
    const { name, pays, covers } = layout.places[box.spot];
    const look = [box.colour, own?.covers.includes(box.spot) && "under", !rolling && covers.includes(landed) && "landed"];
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
  // It moves off the number that has come up.
  if (placed) lay(placed, layout, marker.spot, marker.spot === landed ? heightOf(layout, landed) / 2 : 0);
  const element = make("div", "board", ...boxes, make("div", "crowd"), placed, rolling && wheel(layout, landed));
  showCrowd(element, layout, crowd);
  element.style.gridTemplate = `repeat(${layout.rows}, minmax(0, 1fr)) / repeat(${layout.columns}, minmax(0, 1fr))`;
  return element;
}

const heightOf = (layout, spot) => layout.boxes.find((box) => box.spot === spot).area[3];

// Apart from the boxes, which must not be replaced under a thumb whenever somebody else bets.
export function showCrowd(element, layout, crowd = []) {
  const chips = crowd.map(([spot, place], at) => {
    const other = lay(inColourOf(place, make("i", "")), layout, spot);
    other.style.setProperty("--under", crowd.slice(0, at).filter(([earlier]) => earlier === spot).length);
    other.classList.toggle("boxed", layout.boxes.some((box) => box.spot === spot));
    return other;
  });
  element.querySelector(".crowd")?.replaceChildren(...chips);
}

function lay(element, layout, spot, lower = 0) {
  const [across, down] = layout.places[spot].at;
  element.style.left = `${(100 * across) / layout.columns}%`;
  element.style.top = `${(100 * (down + lower)) / layout.rows}%`;
  return element;
}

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
