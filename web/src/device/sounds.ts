/** Synthesises the table's sounds. A browser stays silent until the page has been touched. */

import { settings } from "./settings";

/** Each note's pitch in hertz, its start and its length in seconds, and its loudness. */
const TUNES = {
  turn: [
    [659, 0, 0.5, 0.05],
    [880, 0.12, 0.7, 0.05],
  ],
  card: [
    [1900, 0, 0.02, 0.02],
    [240, 0.01, 0.06, 0.05],
  ],
  joker: [
    [147, 0, 1.6, 0.07],
    [208, 0.18, 1.6, 0.05],
  ],
  scene: [
    [196, 0, 1.2, 0.05],
    [294, 0.14, 1.2, 0.04],
  ],
  win: [
    [392, 0, 0.4, 0.05],
    [494, 0.1, 0.4, 0.05],
    [587, 0.2, 0.9, 0.06],
  ],
  loss: [
    [233, 0, 0.5, 0.06],
    [175, 0.22, 1, 0.07],
  ],
  chip: [
    [2640, 0.9, 0.12, 0.04],
    [3150, 0.97, 0.25, 0.03],
    [330, 1, 0.9, 0.05],
  ],
  harm: [
    [110, 0, 0.25, 0.14],
    [104, 0.02, 0.4, 0.1],
  ],
  shot: [
    [1400, 0, 0.04, 0.12],
    [170, 0, 0.16, 0.2],
    [62, 0.01, 0.7, 0.2],
  ],
  knell: [0, 1.8, 3.6].flatMap((start) => [
    [131, start, 2.6, 0.1] as const,
    [311, start, 1.8, 0.04] as const,
  ]),
} as const;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

// Safari starts an AudioContext only during a tap or a key press.
for (const touch of ["click", "keydown"]) {
  addEventListener(touch, () => {
    if (!settings().sounds || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** Plays a sound, unless sounds are off or the page has not been touched yet. */
export function sound(name: Sound): void {
  if (!settings().sounds || audio?.state !== "running") return;
  for (const [frequency, wait, seconds, loudness] of TUNES[name]) {
    const start = audio.currentTime + wait;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.0001, start + seconds);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}
