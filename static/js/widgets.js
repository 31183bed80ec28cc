// Small behaviours, each asked for by a data attribute.

import { setCookie } from "./cookies.js";

document.body.addEventListener("click", ({ target }) => {
  const chip = target.closest("[data-fills]");
  if (chip) {
    const input = document.getElementById(chip.dataset.fills);
    input.value = chip.value;
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
  if (target.matches("[data-select]")) target.select();
  if (target.matches("[data-copies]")) {
    document.getElementById(target.dataset.copies).select();
    // Not navigator.clipboard, which plain HTTP lacks.
    if (document.execCommand("copy")) target.textContent = target.dataset.done;
  }
  if (target.matches("[data-expands]")) target.setAttribute("aria-expanded", target.ariaExpanded !== "true");
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.firstElementChild.contains(target)) menu.open = false;
  }
});

document.body.addEventListener("input", ({ target }) => {
  for (const chip of document.querySelectorAll(`[data-fills="${CSS.escape(target.id)}"]`)) {
    chip.setAttribute("aria-pressed", chip.value === target.value.trim().replace(/^\+/, ""));
  }
  if (target.dataset.cookie) setCookie(target.dataset.cookie, Number(target.checked));
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
});

// A folded dock shows its top, where the news is.
document.body.addEventListener("redrawn", ({ detail }) => {
  const handle = document.getElementById("dock-handle");
  if (detail.news && handle?.offsetParent && handle.ariaExpanded !== "true") document.getElementById("dock-scroll").scrollTop = 0;
});

// Once the file is all sent, the bar has no value: the server is reading it.
document.body.addEventListener("htmx:xhr:progress", ({ target, detail }) => {
  const bar = target.querySelector("progress");
  if (!bar) return;
  bar.hidden = false;
  if (detail.loaded < detail.total) bar.value = detail.loaded / detail.total;
  else bar.removeAttribute("value");
});
document.body.addEventListener("htmx:xhr:loadend", ({ target }) => target.querySelector("progress")?.setAttribute("hidden", ""));

// A player's characters may be more than a phone's tabs have room for.
const openTab = document.querySelector(".played > [aria-current]");
if (openTab) openTab.parentElement.scrollLeft = openTab.offsetLeft - openTab.parentElement.offsetLeft;
