// A tap acts once: until its owner can have seen its result, a second one does nothing. That goes for the same button,
// and for whatever a redraw, a dialog or a new page has since put under the same finger. `data-repeats` opts out.

const DOUBLE_TAP = 500; // ms, as most systems count a double click
const REACTION = 300; // ms, to take in a result once it is drawn
const PATIENCE = 20_000; // ms, for a redraw or a new page that may never come
const FINGER = 12; // px
const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio]";

let taps = [];
let resting = new Set();
let pressed = new Set();
let click = null;

const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);
const drawnAt = () => Number(document.getElementById("live")?.dataset.seq ?? Infinity);

addEventListener(
  "click",
  (event) => {
    // A script or a label that passes a tap on to another control has not tapped again.
    if (click?.event.eventPhase) return;
    const control = event.target.closest(CONTROLS);
    const place = event.detail ? { x: event.clientX, y: event.clientY } : null;
    if (resting.has(control) || taps.some((tap) => isUnderFinger(tap, place))) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    moveOn();
    click = { event, control, place };
  },
  { capture: true },
);

function isUnderFinger(tap, place) {
  if (!place || !tap.place || tap.scrollY !== scrollY) return false;
  // While the first button is still there, a tap beside it is meant for its neighbour.
  const replaced = !tap.control || controlAt(tap.place) !== tap.control;
  return replaced && Math.hypot(place.x - tap.place.x, place.y - tap.place.y) < FINGER;
}

function moveOn() {
  for (const tap of taps) Object.assign(tap, { place: null, byKey: false });
}

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") moveOn();
  else if (event.repeat && event.target.matches("button:not([data-repeats])")) event.preventDefault();
});

// Whoever fills in what a tap brought up has seen it.
addEventListener("input", () => {
  taps = taps.filter((tap) => !tap.shown || tap.control?.isConnected);
  mark();
});

function begin({ control, place, event }, more = {}) {
  const tap = { control, place, at: event.timeStamp, scrollY, ...more };
  if (taps.push(tap) === 1) requestAnimationFrame(watch);
  mark();
  return tap;
}

// For what closes at once, and uncovers other buttons.
export function tapped() {
  if (click?.place) begin({ ...click, control: null }, { answered: performance.now() });
}

function tapBehind(event) {
  const isLast = event?.type === "click" || (event?.submitter && event.submitter === click?.control);
  return isLast && click && !click.control?.matches("[data-repeats]") ? click : null;
}

// One's own tap on a field, not drawn yet, is no reason to refuse the next as stale.
document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  const field = tapBehind(detail.triggeringEvent)?.control?.dataset.sets;
  if (field && taps.some((tap) => tap.field === field && !tap.shown)) detail.formData.delete("expect");
});

document.body.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const origin = tapBehind(requestConfig.triggeringEvent);
  if (!origin) return;
  const byKey = !origin.place && requestConfig.verb === "post";
  const tap = begin(origin, { byKey, field: origin.control?.dataset.sets });
  xhr.addEventListener("loadend", () => {
    if (xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh")) return leaves(tap);
    tap.seq = JSON.parse(xhr.getResponseHeader("HX-Trigger") ?? "{}").done?.seq;
    tap.answered = performance.now();
    mark();
  });
});

addEventListener("submit", (event) => {
  const origin = event.defaultPrevented ? null : tapBehind(event);
  if (origin) leaves(begin(origin));
});

function leaves(tap) {
  tap.leaving = true;
  setTimeout(() => (tap.answered = performance.now()), PATIENCE);
}

function watch(now) {
  for (const tap of taps.filter((each) => each.answered && !each.shown)) {
    if (!(tap.seq > drawnAt()) || now > tap.answered + PATIENCE) tap.shown = now;
  }
  taps = taps.filter((tap) => !tap.shown || now < Math.max(tap.at + DOUBLE_TAP, tap.shown + REACTION));
  mark();
  if (taps.length) requestAnimationFrame(watch);
}

// At every frame, since a redraw takes the marks off.
function mark() {
  const focused = document.activeElement?.closest("#drawer[open] button");
  const beneath = (tap) => (tap.place && tap.scrollY === scrollY ? controlAt(tap.place) : tap.byKey && focused);
  for (const control of resting) control.removeAttribute("aria-disabled");
  for (const control of pressed) control.classList.remove("htmx-request");
  resting = new Set(taps.flatMap((tap) => [tap.control, beneath(tap)]).filter(Boolean));
  pressed = new Set(taps.map((tap) => !tap.answered && tap.control).filter(Boolean));
  for (const control of resting) control.setAttribute("aria-disabled", "true");
  for (const control of pressed) control.classList.add("htmx-request");
}

// A redraw that moves the page is not its reader scrolling away. On the window, this comes after any script that scrolls.
addEventListener("redrawn", () => {
  for (const tap of taps) tap.scrollY = scrollY;
  mark();
});

// On a quick link, the next page is there before the second tap.
addEventListener("pagehide", () => {
  const last = taps.findLast((tap) => tap.leaving && tap.place);
  if (last) remember({ place: last.place, at: performance.timeOrigin + last.at });
  taps = [];
  mark();
});

function remember(tap) {
  try {
    const before = JSON.parse(sessionStorage.getItem("tap"));
    sessionStorage.setItem("tap", JSON.stringify(tap));
    return before;
  } catch {
    return null; // storage is switched off
  }
}

const carried = remember(null);
if (carried) {
  const at = carried.at - performance.timeOrigin;
  begin({ place: carried.place, event: { timeStamp: at } }, { answered: 1, shown: at });
}
