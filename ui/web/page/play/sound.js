// Sounds, made here from a few tones. All but "won" have their freedesktop.org names.

/** A tone's pitch in hertz, its start and length in seconds, and its loudness.
 * @typedef {[number, number, number, number]} Tone */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  "audio-volume-change": [[210, 0, 0.09, 0.5], [1150, 0, 0.03, 0.2]],
  "service-login": [[392, 0, 0.18, 0.25], [587, 0.12, 0.35, 0.25]],
  "message-new-instant": [[784, 0, 0.15, 0.25], [1047, 0.11, 0.3, 0.25]],
  "message": [[988, 0, 0.2, 0.18]],
  "dialog-warning": [[880, 0, 0.09, 0.3], [880, 0.16, 0.09, 0.3], [880, 0.32, 0.09, 0.3]],
  "complete": [[392, 0, 0.5, 0.2], [523, 0, 0.5, 0.2]],
  "won": [[659, 0.15, 0.25, 0.2], [784, 0.3, 0.25, 0.2], [1047, 0.45, 0.7, 0.25]],
};
const ATTACK = 0.004;
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let context;

/** A browser allows sound only from a tap or a key, and again after the screen has been locked. */
export function unlockSound() {
  context = context ?? (window.AudioContext && new AudioContext());
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** Nothing is kept for later, when it would be stale.
 * @param {string | null} name */
export function playSound(name) {
  if (context?.state !== "running") return;
  for (const [pitch, delay, length, loudness] of SOUNDS[name ?? ""] ?? []) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
