import { Button, flags } from "../../ui/controls.js";
import { animate } from "../../ui/effects.js";
import { useChange } from "../../ui/hooks.js";
import { useLayoutEffect, useMemo, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { NamedFace } from "./cards.js";
import { newCards } from "./entry.js";
import { t } from "./scene.js";

/** The most cards that one row takes, and two. */
const ROW_LIMITS = [5, 14];

/**
 * A toolbar of cards, with the `chosen` one raised. Those that have just arrived keep a dot until the hand changes again.
 * @param {{board: import("./scene.js").Scene["board"], held: string[], chosen?: string, copy: number, onTap: (card: string, copy: number) => void}} props
 */
export function HeldCards({ board, held, chosen, copy, onTap }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const before = useRef(held);
  const areNew = useMemo(() => newCards(before.current, held), [String(held)]);
  const raised = chosen ? Math.min(held.indexOf(chosen) + copy, held.lastIndexOf(chosen)) : -1;
  const rows = 1 + ROW_LIMITS.filter((limit) => held.length > limit).length;
  useLayoutEffect(() => {
    before.current = held;
    for (const card of row.current?.querySelectorAll("[data-new]") ?? []) {
      animate(card, { scale: ["0 1", "1"] }, { delay: 450, fill: "backwards" });
    }
  }, [areNew]);
  useChange(raised, () => row.current?.children[raised]?.scrollIntoView({ block: "nearest", inline: "nearest" }));

  const cards = held.map((card, at) => {
    const ownCopy = at - held.indexOf(card);
    return h(
      Button,
      {
        key: card + ownCopy,
        class: undefined,
        "data-card": card,
        "aria-pressed": at === raised,
        tabIndex: at === Math.max(raised, 0) ? 0 : -1,
        onPress: () => onTap(card, ownCopy),
        ...flags({ new: areNew[at] }),
      },
      h(NamedFace, { card, board }),
    );
  });
  const style = { "--count": held.length, "--rows": rows, "--columns": Math.ceil(held.length / rows) };
  const label = t("hand", { count: held.length });
  return h(
    "div",
    { ref: row, class: "cl-cards", role: "toolbar", "aria-label": label, style, onKeyDown: stepFocus },
    cards,
  );
}

/** @param {any} event */
function stepFocus(event) {
  const cards = [...event.currentTarget.children];
  const at = cards.indexOf(event.target);
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
  if (!(event.key in places)) return;
  event.preventDefault();
  cards[(places[event.key] + cards.length) % cards.length].focus();
}
