// All that stands around the board: the title, the seats, what is happening, and the buttons.

import { button, byId, fill, html, prose, set, svg } from "./dom.js";
import { allows } from "./frames.js";

/** @import { Frame, Words } from "./types.js" */

const LEAVING = ["resign", "hand-over"];
/** Gold, when they may be pressed. */
const CALLED_FOR = ["join", "start", "claim", "stop", "rematch", "share", "accept-draw"];
const BOLT = "M7 0 0 9h4.5L3 16l7-9H5.5z";

const leaving = /** @type {HTMLDialogElement} */ (byId("leaving"));

/** @param {Words} words */
export function showWords(words) {
  document.documentElement.lang = words.language;
  for (const id of ["sound", "board", "position"]) set(byId(id), { "aria-label": words.texts[id] });
  set(byId("help"), { "aria-label": words.texts.rules });
  fill(byId("close"), [words.texts.close ?? ""]);
  fill(
    byId("rules-text"),
    (words.rules ?? []).map((rule) => html("p", {}, ...prose(rule, {}))),
  );
}

/** Opens the dialog with this id, and closes any other. @param {string} [id] */
export function showDialog(id) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.id === id) dialog.showModal();
    else dialog.close();
  }
}

/** A text that is too long for its place is set smaller, so that the board need not move for it. */
export function fitTexts() {
  for (const element of ["heading", "offer", "status", "news"].map(byId)) {
    element.classList.remove("tight");
    const overflows =
      element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth;
    element.classList.toggle("tight", overflows);
  }
}

/** @param {Frame} frame @param {Words} words @param {Frame} played The game whose board is shown. */
export function showPanels(frame, words, played) {
  document.title = frame.urgent || frame.offer ? `● ${frame.title}` : frame.title;
  fill(byId("title"), [frame.title]);
  fill(byId("aside"), prose(played.aside ?? "", played.names));
  fill(byId("watching"), frame.watching ? [words.texts.watching ?? ""] : []);
  fill(
    byId("seats"),
    frame.seats.map((each) => chip(frame, words, each)),
  );
  set(byId("turn"), { class: frame.urgent ? "urgent" : frame.phase === "ended" ? "verdict" : undefined });
  fill(byId("status"), prose(frame.status, frame.names));
  fill(byId("news"), prose(played === frame ? frame.news : `${played.status}\n${played.news}`, played.names));
  /** @param {string} action */
  const sending = (action) => {
    const kind = CALLED_FOR.includes(action) ? "called-for" : undefined;
    const attributes = { class: kind, "aria-pressed": action === frame.chosen || undefined };
    return button(action, allows(frame, action), attributes, words.buttons[action] ?? "");
  };
  /** @param {string} dialog The one that it opens, if any. @param {string} label */
  const plain = (dialog, label) =>
    html("button", { type: "button", "data-dialog": dialog }, words.buttons[label] ?? "");
  fill(byId("actions"), (frame.buttons ?? []).map(sending));
  const menu = frame.menu ?? [];
  const accepting = menu.filter((action) => CALLED_FOR.includes(action));
  fill(
    byId("offer"),
    frame.offer ? [html("p", {}, ...prose(frame.offer, frame.names)), ...accepting.map(sending)] : [],
  );
  fill(
    byId("menu"),
    menu
      .filter((action) => !accepting.includes(action))
      .map((action) => (action === "resign" ? plain("leaving", action) : sending(action))),
  );
  fill(byId("question"), prose(frame.question ?? "", frame.names));
  fill(byId("answers"), [plain("", "cancel"), ...LEAVING.filter((each) => allows(frame, each)).map(sending)]);
  if (!frame.question) leaving.close();
}

/** @param {NonNullable<Frame["ranking"]>} ranking */
export function ranking({ heading, rows }) {
  const items = rows.map(({ name, result, own }, at) =>
    html("li", { "aria-current": own || undefined }, `${at + 1}.`, html("bdi", {}, name), result),
  );
  return html("section", { class: "ranking" }, html("h2", {}, heading), html("ol", {}, ...items));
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
