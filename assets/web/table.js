// Shows frames, and passes on what the player does to them.

import { Board, describeStack } from "./board.js";
import { Clock } from "./clock.js";
import { byId, fill, set } from "./dom.js";
import { allows } from "./frames.js";
import { Gestures } from "./gestures.js";
import { focusOn, keepOneStop, listenToKeys } from "./keyboard.js";
import { showRefusal } from "./notices.js";
import { fitTexts, ranking, showDialog, showPanels, showWords } from "./panels.js";
import { play } from "./sound.js";
import { hold, holdingChangedButtons, isHeld } from "./taps.js";
import { triovision } from "./triovision.js";
import { twinwin } from "./twinwin.js";

/** @import { Frame, Words } from "./types.js" */

const LOOKS = { twinwin, triovision };
const [stage, board, holdings] = [byId("stage"), byId("board"), byId("holdings")];

export class Table {
  clock = new Clock(byId("clock"));
  #frame;
  /** The game on the board. A rematch's lobby leaves the last one there, for those who are still looking. */
  #played;
  #words;
  #look;
  #board;
  #gestures;

  /** @param {Frame} frame @param {Words} words @param {(action: string) => void} act */
  constructor(frame, words, act) {
    this.#frame = this.#played = frame;
    this.#words = words;
    this.#look = LOOKS[frame.game];
    this.#board = new Board(board, this.#look, words);
    this.#gestures = new Gestures(board, {
      frame: () => this.#frame,
      spaceAt: (point) => this.#board.spaceAt(point),
      act,
      needsCard: () => showRefusal(words.texts["name-card-first"] ?? ""),
      changed: () => this.#drawBoard(),
    });
    showWords(words);
    listenToKeys([board, holdings]);
    addEventListener("click", (event) => this.#press(event, act));
    new ResizeObserver(() => this.#drawBoard()).observe(stage);
    addEventListener("resize", fitTexts);
  }

  /** @param {Frame} frame */
  show(frame) {
    holdingChangedButtons(() => this.#draw(frame));
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const [before, words] = [this.#frame, this.#words];
    const played = frame.rematch && this.#played.phase === "ended" ? this.#played : frame;
    [this.#frame, this.#played] = [frame, played];
    set(byId("table"), {
      hidden: undefined,
      class: `${frame.game} ${played.board ? played.phase : "lobby"}`,
    });
    showPanels(frame, words, played);
    this.clock.show(frame.clock, Boolean(frame.urgent));
    const hadFocus = holdings.contains(document.activeElement);
    fill(holdings, played.ranking ? [ranking(played.ranking)] : this.#look.holdings(played, words));
    fitTexts();
    const stacks = words.spaces.map((space) => describeStack(played, words, space)).filter(Boolean);
    fill(byId("position"), [[...stacks, ...this.#look.describeCards(played, words)].join("; ")]);
    this.#gestures.follow(frame);
    this.#drawBoard();
    for (const group of [board, holdings]) keepOneStop(group);
    if (hadFocus && !holdings.contains(document.activeElement)) focusOn(holdings);
    if (frame.phase === "ended" && before.phase === "playing") play("end");
    else if ((frame.urgent && !before.urgent) || (frame.offer && !before.offer)) play("turn");
  }

  #drawBoard() {
    if (this.#board.show(this.#played, stage.getBoundingClientRect(), this.#gestures.held)) play("move");
  }

  /** @param {MouseEvent} event @param {(action: string) => void} act */
  #press(event, act) {
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    const { do: action, dialog } = pressed?.dataset ?? {};
    if (!pressed || (action ?? dialog) === undefined || isHeld(pressed)) return;
    // A piece in hand would be moved by a stray tap as the dialog closes.
    if (dialog) this.#gestures.letGo();
    holdingChangedButtons(() => showDialog(dialog));
    if (!(action && allows(this.#frame, action))) return;
    hold(pressed);
    act(action);
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard && action.startsWith("card ")) focusOn(board);
  }
}
