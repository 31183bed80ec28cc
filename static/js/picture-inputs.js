// Adds a picture by file, camera, drop or paste, to a picture input or at the caret of a text.

const MOST_BYTES = 25 * 2 ** 20;
const SILENCE = 90_000;
const TAKERS = "[data-picture-input], textarea[data-takes-pictures]";
const words = document.getElementById("viewer")?.dataset;
// By the id of their field, since an update may replace its elements.
const uploads = new Map();

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const fieldOf = (taker) => (taker.matches("textarea") ? taker : taker.querySelector("input"));
const takerOf = (field) => field?.closest(TAKERS);
const announce = (field, ...types) => types.forEach((type) => field.dispatchEvent(new Event(type, { bubbles: true })));

function refresh() {
  for (const box of document.querySelectorAll("[data-picture-input]")) {
    const [{ value }, preview] = [fieldOf(box), box.querySelector("img")];
    const address = `${words.pictures}${encodeURIComponent(value)}/?size=small`;
    if (value && preview.getAttribute("src") !== address) preview.src = address;
    preview.hidden = box.querySelector("[data-removes-picture]").hidden = !value;
  }
  for (const [id, { line }] of uploads) {
    if (!line.isConnected) takerOf(document.getElementById(id))?.after(line);
  }
}

function put(field, picture) {
  if (field.matches("textarea")) {
    field.setRangeText(`![](picture:${picture})`, field.selectionEnd, field.selectionEnd, "end");
  } else {
    field.value = picture;
  }
  announce(field, "input", "change");
  refresh();
}

function forget(id) {
  const upload = uploads.get(id);
  uploads.delete(id);
  upload?.request.abort();
  upload?.line.remove();
}

function button(text, onclick) {
  return make("button", { type: "button", className: "small", textContent: text, onclick });
}

function send(id, [file, ...others]) {
  if (!file) return;
  forget(id);
  const [request, line] = [new XMLHttpRequest(), make("div", { className: "upload" })];
  const upload = { request, line, busy: true };
  const [status, bar] = [make("span", { textContent: words.sending }), make("progress", { value: 0 })];
  const cancel = button(words.cancel, () => forget(id));
  let silence;
  const fail = (text, worthRetrying) => {
    upload.busy = false;
    const error = make("span", { className: "error", textContent: text });
    error.setAttribute("role", "alert");
    line.replaceChildren(error, ...(worthRetrying ? [button(words.again, () => send(id, [file, ...others]))] : []));
  };
  const keepWaiting = () => {
    clearTimeout(silence);
    silence = setTimeout(() => (request.abort(), fail(words.lost, true)), SILENCE);
  };
  status.setAttribute("role", "status");
  bar.setAttribute("aria-label", words.sending);
  line.append(status, bar, cancel);
  uploads.set(id, upload);
  refresh();
  if (file.size > MOST_BYTES) return fail(words.heavy);

  request.upload.onprogress = ({ loaded, total }) => {
    bar.value = loaded / (total || 1);
    keepWaiting();
  };
  request.upload.onload = () => {
    status.textContent = words.preparing;
    bar.removeAttribute("value");
  };
  request.onloadend = () => clearTimeout(silence);
  request.onerror = () => fail(words.lost, true);
  request.onload = () => {
    const { status: code, response } = request;
    if (code !== 201) return fail(response?.detail ?? (code >= 500 ? words.lost : words.refused), code === 429 || code >= 500);
    forget(id);
    const field = document.getElementById(id);
    if (field) put(field, response.id);
    if (field?.matches("textarea")) send(id, others);
  };
  request.open("POST", words.pictures);
  request.responseType = "json";
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.setRequestHeader("X-CSRFToken", JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"]);
  keepWaiting();
  request.send(file);
}

// Outside any form, which would take the file's `change` for one of its own. With these types, an iPhone converts its HEIC.
function pick(id, camera) {
  document.getElementById("picture-picker")?.remove();
  const accept = camera ? "image/*" : "image/jpeg,image/png,image/webp,image/gif";
  const picker = make("input", { type: "file", id: "picture-picker", hidden: true, accept });
  if (camera) picker.setAttribute("capture", "environment");
  picker.onchange = () => send(id, [...picker.files]);
  document.body.append(picker);
  picker.click();
}

function onClick({ target }) {
  const tapped = target.closest("[data-adds-picture], [data-picks], [data-removes-picture]");
  if (!tapped) return;
  const id = tapped.dataset.addsPicture ?? fieldOf(takerOf(tapped)).id;
  if (!tapped.matches("[data-removes-picture]")) return pick(id, tapped.dataset.picks === "camera");
  forget(id);
  takerOf(tapped).querySelector("[data-picks]").focus();
  put(document.getElementById(id), "");
}

function onPaste(event) {
  const { target, clipboardData } = event;
  // A word processor puts a picture of the copied text beside the text.
  if (!clipboardData.files.length || (target.matches("textarea, input") && clipboardData.getData("text/plain"))) return;
  const inSight = (document.querySelector("#drawer[open]") ?? document).querySelectorAll("[data-picture-input]");
  const taker = target.closest(TAKERS) ?? (inSight.length === 1 ? inSight[0] : null);
  if (!taker) return;
  event.preventDefault();
  send(fieldOf(taker).id, [...clipboardData.files]);
}

function onDrag(event) {
  const taker = event.target.closest?.(TAKERS);
  if (!taker || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  taker.classList.toggle("takes-drop", event.type === "dragover");
  if (event.type === "drop") send(fieldOf(taker).id, [...event.dataTransfer.files]);
}

// A dialog that is sent now, or a sheet that is left by Done, would go without its picture.
function holdBack(event) {
  const left = event.type === "submit" ? event.target : event.target.closest("[data-done]")?.closest(".sheet");
  const waiting = [...uploads.values()].find(({ busy, line }) => busy && left?.contains(line));
  if (!waiting) return;
  event.preventDefault();
  event.stopPropagation();
  waiting.line.firstChild.textContent = words.wait;
}

if (words) {
  document.body.addEventListener("click", onClick);
  document.body.addEventListener("paste", onPaste);
  for (const type of ["dragover", "dragleave", "drop"]) document.body.addEventListener(type, onDrag);
  for (const type of ["redrawn", "htmx:afterSettle", "change"]) document.body.addEventListener(type, refresh);
  for (const type of ["submit", "click"]) document.addEventListener(type, holdBack, true);
  // The next dialog may have a field of the same id.
  document.getElementById("drawer").addEventListener("close", ({ target }) => {
    for (const [id, { line }] of uploads) if (target.contains(line) || !line.isConnected) forget(id);
  });
  addEventListener("beforeunload", (event) => [...uploads.values()].some(({ busy }) => busy) && event.preventDefault());
  refresh();
}
