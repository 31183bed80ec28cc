// Requests leave one at a time, in the order that they were made, each as it stood at its tap.
// Every POST carries an idempotency key, kept until it is answered: a retry after a lost answer acts once.

const RETRY_WITHIN = 60_000;
const line = [];
const unanswered = new Map();
let whenIdle = null;

function newKey() {
  // Not crypto.randomUUID, which plain HTTP lacks.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  const body = new URLSearchParams(detail.formData).toString();
  if (detail.elt.idempotency?.body !== body) detail.elt.idempotency = { key: newKey(), body };
  detail.headers["Idempotency-Key"] = detail.elt.idempotency.key;
});

document.body.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.status < 500) delete detail.requestConfig.elt.idempotency;
});

// A redraw may remove a button, or give it another meaning, and htmx then forgets what it had under way there.
// So a stand-in sends each tap, from outside the part of the page that is redrawn.
document.body.addEventListener("htmx:confirm", (event) => {
  const { elt: button, verb, path, triggeringEvent } = event.detail;
  if (verb !== "post" || !button.matches("#live button") || button.form) return;
  event.preventDefault();
  const standIn = Object.assign(document.createElement("button"), { type: "button", hidden: true });
  for (const name of ["hx-vals", "hx-confirm", "name", "value"]) {
    if (button.hasAttribute(name)) standIn.setAttribute(name, button.getAttribute(name));
  }
  const request = JSON.stringify([path, standIn.outerHTML]);
  const lost = unanswered.get(request);
  unanswered.delete(request);
  if (lost && performance.now() - lost.at < RETRY_WITHIN) standIn.idempotency = lost.idempotency;
  document.body.append(standIn);
  const finish = () => {
    if (standIn.idempotency) unanswered.set(request, { idempotency: standIn.idempotency, at: performance.now() });
    standIn.remove();
  };
  htmx.ajax(verb, path, { source: standIn, event: triggeringEvent }).then(finish, finish);
});

// htmx's own queues are per element, and read a request's values only once its turn has come.
document.body.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (target.matches("#previewer, [data-previews], [hx-encoding]")) return;
  const send = xhr.send.bind(xhr);
  xhr.send = (body) => line.push(() => send(body)) === 1 && send(body);
  xhr.addEventListener("loadend", next);
});

function next() {
  line.shift();
  if (line.length) return line[0]();
  whenIdle?.();
  whenIdle = null;
}

export const underWay = () => line.length;

export function onceSent(callback) {
  whenIdle = callback;
}

export function notify(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  const inDrawer = document.querySelector("#drawer[open] #form-errors");
  if (inDrawer) notice.className = "error";
  (inDrawer ?? document.getElementById("notices")).replaceChildren(notice);
}

document.body.addEventListener("notice", ({ detail }) => notify(detail.text));
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.body.addEventListener(failure, ({ target, detail }) => {
    // A field that saves in place says so itself, and tries again.
    if (target.matches("[data-in-place], [data-previews]") || detail.xhr?.getResponseHeader("HX-Trigger")) return;
    notify(document.body.dataset.unreachable);
  });
}
