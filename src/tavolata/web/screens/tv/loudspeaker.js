// A shared screen plays the sounds and the voice for the whole room, once its browser lets it.
import { remember } from "../../net/memory.js";
import { Button, Icon } from "../../ui/controls.js";
import { applyPreferences, preferences } from "../../ui/display.js";
import { isAudioAwake, isOn, sound, wakeAudio } from "../../ui/effects.js";
import { useChange, useStore } from "../../ui/hooks.js";
import { hasVoices, hush, isVoiceOn, sayNow } from "../../ui/speech.js";
import { translator } from "../../ui/words.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../table/table.js").Table} Table */

const t = translator("screens/tv");
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const SOUNDING = `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`;
const SILENT = `${SPEAKER}M16 9l6 6M22 9l-6 6`;

/** What can really be heard from this device. Many TVs have speech, but no voice installed for it. */
function useAudible() {
  useStore(preferences);
  const isAwake = useStore(isAudioAwake);
  const canSay = useStore(hasVoices);
  return { isAwake, canSay, sound: isAwake && isOn("sound"), voice: isAwake && canSay && isVoiceOn() };
}

/** Tells the table what this screen plays, and again on each new socket. @param {{table: Table}} props */
export function Loudspeaker({ table }) {
  const audible = useAudible();
  useLayoutEffect(wakeAudio, []);
  useLayoutEffect(() => {
    if (!table.trouble) table.tell({ type: "loudspeaker", sound: audible.sound, voice: audible.voice });
  }, [audible.sound, audible.voice, table.trouble]);
  useChange(audible.sound, () => sound("good"));
  return table.game && !audible.isAwake && isOn("sound") ? h(CornerPrompt, null) : null;
}

/** Once the cards are dealt, all that it has is the stage's corner, under the menu. */
function CornerPrompt() {
  const button = { class: "button shell-wake", "aria-label": t("wake"), title: t("wake"), onPress: wakeAudio };
  return h(
    "aside",
    { class: "shell-sound-prompt", "aria-label": t("settings.sound") },
    h(Button, button, h(Icon, { icon: SILENT }), "OK"),
  );
}

/** It needs no focus: any key of a remote, or a tap anywhere, does the same. */
function Prompt() {
  return h(Button, { class: "button shell-wake", onPress: wakeAudio }, h(Icon, { icon: SILENT }), t("wake"));
}

/** The prompt and then, in its place, the switches. */
export function SoundButtons() {
  const audible = useAudible();
  if (!audible.isAwake && isOn("sound")) return h(Prompt, null);

  /** @param {"sound" | "voice"} name */
  function toggle(name) {
    const isWanted = !audible[name];
    remember(name, isWanted);
    applyPreferences();
    if (name !== "voice") return;
    if (isWanted) sayNow(t("settings.voice.on"));
    else hush();
  }
  const button = (/** @type {"sound" | "voice"} */ name) =>
    h(
      Button,
      { key: name, "aria-pressed": audible[name], onPress: () => toggle(name) },
      h(Icon, { icon: audible[name] ? SOUNDING : SILENT }),
      t(`settings.${name}`),
    );
  return [button("sound"), audible.canSay && button("voice")];
}
