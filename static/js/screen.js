// Nobody scrolls a TV: the scene is sized to fill it.

import { fit } from "./fit.js";

const resize = () => fit(document.getElementById("scene"), { from: 1.25, downTo: 0.4 });

document.body.addEventListener("redrawn", resize);
addEventListener("resize", resize);
document.getElementById("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
await document.fonts.ready;
resize();
