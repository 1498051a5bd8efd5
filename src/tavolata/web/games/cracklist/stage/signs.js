// What each creature holds up over its head: a ballot, the cards that it draws, a missed turn. Pure.
import { t as gameWords } from "../scene.js";
import { t } from "./words.js";

/** @import { Board } from "../../../types/cracklist.js" */
/** @import { Act } from "./acts.js" */
/** With `turnsAt`, it is face down for so many milliseconds. @typedef {{look: string, text: string, icon?: string, turnsAt?: number}} Sign */

const FIRST_BALLOT_MS = 500;
const ICONS = { yes: "check", no: "close", abstain: "minus" };

/** @type {(act: Act | null, stage: Board["stage"], seat: number) => Sign | undefined} */
export function signOf(act, stage, seat) {
  if (!act) return waitingSign(stage, seat);
  if (act.kind === "ballots") {
    const at = act.trial.votes.findIndex(([voter]) => voter === seat);
    if (at < 0) return;
    const [, ballot] = act.trial.votes[at];
    return {
      look: ballot,
      text: gameWords(`do.${ballot}`),
      icon: ICONS[ballot],
      turnsAt: FIRST_BALLOT_MS + at * act.gap,
    };
  }
  if (act.kind === "action" && act.card === "STOP" && act.target === seat) return { look: "skip", text: t("skips") };
  const drawn = act.draws.filter((drawer) => drawer === seat).length;
  return drawn ? { look: "draw", text: `+${drawn}` } : undefined;
}

/** @type {(stage: Board["stage"], seat: number) => Sign | undefined} */
function waitingSign(stage, seat) {
  if (!("waiting" in stage)) return;
  if (stage.waiting.includes(seat)) return { look: "thinking", text: "…" };
  if (stage.type === "window" && stage.jury.includes(seat))
    return { look: "yes", text: gameWords("do.accept"), icon: "check" };
  if (stage.type === "voting" && stage.votes.some(([voter]) => voter === seat))
    return { look: "hidden", text: t("voted") };
}
