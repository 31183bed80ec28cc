// The battlefield. The server draws the board and every unit's orders; this only keeps what is picked, marks the
// squares that go with it, and turns a tap on a square into a click on the button that the server drew for it.

const states = new Map();
const words = (text) => (text ?? "").split(" ").filter(Boolean);
const squaresOf = (field) => [...field.querySelectorAll("[data-square]")];
const ordersOf = (field, unit) => field.querySelector(`[data-orders="${unit}"]`);

// Each time the battle moves on, the pick goes to the unit that the server suggests.
function stateOf(field) {
  const { moment, firstPick } = field.dataset;
  const known = states.get(field.id);
  if (known?.moment !== moment || known.firstPick !== firstPick) {
    states.set(field.id, { moment, firstPick, unit: firstPick || null, anywhere: false, picked: new Set(), focus: known?.focus ?? "a1" });
  }
  return states.get(field.id);
}

function aimAt(orders, square) {
  const aims = [...(orders?.querySelectorAll(`[data-aims="${square}"]`) ?? [])];
  return aims.find((button) => !button.disabled) ?? aims[0];
}

function paint(field) {
  const state = stateOf(field);
  const orders = ordersOf(field, state.unit);
  const reachable = new Set(words(orders?.dataset.squares));
  const lays = field.querySelectorAll("[data-lays]");
  for (const cell of squaresOf(field)) {
    const { square, units, terrain } = cell.dataset;
    if (terrain !== undefined || !lays.length) state.picked.delete(square);
    const aim = aimAt(orders, square);
    cell.tabIndex = square === state.focus ? 0 : -1;
    cell.ariaPressed = state.picked.has(square) || words(units).includes(state.unit);
    cell.classList.toggle("reachable", state.anywhere ? !units.trim() : reachable.has(square));
    cell.classList.toggle("target", Boolean(aim && !aim.disabled));
    cell.dataset.odds = aim?.dataset.odds ?? "";
    cell.ariaLabel = [cell.title, reachable.has(square) && field.dataset.reachable, aim?.dataset.odds].filter(Boolean).join(", ");
  }
  for (const each of field.querySelectorAll("[data-orders]")) each.hidden = each !== orders;
  for (const chip of field.querySelectorAll("[data-picks]")) chip.ariaPressed = chip.dataset.picks === state.unit;
  for (const box of field.querySelectorAll("[data-anywhere]")) box.ariaPressed = state.anywhere;
  for (const hint of field.querySelectorAll("[data-unpicked]")) hint.hidden = Boolean(orders);
  for (const button of lays) preset(button, { squares: [...state.picked] }).disabled = !state.picked.size;
}

function preset(button, params) {
  const values = JSON.parse(button.getAttribute("hx-vals"));
  values.preset = JSON.stringify({ ...JSON.parse(values.preset), ...params });
  button.setAttribute("hx-vals", JSON.stringify(values));
  return button;
}

function pick(state, unit) {
  Object.assign(state, { unit: unit ?? null, anywhere: false });
}

function tap(field, state, cell) {
  const { square } = cell.dataset;
  const units = words(cell.dataset.units);
  const orders = ordersOf(field, state.unit);
  const aim = aimAt(orders, square);
  const mover = orders?.querySelector(state.anywhere ? "[data-places]" : "[data-goes]");
  state.focus = square;
  if (field.querySelector("[data-lays]")) {
    if (!state.picked.delete(square)) state.picked.add(square);
  } else if (mover && !units.length && cell.classList.contains("reachable")) {
    preset(mover, { square }).click();
    state.anywhere = false;
  } else if (aim && !aim.disabled && !state.anywhere) {
    aim.click();
  } else {
    pick(state, units[units.indexOf(state.unit) + 1]);
  }
}

document.body.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-battlefield] :is([data-square], [data-picks], [data-anywhere])");
  if (!control) return;
  const field = control.closest("[data-battlefield]");
  const state = stateOf(field);
  if (control.dataset.square) tap(field, state, control);
  else if (control.dataset.picks) pick(state, control.dataset.picks === state.unit ? null : control.dataset.picks);
  else state.anywhere = !state.anywhere;
  paint(field);
});

document.body.addEventListener("keydown", (event) => {
  const field = event.target.closest("[data-square]")?.closest("[data-battlefield]");
  if (!field) return;
  const state = stateOf(field);
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
  if (event.key === "Escape") pick(state, null);
  else if (across === undefined) return;
  else {
    event.preventDefault();
    const { square } = event.target.dataset;
    const next = String.fromCharCode(square.charCodeAt(0) + across) + (Number(square.slice(1)) + down);
    const cell = squaresOf(field).find((each) => each.dataset.square === next);
    if (cell) state.focus = next;
    cell?.focus();
  }
  paint(field);
});

// Without container queries, the style sheet needs to be told how much room a board has.
const watched = new WeakSet();
const resized = new ResizeObserver((changes) => requestAnimationFrame(() => changes.forEach(({ target }) => measure(target))));

function measure(map) {
  if (!watched.has(map)) resized.observe(map);
  watched.add(map);
  map.style.setProperty("--map-width", `${map.clientWidth}px`);
  map.style.setProperty("--map-height", `${map.clientHeight}px`);
}

function paintAll() {
  // The content policy refuses a `style` attribute, which is how the style sheet would otherwise learn a board's shape.
  for (const board of document.querySelectorAll(".siege-board")) {
    for (const side of ["columns", "rows"]) board.style.setProperty(`--${side}`, board.dataset[side]);
    if (!CSS.supports("width", "1cqw")) measure(board.closest(".siege-map"));
  }
  document.querySelectorAll("[data-battlefield]").forEach(paint);
}

document.body.addEventListener("redrawn", paintAll);
paintAll();
