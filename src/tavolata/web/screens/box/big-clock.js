// Twenty seconds and a count of five, which any tap starts again.
import { Clock, useTimeLeft } from "../../ui/clock.js";
import { IconButton } from "../../ui/controls.js";
import { sound, vibrate } from "../../ui/effects.js";
import { useChange, useWindowEvent } from "../../ui/hooks.js";
import { announce } from "../../ui/messages.js";
import { isSettling } from "../../ui/tap-guard.js";
import { h } from "../../vendor/preact.js";
import { Countdown } from "../game/cues.js";
import { t } from "./words.js";

/** @import { Time } from "../../ui/clock.js" */

const TURN_MS = 25_000;
const COUNTDOWN_MS = 5000;
const STOP = "M7 7h10v10H7z";

/** @type {(running: boolean) => Time} */
export function freshTime(running) {
  return { left_ms: TURN_MS, total_ms: TURN_MS, countdown_ms: COUNTDOWN_MS, at: performance.now(), running };
}

/** @param {{time: Time, onChange: (time: Time) => void}} props */
export function BigClock({ time, onChange }) {
  const isOut = useTimeLeft(time) === 0;
  useChange(isOut, () => {
    if (!isOut) return;
    sound("bad");
    vibrate(300);
    announce(t("clock.out"));
  });
  function restart() {
    sound("pop");
    onChange(freshTime(true));
  }
  // A hand that holds cards aims badly, so the tablecloth counts too.
  useWindowEvent("click", ({ target }) => {
    const isCloth = target.closest("main") && !target.closest("button, .panel");
    if (isCloth && time.running && !isSettling()) restart();
  });
  const hint = t(time.running ? "clock.restart" : "clock.start");
  return h(
    "div",
    { class: "box-clock" },
    h(
      "button",
      { type: "button", onClick: restart },
      h(Clock, { time }),
      h("span", null, isOut && h("b", { class: "problem" }, t("clock.out"), " "), hint),
    ),
    time.running &&
      h(IconButton, {
        class: "button round",
        label: t("clock.stop"),
        icon: STOP,
        onPress: () => onChange(freshTime(false)),
      }),
    h(Countdown, { wait: time, isOwn: true }),
  );
}
