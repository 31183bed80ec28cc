// Ticking several things at once: cards on the dashboard, and whole groups in a dialog.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const selected = new Set();
// Whether the request under way, or the open dialog, is about the selection.
let actingOnSelection = false;

// An update draws the page as the server knows it, with nothing ticked.
function showSelection() {
  const boxes = all("[data-selects]");
  const present = new Set(boxes.map((box) => box.value));
  for (const id of selected) if (!present.has(id)) selected.delete(id);
  for (const box of boxes) box.checked = selected.has(box.value);
  const values = JSON.stringify({ preset: JSON.stringify({ pieces: [...selected] }) });
  for (const button of all("#selection [hx-vals]")) button.setAttribute("hx-vals", values);
  document.getElementById("selected")?.replaceChildren(selected.size || "");
}

function clearSelection() {
  selected.clear();
  showSelection();
}

const membersOf = (side) => all(".chip input", side);

function showGroups() {
  for (const box of all("[data-ticks-all]")) {
    const members = membersOf(box.closest(".side"));
    box.checked = members.every((each) => each.checked);
    box.indeterminate = !box.checked && members.some((each) => each.checked);
  }
}

document.body.addEventListener("input", ({ target }) => {
  if (target.matches("[data-selects]")) {
    selected[target.checked ? "add" : "delete"](target.value);
    showSelection();
  }
  if (target.matches("[data-ticks-all]")) for (const each of membersOf(target.closest(".side"))) each.checked = target.checked;
  if (target.closest(".side")) showGroups();
  // A new character is hidden as an NPC, not as a player's.
  if (target.name === "p.owner" && target.value && target.closest("form[hx-post$='table.create/']")) {
    target.form.elements["p.hidden"].checked = false;
  }
});

document.body.addEventListener("click", ({ target }) => {
  if (target.closest("[data-deselects]")) clearSelection();
  if (target.closest("#live button")) actingOnSelection = Boolean(target.closest("#selection"));
});
document.body.addEventListener("done", () => {
  if (actingOnSelection) clearSelection();
  actingOnSelection = false;
});
document.body.addEventListener("redrawn", () => selected.size && showSelection());
document.body.addEventListener("htmx:afterSwap", showGroups);
