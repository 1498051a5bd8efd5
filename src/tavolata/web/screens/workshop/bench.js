// The creature being made, and how it moves.
import { Creature } from "../../art/creatures.js";
import { IconButton } from "../../ui/controls.js";
import { animate, ownSound, vibrate } from "../../ui/effects.js";
import { translator } from "../../ui/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { KINDS } from "./mix.js";

/** @typedef {{current: HTMLDivElement | null}} Stage */
/** Null stands for a part that is still to be found. @typedef {readonly (number | null)[]} Worn */

const t = translator("screens/workshop");
const SWIPE_PX = 30;
const SPRINKLES = 28;

/**
 * With `onTurn`, arrows and swipes change each part.
 * @param {{stage: Stage, parts: Worn, caption: string, onTurn?: (place: number, by: number) => void}} props
 */
export function Bench({ stage, parts, caption, onTurn }) {
  const side = useEntrances(stage, parts);
  const swipe = useRef({ x: 0, place: 0 });

  /** @type {(place: number, by: number) => void} */
  function turn(place, by) {
    side.current = by;
    onTurn?.(place, by);
  }

  /** @param {PointerEvent} event */
  function onPointerDown({ clientX, clientY }) {
    const rows = [...(stage.current?.querySelectorAll(".ws-row") ?? [])];
    const above = rows.filter((row) => row.getBoundingClientRect().top <= clientY);
    swipe.current = { x: clientX, place: Math.max(0, above.length - 1) };
  }

  /** @param {PointerEvent} event */
  function onPointerUp({ clientX }) {
    const moved = swipe.current.x - clientX;
    if (onTurn && Math.abs(moved) > SWIPE_PX) turn(swipe.current.place, Math.sign(moved));
  }

  const missing = KINDS.filter((_, place) => parts[place] === null).join(" ");
  const touches = { onClick: () => tickle(stage), onPointerDown, onPointerUp };
  const model = h(
    "button",
    { type: "button", class: "ws-model", "aria-label": t("tickle"), "data-missing": missing, ...touches },
    h(Creature, { parts: parts.map((number) => number ?? 0) }),
  );
  const rows = KINDS.map((_, place) => h(Row, { parts, place, onTurn: onTurn && turn }));
  const sprinkles = Array.from({ length: SPRINKLES }, (_, at) =>
    h("i", { class: "ws-sprinkle", style: { "--hue": at * 47 } }),
  );
  const style = { "--hue": ((parts[0] ?? 0) * 67 + 30) % 360 };
  return h(
    "div",
    { class: "ws-bench" },
    h("div", { ref: stage, class: "ws-stage", style }, model, rows, sprinkles),
    h("p", { class: "ws-caption", role: "status" }, caption),
  );
}

/** The number of one part, between its arrows. @param {{parts: Worn, place: number, onTurn?: (place: number, by: number) => void}} props */
function Row({ parts, place, onTurn }) {
  const number = parts[place];
  const isSame = number === parts[0] && parts.lastIndexOf(number) > 0;
  /** @param {string} icon @param {number} by */
  const arrow = (icon, by) =>
    onTurn &&
    h(IconButton, {
      class: "button round",
      label: t(`${icon}.${KINDS[place]}`),
      icon,
      onPress: () => onTurn(place, by),
    });
  return h(
    "div",
    { class: "ws-row" },
    arrow("left", -1),
    h(
      "b",
      { class: "ws-number", "aria-hidden": true, "data-same": isSame || null },
      number === null ? "?" : number + 1,
    ),
    arrow("right", 1),
  );
}

/** New parts drop from above, unless the returned side is first set to the right (1) or the left (-1). @param {Stage} stage @param {Worn} parts */
function useEntrances(stage, parts) {
  const side = useRef(0);
  const last = useRef(/** @type {Worn} */ ([]));
  useLayoutEffect(() => {
    const way = side.current;
    const transform = way ? `translate(${way * 50}px,0) rotate(${way * 20}deg)` : "translate(0,-45px)";
    for (const [place, kind] of KINDS.entries()) {
      if (parts[place] === last.current[place]) continue;
      const part = stage.current?.querySelector(`[data-part=${kind}]`);
      const delay = way ? 0 : (2 - place) * 90;
      animate(part, [{ transform, opacity: 0 }, {}], { delay, easing: "cubic-bezier(.3,1.5,.5,1)", fill: "backwards" });
    }
    last.current = parts;
    side.current = 0;
  }, [String(parts)]);
  return side;
}

/** @param {Stage} stage */
const modelOn = (stage) => stage.current?.querySelector(".ws-model");

/** @param {Stage} stage */
export function celebrate(stage) {
  ownSound("win");
  vibrate([30, 50, 30]);
  const dance = {
    translate: ["0 0", "0 -8%", "0 0", "0 -8%", "0 0"],
    rotate: ["0deg", "-8deg", "0deg", "8deg", "0deg"],
  };
  animate(modelOn(stage), dance, { duration: 800, delay: 250 });
  stage.current?.querySelectorAll(".ws-sprinkle").forEach((sprinkle, at) => {
    const [x, y] = [Math.cos, Math.sin].map((wave) => wave(at) * (5 + Math.random() * 6));
    const flight = { translate: ["0 0", `${x}rem ${y}rem`], rotate: ["0deg", `${at * 40}deg`], opacity: [1, 1, 1, 0] };
    animate(sprinkle, flight, 1100);
  });
}

/** @param {Stage} stage */
export function shake(stage) {
  ownSound("bad");
  animate(modelOn(stage), { rotate: ["0deg", "-7deg", "7deg", "-5deg", "0deg"] }, 400);
}

/** @param {Stage} stage */
function tickle(stage) {
  ownSound("pop");
  animate(modelOn(stage), { scale: ["1", "1.15 0.85", "0.9 1.1", "1.05 0.95", "1"] }, 450);
}
