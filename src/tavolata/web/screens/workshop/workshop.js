// The game within the game: mix a new creature, or match parts by their numbers.
import { Creature, Part } from "../../art/creatures.js";
import { recall, remember } from "../../net/memory.js";
import { Button, flags, Icon } from "../../ui/controls.js";
import { ownSound } from "../../ui/effects.js";
import { ChoiceField } from "../../ui/fields.js";
import { useDraft, useFocusRescue } from "../../ui/hooks.js";
import { Sheet } from "../../ui/sheet.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { translator } from "../../ui/words.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Bench, celebrate, shake } from "./bench.js";
import { isWhole, KINDS, NUMBERS, nameOf, partName, shuffled, turned, whole } from "./mix.js";
import { captionOf, isSolved, newPuzzle, tryPiece, wornParts } from "./puzzle.js";

/** @import {Parts} from "./mix.js" */
/** @import {Puzzle} from "./puzzle.js" */

const t = translator("screens/workshop");
const FOUND = "workshop.found";
const DIE_ICON = "M4 4h16v16H4zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0";

/**
 * The mix stays on the device, for the creature that `scope` names, until it is kept. The puzzle never touches it.
 * @param {{avatar: Parts, scope: string, onKeep: (parts: number[]) => unknown, onClose: () => void}} props
 */
export function Workshop({ avatar, scope, onKeep, onClose }) {
  const [mix, setMix] = useDraft("creature", scope, avatar);
  const [puzzle, setPuzzle] = useState(/** @type {Puzzle | null} */ (null));
  const [found, setFound] = useState(() => recall(FOUND, /** @type {number[]} */ ([])));
  const stage = useRef(/** @type {HTMLDivElement | null} */ (null));
  const solved = puzzle && isSolved(puzzle) ? whole(puzzle.number) : null;

  /** @param {number} number */
  function collect(number) {
    const all = [...new Set([...found, number])];
    remember(FOUND, all);
    setFound(all);
    celebrate(stage);
  }

  /** @param {Parts} parts */
  function remix(parts) {
    setMix(parts);
    if (isWhole(parts)) collect(parts[0]);
  }

  /** @type {(place: number, by: number) => void} */
  function onTurn(place, by) {
    ownSound("card");
    remix(turned(mix, place, by));
  }

  function surprise() {
    ownSound("deal");
    remix(shuffled(NUMBERS).slice(0, KINDS.length));
  }

  /** @param {number} number */
  function takeOut(number) {
    setPuzzle(null);
    remix(whole(number));
    stage.current?.scrollIntoView({ block: "center" });
  }

  /** @param {Puzzle} next */
  function onTried(next) {
    setPuzzle(next);
    if (next.tried.length) return shake(stage);
    ownSound("good");
    if (isSolved(next)) collect(next.number);
  }

  async function keep() {
    await onKeep([...(solved ?? mix)]);
    if (!solved) setMix(null);
    onClose();
  }

  const startPuzzle = () => setPuzzle(newPuzzle(found, puzzle?.number));
  const mode = puzzle ? "match" : "mix";
  const choices = ["mix", "match"].map((value) => ({ value, label: t(value) }));
  const onChange = (/** @type {string} */ wanted) => (wanted === "match" ? startPuzzle() : setPuzzle(null));
  const shown = puzzle
    ? { parts: wornParts(puzzle), caption: captionOf(puzzle) }
    : { parts: mix, caption: nameOf(mix), onTurn };
  const keepButton = h(
    Button,
    { class: "button primary big ws-keep", onPress: keep },
    h(Creature, { parts: solved ?? mix }),
    t("keep"),
  );
  return h(
    Sheet,
    { title: t("title"), onClose },
    h(
      "div",
      { class: "stack ws", "data-mode": mode },
      h(ChoiceField, { label: t("mode"), choices, value: mode, onChange }),
      h(Bench, { stage, ...shown }),
      puzzle
        ? h(Pieces, { puzzle, onTried, onNext: startPuzzle })
        : h(Button, { onPress: surprise }, h(Icon, { icon: DIE_ICON }), t("surprise")),
      h(Collection, { found, onTake: takeOut }),
    ),
    h("div", { class: "actions" }, keepButton),
  );
}

/** The parts to try, or the way to the next puzzle. @param {{puzzle: Puzzle, onTried: (next: Puzzle) => void, onNext: () => void}} props */
function Pieces({ puzzle, onTried, onNext }) {
  const { place, pieces, tried } = puzzle;
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  useTapGuard(place);
  useFocusRescue(row, () => row.current?.querySelector("button")?.focus());

  /** @param {number} number */
  function piece(number) {
    const label = t("piece", { number: number + 1, name: partName(place, number) });
    const onPress = () => onTried(tryPiece(puzzle, number));
    const states = flags({ tried: tried.includes(number) });
    return h(
      Button,
      { key: `${place} ${number}`, class: "button ws-piece", "aria-label": label, onPress, ...states },
      h(Part, { kind: KINDS[place], number }),
      h("b", { class: "ws-number" }, number + 1),
    );
  }

  const buttons = isSolved(puzzle) ? h(Button, { onPress: onNext }, t("next")) : pieces.map(piece);
  return h("div", { ref: row, class: "ws-puzzle" }, buttons);
}

/** The creatures that this device has put together. The rest are shadows. @param {{found: number[], onTake: (number: number) => void}} props */
function Collection({ found, onTake }) {
  const creatures = NUMBERS.map((number) => {
    const picture = h(Creature, { parts: whole(number) });
    if (!found.includes(number)) return h("li", { "aria-hidden": true }, picture);
    const name = nameOf(whole(number));
    return h(
      "li",
      null,
      h(Button, { class: null, "aria-label": name, title: name, onPress: () => onTake(number) }, picture),
    );
  });
  const counts = { count: found.length, all: NUMBERS.length };
  const title = t(found.length === NUMBERS.length ? "collection.full" : "collection", counts);
  return h("div", { class: "stack" }, h("h3", null, title), h("ul", { class: "ws-collection" }, creatures));
}
