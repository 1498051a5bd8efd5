import { CREATURE_COUNT } from "../../../art/creatures.js";
import { Button, flags } from "../../../ui/controls.js";
import { ChoiceField, MenuField, NumberField, SwitchField } from "../../../ui/fields.js";
import { translator } from "../../../ui/words.js";
import { Fragment, h } from "../../../vendor/preact.js";
import { useOptions } from "../../options.js";
import { CARDS, Card } from "../pieces.js";

/** @import {Options as Chosen} from "../types.js" */
/** @typedef {(change: Partial<Chosen>) => unknown} Change An undefined option goes back to its default. */

const t = translator("games/gnammotti");
const SHARE = { min: 1, max: 11 };
const FIRST_SHARE = 2;
const SECONDS = [5, 10, 15, 20, 25, 30, 45, 60, 120, 300];

/** @param {{lobby: import("../../contract.js").Lobby}} props */
export function Options({ lobby }) {
  const { room } = lobby;
  const [options, change] = /** @type {[Chosen, Change]} */ (useOptions(lobby, "gnammotti"));
  const timed = SECONDS.map((count) => ({ value: count, label: t("options.seconds", { count }) }));
  const choices = [...timed, { value: null, label: t("options.no_clock") }];
  const clocks = /** @type {const} */ (["pick_seconds", "choice_seconds"]).map((key) =>
    h(MenuField, {
      label: t(`options.${key}`),
      choices,
      value: options[key],
      onChange: (seconds) => change({ [key]: seconds }),
    }),
  );
  // Only the server knows the default counts, so after a reset the old ones show until it answers.
  const deck = options.deck ?? room.options.gnammotti.deck;
  return h(
    "div",
    { class: "stack gn-options" },
    h(Split, { split: options.split, names: room.seats.map(({ name }) => name), change }),
    clocks,
    h(SwitchField, { label: t("options.family"), value: options.family, onChange: (family) => change({ family }) }),
    h(Deck, { deck, faulty: room.problem?.detail.card, change }),
  );
}

/** One share for each seat, and never fewer or more than a game can have. @type {(split: Chosen["split"], seats: number) => number[]} */
function sharesOf(split, seats) {
  const length = Math.min(Math.max(seats, 2), 6);
  if (typeof split === "number") return Array(length).fill(split);
  const given = Array.isArray(split) ? split : [];
  return Array.from({ length }, (_, seat) => given[seat] || FIRST_SHARE);
}

/** @param {Chosen["split"]} split */
function kindOf(split) {
  if (typeof split === "number") return "equal";
  return Array.isArray(split) ? "custom" : split;
}

/** @param {{split: Chosen["split"], names: string[], change: Change}} props */
function Split({ split, names, change }) {
  const kind = kindOf(split);
  const shares = sharesOf(split, names.length);
  const setSplit = (/** @type {Chosen["split"]} */ wanted) => change({ split: wanted });
  /** @type {Record<string, Chosen["split"]>} */
  const splits = { rulebook: "rulebook", quick: "quick", equal: FIRST_SHARE, custom: shares };
  const choices = Object.keys(splits).map((value) => ({ value, label: t(`options.${value}`) }));
  const shareFields = shares.map((value, seat) => {
    const label = names[seat] ?? t("options.seat", { at: seat + 1 });
    const onChange = (/** @type {number} */ share) => setSplit(shares.map((old, at) => (at === seat ? share : old)));
    return h(NumberField, { ...SHARE, label, value, onChange });
  });
  const isMisfit = Array.isArray(split) && split.length !== shares.length;
  const reserve = shares.reduce((left, share) => left - share, CREATURE_COUNT);
  const note =
    typeof split === "string" ? t(`options.${split}.note`) : t("options.reserve", { count: Math.max(0, reserve) });
  return h(
    Fragment,
    null,
    h(ChoiceField, { label: t("options.split"), choices, value: kind, onChange: (one) => setSplit(splits[one]) }),
    kind === "equal" && h(NumberField, { ...SHARE, label: t("options.each"), value: shares[0], onChange: setSplit }),
    kind === "custom" && h("div", { class: "stack" }, shareFields),
    isMisfit && h(Button, { onPress: () => setSplit(shares) }, t("options.refit")),
    h("p", { class: "note" }, note),
  );
}

/** @param {{deck: Chosen["deck"], faulty: unknown, change: Change}} props `faulty` is a kind that the table objects to. */
function Deck({ deck, faulty, change }) {
  /** @type {(kind: string, copies: number) => unknown} */
  const stock = (kind, copies) => change({ deck: { ...deck, [kind]: copies } });
  const counts = CARDS.filter((kind) => kind !== "personal").map((kind) =>
    h(
      "div",
      { class: "gn-count", ...flags({ faulty: kind === faulty }) },
      h("span", { "aria-hidden": true }, h(Card, { kind })),
      h(NumberField, {
        label: t(`card.${kind}`),
        min: 0,
        max: 20,
        value: deck[kind],
        onChange: (copies) => stock(kind, copies),
      }),
    ),
  );
  const personal = h(SwitchField, {
    label: t("options.personal"),
    note: t("options.personal.note"),
    value: deck.personal > 0,
    onChange: (isOn) => stock("personal", isOn ? 2 : 0),
  });
  const count = Object.values(deck).reduce((all, copies) => all + copies);
  return h(
    "details",
    { class: "gn-box" },
    h("summary", null, t("options.deck"), " · ", h("b", null, t("options.total", { count }))),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "note" }, t("options.deck.note")),
      counts,
      personal,
      h(Button, { onPress: () => change({ deck: undefined }) }, t("options.reset")),
    ),
  );
}
