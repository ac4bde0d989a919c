// What a guest could not read or reach on the page as it stands: a list of complaints.
() => {
  const faults = [];
  const root = document.querySelector("dialog[open]") || document.body;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const inside = (box, frame, upright, slack) =>
    box.left >= frame.left - 1 && box.right <= frame.right + 1 &&
    (!upright || (box.top >= frame.top - slack && box.bottom <= frame.bottom + slack));
  // Lists and rules are meant to be scrolled. A felt and its buttons are not.
  const scrolls = (element) => element.closest("#part, #sheet:not(.last, .enlarged, .menu, .lesson) .body");
  const shown = (element, box, slack = 1) => {
    const upright = !scrolls(element);
    for (let frame = element; frame; frame = frame.parentElement) {
      const encloses = getComputedStyle(frame).overflowX !== "visible" || frame.matches("button, .plate, .cell, li");
      if (encloses && !inside(box, frame.getBoundingClientRect(), upright, slack)) return false;
    }
    return inside(box, screen, upright, slack);
  };
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");

  for (const control of root.querySelectorAll("button, input")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel || control.textContent;
    if (!box.width) continue;
    const top = document.elementFromPoint(box.left + Math.min(14, box.width / 2), box.top + box.height / 2);
    if (!shown(control, box)) faults.push(`hidden button: ${name}`);
    else if (!scrolls(control) && !control.contains(top)) faults.push(`covered button: ${name}`);
    const pictured = control.matches("#sheet:is(.last, .lesson) .board :disabled"); // a past round takes no tap
    if (!pictured && Math.min(box.width, box.height) < 30) faults.push(`tiny button: ${name}`);
    if (control.scrollWidth > control.clientWidth + 1 && control.value) faults.push(`cut off: ${control.value}`);
  }
  for (const card of root.querySelectorAll(".card")) {
    if (!shown(card.closest(".felt, fieldset"), card.getBoundingClientRect())) faults.push(`hidden card: ${card.ariaLabel}`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    for (const word of text.data.matchAll(/[^ \n–-]+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      // A font's own box is taller than its letters.
      if (!boxes.every((box) => shown(text.parentElement, box, box.height / 5))) faults.push(`cut off: ${word[0]}`);
      else if (new Set(boxes.map((box) => Math.round(box.top))).size > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  return faults;
}
