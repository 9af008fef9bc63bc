// A few short tones, made here so that there is nothing to download, and their switch.

import { byId, set } from "./dom.js";
import { recall, remember } from "./storage.js";

/** In hertz, one after the other. */
const TUNES = { move: [330], turn: [523, 784], refused: [196, 147], tick: [880], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.09;

let isOn = recall("sound") ?? true;
/** @type {AudioContext | null} */
let audio = null;

/** A browser allows sound only once the page has been touched. */
export function offerSound() {
  const toggle = set(byId("sound"), { "aria-pressed": isOn });
  toggle.addEventListener("click", () => {
    isOn = !isOn;
    remember("sound", isOn);
    set(toggle, { "aria-pressed": isOn });
  });
  addEventListener("click", () => {
    if (!isOn) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!isOn || audio?.state !== "running") return;
  for (const [at, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
