// The builder. The server draws it from a draft; this sends the draft back at each change, with what was typed in it.

import { giveUpAfter } from "../js/older-browsers.js";
import { notify } from "../js/requests.js";
import { tapped } from "../js/taps.js";

const form = document.getElementById("builder");
const PAUSE = 200; // ms without a key, before the draft is tried
const RETRY = 3000;
const PATIENCE = 30000;
const content = () => form.firstElementChild;
const isUnsaved = () => form.hasAttribute("data-unsaved");

// Taps on rows that the page does not show the result of yet, by what they do. A second one changes nothing.
const moves = new Map();
const trying = { roll: 0, across: null, inputs: {} };
let version = 0;
let timer = null;
let focusNext = null;
let asking = Promise.resolve();

const at = (draft, path) => path.split(".").reduce((row, key) => row[key], draft);
const split = (path) => [path.slice(0, Math.max(0, path.lastIndexOf("."))), path.split(".").pop()];

function typed() {
  const draft = JSON.parse(content().dataset.draft);
  for (const input of form.querySelectorAll("[name]")) {
    const [row, field] = split(input.name);
    const ticked = () => [...form.querySelectorAll(`[name="${input.name}"]:checked`)].map((each) => each.value);
    const value = "many" in input.dataset ? ticked() : input.type === "checkbox" ? input.checked : input.value;
    (row ? at(draft, row) : draft)[field] = value;
  }
  // Each finds its row before any has moved.
  for (const apply of [...moves.values()].map((move) => move(draft))) apply();
  return draft;
}

const onRow = (change) => (path) => (draft) => {
  const [rows, row] = [at(draft, split(path)[0]), at(draft, path)];
  return () => rows.includes(row) && change(rows, rows.indexOf(row), draft);
};

function open(place) {
  trying.roll = place;
  focusNext = `rolls.${place}.name`;
}

const fresh = (row) => JSON.parse(JSON.stringify(row, (key, value) => (key === "was" ? undefined : value)));

const MOVES = {
  removes: onRow((rows, place) => rows.splice(place, 1)),
  raises: onRow((rows, place, draft) => {
    if (place) rows.splice(place - 1, 0, ...rows.splice(place, 1));
    if (place && rows === draft.rolls) trying.roll = place - 1;
  }),
  copiesRoll: onRow((rows, place) => open(rows.push({ ...fresh(rows[place]), name: "", named: null }) - 1)),
  adds: (path) => (draft) => {
    const rows = at(draft, path);
    return () => {
      const { group, start, least, most, die } = rows[rows.length - 1] ?? {};
      if (path === "rolls") return open(rows.push({ steps: [{}], outcomes: [{}, {}] }) - 1);
      // The last outcome is for all the rest, so it stays last. A trait starts like the one above it.
      const place = path.endsWith("outcomes") ? Math.max(0, rows.length - 1) : rows.length;
      rows.splice(place, 0, path === "traits" ? { group, start, least, most, die } : {});
      focusNext = `${path}.${place}.name`;
    };
  },
};

function redraw(delay = 0) {
  const mine = ++version;
  clearTimeout(timer);
  // One at a time, so that typing in a large game does not take up every one of the server's threads.
  timer = setTimeout(() => (asking = asking.then(() => mine === version && fetchAndShow(mine))), delay);
}

async function fetchAndShow(mine) {
  try {
    const game = isUnsaved() ? typed() : null;
    const answer = await fetch(form.dataset.tries, {
      method: "POST",
      signal: giveUpAfter(PATIENCE),
      headers: { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" },
      body: new URLSearchParams({ preset: JSON.stringify({ game, ...trying }) }),
    });
    const html = await answer.text();
    // Whatever was done since has asked again: this answer would put back what it changed.
    if (mine !== version) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    const drawn = page.getElementById("builder-content");
    if (drawn) show(drawn);
    else if (answer.ok) notify(page.getElementById("form-errors").textContent);
    else throw new Error(answer.statusText);
  } catch {
    notify(document.body.dataset.unreachable);
    document.getElementById("builder-form")?.removeAttribute("inert");
    if (mine === version) redraw(RETRY);
  }
}

function toFocus(path) {
  const [row, field] = split(path);
  return form.querySelector(field === "up" ? `[data-raises="${row}"]` : `#game-${path.replaceAll(".", "-")}`);
}

function show(drawn) {
  if (moves.size) tapped();
  moves.clear();
  const beforeAttributeUpdated = (name) => name !== "open";
  Idiomorph.morph(content(), document.adoptNode(drawn), { callbacks: { beforeAttributeUpdated } });
  htmx.process(form);
  trying.roll = Number(content().dataset.open);
  const wanted = focusNext && toFocus(focusNext);
  wanted?.scrollIntoView({ block: "center" });
  wanted?.focus();
  focusNext = null;
}

function edited(delay) {
  form.toggleAttribute("data-unsaved", true);
  redraw(delay);
}

function forgetEdits() {
  form.toggleAttribute("data-unsaved", false);
  moves.clear();
  redraw();
}

// The bounds of a number would make no die.
function becomeADie(tick) {
  const box = (field) => form.elements[`${split(tick.name)[0]}.${field}`];
  if (Number(box("start").value) >= 4) return;
  for (const [field, sides] of Object.entries({ start: 6, least: 4, most: 12 })) box(field).value = sides;
}

function onInput({ target }) {
  if (target.checked && target.name.endsWith(".die")) becomeADie(target);
  if ("across" in target.dataset) trying.across = target.value;
  if (target.dataset.answers) trying.inputs[target.dataset.answers] = Number(target.value);
  if (target.name) edited(PAUSE);
  else redraw();
}

// From the keyboard, the focus goes up with the row: a second press would otherwise put it back.
function followUp(path) {
  const [list, place] = split(path);
  if (list !== "rolls") focusNext = `${list}.${place - 1}.${place > 1 ? "up" : "name"}`;
}

function onClick({ target, detail: clicks }) {
  const button = target.closest("button");
  const move = Object.keys(MOVES).find((key) => button?.dataset[key]);
  if (move) {
    moves.set(`${move} ${button.dataset[move]}`, MOVES[move](button.dataset[move]));
    if (move === "raises" && !clicks) followUp(button.dataset.raises);
    edited();
  } else if (button?.dataset.opens) {
    const [list, place, ...field] = button.dataset.opens.split(".");
    if (list === "rolls" && place) trying.roll = Number(place);
    if (list !== "rolls" || field.length) focusNext = button.dataset.opens;
    redraw();
  } else if (button?.id === "builder-revert") {
    forgetEdits();
  }
}

// Leaving the page keeps what was typed as a draft. It never goes into play unasked.
function keepDraft() {
  if (!isUnsaved() || document.getElementById("builder-form")?.hasAttribute("inert")) return;
  const preset = JSON.stringify({ game: typed(), draft_only: true });
  const source = document.body.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
  source.toggleAttribute("data-replaces");
  htmx.ajax("post", form.dataset.saves, { source, values: { preset } }).finally(() => source.remove());
}

// From the builder itself, or from the dialog in which one of its buttons asked a question.
const replacesTheDraft = (element) => element.matches("[data-replaces], #action-form:is([hx-post*='.save_game'], [hx-post*='.start_from'])");

function follow() {
  form.addEventListener("input", onInput);
  form.addEventListener("click", onClick);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt.id === "builder-save") detail.formData.set("preset", JSON.stringify({ game: typed() }));
  }, { capture: true });
  // Nothing can be typed while it is being saved, since the form is then drawn anew from what was.
  document.body.addEventListener("htmx:beforeSend", ({ target, detail }) => {
    const fields = document.getElementById("builder-form");
    if (!replacesTheDraft(target) || !fields) return;
    version += 1;
    fields.toggleAttribute("inert", true);
    detail.xhr.addEventListener("loadend", () => redraw());
  });
  document.body.addEventListener("done", ({ target }) => (replacesTheDraft(target) ? forgetEdits() : redraw()));
  document.body.addEventListener("redrawn", ({ detail }) => detail.news && !isUnsaved() && redraw(PAUSE));
  addEventListener("click", ({ target }) => target.closest("a[href]:not([target], [href^='#'])") && keepDraft(), { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden && keepDraft());
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}

if (form) follow();
