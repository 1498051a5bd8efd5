// Sound, vibration and motion. Each does nothing when the player has turned it off.
import { recall } from "../net/memory.js";
import { Store } from "../net/store.js";
import { render } from "../vendor/preact.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {"sound" | "vibration" | "motion"} effect */
export const isOn = (effect) => recall(effect, effect !== "motion" || !calm.matches);

// Each sound is a waveform, the seconds of one note, and the notes in hertz.
/** @satisfies {Record<string, [OscillatorType, number, ...number[]]>} */
const SOUNDS = {
  turn: ["sine", 0.14, 659, 880],
  tick: ["square", 0.04, 990],
  card: ["triangle", 0.05, 330, 220],
  deal: ["triangle", 0.045, 300, 340, 380, 420, 460],
  good: ["sine", 0.09, 523, 659, 784],
  bad: ["sawtooth", 0.16, 196, 147],
  swoosh: ["sine", 0.035, 300, 400, 530, 700, 930],
  bite: ["sawtooth", 0.04, 170, 90, 150, 70],
  pop: ["sine", 0.05, 520, 1040],
  win: ["triangle", 0.15, 523, 659, 784, 1047, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;
let isLeftToScreen = false;

export const isAudioAwake = new Store(false);

/** Browsers keep silent until the page has been touched, so this may not work at once. */
export function wakeAudio() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  const note = () => isAudioAwake.set(audio?.state === "running");
  audio.onstatechange = note;
  audio.resume().then(note, note);
}

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio || isOn("sound")) && wakeAudio());
}

// iOS shows a button as pressed (:active) only on a page that listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

/** @param {boolean} isLeft */
export function leaveSoundToScreen(isLeft) {
  isLeftToScreen = isLeft;
}

/** The sound of something that the whole table sees, unless a shared screen plays those. @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isLeftToScreen) ownSound(name);
}

/** A sound for this device's player alone: their turn, or their own tap. @param {keyof typeof SOUNDS} name */
export function ownSound(name) {
  if (audio?.state !== "running" || !isOn("sound")) return;
  const [type, length, ...notes] = SOUNDS[name];
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * length;
    const voice = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type.startsWith("s") && type !== "sine" ? 0.05 : 0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length * 2);
  }
}

/** @param {number | number[]} pattern Milliseconds on, off, on. */
export function vibrate(pattern) {
  if (isOn("vibration") && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/**
 * Resolves when it ends or is cancelled, and at once if nothing may move. So never rely on it to leave a style behind.
 * CSS animations and transitions need no such care: base.css stops them under `html[data-still]`.
 * @type {(element: Element | null | undefined, keyframes: Keyframe[] | PropertyIndexedKeyframes, timing?: number | KeyframeAnimationOptions) => Promise<void>}
 */
export async function animate(element, keyframes, timing = 300) {
  if (!element || !isOn("motion") || document.hidden) return;
  const options = typeof timing === "number" ? { duration: timing } : timing;
  await element.animate(keyframes, { duration: 300, easing: "ease-out", ...options }).finished.catch(() => {});
}

/**
 * Flies a picture over the page, from the middle of one place to the middle of another, and then removes it.
 * @param {import("../vendor/preact.js").VNode<any>} picture It is put straight in `body`, so it must have its own size.
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} to
 * @param {{duration?: number, delay?: number, scale?: [number, number], turn?: number}} [options] `turn` is in degrees.
 */
export async function fly(picture, from, to, { duration = 450, delay = 0, scale = [1, 1], turn = 0 } = {}) {
  if (!isOn("motion")) return;
  const transform = [from, to].map((place, end) => {
    const { x, y, width, height } = place instanceof Element ? place.getBoundingClientRect() : place;
    return `translate(${x + width / 2}px,${y + height / 2}px) translate(-50%,-50%) scale(${scale[end]}) rotate(${end * turn}deg)`;
  });
  const holder = document.createElement("div");
  render(picture, holder);
  const [piece] = holder.children;
  piece.classList.add("flying");
  piece.setAttribute("aria-hidden", "true");
  document.body.append(piece);
  await animate(piece, { transform, visibility: ["visible", "visible"] }, { duration, delay, easing: "ease-in-out" });
  piece.remove();
}
