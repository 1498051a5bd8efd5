import { loadStyle } from "../../kit/dom.js";
import { GnammottiTable } from "./table.js";

/** @template Module @param {Promise<Module>} module */
const styled = async (module) => (await Promise.all([module, loadStyle("games/gnammotti/pages.css")]))[0];

/** @type {import("../contract.js").Game} */
export default {
  createTable: (shell) => new GnammottiTable(shell),
  createOptions: async (lobby) => (await styled(import("./options.js"))).options(lobby),
  createRules: async () => (await styled(import("./rules.js"))).rules(),
  createRecap: async (scene) => (await styled(import("./recap.js"))).recap(scene),
};
