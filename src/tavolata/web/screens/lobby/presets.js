// Ready-made options: the host's buttons, and the line that tells the others which was chosen.
import { PAGE_OPTIONS } from "../../games/registry.js";
import { api } from "../../net/api.js";
import { rememberFor } from "../../net/memory.js";
import { Button } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {{id: string, options: Record<string, any>, minutes: Record<number, number>}} Preset */

/** @type {Map<string, Promise<Preset[]>>} */
const fetched = new Map();

/** None while the server cannot be reached. @type {(game: string, language: string) => Promise<Preset[]>} */
function loadPresets(game, language) {
  const path = `presets?game=${game}&lang=${language}`;
  function forget() {
    fetched.delete(path);
    return [];
  }
  const loading = fetched.get(path) ?? api(path).catch(forget);
  fetched.set(path, loading);
  return loading;
}

/** For what the server wrote, whose keys are always in one order. @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Table["room"]} room */
function usePresets(room) {
  /** @type {Preset[]} */
  const presets = useLoaded(() => loadPresets(room.game, room.language), [room.game, room.language]) ?? [];
  const completed = (/** @type {unknown} */ options) => Object.assign({}, options, PAGE_OPTIONS[room.game]);
  const now = completed(room.options[room.game]);
  return { presets, chosen: presets.find(({ options }) => isSame(completed(options), now)) };
}

/** For as many as are seated, or the nearest number that can play. @type {(preset: Preset, room: Table["room"]) => string} */
function lengthOf({ minutes }, { seats }) {
  const sizes = Object.keys(minutes).map(Number);
  const size = Math.min(Math.max(seats.length, Math.min(...sizes)), Math.max(...sizes));
  return t("preset.minutes", { count: minutes[size] });
}

/** @type {(table: Table, preset: Preset) => Promise<unknown>} */
function choose({ room, ask }, { id, options }) {
  rememberFor(`preset.${room.game}`, room.code, id);
  return ask({ type: "set_options", game: room.game, options: { ...options, ...PAGE_OPTIONS[room.game] } });
}

/**
 * Each language has its own lists, so what came from a preset is swapped for the same preset's in the new language.
 * @type {(table: Table, language: Table["room"]["language"]) => Promise<void>}
 */
export async function changeLanguage({ room, ask }, language) {
  const { game } = room;
  const now = /** @type {Record<string, unknown>} */ (room.options[game]);
  const [before, after] = await Promise.all([room.language, language].map((one) => loadPresets(game, one)));
  const swaps = after.flatMap(({ options }, at) => {
    const old = before[at]?.options ?? options;
    return Object.entries(options).filter(([key, value]) => isSame(old[key], now[key]) && !isSame(old[key], value));
  });
  const options = { ...now, ...Object.fromEntries(swaps) };
  await Promise.all([
    ask({ type: "configure", language }),
    swaps.length && ask({ type: "set_options", game, options }),
  ]);
}

/** @param {{table: Table}} props */
export function PresetChoices({ table }) {
  const { room } = table;
  const { presets, chosen } = usePresets(room);
  if (!presets.length) return null;
  const buttons = presets.map((preset) =>
    h(
      Button,
      { key: preset.id, "aria-pressed": preset === chosen, onPress: () => choose(table, preset) },
      t(`preset.${preset.id}`),
      h("small", null, lengthOf(preset, room)),
    ),
  );
  return h(
    "div",
    { class: "shell-presets", role: "group", "aria-label": t("presets") },
    h("div", { "data-count": presets.length }, buttons),
    h("p", { class: "note" }, chosen ? t(`preset.${room.game}.${chosen.id}`) : t("preset.custom")),
  );
}

/** @param {{table: Table}} props */
export function ChosenPreset({ table: { room } }) {
  const { presets, chosen } = usePresets(room);
  if (!presets.length) return null;
  const words = chosen ? `${t(`preset.${chosen.id}`)} · ${lengthOf(chosen, room)}` : t("preset.custom");
  return h("p", { class: "shell-preset" }, words);
}
