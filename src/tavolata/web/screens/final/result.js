// How a game came out: its words, and whose creatures are shown. Pure.
import { listed, t } from "../../ui/words.js";
import { seatsAtEnd } from "../game/names.js";

/** @import { Outcome, Player } from "../../types/table.js" */

const MOST_FIGURES = 8;
const LONGEST_HEADLINE = 56;

/** @type {(outcome: Outcome, seats: {name: string, people: unknown[]}[], own?: number | null) => string} */
export function resultWords({ reason, winners }, seats, own) {
  if (reason === "drawn" || !winners.length) return t(`final.${reason}`);
  if (winners.length === 1 && winners[0] === own) return t("final.you", { count: seats[own].people.length || 1 });
  const count = winners.reduce((sum, seat) => sum + (seats[seat].people.length || 1), 0);
  return t("final.won", { count, names: listed(winners.map((seat) => seats[seat].name)) });
}

/** It names every member of a winning team, if there is room. @type {(outcome: Outcome, players: Player[], own?: number | null) => string} */
export function headlineOf(outcome, players, own) {
  const full = resultWords(outcome, players, own);
  return full.length > LONGEST_HEADLINE ? resultWords(outcome, seatsAtEnd(players), own) : full;
}

/** What a result that is no plain win needs besides. @type {(outcome: Outcome, players: Player[]) => string} */
export function resultNote({ reason, winners }, players) {
  if (reason === "stopped") return t(winners.length ? "final.stopped.decided" : "final.stopped.no_win");
  if (reason === "won" || !winners.length) return "";
  const seats = seatsAtEnd(players);
  return t("final.between", { names: listed(winners.map((seat) => seats[seat].name)) });
}

export const isCrowned = (/** @type {Outcome} */ { reason, winners }) => reason !== "drawn" && winners.length > 0;

/**
 * The creatures of the winners or, with none, of everybody, and those of the rest.
 * @type {(outcome: Outcome, players: Player[]) => {stars: Player["avatar"][], crowd: Player["avatar"][]}}
 */
export function castOf({ winners }, players) {
  const isStar = (/** @type {number} */ seat) => !winners.length || winners.includes(seat);
  return {
    stars: creaturesOf(players.filter((_, seat) => isStar(seat))),
    crowd: creaturesOf(players.filter((_, seat) => !isStar(seat))),
  };
}

/** @param {Player[]} players */
function creaturesOf(players) {
  const all = players.flatMap(({ people, avatar }) => (people.length ? people.map((one) => one.avatar) : [avatar]));
  return all.slice(0, MOST_FIGURES);
}
