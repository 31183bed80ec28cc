// The drawer: one dialog, into which the server draws whichever form a button asks for.

import { tapped } from "./taps.js";

const drawer = document.getElementById("drawer");
const content = drawer.firstElementChild;
const isPreview = (detail) => detail.requestConfig.elt.id === "previewer";
// A refused tap is answered with a notice alone.
const isDialog = ({ target, xhr }) => target === content && xhr.getResponseHeader("HX-Reswap") === "innerHTML";

// Dialogs that were typed in and left unsent, by the request that opens them.
const drafts = new Map();
let opener = null;
let typedIn = false;
let unfolded = false;
let pressedOutside = false;
// The choices that were changed since the last preview: what depends on them is suggested afresh.
const changed = new Set();

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "previewer") for (const name of changed) detail.formData.append("changed", name);
});

document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (isPreview(detail)) {
    detail.shouldSwap = false;
    if (drawer.open && detail.requestConfig.elt.isConnected && detail.xhr.status === 200) preview(detail);
  } else if (isDialog(detail)) {
    const { elt, path, formData } = detail.requestConfig;
    const goesOn = drawer.contains(elt.closest("form"));
    unfolded = goesOn && Boolean(drawer.querySelector("#more[open]"));
    changed.clear();
    if (!goesOn && turnTo(`${path} ${new URLSearchParams(formData)}`)) detail.shouldSwap = false;
  }
});

// Puts aside what was typed. Returns whether this request had such a draft, which is then back.
function turnTo(request) {
  if (typedIn) drafts.set(opener, content.removeChild(content.firstElementChild));
  const draft = drafts.get(request);
  drafts.delete(request);
  [opener, typedIn] = [request, Boolean(draft)];
  if (!draft) return false;
  content.replaceChildren(draft);
  show();
  drawer.querySelector("#action-form")?.dispatchEvent(new Event("preview"));
  return true;
}

// A preview brings new odds and choices, and never touches what has been entered since it was asked for.
function preview({ serverResponse, requestConfig }) {
  for (const name of requestConfig.formData.getAll("changed")) changed.delete(name);
  const fresh = new DOMParser().parseFromString(serverResponse, "text/html").forms["action-form"];
  const picked = new FormData(drawer.querySelector("#action-form"));
  const entered = ["value", "checked", "selected", "open", "aria-pressed"];
  const isLabel = (name, node) => name === "value" && node.matches("option, button");
  Idiomorph.morph(content, serverResponse, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeAttributeUpdated: (name, node) => node.type === "hidden" || isLabel(name, node) || !entered.includes(name),
      beforeNodeMorphed: (node) => node.tagName !== "TEXTAREA",
    },
  });
  keepChoices(picked, new FormData(fresh));
  htmx.process(drawer);
}

// Each choice stays as it was picked if that is still offered, or else takes what the odds were worked out for.
function keepChoices(picked, suggested) {
  const wanted = (name, options) =>
    [picked, suggested].map((values) => options.find((option) => option.value === values.get(name))).find(Boolean);
  for (const list of drawer.querySelectorAll("select")) list.value = (wanted(list.name, [...list.options]) ?? list).value;
  const radios = [...drawer.querySelectorAll("[type=radio]")];
  for (const name of new Set(radios.map((radio) => radio.name))) {
    const radio = wanted(name, radios.filter((each) => each.name === name));
    if (radio) radio.checked = true;
  }
}

document.body.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (!isDialog({ target, xhr: detail.xhr })) return;
  if (unfolded) drawer.querySelector("#more")?.setAttribute("open", "");
  show();
});

function show() {
  if (!drawer.open) drawer.showModal();
  const blamed = drawer.querySelector("[aria-invalid]");
  const refused = blamed?.querySelector(":checked:is(input)") ?? blamed?.querySelector("input") ?? blamed;
  // Only what has to be typed, since a phone raises its keyboard over the rest.
  const empty = [...drawer.querySelectorAll(".needed:is(.text, .textarea) :is(input[id], textarea), .face input[id]")].find((input) => !input.value);
  (refused ?? empty ?? drawer.querySelector("#submit") ?? drawer.querySelector("h2")).focus();
  refused?.scrollIntoView({ block: "center" });
}

document.body.addEventListener("done", ({ target }) => {
  if (drawer.contains(target)) close();
});

function close() {
  typedIn = false;
  drawer.close();
  content.replaceChildren();
}

drawer.addEventListener("input", ({ target, isTrusted }) => {
  if (target.matches("select, [type=radio], [type=checkbox]")) changed.add(target.name);
  else typedIn ||= isTrusted;
  if (target.name !== "face" && target.form?.id === "action-form") htmx.trigger(target.form, "preview");
});

// A stray tap outside does not close a dialog that was typed in. Escape does, and it opens again as it was left.
drawer.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === drawer));
drawer.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-closes]") && !(target === drawer && pressedOutside && !typedIn)) return;
  close();
  tapped();
});
