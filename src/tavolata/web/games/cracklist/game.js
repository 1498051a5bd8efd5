import { recall } from "../../net/memory.js";
import { loadFolder } from "../../ui/loading.js";
import { t } from "./scene.js";
import { Table } from "./table.js";

/** From this many seats, three rounds take over 200 turns. */
const CROWD = 6;

/** @type {import("../contract.js").Game} */
export default {
  hasRounds: true,
  hasWords: true,

  Table,
  loadStage: async () => (await loadFolder("games/cracklist/stage", import("./stage/stage.js"))).Stage,
  loadOptions: async () => (await loadFolder("games/cracklist/options", import("./options/options.js"))).Options,
  loadRules: async () => (await loadFolder("games/cracklist/rules", import("./rules/rules.js"))).Rules,
  loadRecap: () => import("./recap.js"),

  needsHand: ({ board: { stage }, seat }) => ["turn", "choosing"].includes(stage.type) && stage.seat === seat,

  advise({ seats, options }) {
    const now = /** @type {import("../../types/cracklist.js").Options} */ (options.cracklist);
    if (seats.length < CROWD || now.rounds === 1) return null;
    return {
      text: t("advice.long", { count: seats.length }),
      label: t("advice.one_round"),
      request: { type: "set_options", game: "cracklist", options: { ...now, rounds: 1 } },
    };
  },

  async restoreSaved(lobby) {
    if (recall("cracklist.shelf", null)) await (await import("./options/saved.js")).restore(lobby);
  },
};
