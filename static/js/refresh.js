// Keeps the page up to date. Updates come down its stream; a page that has none, or has missed one, asks.

import { giveUpAfter } from "./older-browsers.js";
import { live, redraw, redrawForms, redrawWhole } from "./redraw.js";

const STREAM_LAG = 1000; // ms that a tap's result may take to come down the stream, before the page asks for it
const BETWEEN_FETCHES = 500; // ms, for a page that has to fetch itself whole
let wanted = 0;
let asked = false;
let reframed = false;
let fetching = false;
let failures = 0;
let leaving = false;

document.body.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  leaving ||= Boolean(detail.xhr.getResponseHeader("HX-Redirect"));
});

export const drawnAt = () => Number(live().dataset.seq);
export const whatIsShown = () => `${live().dataset.page}&drawn=${live().dataset.drawn}`;

// A server that is struggling is asked less and less often, and not by all its pages at once.
export const backOff = (tries) => Math.min(500 * 2 ** tries, 10_000) * (1 + Math.random() / 2);

export function take(update) {
  const { seq, frame, drawn } = live().dataset;
  if (update.seq < Number(seq)) return;
  if (update.frame !== frame) {
    refetch();
  } else if (update.to === drawn || update.from === drawn || !update.from) {
    apply(update.to === drawn ? {} : update.html, update);
  } else {
    refresh();
  }
}

function apply(html, { seq, to }) {
  try {
    redraw(html, { seq, drawn: to });
  } catch (error) {
    refetch(); // such as when a system's template gives two elements one id
    throw error;
  }
  if (wanted <= seq) redrawForms();
}

function refetch() {
  reframed = true;
  catchUp();
}

// A search of the page itself goes in its address, so that the page stays narrowed whenever it is fetched again.
for (const type of ["input", "submit"]) {
  document.body.addEventListener(type, (event) => {
    const form = event.target.closest("form[data-narrows]");
    if (!form) return;
    event.preventDefault();
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    refetch();
  });
}

export function ring(seq, { comesByStream = false } = {}) {
  wanted = Math.max(wanted, seq);
  if (wanted <= drawnAt()) setTimeout(redrawForms);
  else if (comesByStream) setTimeout(catchUp, STREAM_LAG);
  else catchUp();
}

export function refresh() {
  asked = true;
  catchUp();
}

async function catchUp() {
  if (fetching) return;
  fetching = true;
  while (reframed || asked || wanted > drawnAt()) {
    const target = wanted;
    asked = false;
    try {
      await (reframed ? fetchWhole() : fetchUpdate());
      if (wanted === target && !reframed) wanted = 0;
      failures = 0;
    } catch {
      asked = true;
      await pause(backOff((failures += 1)));
    }
  }
  fetching = false;
}

async function fetchUpdate() {
  const answer = await get(`${live().dataset.updates}?${whatIsShown()}`);
  take(await answer.json());
}

async function fetchWhole() {
  reframed = false; // an update that comes meanwhile is in the new frame too, and has it fetched again
  try {
    const text = await (await get(location.href)).text();
    redrawWhole(new DOMParser().parseFromString(text, "text/html").getElementById("live"));
  } catch (error) {
    reframed = true;
    throw error;
  }
  await pause(BETWEEN_FETCHES);
}

async function get(address) {
  const answer = await fetch(address, { headers: { "HX-Request": "true" }, signal: giveUpAfter(15000) });
  if (answer.status === 404 || answer.headers.has("HX-Refresh")) {
    // The seat or the sheet is gone, and the full page says which; unless it was this page's own doing, and the
    // answer to that is about to lead somewhere better.
    while (document.querySelector(".htmx-request")) await pause(50);
    if (!leaving) location.reload();
    return new Promise(() => {});
  }
  if (!answer.ok) throw new Error(answer.statusText);
  return answer;
}

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
