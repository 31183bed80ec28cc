import "./overlays.js";
import "./picture-inputs.js";

// One that has been pruned since: no face is better than a broken one.
document.addEventListener("error", ({ target }) => target.matches?.("img.portrait") && target.remove(), true);
