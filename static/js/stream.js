// One stream per browser and campaign, and none while every tab is hidden: HTTP/1.1 allows only six connections.
// The tab that was last shown holds it, and passes each ring on to the others.

import { drawnAt, refresh, ring } from "./refresh.js";

const SILENCE = 40_000; // the server beats every 15 s
let url, tabs, source, watchdog, claimedAt;

export function follow(address) {
  url = address;
  tabs = new BroadcastChannel(url);
  tabs.onmessage = ({ data }) => hear(data);
  document.addEventListener("visibilitychange", () => (document.hidden ? release() : wake()));
  addEventListener("pagehide", release);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", () => showConnected(false));
  claim();
}

function wake() {
  claim();
  refresh();
}

function claim() {
  hangUp();
  if (document.hidden) return;
  claimedAt = performance.timeOrigin + performance.now();
  tabs.postMessage({ type: "claim", at: claimedAt, seq: drawnAt() });
  source = new EventSource(`${url}?presence=1&after=${drawnAt()}`);
  source.onopen = () => announce({ type: "open" });
  source.onmessage = (event) => announce({ type: "ring", seq: Number(event.lastEventId) });
  for (const type of ["presence", "beat"]) source.addEventListener(type, () => announce({ type }));
  source.onerror = () => {
    announce({ type: "lost" });
    hangUp();
    claimIn(1000 + Math.random() * 1000);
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
  if (seq) ring(seq);
  if (type === "open" || type === "lost") showConnected(type === "open");
  // A stream also ends when its seat does, which only the page can tell.
  if (type === "lost" || (type === "presence" && "presence" in document.getElementById("live").dataset)) refresh();
}

function showConnected(connected) {
  document.body.dataset.connection = connected ? "open" : "lost";
}
