// Counts down to the server's deadline, or up from a solo game's start. Only the server decides when time has run out.

import { fill, set } from "./dom.js";
import { play } from "./sound.js";

const SHORT_SECONDS = 5;

export class Clock {
  /** @type {import("./types.js").Frame["clock"]} */
  #timing;
  #isMine = false;
  #serverAhead = 0;
  #timer = 0;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {number} now The server's time, in seconds. */
  adjust(now) {
    this.#serverAhead = now - Date.now() / 1000;
  }

  /** @param {import("./types.js").Frame["clock"]} timing @param {boolean} isMine */
  show(timing, isMine) {
    [this.#timing, this.#isMine] = [timing, isMine];
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#timer);
    const { seconds = 0, ends, since } = this.#timing ?? {};
    const now = this.#serverAhead + Date.now() / 1000;
    if (since) return this.#countUp(Math.max(0, now - since));
    const left = Math.max(0, ends ? ends - now : seconds);
    const whole = Math.ceil(left - 0.05);
    const [text, isShort] = [this.#timing ? digits(whole) : "", this.#isMine && whole <= SHORT_SECONDS];
    if (isShort && ends && text !== this.#element.textContent) play("tick");
    fill(set(this.#element, { class: isShort ? "short" : undefined }), text ? [text] : []);
    if (ends && whole > 0) this.#timer = setTimeout(() => this.#tick(), (left - whole + 1) * 1000);
  }

  /** @param {number} played */
  #countUp(played) {
    fill(set(this.#element, { class: undefined }), [digits(Math.floor(played + 0.05))]);
    this.#timer = setTimeout(() => this.#tick(), (Math.floor(played + 0.05) + 1 - played) * 1000);
  }
}

/** @param {number} seconds */
function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, Math.abs(seconds % 60)];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}
