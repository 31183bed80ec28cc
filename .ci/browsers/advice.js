// What to write in place of a feature that is too new, and the few that may be used all the same.

const TRANSFORM = "Write `transform: translate(…) rotate(…) scale(…)`.";
const STYLE = "Write `text-decoration-line`, `-style` and `-color` apart.";

export const INSTEAD = {
  "light-dark()": "Write `var(--light, #fff) var(--dark, #000)`.",
  "color-mix()":
    "Use `var(--tint)` or `var(--sunken)`, or give a plain colour and mix in `@supports (color: color-mix(in srgb, red, red)) { … }`.",
  nesting: "Write each selector in full.",
  "range in a media query": "Write `(min-width: …)` or `(max-width: …)`.",
  "not or or in a media query": "Write `not all and (…)`, or a list with commas.",
  "@container": "Use `@media`, or put it in `@supports (container-type: size) { … }` with a layout that works without.",
  dvh: "Put the same declaration with `vh` just before it.",
  rotate: TRANSFORM,
  scale: TRANSFORM,
  translate: TRANSFORM,
  "content with a / text": "Put the same `content` without the `/ \"…\"` just before it.",
  "a nested :has()": "No browser takes one inside another.",
  "AbortSignal.timeout": "Use `giveUpAfter` from static/js/older-browsers.js.",
  ".inert": "Use the attribute.",
  "text-decoration: wavy": STYLE,
  "text-decoration: double": STYLE,
  "text-decoration: dotted": STYLE,
  "text-decoration: dashed": STYLE,
  mask: "Put the same `-webkit-mask` just before it.",
  "popover=": "Use `<details class=\"menu\">` or a `<dialog>`.",
};

export const FOR_STYLES =
  "Use something older, or give a fallback: the same property just before it (if it holds no `var()`), or an `@supports` block around it.";
export const FOR_SCRIPTS = "Use something older, or call it with `?.` and do without.";

export const ALLOWED = {
  ":has()": "static/js/has.js stands in for it",
  ".requestSubmit": "static/js/older-browsers.js stands in for it",
  "inert=": "theme.css and static/js/older-browsers.js stand in for it",
  "container-type": "it does nothing until a container query or unit is used",
  "field-sizing": "static/js/chat.js sets the rows",
  "accent-color": "a tick box keeps the browser's colour",
  cursor: "a phone has none",
  resize: "a phone has no handle to drag",
  "overflow-anchor": "static/js/redraw.js holds the place",
  "overscroll-behavior": "the page behind scrolls too",
  "scrollbar-color": "only a look",
  "scrollbar-width": "only a look",
  "text-wrap": "lines break as usual",
  "@page": "the print dialog sets the paper",
  ":fullscreen": "alone in its rule, for a button that is hidden where it cannot work",
  "document.fullscreenEnabled": "undefined means no",
  "align-content: start": "old in a grid; in a flex box, lines spread out",
  "align-content: end": "the same",
  "font-family: ui-monospace": "the next font in the list is used",
  "autocorrect=": "only Safari corrects by itself",
  "autofocus=": "a dialog focuses its first button",
  "capture=": "a laptop has no camera button",
};

// The libraries test for these before they use them, or use the name for something of their own.
export const ALLOWED_IN_LIBRARIES = [".moveBefore", "Document.parseHTMLUnsafe", "document.startViewTransition", ".isError"];
