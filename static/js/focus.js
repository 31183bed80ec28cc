// A choice that follows one's own action is at the far end of the page for a keyboard. The focus goes there, and comes
// back once nothing is left to choose. Someone else's action never moves it.

const ownOffer = () => document.querySelector("#offers .offer:not(.theirs)");
let acted = 0;
let cameFrom = null;

document.body.addEventListener("done", ({ target, detail }) => {
  // A field that saves in place, or the chat, keeps the focus where the typing is.
  if (!target.closest("#live form")) acted = detail.seq;
  setTimeout(follow);
});
document.body.addEventListener("redrawn", follow);

function follow() {
  const focused = document.activeElement;
  const answered = acted && acted <= Number(document.getElementById("live").dataset.seq);
  if (answered) acted = 0;
  if (document.getElementById("drawer").open || focused.matches("input, textarea, select")) return;
  if (answered && ownOffer()) {
    if (focused !== document.body && !focused.closest("#offers")) cameFrom = focused;
    ownOffer().focus({ preventScroll: true });
  } else if (cameFrom && focused === document.body && !ownOffer()) {
    cameFrom.focus({ preventScroll: true });
    cameFrom = null;
  }
}
