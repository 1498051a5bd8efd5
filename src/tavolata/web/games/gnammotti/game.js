import { loadFolder, loadStyle } from "../../ui/loading.js";
import { Table } from "./table.js";

/** @template Module @param {Promise<Module>} module */
const styled = async (module) => (await Promise.all([module, loadStyle("games/gnammotti/pages.css")]))[0];

/** @type {import("../contract.js").Game} */
export default {
  Table,
  loadStage: async () => (await loadFolder("games/gnammotti/stage", import("./stage/stage.js"))).Stage,
  loadOptions: async () => (await styled(import("./options/options.js"))).Options,
  loadRules: async () => (await styled(import("./rules/rules.js"))).Rules,
  loadRecap: () => styled(import("./recap.js")),
};
