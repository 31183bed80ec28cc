// The stream is only a bell. When it rings, the page fetches itself, once per burst, and morphs the answer in.

const live = () => document.getElementById("live");
let wanted = 0;
let asked = false;
let fetching = false;
let leaving = false;

document.body.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  leaving ||= Boolean(detail.xhr.getResponseHeader("HX-Redirect"));
});

export const drawnAt = () => Number(live().dataset.seq);

export function ring(seq) {
  wanted = Math.max(wanted, seq);
  if (wanted > drawnAt()) catchUp();
}

export function refresh() {
  asked = true;
  catchUp();
}

async function catchUp() {
  if (fetching) return;
  fetching = true;
  try {
    while (asked || wanted > drawnAt()) {
      const target = wanted;
      asked = false;
      await draw();
      if (wanted === target) wanted = 0;
    }
  } catch {
    asked = true;
    setTimeout(catchUp, 2000);
  } finally {
    fetching = false;
  }
}

async function draw() {
  const answer = await fetch(location.href, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15000) });
  if (answer.status === 404 || answer.headers.has("HX-Refresh")) {
    // The seat or the sheet is gone, and the full page says which; unless it was this page's own doing, and the
    // answer to that is about to lead somewhere better.
    while (document.querySelector(".htmx-request")) await new Promise((resume) => setTimeout(resume, 50));
    if (!leaving) location.reload();
    return new Promise(() => {});
  }
  if (!answer.ok) throw new Error(answer.statusText);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("live");
  const log = document.getElementById("log").firstElementChild?.id;
  Idiomorph.morph(live(), fresh, { callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  htmx.process(live());
  const news = document.getElementById("log").firstElementChild?.id !== log;
  live().dispatchEvent(new CustomEvent("redrawn", { bubbles: true, detail: { news } }));
}

// What someone is typing, or has opened, is theirs: an update leaves it alone.
const beforeNodeMorphed = (node) => !node.hasAttribute?.("data-dirty");
const beforeAttributeUpdated = (name) => name !== "open" && name !== "aria-expanded";
