// Marks the entries that came while this browser was not showing the campaign. Updates wipe the marks, so they are put back.

import { recall, remember } from "./device.js";

const A_MOMENT = 60_000; // ms. Going from page to page is not leaving: the marks stay
const marker = () => document.getElementById("awaited");
const entries = () => [...document.querySelectorAll("#log > .entry")];
const seqOf = (element) => Number(element.dataset.seq);
const name = marker() && `read:${marker().dataset.url}`;
let missed = null; // the events after `since`, up to `until`
let earlier = null;
let marked = new Set(); // an entry that has since taken in a later event is still new

const among = (range) => entries().filter((entry) => range && seqOf(entry) > range.since && seqOf(entry) <= range.until);

function arrive(until) {
  const last = recall(name);
  missed = last && { since: last.seen, until };
  earlier = last && Date.now() - last.at < A_MOMENT ? last.missed : null;
  marked = new Set();
  mark();
}

function mark() {
  const range = among(missed).length || marked.size ? missed : earlier;
  for (const entry of among(missed)) marked.add(entry.id);
  const inRange = among(range);
  const fresh = entries().filter((entry) => marked.has(entry.id) || inRange.includes(entry));
  for (const entry of entries()) {
    entry.toggleAttribute("data-new", fresh.includes(entry));
    if (entry === fresh[fresh.length - 1]) entry.dataset.newFrom = marker().dataset.labelNew;
    else delete entry.dataset.newFrom;
  }
  if (!document.hidden) note(range);
}

function note(range = recall(name)?.missed) {
  const seen = Math.max(0, recall(name)?.seen ?? 0, ...entries().map(seqOf));
  remember(name, { seen, at: Date.now(), missed: range });
}

if (name) {
  const now = seqOf(document.getElementById("live"));
  if (recall(name)?.seen > now) remember(name, null); // the server has gone back to a backup
  if (!document.hidden) arrive(now);
  // How far the log went in the meantime is known only once the server has said.
  document.addEventListener("visibilitychange", () => (document.hidden ? note() : arrive(Number.MAX_SAFE_INTEGER)));
  document.body.addEventListener("back", ({ detail }) => {
    if (missed) missed.until = detail.seq;
    mark();
  });
  document.body.addEventListener("redrawn", mark);
}
