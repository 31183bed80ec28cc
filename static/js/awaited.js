// The tab's title and icon say when something waits for its reader. A tab in sight learns it from its updates.
// A hidden one holds no stream, so it asks, and tells the campaign's other hidden tabs, which then need not.

import { chime } from "./chime.js";
import { recall, remember } from "./device.js";

const OFTEN = 5000; // ms
const SELDOM = 30_000; // ms, after a failure, or once the table has been still for a while
const STILL = 1_800_000; // ms
const marker = () => document.getElementById("awaited");
const drawn = () => marker().dataset.keys.split(" ").filter(Boolean);
const icon = document.querySelector("link[rel=icon]");
const usual = { title: document.title, icon: icon.href };
let shown, tabs, timer, lastSeq, movedAt;

// Null if the seat is gone.
async function ask() {
  const giveUp = new AbortController();
  const patience = setTimeout(() => giveUp.abort(), 15_000);
  try {
    const answer = await fetch(marker().dataset.url, { headers: { "HX-Request": "true" }, signal: giveUp.signal });
    if (answer.status === 404 || answer.headers.has("HX-Refresh")) return null;
    if (!answer.ok) throw new Error(answer.statusText);
    return await answer.json();
  } finally {
    clearTimeout(patience);
  }
}

function show(keys) {
  const { title, icon: calling, url } = marker().dataset;
  if (keys.length !== shown?.length) {
    document.title = keys.length ? `(${keys.length}) ${title} · ${usual.title}` : usual.title;
    icon.href = keys.length ? calling : usual.icon;
  }
  // One tab rings for them all, and none for what was waiting when it opened.
  const rung = (recall(`rung:${url}`) ?? []).filter((key) => keys.includes(key));
  const isNews = shown && keys.some((key) => !shown.includes(key) && !rung.includes(key));
  remember(`rung:${url}`, isNews && chime() ? keys : rung);
  shown = keys;
}

function askIn(delay) {
  clearTimeout(timer);
  if (document.hidden) timer = setTimeout(poll, delay);
}

async function poll() {
  try {
    const answer = await ask();
    if (!answer) return show([]);
    hear(answer, 0);
    tabs.postMessage(answer);
  } catch {
    askIn(SELDOM);
  }
}

function hear({ keys, seq }, grace) {
  if (!document.hidden) return;
  if (seq !== lastSeq) [lastSeq, movedAt] = [seq, Date.now()];
  show(keys);
  askIn((Date.now() - movedAt > STILL ? SELDOM : OFTEN) + grace);
}

// The page may get no update, if what it was called for has come and gone.
async function comeBack() {
  const answer = await ask().catch(() => null);
  const isNewer = answer?.seq > Number(document.getElementById("live").dataset.seq);
  show(isNewer ? answer.keys : drawn());
  if (answer) document.body.dispatchEvent(new CustomEvent("back", { detail: answer }));
}

if (marker()) {
  tabs = new BroadcastChannel(marker().dataset.url);
  tabs.onmessage = ({ data }) => hear(data, 2000 + Math.random() * 1000);
  document.body.addEventListener("redrawn", () => show(drawn()));
  document.addEventListener("visibilitychange", () => {
    lastSeq = null;
    askIn(1000);
    if (!document.hidden) comeBack();
  });
  show(drawn());
  askIn(OFTEN);
}
