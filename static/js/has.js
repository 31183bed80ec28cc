// Stands in for `:has()` before Chrome 105, and does nothing elsewhere. Each one in the style sheets becomes a test for
// an attribute, which is kept on the elements that it would match. The published stand-ins all need a build step.

const PARENTHESES = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const HAS = new RegExp(`:has(${PARENTHESES})`, "g");
const LIST_ITEM = new RegExp(`(?:[^,()]|${PARENTHESES})+`, "g");
const SUBJECT = new RegExp(String.raw`(?:[^\s>+~,()]|${PARENTHESES})*$`);
const tests = new Map();

function rewrite(text) {
  return text.replace(HAS, (_, inside, at) => {
    const wanted = inside.slice(1, -1).match(LIST_ITEM);
    const subject = text.slice(0, at).replace(/:not\($/, "").match(SUBJECT)[0].replace(HAS, "").replace(":not()", "") || "*";
    const key = subject + inside;
    if (!tests.has(key)) tests.set(key, { mark: `data-has-${tests.size}`, subject, wanted });
    // The `:is` matches anything, and weighs as much as the `:has` did.
    return `:where([${tests.get(key).mark}]):is(*, ${wanted.map((each) => `* ${each}`)})`;
  });
}

function rulesIn(text) {
  const rules = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (!depth) rules.push(text.slice(start, (start = index + 1)));
  }
  return rules;
}

async function mend(sheet) {
  const text = (await (await fetch(sheet.href)).text()).replace(/\/\*.*?\*\//gs, "");
  if (!text.includes(":has(")) return;
  const rules = rulesIn(text).map(rewrite);
  while (sheet.cssRules.length) sheet.deleteRule(0);
  for (const rule of rules) {
    try {
      sheet.insertRule(rule, sheet.cssRules.length);
    } catch {
      // One for another browser, which this one had dropped too.
    }
  }
}

function holds(element, selector) {
  if (!/^\s*[+~]/.test(selector)) return element.querySelector(`:scope ${selector}`);
  const place = [...element.parentElement.children].indexOf(element) + 1;
  return element.parentElement.querySelector(`:scope > :nth-child(${place}) ${selector}`);
}

const observer = new MutationObserver(markAll);

function markAll() {
  for (const { mark, subject, wanted } of tests.values()) {
    for (const element of document.querySelectorAll(`${subject}, [${mark}]`)) {
      element.toggleAttribute(mark, wanted.some((selector) => holds(element, selector)));
    }
  }
  observer.takeRecords();
}

async function standIn() {
  await Promise.allSettled([...document.styleSheets].filter((sheet) => sheet.href).map(mend));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  // A tick or the focus changes no attribute.
  for (const type of ["input", "change", "reset", "focusin", "focusout"]) {
    addEventListener(type, () => requestAnimationFrame(markAll), { capture: true });
  }
  // Before anything measures the page.
  for (const type of ["redrawn", "htmx:afterSwap"]) addEventListener(type, markAll, { capture: true });
  markAll();
  dispatchEvent(new Event("resize"));
}

if (!CSS.supports("selector(:has(*))")) standIn();
