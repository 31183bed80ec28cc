// Every POST carries an idempotency key, kept until it is answered: a retry after a lost answer acts once.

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

export function notify(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  const inDrawer = document.querySelector("#drawer[open] #form-errors");
  if (inDrawer) notice.className = "error";
  (inDrawer ?? document.getElementById("notices")).replaceChildren(notice);
}

document.body.addEventListener("notice", ({ detail }) => notify(detail.text));
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.body.addEventListener(failure, ({ detail }) => {
    if (!detail.xhr?.getResponseHeader("HX-Trigger")) notify(document.body.dataset.unreachable);
  });
}
