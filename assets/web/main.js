// Starts the page, and joins the socket, the player's unanswered actions and the table.

import { Actions } from "./actions.js";
import { patched } from "./frames.js";
import { ownTexts, showConfirmation, showConnection, showRefusal } from "./notices.js";
import { openSession } from "./session.js";
import { Socket } from "./socket.js";
import { offerSound, play } from "./sound.js";
import { Table } from "./table.js";

/** @import { Frame, Message, Words } from "./types.js" */

/** @param {NonNullable<ReturnType<typeof openSession>>} session */
function start(session) {
  /** @type {Words} */
  let words;
  /** @type {Frame} As the server has it. */
  let frame;
  /** @type {Table | undefined} */
  let table;
  let isConnected = false;
  const socket = new Socket(session.hello, { receive, lost });
  const actions = new Actions((message) => socket.send(message));

  /** @param {Message} message */
  function receive(message) {
    if (message.words) {
      words = message.words;
      session.admitted();
    }
    if (message.bye) lost(message.bye);
    if (!message.frame) return;
    frame = patched(isConnected ? frame : {}, message.frame);
    table ??= new Table(frame, words, act);
    table.clock.adjust(message.now ?? 0);
    if (!isConnected) {
      isConnected = true;
      showConnection("");
      actions.resend();
    }
    if (message.done && actions.answer(message.done, Boolean(message.refused), frame) && message.refused) {
      showRefusal(message.refused, frame.names);
      play("refused");
    }
    if (message.confirmed) showConfirmation(message.confirmed);
    table.show(actions.predict(frame, words));
  }

  function lost(text = words?.texts.offline ?? ownTexts.offline) {
    isConnected = false;
    showConnection(text);
    table?.show({ ...actions.predict(frame, words), moves: [], legal: [], usable: [], clock: undefined });
  }

  /** @param {string} action */
  function act(action) {
    showRefusal("");
    actions.add(action, frame, actions.predict(frame, words));
    table?.show(actions.predict(frame, words));
  }
}

const session = openSession();
if (session) start(session);
else showConnection(ownTexts.noLink);
offerSound();
addEventListener("hashchange", () => location.reload());
