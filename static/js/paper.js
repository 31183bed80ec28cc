// A sheet with more on it than usual is scaled down until it fits its one page.

import { fit } from "./fit.js";
import "./has.js";

const content = document.getElementById("content");

await document.fonts.ready;
fit(content, { from: 1, downTo: 0.55 });
// Past that it would be too small to read, and runs on to a second page instead.
content.parentElement.classList.add("fitted");
document.getElementById("print").addEventListener("click", () => print());
