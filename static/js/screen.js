// Nobody scrolls a TV: the scene is sized to fill it.

import { fit } from "./fit.js";

const resize = () => fit(document.getElementById("scene"), { from: 1.25, downTo: 0.4 });

document.body.addEventListener("redrawn", resize);
addEventListener("resize", resize);
const button = document.getElementById("full-screen");
button.addEventListener("click", () => document.documentElement.requestFullscreen?.());
// An iPhone has no full screen.
if (!document.fullscreenEnabled) document.documentElement.classList.add("windowed");
await document.fonts.ready;
resize();
