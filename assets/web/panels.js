// All that stands around the board: the title, the seats, what is happening, and the buttons.

import { button, byId, fill, html, prose, set, svg } from "./dom.js";
import { allows } from "./frames.js";

/** @import { Frame, Words } from "./types.js" */

const LEAVING = ["resign", "hand-over"];
/** Gold, when they may be pressed. */
const CALLED_FOR = ["join", "start", "claim", "stop", "rematch", "accept-draw"];
const BOLT = "M7 0 0 9h4.5L3 16l7-9H5.5z";

export const leaving = /** @type {HTMLDialogElement} */ (byId("leaving"));

/** @param {Words} words */
export function showWords(words) {
  document.documentElement.lang = words.language;
  for (const id of ["sound", "board", "position"]) set(byId(id), { "aria-label": words.texts[id] });
}

/** @param {Frame} frame @param {Words} words @param {Frame} played The game whose board is shown. */
export function showPanels(frame, words, played) {
  document.title = frame.urgent ? `● ${frame.title}` : frame.title;
  fill(byId("title"), [frame.title]);
  fill(byId("aside"), prose(played.aside ?? "", played.names));
  fill(
    byId("seats"),
    frame.seats.map((each) => chip(frame, words, each)),
  );
  set(byId("turn"), { class: frame.urgent ? "urgent" : undefined });
  fill(byId("status"), prose(frame.status, frame.names));
  fill(byId("news"), prose(played === frame ? frame.news : `${played.status}\n${played.news}`, played.names));
  /** @param {string} action */
  const sending = (action) => {
    const kind = CALLED_FOR.includes(action) ? "called-for" : undefined;
    const attributes = { class: kind, "aria-pressed": action === frame.chosen || undefined };
    return button(action, allows(frame, action), attributes, words.buttons[action] ?? "");
  };
  /** @param {string} purpose @param {string} label */
  const plain = (purpose, label) =>
    html("button", { type: "button", "data-dialog": purpose }, words.buttons[label] ?? "");
  fill(byId("actions"), (frame.buttons ?? []).map(sending));
  fill(
    byId("menu"),
    (frame.menu ?? []).map((action) => (action === "resign" ? plain("open", action) : sending(action))),
  );
  fill(byId("question"), prose(frame.question ?? "", frame.names));
  fill(byId("answers"), [
    plain("close", "cancel"),
    ...LEAVING.filter((each) => allows(frame, each)).map(sending),
  ]);
  if (!frame.question) leaving.close();
}

/** @param {Frame} frame @param {Words} words @param {Frame["seats"][number]} chip */
function chip(frame, words, { seat, standing, score }) {
  const [name = "", isMe] = [frame.names[seat], seat === frame.me];
  const bolt = svg(
    "svg",
    { viewBox: "0 0 10 16", role: "img", "aria-label": words.texts.live },
    svg("path", { d: BOLT }),
  );
  return html(
    "li",
    { class: isMe ? `${standing} me` : standing, title: name },
    ...(frame.live.includes(seat) ? [bolt] : []),
    html("bdi", {}, name),
    ...(isMe ? [html("span", { class: "unseen" }, ` (${words.texts.you}) `)] : []),
    ...(score === undefined ? [] : [html("b", {}, String(score))]),
  );
}
