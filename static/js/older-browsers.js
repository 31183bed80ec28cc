// What iOS 15.4 or Chrome 100 lacks, and the pages need.

import "./has.js";

HTMLFormElement.prototype.requestSubmit ??= function () {
  if (!this.reportValidity()) return;
  if (this.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))) this.submit();
};

// The style sheet keeps the pointer out of what is inert. This keeps the keyboard out.
if (!("inert" in HTMLElement.prototype)) {
  for (const type of ["click", "beforeinput"]) {
    addEventListener(type, (event) => {
      if (!event.target.closest?.("[inert]")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true });
  }
}

export function giveUpAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
