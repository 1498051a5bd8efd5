// What tells players to act or to wait, whatever the game: the call, the countdown, the curtain and the pause.
import { Creature } from "../../art/creatures.js";
import { Clock, useTimeLeft } from "../../ui/clock.js";
import { Button, Icon } from "../../ui/controls.js";
import { ownSound, sound, vibrate } from "../../ui/effects.js";
import { announce, layers } from "../../ui/messages.js";
import { banner, closeSheets } from "../../ui/sheet.js";
import { sayOwn } from "../../ui/speech.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** Calls the player to each new `question`. @type {(question: string, words: string | undefined, seat: number | null, isOwnDoing: boolean) => void} */
export function useTurnCall(question, words, seat, isOwnDoing) {
  const lastSeat = useRef(/** @type {number | null} */ (null));
  useLayoutEffect(() => {
    const isLooking = isOwnDoing && seat === lastSeat.current;
    lastSeat.current = seat;
    if (!words || isLooking) return;
    ownSound("turn");
    vibrate([70, 60, 70]);
    sayOwn(words);
    if (!layers.value.length) announce(words);
  }, [question]);
}

/** While the game waits for this device, any sheet says so, with the clock. @type {(words: string | undefined, wait: import("../../games/contract.js").Wait | null) => void} */
export function useTurnBanner(words, wait) {
  useLayoutEffect(() => {
    if (!words) return;
    const back = h(Button, { class: "button primary", onPress: closeSheets }, t("turn.go"));
    banner.set(h("div", { class: "shell-turn" }, h(Clock, { time: wait }), h("p", { role: "alert" }, words), back));
    return () => banner.set(null);
  }, [words, wait]);
}

/** Ticks through the last seconds. It draws nothing. @param {{wait: import("../../ui/clock.js").Time | null, isOwn: boolean}} props */
export function Countdown({ wait, isOwn }) {
  const left = useTimeLeft(wait);
  const second = wait?.running && left && left <= wait.countdown_ms ? Math.ceil(left / 1000) : 0;
  useLayoutEffect(() => {
    if (!second) return;
    sound("tick");
    if (isOwn) vibrate(30);
  }, [second]);
  useLayoutEffect(() => {
    if (second && isOwn) announce(t("seconds_left", { count: second }));
  }, [!second]);
  return null;
}

/** @param {{text: string}} props */
function CoverHeading({ text }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return h("h2", { ref: heading, tabIndex: -1 }, text);
}

/** @param {{table: import("../table/table.js").Table}} props */
export function PauseCover({ table: { room, you, game, ask } }) {
  const isIdle = room.paused === "idle";
  const canResume = you.host || (isIdle && !!game?.hands.length);
  const isOwnPause = room.people.some(({ id, name }) => name === room.paused_by && you.people.includes(id));
  const why = isIdle ? t("pause.idle") : t("pause.host", { name: room.paused_by ?? "" });
  return h(
    "div",
    { class: "shell-pause shell-centred" },
    h(Icon, { icon: "pause" }),
    h(CoverHeading, { text: t("pause.title") }),
    (isIdle || !isOwnPause) && h("p", null, why),
    canResume && h(Button, { class: "button primary big", onPress: () => ask({ type: "resume" }) }, t("pause.resume")),
  );
}

/** @param {{seat: import("../../types/table.js").SeatView, onLift: () => void}} props */
export function Curtain({ seat, onLift }) {
  return h(
    "div",
    { class: "shell-curtain shell-centred" },
    h("div", { class: "shell-figure" }, h(Creature, { parts: seat.avatar })),
    h(CoverHeading, { text: t("curtain.pass", { name: seat.name }) }),
    h(Button, { class: "button big", onPress: onLift }, t("curtain.lift")),
  );
}
