// The host's options for Crack List.
import { Button } from "../../../ui/controls.js";
import { ChoiceField, NumberField, SwitchField } from "../../../ui/fields.js";
import { useSheet } from "../../../ui/sheet.js";
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { useOptions } from "../../options.js";
import { PAGE_OPTIONS } from "../../registry.js";
import { presetAt, save, saved } from "./saved.js";

/** @typedef {import("../../../types/cracklist.js").Options} Values */

const t = translator("games/cracklist/options");
const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
const SECONDS = { min: 5, max: 300 };
const USUAL_SECONDS = 20;

const loadDeckSheet = async () => (await import("./deck.js")).DeckSheet;
const loadOwnListsSheet = async () => (await import("./own.js")).OwnListsSheet;

/** @param {{lobby: import("../../contract.js").Lobby}} props */
export function Options({ lobby }) {
  /** @type {[Values, (change: Partial<Values>) => Promise<boolean>]} */
  const [options, setOptions] = useOptions(lobby, "cracklist");

  /** @param {Partial<Pick<Values, "levels" | "left_out">>} change */
  async function chooseLists(change) {
    const { levels, left_out } = { ...options, ...change };
    const isAgreed = await setOptions(change);
    // A preset's lists are not the host's own choice, even with a few changes.
    if (!isAgreed || (presetAt(lobby.room) ?? "classic") !== "classic") return;
    // Having no level is one evening's wish, and must not cost the next table its choice of single lists.
    save({ options: { levels: levels.length ? levels : [...LEVELS], left_out } });
  }
  const sheet = useSheet({ lobby, options, onChoose: chooseLists });

  /** @param {keyof Values} name */
  const field = (name) => ({
    label: t(name),
    note: t.has(`${name}.note`) ? t(`${name}.note`) : undefined,
    value: /** @type {any} */ (options[name]),
    onChange: (/** @type {unknown} */ value) => setOptions({ [name]: value }),
  });
  /** @type {(name: keyof Values, ...values: string[]) => import("../../../ui/controls.js").Children} */
  const choice = (name, ...values) =>
    h(ChoiceField, { ...field(name), choices: values.map((value) => ({ value, label: t(`${name}.${value}`) })) });
  const rounds = [1, 3].map((count) => ({ value: count, label: t("rounds.count", { count }) }));
  const isTimed = options.seconds !== null;
  const levels = LEVELS.map((level) =>
    h(SwitchField, {
      label: t(`levels.${level}`),
      value: options.levels.includes(level),
      onChange: (isOn) =>
        chooseLists({ levels: LEVELS.filter((one) => (one === level ? isOn : options.levels.includes(one))) }),
    }),
  );
  return h(
    "crack-options",
    null,
    h(SwitchField, field("aloud")),
    h(ChoiceField, { ...field("rounds"), choices: rounds }),
    h(SwitchField, {
      label: t("timed"),
      value: isTimed,
      onChange: (isOn) => setOptions({ seconds: isOn ? USUAL_SECONDS : null }),
    }),
    isTimed && h(NumberField, { ...field("seconds"), ...SECONDS }),
    isTimed && choice("countdown", "automatic", "called"),
    !options.aloud && choice("window", "unknown", "always"),
    h(SwitchField, field("jokers")),
    h(SwitchField, {
      ...field("call_bluffs"),
      onChange: (isOn) => setOptions(isOn ? { ...PAGE_OPTIONS.cracklist } : { call_bluffs: false, keeps: null }),
    }),
    h(SwitchField, field("family")),
    h("h3", null, t("lists")),
    levels,
    h(Button, { onPress: () => sheet.open(loadDeckSheet()) }, t("deck.count", { count: options.left_out.length })),
    sheet.node,
  );
}

/** @param {{lobby: import("../../contract.js").Lobby}} props */
function OwnListsButton({ lobby }) {
  const sheet = useSheet({ lobby });
  const label = t("own.count", { count: lobby.room.lists.length });
  const isLeftBehind = !lobby.room.lists.length && !!saved().lists?.length;
  return [
    h(Button, { onPress: () => sheet.open(loadOwnListsSheet()) }, label),
    isLeftBehind && h("p", { class: "note" }, t("own.left")),
    sheet.node,
  ];
}

Options.Upfront = OwnListsButton;
