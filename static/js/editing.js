// A form that has been typed in is `data-dirty`, and updates leave it alone until it is saved or given up.

import { refresh } from "./refresh.js";

const typed = (form) => new URLSearchParams([...new FormData(form)].filter(([name]) => name !== "seen")).toString();
const unsaved = () => [...document.querySelectorAll("[data-in-place][data-dirty]")];
let saving = 0;
let destination = null;

document.body.addEventListener("input", ({ target }) => {
  const form = target.closest("#live form");
  if (form) form.dataset.dirty = "";
});

// Enter fires both `change` and `submit`: by the second, there is nothing left to save.
document.body.addEventListener("htmx:beforeRequest", (event) => {
  if (event.target.matches("[data-in-place]:not([data-dirty])")) event.preventDefault();
});

document.body.addEventListener("htmx:beforeSend", ({ target: form }) => {
  if (!form.matches("[data-in-place], [data-clears]")) return;
  form.sent = typed(form);
  saving += 1;
});

document.body.addEventListener("htmx:afterRequest", ({ target: form }) => {
  if (!form.matches("[data-in-place], [data-clears]")) return;
  saving -= 1;
  if (!saving && destination && !unsaved().length) location.assign(destination);
  if (!saving) destination = null;
});

document.body.addEventListener("done", ({ target: form, detail }) => {
  if (!form.matches("[data-in-place], [data-clears]")) return;
  if (form.elements.seen) form.elements.seen.value = detail.saved;
  form.querySelector(".errors")?.replaceChildren();
  if (typed(form) !== form.sent) return; // they have typed on since
  if (form.matches("[data-clears]")) form.reset();
  delete form.dataset.dirty;
});

document.body.addEventListener("click", (event) => {
  const { target } = event;
  const form = target.closest("form");
  if (target.matches("[data-overwrite]")) {
    form.elements.seen.value = target.dataset.overwrite;
    htmx.trigger(form, "change");
  } else if (target.matches("[data-discard]")) {
    delete form.dataset.dirty;
    refresh();
  } else if (saving && target.closest("a[href]")) {
    // Leaving a field for a link saves it. Let that land first.
    event.preventDefault();
    destination = target.closest("a").href;
  }
});

// Typing something, then putting it back as it was, fires no change: the field must not stay frozen.
document.body.addEventListener("focusout", ({ target }) => {
  const form = target.closest("[data-in-place][data-dirty]");
  if (form && !saving && target.value === target.defaultValue && !form.querySelector(".errors > *")) {
    delete form.dataset.dirty;
    refresh();
  }
});

// A phone may be locked in mid-sentence, and its tab dropped.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) unsaved().forEach((form) => htmx.trigger(form, "change"));
});
addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
