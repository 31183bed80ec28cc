// Puts what the server drew on the page. A copy of it is kept, out of reach of typing and of scripts: updates apply to
// the copy, and the page is morphed to match.

// Once Idiomorph has moved a form's boxes with it, Chromium can crash on leaving the page. Idiomorph does without.
delete Element.prototype.moveBefore;

export const live = () => document.getElementById("live");
const inside = (root, id) => (root.id === id ? root : root.querySelector(`#${CSS.escape(id)}`));
const typedIn = new Set();
let copy = live()?.cloneNode(true);
for (const form of copy?.querySelectorAll("form") ?? []) form.reset(); // the browser may have refilled them

document.body.addEventListener("input", ({ target }) => {
  const form = target.closest("#live form");
  if (form) typedIn.add(form.closest("[id]").id);
});

export function redrawWhole(fresh) {
  copy = document.adoptNode(fresh);
  show(["live"]);
}

// `html` is by id. In it, the comment `<!--=id-->` stands for an element that stays as it is.
export function redraw(html, marks) {
  for (const [id, text] of Object.entries(html)) {
    const old = inside(copy, id);
    const place = document.createRange();
    place.selectNode(old);
    const fresh = place.createContextualFragment(text).firstElementChild;
    for (const comment of commentsIn(fresh)) {
      if (comment.data.startsWith("=")) comment.replaceWith(inside(old, comment.data.slice(1)));
    }
    old.replaceWith(fresh);
  }
  for (const root of [copy, live()]) Object.assign(root.dataset, marks);
  show(Object.keys(html));
}

// A form that has been saved or given up missed the updates that came while it was typed in.
export function redrawForms() {
  const free = [...typedIn].filter((id) => !document.getElementById(id)?.matches("[data-dirty]"));
  for (const id of free) typedIn.delete(id);
  if (free.length) show(free);
}

function commentsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_COMMENT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found;
}

function show(ids) {
  const latest = () => document.getElementById("log").firstElementChild?.id;
  const before = latest();
  const keepPlace = placeInLog();
  for (const id of ids) {
    const [shown, drawn] = [inside(live(), id), inside(copy, id)];
    if (!shown || !drawn || shown.closest("[data-dirty]")) continue;
    Idiomorph.morph(shown, drawn.cloneNode(true), { callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
    htmx.process(inside(live(), id));
  }
  keepPlace();
  live().dispatchEvent(new CustomEvent("redrawn", { bubbles: true, detail: { news: latest() !== before } }));
}

// What someone is typing, or has opened, is theirs: an update leaves it alone.
const beforeNodeMorphed = (node) => !node.hasAttribute?.("data-dirty");
const beforeAttributeUpdated = (name) => name !== "open" && name !== "aria-expanded";

// Entries come in at the top. Not every browser holds still the one that is being read.
function placeInLog() {
  const scroller = document.getElementById("dock-scroll");
  const top = (element) => element.getBoundingClientRect().top;
  const read = scroller?.scrollTop && [...scroller.querySelectorAll("#log > .entry")].find((entry) => top(entry) >= top(scroller));
  const before = read && top(read);
  return () => {
    if (read?.isConnected) scroller.scrollTop += top(read) - before;
  };
}
