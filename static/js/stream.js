// One stream per browser and campaign, and none while every tab is hidden: HTTP/1.1 allows only six connections.
// The tab that was last shown holds it and gets its updates. It rings the others, which ask for theirs.

import { backOff, drawnAt, refresh, ring, take, whatIsShown } from "./refresh.js";

const SILENCE = 40_000; // the server beats every 15 s
let url, tabs, source, watchdog, claimedAt;
let failures = 0;

const streaming = () => source?.readyState === EventSource.OPEN;

export function follow(address) {
  url = address;
  tabs = new BroadcastChannel(url);
  tabs.onmessage = ({ data }) => hear(data);
  document.addEventListener("visibilitychange", () => (document.hidden ? release() : claim()));
  addEventListener("pagehide", release);
  addEventListener("pageshow", (event) => event.persisted && claim());
  addEventListener("online", claim);
  addEventListener("offline", () => showConnected(false));
  document.body.addEventListener("done", ({ detail }) => ring(detail.seq, { comesByStream: streaming() }));
  // With no stream of its own, a page gets the result of a tap in the tap's answer.
  document.body.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb === "post" && !streaming()) detail.headers["Tablee-Page"] = whatIsShown();
  });
  document.body.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    xhr.addEventListener("readystatechange", () => {
      const isUpdate = xhr.readyState === xhr.DONE && xhr.getResponseHeader("Tablee-Update");
      if (isUpdate) take(JSON.parse(xhr.responseText));
    });
  });
  document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
    detail.shouldSwap &&= !detail.xhr.getResponseHeader("Tablee-Update");
  });
  claim();
}

function claim() {
  hangUp();
  if (document.hidden) return;
  claimedAt = performance.timeOrigin + performance.now();
  tabs.postMessage({ type: "claim", at: claimedAt, seq: drawnAt() });
  source = new EventSource(`${url}?${whatIsShown()}`);
  source.onopen = () => announce({ type: "open" });
  source.addEventListener("update", ({ data }) => take(JSON.parse(data)));
  source.onmessage = (event) => announce({ type: "ring", seq: Number(event.lastEventId) });
  for (const type of ["presence", "beat"]) source.addEventListener(type, () => announce({ type }));
  source.onerror = () => {
    announce({ type: "lost" });
    hangUp();
    claimIn(backOff((failures += 1)));
  };
  claimIn(SILENCE);
}

function release() {
  if (source) tabs.postMessage({ type: "free" });
  hangUp();
}

function hangUp() {
  source?.close();
  source = null;
  clearTimeout(watchdog);
}

function claimIn(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(claim, delay);
}

function announce(message) {
  tabs.postMessage(message);
  hear(message);
}

function hear({ type, seq, at }) {
  if (document.hidden) return;
  if (type === "claim" && source && at > claimedAt) hangUp();
  claimIn(type === "free" && !source ? Math.random() * 300 : SILENCE);
  if (seq && !streaming()) ring(seq);
  if (type === "ring" || type === "beat") failures = 0;
  if (type === "open" || type === "lost") showConnected(type === "open");
  // A stream also ends when its seat does, which only the page can tell.
  if (type === "lost" || (type === "presence" && !streaming())) refresh();
}

function showConnected(connected) {
  document.body.dataset.connection = connected ? "open" : "lost";
}
