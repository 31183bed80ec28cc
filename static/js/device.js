// What this browser remembers for itself. With storage switched off, it lasts as long as the page.

const inPage = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`tablee:${name}`));
  } catch {
    return inPage.get(name) ?? null;
  }
}

export function remember(name, value) {
  inPage.set(name, value);
  try {
    localStorage.setItem(`tablee:${name}`, JSON.stringify(value));
  } catch {
    // It is full, or switched off.
  }
}
