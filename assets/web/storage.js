// What this browser remembers. Where storage is forbidden the page still works, until it is reloaded.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`twinvision-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`twinvision-${key}`, JSON.stringify(value));
  } catch {
    // Nothing depends on it.
  }
}
