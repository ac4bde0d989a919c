// The table's clock. A sheet covers the page, so the guest's own clock is repeated on top of it.

import { make, part } from "./parts.js";

const TICK_MS = 250;

/** @type {{label: string, own: boolean} | undefined} */
let running;
let ends = 0;
const onSheet = make("p", "hurry");
onSheet.setAttribute("role", "timer");

/**
 * @param {{label: string, own: boolean} | undefined} clock
 * @param {number} milliseconds that are left on it
 */
export function showClock(clock, milliseconds = 0) {
  running = clock;
  ends = performance.now() + milliseconds;
  draw();
}

function draw() {
  const seconds = `${Math.max(0, Math.ceil((ends - performance.now()) / 1000))} s`;
  const [clock, sheet] = [part("clock"), part("sheet")];
  if (!clock || !sheet) return;
  clock.hidden = !running;
  clock.textContent = seconds;
  clock.classList.toggle("own", Boolean(running?.own));
  clock.setAttribute("aria-label", `${running?.label}: ${seconds}`);
  onSheet.textContent = `${running?.label}: ${seconds}`;
  if (!running?.own) onSheet.remove();
  else if (sheet.hasAttribute("open") && !onSheet.isConnected) sheet.append(onSheet);
}

setInterval(() => running && draw(), TICK_MS);
part("sheet")?.addEventListener("opened", draw);
