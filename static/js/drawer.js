// The drawer: one dialog, into which the server draws whichever form a button asks for.

const drawer = document.getElementById("drawer");
const isPreview = (detail) => detail.requestConfig.elt.id === "previewer";

document.body.addEventListener("htmx:beforeSwap", (event) => {
  if (!isPreview(event.detail)) return;
  // A preview brings new odds and choices, and never touches what has been entered since it was asked for.
  event.detail.shouldSwap = false;
  if (!drawer.open || !event.detail.requestConfig.elt.isConnected || event.detail.xhr.status !== 200) return;
  const entered = ["value", "checked", "selected", "open", "aria-pressed"];
  Idiomorph.morph(drawer.firstElementChild, event.detail.serverResponse, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeAttributeUpdated: (name, node) => node.type === "hidden" || !entered.includes(name),
      beforeNodeMorphed: (node) => node.tagName !== "TEXTAREA",
    },
  });
  htmx.process(drawer);
});

document.body.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "drawer-body") return;
  if (!drawer.open) drawer.showModal();
  // Only what has to be typed, since a phone raises its keyboard over the rest.
  const empty = [...drawer.querySelectorAll(".needed:is(.text, .textarea) :is(input[id], textarea), .face input[id]")].find((input) => !input.value);
  const first = drawer.querySelector("input[aria-invalid], select[aria-invalid]") ?? empty ?? drawer.querySelector("#submit");
  (first ?? drawer.querySelector("h2")).focus();
});

document.body.addEventListener("done", ({ target }) => {
  if (drawer.contains(target)) close();
});

function close() {
  drawer.close();
  drawer.firstElementChild.replaceChildren();
}

drawer.addEventListener("input", ({ target }) => {
  if (target.name !== "face" && target.form?.id === "action-form") htmx.trigger(target.form, "preview");
});

drawer.addEventListener("pointerdown", ({ target }) => target === drawer && close());
drawer.addEventListener("click", ({ target }) => target.closest("[data-closes]") && close());
