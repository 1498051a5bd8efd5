// A device leaves to a shared screen what that plays for the whole room, unless its owner is too far away to hear it.
import { recall, remember } from "../../net/memory.js";
import { applyPreferences, preferences } from "../../ui/display.js";
import { leaveSoundToScreen } from "../../ui/effects.js";
import { SwitchField } from "../../ui/fields.js";
import { useStore } from "../../ui/hooks.js";
import { leaveVoiceToScreen } from "../../ui/speech.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../net/table-state.js").TableState} TableState */

const isFarAway = () => recall("far_away", false);

/** Whether another device plays this for the room. @type {(state: TableState, what: "sound" | "voice") => boolean} */
const isOnScreen = ({ room, you }, what) => !you.screen && !!room?.screens.some((screen) => screen[what]);

/** It takes effect while drawing, before any part of the game has something to say. @param {TableState} state */
export function useRoomSound(state) {
  useStore(preferences);
  leaveSoundToScreen(isOnScreen(state, "sound") && !isFarAway());
  leaveVoiceToScreen(isOnScreen(state, "voice") && !isFarAway());
  useLayoutEffect(
    () => () => {
      leaveSoundToScreen(false);
      leaveVoiceToScreen(false);
    },
    [],
  );
}

/** Shown only while a shared screen can be heard. @param {{table: TableState}} props */
export function FarAwayField({ table }) {
  useStore(preferences);
  /** @param {boolean} isFar */
  function choose(isFar) {
    remember("far_away", isFar);
    applyPreferences();
  }
  if (!isOnScreen(table, "sound") && !isOnScreen(table, "voice")) return null;
  return h(SwitchField, { label: t("far_away"), note: t("far_away.note"), value: isFarAway(), onChange: choose });
}
