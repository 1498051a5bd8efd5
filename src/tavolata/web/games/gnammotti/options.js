import { NAMES } from "../../art/creatures.js";
import { button, each, fill, h, set } from "../../kit/dom.js";
import { choiceField, menuField, numberField, switchField } from "../../kit/fields.js";
import { translator } from "../../kit/words.js";
import { CARDS, card } from "./cards.js";

/** @import {Options} from "./types.js" */

const t = translator("games/gnammotti");
const SHARE = { min: 1, max: 11 };
const FIRST_SHARE = 2;
const SECONDS = [5, 10, 15, 20, 25, 30, 45, 60, 120, 300];

/** @type {(lobby: import("../contract.js").Lobby) => import("../contract.js").Panel} */
export function options(lobby) {
  /** What has been asked for and not yet answered, so that quick taps build on each other. @type {Options | null} */
  let asked = null;
  /** @returns {Options} */
  const current = () => asked ?? lobby.room.options.gnammotti;

  /** @param {Partial<Options>} changes An undefined option goes back to its default. */
  async function change(changes) {
    const wanted = { ...current(), ...changes };
    if (wanted.deck) asked = wanted;
    await lobby.ask({ type: "set_options", game: "gnammotti", options: wanted });
    if (asked === wanted) asked = null;
    update();
  }

  /** One share for each seat, and never fewer or more than a game can have. */
  function shares() {
    const { split } = current();
    const length = Math.min(Math.max(lobby.room.seats.length, 2), 6);
    return Array.from({ length }, (_, seat) =>
      typeof split === "number" ? split : (Array.isArray(split) && split[seat]) || FIRST_SHARE,
    );
  }

  const kinds = /** @type {const} */ (["rulebook", "quick", "equal", "custom"]);
  const kind = choiceField(
    t("options.split"),
    kinds.map((one) => [one, t(`options.${one}`)]),
    (one) =>
      change({
        split: one === "equal" ? FIRST_SHARE : one === "custom" ? shares() : /** @type {"quick" | "rulebook"} */ (one),
      }),
  );
  const equal = numberField(t("options.each"), SHARE, (split) => change({ split }));
  const custom = h("div", "stack");
  const refit = button("button", () => change({ split: shares() }), t("options.refit"));
  const about = h("p", "note");

  const clocks = /** @type {const} */ (["pick_seconds", "choice_seconds"]).map((key) => {
    /** @type {[number | null, string][]} */
    const choices = [...SECONDS, null].map((count) => [
      count,
      count ? t("options.seconds", { count }) : t("options.no_clock"),
    ]);
    return { key, field: menuField(t(`options.${key}`), choices, (seconds) => change({ [key]: seconds })) };
  });

  /** @type {(kind: string, copies: number) => unknown} */
  const stock = (kind, copies) => change({ deck: { ...current().deck, [kind]: copies } });
  const counts = CARDS.filter((one) => one !== "personal").map((one) => {
    const field = numberField(t(`card.${one}`), { min: 0, max: 20 }, (copies) => stock(one, copies));
    return { one, field, row: h("div", "gn-count", h("span", { "aria-hidden": true }, card(one)), field) };
  });
  const personal = switchField(
    t("options.personal"),
    (on) => stock("personal", on ? 2 : 0),
    t("options.personal.note"),
  );
  const total = h("b");
  const box = h(
    "details",
    "gn-box",
    h("summary", {}, t("options.deck"), " · ", total),
    h(
      "div",
      "stack",
      h("p", "note", t("options.deck.note")),
      counts.map(({ row }) => row),
      personal,
      button("button", () => change({ deck: undefined }), t("options.reset")),
    ),
  );

  function update() {
    const { split, deck } = current();
    const chosen = typeof split === "number" ? "equal" : Array.isArray(split) ? "custom" : split;
    const dealt = shares();
    kind.show(chosen);
    equal.show(dealt[0]).hidden = chosen !== "equal";
    custom.hidden = chosen !== "custom";
    refit.hidden = !Array.isArray(split) || split.length === dealt.length;
    const nameAt = (/** @type {number} */ seat) => lobby.room.seats[seat]?.name ?? t("options.seat", { at: seat + 1 });
    each(
      custom,
      dealt,
      (_, seat) => `${seat} ${nameAt(seat)}`,
      (_, seat) =>
        numberField(nameAt(seat), SHARE, (share) =>
          change({ split: shares().map((old, at) => (at === seat ? share : old)) }),
        ),
      (field, share) => field.show(share),
    );
    const count = Math.max(
      0,
      dealt.reduce((left, share) => left - share, NAMES.en.length),
    );
    fill(about, typeof split === "string" ? t(`options.${split}.note`) : t("options.reserve", { count }));
    for (const { key, field } of clocks) field.show(current()[key]);
    for (const { one, field, row } of counts) {
      field.show(deck[one]);
      set(row, { "data-faulty": lobby.room.problem?.detail.card === one });
    }
    personal.show(deck.personal > 0);
    fill(total, t("options.total", { count: Object.values(deck).reduce((all, copies) => all + copies) }));
  }

  return Object.assign(
    h(
      "div",
      "stack gn-options",
      kind,
      equal,
      custom,
      refit,
      about,
      clocks.map(({ field }) => field),
      box,
    ),
    { update },
  );
}
