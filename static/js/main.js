import "./taps.js";
import "./requests.js";
import "./chat.js";
import "./drawer.js";
import "./editing.js";
import "./focus.js";
import "./widgets.js";
import { follow } from "./stream.js";
import { refresh, ring } from "./refresh.js";

// The server words times in the reader's zone, which only the browser knows.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const knewZone = document.cookie.split("; ").includes(`zone=${zone}`);
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

const live = document.getElementById("live");
if (live) {
  follow(live.dataset.stream);
  document.body.addEventListener("done", (event) => ring(event.detail.seq));
  if (!knewZone) refresh();
}
