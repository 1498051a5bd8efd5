/** @type {(table: import("../table/table.js").Table) => import("../../games/contract.js").Actions["applaud"]} */
export function applauder({ game, ask }) {
  return (person, answer) => ask({ type: "applaud", person, game: game?.number ?? 0, answer });
}
