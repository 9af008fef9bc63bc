// Turns the link in the address into a session, which a reload or a second tap on the link finds again.

import { recall, remember } from "./storage.js";

const SECRET = /^[\w-]{43}$/;
const HANDLE_LENGTH = 8;
const MOST_KEPT = 50;

/** @typedef {{session: string, link?: string}} Hello */

/** @param {number} bytes */
export function randomText(bytes) {
  const text = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes))));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The secret leaves the address bar, so that a screenshot or a copied address gives nothing away. */
export function openSession() {
  // A link pasted from a chat may have brought a bracket or a full stop along.
  const fragment = /^#([\w-]*)/.exec(location.hash)?.[1] ?? "";
  const handle = fragment.slice(0, HANDLE_LENGTH);
  const known = kept().find(([each]) => each === handle)?.[1];
  const hello = known ?? (SECRET.test(fragment) ? { session: randomText(32), link: fragment } : null);
  if (!hello) return null;
  const keep = () => {
    const others = kept().filter(([each]) => each !== handle);
    remember("sessions", [[handle, hello], ...others].slice(0, MOST_KEPT));
  };
  keep();
  history.replaceState(null, "", `#${handle}`);
  return {
    hello,
    admitted() {
      delete hello.link;
      keep();
    },
  };
}

/** @returns {[string, Hello][]} The latest first. */
function kept() {
  return recall("sessions") ?? [];
}
