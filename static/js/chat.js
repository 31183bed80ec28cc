// The chat box. Enter sends, and text leaves the box only once the table has it.

const box = () => document.getElementById("composer-text");
// An on-screen keyboard has no Shift+Enter, so its return key makes a line.
const touch = matchMedia("(pointer: coarse)");
let sent = null;
let sendNext = false;
let carried = "";

document.body.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-enter-sends]")) return;
  // Safari ends a composition before the Enter that confirms it, and marks that key only by its code.
  if (event.isComposing || event.keyCode === 229 || event.shiftKey) return;
  if (touch.matches && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) event.target.form.requestSubmit();
});

// Before htmx sees it: an empty box sends nothing, and a message waits for the one before it.
document.body.addEventListener(
  "submit",
  (event) => {
    if (event.target.id !== "composer" || (sent === null && box().value.trim())) return;
    event.preventDefault();
    event.stopPropagation();
    // What is typed on after a whisper may be more of it, so that never goes out by itself.
    sendNext = sent !== null && box().value !== sent && !/^\s*\/(?!r)/i.test(sent);
  },
  { capture: true },
);

document.body.addEventListener("htmx:beforeSend", ({ target }) => {
  if (target.id === "composer") sent = box().value;
  if (target.id === "composer-whisper") carried = box().value;
});

document.body.addEventListener("done", ({ target }) => {
  if (target.id === "whisper-form") takeOut(carried);
  if (target.id !== "composer") return;
  takeOut(sent);
  if (sendNext) setTimeout(() => target.requestSubmit());
});

document.body.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target.id === "composer") [sent, sendNext] = [null, false];
});

document.body.addEventListener("input", ({ target }) => target === box() && fit());

// Whatever has been typed since stays.
function takeOut(text) {
  if (!box()) return;
  if (box().value.startsWith(text)) box().value = box().value.slice(text.length).trimStart();
  document.getElementById("composer-errors").replaceChildren();
  if (!box().value) delete box().form.dataset.dirty;
  fit();
}

// For browsers without `field-sizing`.
function fit() {
  box().rows = box().value.split("\n").length;
}
