// The chat box remembers whom one speaks as, for each campaign. A redraw would put it back to oneself.

const choice = () => document.getElementById("composer-speaker");
const key = `speaker:${document.getElementById("live")?.dataset.updates}`;
let chosen = "";
try {
  chosen = localStorage.getItem(key) ?? "";
} catch {
  // With storage refused, the choice lasts as long as the page.
}

function restore() {
  // While a message is being typed, its speaker never changes by itself.
  if (!choice() || "dirty" in choice().form.dataset) return;
  choice().value = [...choice().options].some(({ value }) => value === chosen) ? chosen : "";
  choice().classList.toggle("chosen", Boolean(choice().value));
}

document.body.addEventListener("change", ({ target }) => {
  if (target !== choice()) return;
  chosen = target.value;
  target.classList.toggle("chosen", Boolean(chosen));
  if (!target.form.elements.text.value) delete target.form.dataset.dirty;
  try {
    localStorage.setItem(key, chosen);
  } catch {
    // As above.
  }
});

document.body.addEventListener("redrawn", restore);
restore();
