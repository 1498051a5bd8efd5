// From a frame of a replay to what its game is shown. Pure.
import { STEPS_KEPT } from "../../net/table-state.js";
import { seatsAtEnd } from "../game/names.js";

const NO_CLOCK = { left_ms: null, total_ms: null, countdown_ms: 0, running: false, at: 0 };
const NO_PLAYER = { seat: null, hand: null, room: null, concealed: false, shared: false, paused: false };

/**
 * Only a step forward is acted out, but every frame has the story that led to it.
 * @type {(replay: import("../../types/table.js").Replay, at: number, isStepForward: boolean) => import("../../games/contract.js").Scene}
 */
export function sceneAt({ seats, frames, outcome, language, started }, at, isStepForward) {
  const { board, news, hands, awaited } = frames[at];
  const isOver = !awaited.length;
  const steps = frames.slice(0, at + 1).map((frame, id) => ({ ...frame, id, decision: id }));
  return {
    ...NO_PLAYER,
    id: `replay ${started}`,
    mode: "replay",
    seats: seatsAtEnd(seats),
    board,
    news: isStepForward ? news : [],
    history: steps.slice(-STEPS_KEPT),
    wait: isOver ? null : { decision: at, kind: "", seats: awaited, ...NO_CLOCK },
    outcome: isOver ? outcome : null,
    hands: hands.map(({ hand }) => hand),
    language,
    people: [],
    beside: [],
    drafts: [],
  };
}
