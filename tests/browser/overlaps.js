// The words that are drawn over other words, or that spill out of their button, card or page; and the headings
// that are so squeezed that their words break.
() => {
  const floats = (element) => ["fixed", "sticky"].includes(getComputedStyle(element).position);
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const [words, faults] = [[], []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || parent.closest(".unseen, .skip, svg, .die, select, textarea, #notices")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const outer = around(parent);
    const clips = outer.filter((each) => getComputedStyle(each).overflow !== "visible");
    const frame = parent.closest("button, .button, .chip, .card, .panel, .topbar, .offer");
    const lines = new Set([...range.getClientRects()].map((line) => line.top)).size;
    if (parent.closest("h1, h2, h3") && lines > text.split(/[\s-]/).length + 1) faults.push(`"${text}" is squeezed`);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      let { left, right } = line;
      let [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
      for (const box of clips.map((each) => each.getBoundingClientRect())) {
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
      if (right - left < 1 || bottom - top < 1) continue;
      const box = frame?.getBoundingClientRect();
      const spills = box && !parent.closest(".menu > div") && (left < box.left - 2 || right > box.right + 2 || bottom > box.bottom + 2);
      if (spills || left < -1 || right > document.documentElement.clientWidth + 1) faults.push(`"${text}" spills`);
      words.push({ node, text, left, right, top, bottom, layer: parent.closest(".menu > div") ?? outer.find(floats) });
    }
  }
  for (const [place, one] of words.entries()) {
    for (const other of words.slice(place + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && one.layer === other.layer && across > 2 && down > 2) faults.push(`"${one.text}" is over "${other.text}"`);
    }
  }
  return faults;
}
