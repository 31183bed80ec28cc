// A form that has been typed in is `data-dirty`, and updates leave it alone until it is saved or given up.

import { refresh } from "./refresh.js";
import { onceSent, underWay } from "./requests.js";

const RETRY_EVERY = 3000;
const typed = (form) => new URLSearchParams([...new FormData(form)].filter(([name]) => name !== "seen")).toString();
const unsaved = () => [...document.querySelectorAll("[data-in-place][data-dirty]")];
let retry = null;

document.body.addEventListener("input", ({ target }) => {
  const form = target.closest("#live form");
  if (form) form.dataset.dirty = "";
});

// Enter fires both `change` and `submit`: by the second, there is nothing left to save.
document.body.addEventListener("htmx:beforeRequest", (event) => {
  if (event.target.matches("[data-in-place]:not([data-dirty])")) event.preventDefault();
});

document.body.addEventListener("htmx:beforeSend", ({ target: form }) => {
  if (form.matches("[data-in-place], [data-clears]")) form.sent = typed(form);
});

document.body.addEventListener("htmx:afterRequest", ({ target: form, detail: { xhr } }) => {
  if (!form.matches("[data-in-place]")) return;
  const worthRetrying = !xhr.status || xhr.status === 429 || xhr.status >= 500;
  form.toggleAttribute("data-unsent", worthRetrying);
  if (worthRetrying) {
    say(form, document.body.dataset.unsent);
    retry ??= setTimeout(sendAgain, RETRY_EVERY);
  } else if (xhr.status >= 400 && xhr.status !== 422) {
    say(form, document.body.dataset.unsaved);
  }
});

function textSent(form) {
  const sent = new URLSearchParams(form.sent);
  return sent.get(`p.${sent.get("shown")}`).replaceAll("\r\n", "\n");
}

function say(form, text) {
  const errors = form.querySelector(".errors");
  // The same words again would be read out again.
  if (errors.textContent === text) return;
  errors.replaceChildren(Object.assign(document.createElement("p"), { className: "error", textContent: text }));
}

function sendAgain() {
  clearTimeout(retry);
  const unsent = [...document.querySelectorAll("form[data-unsent][data-dirty]")];
  retry = unsent.length ? setTimeout(sendAgain, RETRY_EVERY) : null;
  for (const form of unsent) {
    const midWord = form.contains(document.activeElement) && typed(form) !== form.sent;
    if (!midWord && !form.matches(".htmx-request")) htmx.trigger(form, "change");
  }
}
addEventListener("online", sendAgain);

document.body.addEventListener("done", ({ target: form, detail }) => {
  if (!form.matches("[data-in-place], [data-clears]")) return;
  if (form.elements.seen) form.elements.seen.value = detail.saved ?? JSON.stringify(textSent(form));
  form.querySelector(".errors")?.replaceChildren();
  if (typed(form) !== form.sent) return; // they have typed on since
  if (form.matches("[data-clears]")) form.reset();
  delete form.dataset.dirty;
  const total = form.querySelector("[data-total]");
  if (total) total.value = total.defaultValue = detail.text;
  if (total === document.activeElement) total.select();
});

// What is typed in a running total replaces it.
const isSavedTotal = (input) => input.matches("[data-in-place]:not([data-dirty]) [data-total]");
document.body.addEventListener("focusin", ({ target }) => isSavedTotal(target) && target.select());

// Editing only the digits of a negative total must set it, not subtract.
document.body.addEventListener("beforeinput", ({ target }) => {
  if (isSavedTotal(target) && /^[-−]/.test(target.value) && target.selectionStart > 0) target.setRangeText("=", 0, 0);
});

document.body.addEventListener("click", (event) => {
  const { target } = event;
  const form = target.closest("form");
  const link = target.closest("a[href]:not([target], [download])");
  if (target.matches("[data-overwrite]")) {
    form.elements.seen.value = target.dataset.overwrite;
    htmx.trigger(form, "change");
  } else if (target.matches("[data-discard]")) {
    delete form.dataset.dirty;
    refresh();
  } else if (link && underWay()) {
    // Leaving a field for a link saves it. Let that land first, and any tap that waits its turn.
    event.preventDefault();
    const { href } = link;
    onceSent(() => unsaved().length || location.assign(href));
  }
});

// Typing something, then putting it back as it was, fires no change: the field must not stay frozen.
document.body.addEventListener("focusout", ({ target }) => {
  const form = target.closest("[data-in-place][data-dirty]:not(.htmx-request)");
  if (form && target.value === target.defaultValue && !form.querySelector(".errors > *")) {
    delete form.dataset.dirty;
    refresh();
  }
});

// A phone may be locked in mid-sentence, and its tab dropped.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) unsaved().forEach((form) => htmx.trigger(form, "change"));
});
addEventListener("beforeunload", (event) => (unsaved().length || underWay() > 1) && event.preventDefault());
