// Sounds and vibrations. The notes are made here, so there is nothing to download.

import { recall, remember } from "../storage";

let context: AudioContext | undefined;
let isOn = true;

export const isSoundOn = (): boolean => recall("sound", isOn);
export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function switchSound(on: boolean): void {
  remember("sound", (isOn = on));
  wakeSound();
}

/** A browser lets a page start its sound only in answer to a touch or a key. */
export function wakeSound(): void {
  if (!isSoundOn() || !("AudioContext" in self)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

/** The notes are semitones above the C over middle C, and times are seconds. */
function play(notes: number[], apart: number, length: number, volume = 0.12): void {
  if (!isSoundOn() || context?.state !== "running") return;
  for (const [place, note] of notes.entries()) {
    const start = context.currentTime + place * apart;
    const tone = new OscillatorNode(context, {
      type: "triangle",
      frequency: 523.25 * 2 ** (note / 12),
    });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
    level.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

function vibrate(pattern: number[]): void {
  if (isSoundOn() && !wantsStillness() && context && "vibrate" in navigator)
    navigator.vibrate(pattern);
}

export const signals = {
  /** Its worth is from 1 to 4. */
  found(worth: number): void {
    play([0, 4, 7, 12, 16].slice(0, worth + 1), 0.06, 0.12 + 0.06 * worth);
    vibrate(Array.from({ length: 2 * worth - 1 }, () => 10 + 10 * worth));
  },
  refused: (): void => play([-17], 0, 0.12, 0.1),
  tick: (secondsLeft: number): void => play([secondsLeft <= 3 ? 14 : 7], 0, 0.06, 0.08),
  success(): void {
    play([0, 4, 7, 12, 7, 12, 16], 0.11, 0.4);
    vibrate([60, 50, 60, 50, 160]);
  },
};
