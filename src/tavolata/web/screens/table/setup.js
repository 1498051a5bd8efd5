// What a device does by itself at a table: become the shared screen, lay a game against bots, bring saved options.
import { GAMES, loadGame } from "../../games/registry.js";
import { recall, recallFor, rememberFor } from "../../net/memory.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { bringWords } from "./albo.js";

/** @typedef {import("./table.js").Table} Table */
/** What is left to do at the table that this device opened last. @typedef {{isAlone: boolean, restored: string[]}} Opening */

/** The tables and games whose saved options this page has begun to bring. @type {Set<string>} */
const restoring = new Set();

/** @type {(code: string) => Opening | null} */
const openingOf = (code) => recallFor("opened", code, null);

/** @param {string} code @param {boolean} isAlone */
export const noteOpened = (code, isAlone) => rememberFor("opened", code, { isAlone, restored: [] });

/** The level of the bots in a game that is started alone. @returns {"easy" | "normal" | "hard"} */
export const botLevel = () => recall("bot_level", "easy");

/** Returns whether the screens should wait for it. @param {Table | null} table @param {boolean} isScreen */
export function useSetup(table, isScreen) {
  const [progress, setProgress] = useState(/** @type {"due" | "busy" | "done"} */ ("due"));
  const steps = table && progress === "due" && stepsFor(table, isScreen);
  useLayoutEffect(() => {
    if (steps) {
      setProgress("busy");
      steps(table).finally(() => setProgress("done"));
    } else if (progress !== "busy" && table?.you.host && table.rules && !table.game) {
      restoreSaved(table, table.rules);
    }
  });
  return !!steps || progress === "busy";
}

/** @type {(table: Table, isScreen: boolean) => ((table: Table) => Promise<unknown>) | null} */
function stepsFor({ room, you }, isScreen) {
  if (!isScreen) return openingOf(room.code)?.isAlone ? playAlone : null;
  return you.screen || you.people.length || room.locked ? null : ({ ask }) => ask({ type: "watch" });
}

/** @param {Table} table */
async function playAlone(table) {
  const { room, ask } = table;
  noteOpened(room.code, false);
  const loading = loadGame(room.game).catch(() => null);
  await ask({ type: "join", name: recall("name", t("default_name")), avatar: recall("avatar", null) });
  const rules = await loading;
  if (!rules) return;
  const level = botLevel();
  const bots = Array.from({ length: GAMES[room.game].bots }, () => ask({ type: "add_bot", level }));
  await Promise.all([...bots, restoreSaved(table, rules)]);
  await ask({ type: "start" });
}

/** @param {Table} table @param {import("../../games/contract.js").Game} rules */
async function restoreSaved(table, rules) {
  const { code, game } = table.room;
  const opening = openingOf(code);
  if (!opening || opening.restored.includes(game) || restoring.has(code + game)) return;
  restoring.add(code + game);
  await rules.restoreSaved?.(table);
  if (!opening.restored.length) await bringWords(table);
  // Only now, so that a reload in the middle starts it again.
  const latest = openingOf(code);
  if (latest) rememberFor("opened", code, { ...latest, restored: [...latest.restored, game] });
}
