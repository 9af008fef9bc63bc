// Reads a frame. What is legal is always the server's word.

/** @import { Frame } from "./types.js" */

/** JSON Merge Patch. @param {any} old @param {any} changes @returns {any} */
export function patched(old, changes) {
  if (typeof changes !== "object" || Array.isArray(changes)) return changes;
  const merged = { ...old };
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) delete merged[name];
    else merged[name] = patched(merged[name], value);
  }
  return merged;
}

/** @param {Frame} frame @param {string} source */
export function targetsOf(frame, source) {
  return (frame.moves ?? []).flatMap(([sources, targets]) =>
    sources.split(" ").includes(source) ? targets.split(" ") : [],
  );
}

/** @param {Frame} frame @param {string} action */
export function allows(frame, action) {
  const [verb, first = "", second = ""] = action.split(" ");
  if (verb === "move") return Boolean(frame.moving) && targetsOf(frame, first).includes(second);
  if (verb === frame.verb) return Boolean(frame.usable?.includes(Number(first)));
  return Boolean(frame.legal?.includes(action));
}
