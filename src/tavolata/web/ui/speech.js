// A voice, through the browser's own speech, for players who do not read.
import { LANGUAGES } from "../locales/languages.js";
import { recall } from "../net/memory.js";
import { Store } from "../net/store.js";
import { language } from "./words.js";

/** A string is in the screen's language. @typedef {string | {text: string, language: import("../locales/languages.js").LanguageCode}} Part */

/** With more than this waiting, the voice has fallen behind the game and skips to the latest. */
const MOST_WAITING = 5;

/** @type {Set<SpeechSynthesisUtterance>} */
const waiting = new Set();
let isOnByDefault = false;
let isLeftToScreen = false;

export const canSpeak = () => "speechSynthesis" in globalThis;

/** A browser may find its voices late, or have none. */
export const hasVoices = new Store(canSpeak() && speechSynthesis.getVoices().length > 0);
if (canSpeak()) speechSynthesis.onvoiceschanged = () => hasVoices.set(speechSynthesis.getVoices().length > 0);

export const isVoiceOn = () => recall("voice", isOnByDefault);

/** What holds until the device's owner has chosen. @param {boolean} isOn */
export function setVoiceDefault(isOn) {
  isOnByDefault = isOn;
}

/** @param {boolean} isLeft */
export function leaveVoiceToScreen(isLeft) {
  isLeftToScreen = isLeft;
}

/** Says what the whole table is told, if the voice is on and no shared screen says it. @param {...Part} parts */
export function say(...parts) {
  if (!isLeftToScreen) sayOwn(...parts);
}

/** Says what is meant for this device's player, if the voice is on. @param {...Part} parts */
export function sayOwn(...parts) {
  if (!canSpeak() || !isVoiceOn()) return;
  if (waiting.size > MOST_WAITING) hush();
  for (const part of parts) utter(part);
}

/** Says at once what the player has asked to hear, even with the voice off. @param {...Part} parts */
export function sayNow(...parts) {
  if (!canSpeak()) return;
  hush();
  for (const part of parts) utter(part);
}

export function hush() {
  waiting.clear();
  if (canSpeak()) speechSynthesis.cancel();
}

/** @param {Part} part */
function utter(part) {
  const { text, language: code } = typeof part === "string" ? { text: part, language: language.value } : part;
  if (!text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = LANGUAGES[code].tag;
  utterance.onend = () => waiting.delete(utterance);
  utterance.onerror = () => waiting.delete(utterance);
  waiting.add(utterance);
  speechSynthesis.speak(utterance);
}

// Safari on an iPhone speaks only after it has once spoken during a tap.
globalThis.addEventListener?.("click", () => canSpeak() && speechSynthesis.speak(new SpeechSynthesisUtterance("")), {
  once: true,
});
