// The steps in which a character is made: each opens at its top, and what is left to spend stays under the strips.

const step = () => document.querySelector("[data-shows-top]");
let shown = step()?.dataset.showsTop;

function follow() {
  const title = step();
  if (!title && shown !== undefined) scrollTo(0, 0); // so does the finished sheet
  if (!title) return (shown = undefined);
  document.documentElement.style.setProperty("--strips", `${document.getElementById("strips").offsetHeight}px`);
  if (title.dataset.showsTop !== shown) title.scrollIntoView();
  shown = title.dataset.showsTop;
}

document.body.addEventListener("redrawn", follow);
follow();
