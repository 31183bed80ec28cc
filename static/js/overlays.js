// What the GM shows opens by itself, once. Any picture with `data-zooms` opens at a tap.

import "../vendor/panzoom-4.6.2.min.js";
import { fit } from "./fit.js";

const REMEMBERED = 50;
const onScreen = Boolean(document.querySelector("#live.screen"));
// The GM may cast the shared screen from the browser that they play in.
const memory = onScreen ? "closed-on-screen" : "closed-overlays";
const zooms = new WeakMap();
let closedHere = [];

function closed() {
  try {
    return [...new Set([...JSON.parse(localStorage.getItem(memory) ?? "[]"), ...closedHere])];
  } catch {
    return closedHere;
  }
}

function rememberClosed(id) {
  closedHere = [...closed(), id].slice(-REMEMBERED);
  try {
    localStorage.setItem(memory, JSON.stringify(closedHere));
  } catch {
    // Storage is switched off: it stays closed for as long as the page lasts.
  }
}

function open(overlay) {
  if (!overlay.open) overlay.showModal();
  zooms.get(overlay)?.stop();
  const picture = overlay.querySelector(".zoom-frame img");
  if (picture) zooms.set(overlay, makeZoomable(picture));
}

function makeZoomable(picture) {
  const frame = picture.parentElement;
  const zoom = Panzoom(picture, { minScale: 1, maxScale: 8, step: 0.5, contain: "outside", canvas: true });
  frame.onwheel = zoom.zoomWithWheel;
  frame.ondblclick = (event) => (zoom.getScale() > 1 ? zoom.reset() : zoom.zoomToPoint(3, event));
  return { ...zoom, stop: () => zoom.destroy() };
}

function openNews() {
  const overlays = [...document.querySelectorAll("#shown:not([data-stays-closed]) dialog")];
  const latest = overlays.at(-1);
  if (latest && !latest.open && !closed().includes(latest.id)) {
    document.getElementById("viewer")?.close();
    for (const earlier of overlays) if (earlier.open) close(earlier);
    open(latest);
  }
  for (const overlay of document.querySelectorAll("#shown dialog[open]")) {
    // An update puts back the attributes that the server drew, without those that zooming needs.
    if (overlay.querySelector(".zoom-frame:not([style])")) open(overlay);
    if (onScreen) fitText(overlay);
  }
}

// Nobody scrolls a TV.
function fitText(overlay) {
  const text = overlay.querySelector(".to-scroll > div");
  if (text) fit(text, { from: 1, downTo: 0.4 });
}

function close(overlay) {
  if (overlay.closest("#shown")) rememberClosed(overlay.id);
  overlay.close();
}

document.addEventListener("cancel", ({ target }) => target.matches("#shown dialog") && rememberClosed(target.id), true);
document.addEventListener("load", ({ target }) => onScreen && target.closest?.("#shown") && openNews(), true);
document.body.addEventListener("redrawn", openNews);
openNews();

document.body.addEventListener("click", ({ target }) => {
  const overlay = target.closest(".overlay");
  const picture = target.matches("img[data-zooms]") ? target : target.closest("button")?.querySelector("[data-zooms]");
  if (target.matches("[data-closes-overlay]")) close(overlay);
  else if (target.matches("[data-reopens]")) open(target.parentElement.querySelector("dialog"));
  else if (target.matches("[data-zoom]")) zooms.get(overlay)[target.dataset.zoom === "in" ? "zoomIn" : "zoomOut"]();
  else if (picture && !picture.closest("a[href]")) enlarge(picture);
});

function enlarge(picture) {
  const viewer = document.getElementById("viewer");
  const address = new URL(picture.dataset.zooms || picture.src, location.href);
  address.searchParams.delete("size");
  viewer.querySelector(".zoom-frame").replaceChildren(Object.assign(new Image(), { src: address, alt: picture.alt }));
  open(viewer);
}
