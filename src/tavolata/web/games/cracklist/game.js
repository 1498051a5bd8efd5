import { loadStyle } from "../../kit/dom.js";
import { recall } from "../../kit/memory.js";
import { loadWords, translator } from "../../kit/words.js";
import { CrackTable } from "./table.js";

const t = translator("games/cracklist");
/** From this many seats, three rounds take over 200 turns. */
const CROWD = 6;

/** The styles and words of a folder that most players never open. @param {string} name */
const dress = (name) =>
  Promise.all([loadStyle(`games/cracklist/${name}/${name}.css`), loadWords(`games/cracklist/${name}`)]);

/** @type {import("../contract.js").Game} */
export default {
  hasRounds: true,
  hasWords: true,

  createTable: (shell) => new CrackTable(shell),

  async createOptions(lobby) {
    const [{ CrackOptions }] = await Promise.all([import("./options/options.js"), dress("options")]);
    return new CrackOptions(lobby);
  },

  async createRules() {
    const [{ rules }] = await Promise.all([import("./rules/rules.js"), dress("rules")]);
    return rules();
  },

  createRecap: async (scene) => (await import("./recap.js")).recap(scene),

  needsHand: ({ board: { stage }, seat }) => ["turn", "choosing"].includes(stage.type) && stage.seat === seat,

  advise({ seats, options }) {
    const now = /** @type {import("./options/shelf.js").Options} */ (options.cracklist);
    if (seats.length < CROWD || now.rounds === 1) return null;
    return {
      text: t("advice.long", { count: seats.length }),
      label: t("advice.one_round"),
      request: { type: "set_options", game: "cracklist", options: { ...now, rounds: 1 } },
    };
  },

  async furnish(lobby) {
    if (recall("cracklist.shelf", null)) await (await import("./options/shelf.js")).restore(lobby);
  },
};
