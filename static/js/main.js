import "./older-browsers.js";
import "./taps.js";
import "./requests.js";
import "./chat.js";
import "./speaker.js";
import "./drawer.js";
import "./editing.js";
import "./focus.js";
import "./guide.js";
import "./widgets.js";
import "./pictures.js";
import "./encounters.js";
import "./awaited.js";
import "./unread.js";
import { setCookie } from "./cookies.js";
import { follow } from "./stream.js";

// The server words times in the reader's zone, which only the browser knows.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
setCookie("zone", zone);

const live = document.getElementById("live");
if (live) follow(`${live.dataset.updates}stream/`);
