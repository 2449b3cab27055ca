// What this phone remembers by itself: small preferences, never names or secrets.
// A browser may refuse storage, and then they last until the page is closed.

const remembered = new Map();

export function recall(key, otherwise) {
  if (remembered.has(key)) return remembered.get(key);
  try {
    return JSON.parse(localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    remembered.set(key, value);
  }
}
