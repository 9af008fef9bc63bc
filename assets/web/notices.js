// What the page says of its connection, and of an action that was refused or whose effect is elsewhere.

import { byId, fill, html, prose } from "./dom.js";

const REFUSAL_MS = 5000;
const [connection, refusal] = [byId("connection"), byId("refusal")];
let timer = 0;

/** In the browser's language, until the server has given the player's. */
export const ownTexts = {
  offline: connection.dataset.offline ?? "",
  noLink: connection.dataset.noLink ?? "",
};

/** @param {string} text Empty while all is well. */
export function showConnection(text) {
  fill(connection, text ? prose(text, {}) : []);
  document.body.classList.toggle("offline", Boolean(text));
}

/** @param {string} text Empty to clear it. @param {Record<string, string>} [names] */
export function showRefusal(text, names = {}) {
  fill(refusal, text ? [html("span", {}, ...prose(text, names))] : []);
  refusal.classList.remove("confirmation");
  clearTimeout(timer);
  if (text) timer = setTimeout(() => showRefusal(""), REFUSAL_MS);
}

/** @param {string} text */
export function showConfirmation(text) {
  showRefusal(text);
  refusal.classList.add("confirmation");
}
