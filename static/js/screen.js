// Nobody scrolls a TV: the scene is sized to fill it.

import { fit } from "./fit.js";

const SMALLEST_READABLE = 0.85;
const SAVINGS = ["crowded", "packed"];

function fitScene() {
  const scene = document.getElementById("scene");
  const zoom = () => fit(scene, { from: 1.25, downTo: 0.4 });
  scene.classList.remove(...SAVINGS);
  zoom();
  for (const saving of SAVINGS) {
    if (scene.style.zoom >= SMALLEST_READABLE) break;
    scene.classList.add(saving);
    zoom();
  }
}

// The latest card that is not bookkeeping is large, or the round that it has just ended. No card is shown in part.
function fitLog() {
  const log = document.getElementById("log");
  const entries = [...log.children];
  const ended = log.querySelector(".entry:first-child:not(.roll) + .round");
  const latest = ended ?? entries.slice(0, 3).find((entry) => !entry.matches(".edit"));
  for (const entry of entries) {
    entry.classList.toggle("latest", entry === latest);
    entry.style.zoom = "";
  }
  const above = entries.slice(0, Math.max(0, entries.indexOf(latest)));
  let room = log.offsetHeight;
  if (latest) fit(latest, { from: 1, downTo: 0.4, height: above.reduce((left, entry) => left - entry.offsetHeight, room) });
  for (const entry of entries) {
    room -= entry.offsetHeight * (entry.style.zoom || 1);
    entry.classList.toggle("past-the-edge", room < -1 && entry !== latest && entry !== entries[0]);
  }
}

function resize() {
  fitScene();
  fitLog();
}

document.body.addEventListener("redrawn", resize);
addEventListener("resize", resize);
const button = document.getElementById("full-screen");
button.addEventListener("click", () => document.documentElement.requestFullscreen?.());
// An iPhone has no full screen.
if (!document.fullscreenEnabled) document.documentElement.classList.add("windowed");
await document.fonts.ready;
resize();
