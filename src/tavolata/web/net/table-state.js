// What a device knows of its table, and how each notice from the server changes that. Pure.

/** @import { Scene, Step, Wait } from "../games/contract.js" */
/** @import { BotReaction, Drafted, GameView, Notice, Reaction, RoomView, Update, You } from "../types/table.js" */

/**
 * @typedef {object} TableState
 * @property {RoomView | null} room Null until the first update.
 * @property {You} you
 * @property {GameView | null} game
 * @property {Wait | null} wait
 * @property {Step[]} history
 * @property {Drafted[]} drafts
 * @property {((Reaction | BotReaction) & {at: number})[]} reactions The latest.
 * @property {boolean} isOwnDoing The last update answered a request from this device.
 * @property {string} farewell The key of the words that say why this device is at the door.
 * @property {string} trouble The code of what is wrong with the connection.
 * @property {string} offered The names that a personal link would bring here, in place of this device's own seat.
 * @property {boolean} isClosed The server has told this device to stay away, for `trouble`.
 */

export const STEPS_KEPT = 60;
const REACTIONS_KEPT = 8;

/** @type {TableState} */
export const NOTHING_KNOWN = {
  room: null,
  you: { people: [], host: false, screen: false, claim: null, stand_in: false, return_code: null, voted: [] },
  game: null,
  wait: null,
  history: [],
  drafts: [],
  reactions: [],
  isOwnDoing: false,
  farewell: "",
  trouble: "",
  offered: "",
  isClosed: false,
};

/** @type {(room: RoomView, id: number | null) => RoomView["people"][0] | undefined} */
export const personOf = (room, id) => room.people.find((person) => person.id === id);

/** @type {(room: RoomView, person: number) => RoomView["seats"][0] | undefined} */
export const seatOf = (room, person) => room.seats.find((seat) => seat.people.includes(person));

/** Whether any of these people is on this device. @type {(you: You, people: number[]) => boolean} */
export const isHere = (you, people) => people.some((person) => you.people.includes(person));

/** Whether this device is the host's own, and not a stand-in's. @param {You} you */
export const runsTable = (you) => you.host && !you.stand_in;

/** The names of those who have just been put in a seat of this device. @type {(before: RoomView, now: RoomView, you: You) => string[]} */
export function newTeammates(before, now, you) {
  const oldSeats = before.seats.filter((seat) => isHere(you, seat.people));
  const isNew = (/** @type {number} */ person) =>
    oldSeats.some((old) => old.id === seatOf(now, person)?.id && !old.people.includes(person));
  return now.people.filter(({ id }) => isNew(id)).map(({ name }) => name);
}

/** Whether the game is waiting for the people of this seat. @type {(scene: Pick<Scene, "wait" | "seats">, seat: number | null) => boolean} */
export const isAwaited = ({ wait, seats }, seat) => seat !== null && !!wait?.seats.includes(seat) && !seats[seat].bot;

/** Whether the game is waiting for a seat that this device plays. @param {TableState} state */
export function isAsked({ room, game }) {
  return !!game?.hands.some(({ seat }) => game.wait?.seats.includes(seat) && !room?.seats[seat].bot);
}

/** @type {(state: TableState, notice: Notice, now: number) => TableState} */
export function receive(state, notice, now) {
  switch (notice.type) {
    case "update":
      return update(state, notice, now);
    case "reaction":
    case "bot_reaction":
      return { ...state, reactions: [...state.reactions, { ...notice, at: now }].slice(-REACTIONS_KEPT) };
    case "drafted": {
      const others = state.drafts.filter(({ person }) => person !== notice.person);
      const drafts = notice.text || notice.card ? [...others, notice] : others;
      return { ...state, drafts: drafts.sort((one, other) => one.person - other.person) };
    }
    case "stalled":
      return { ...state, trouble: "stalled" };
    case "error":
      return notice.code === "claim_denied" ? { ...state, farewell: "error.claim_denied" } : state;
    default:
      return state;
  }
}

/** @type {(before: TableState, update: Update, now: number) => TableState} */
function update(before, { room, you, game, ack }, now) {
  const isOtherGame = !!before.room && game?.number !== before.game?.number;
  const hasAnswered = isAsked(before) && game?.wait?.decision !== before.wait?.decision;
  const state = {
    ...before,
    room: room ?? before.room,
    you: you ?? before.you,
    game,
    wait: game?.wait ? { ...game.wait, at: now } : null,
    history: game ? withStep(isOtherGame ? [] : before.history, game) : [],
    drafts: isOtherGame || hasAnswered ? [] : before.drafts,
    isOwnDoing: !!ack,
    trouble: "",
  };
  return { ...state, farewell: farewell(before, state) };
}

/** @type {(history: Step[], game: GameView) => Step[]} */
function withStep(history, { news, board, hands, wait, timed_out }) {
  const last = history[history.length - 1];
  const decision = wait?.decision ?? null;
  if (!news.length && last?.decision === decision) return history;
  return [...history, { id: (last?.id ?? 0) + 1, news, board, hands, timed_out, decision }].slice(-STEPS_KEPT);
}

/** @type {(before: TableState, now: TableState) => string} */
function farewell(before, { room, you }) {
  if (you.people.length || you.screen || you.claim !== null) return "";
  if (before.you.screen) return "door.screen_removed";
  if (!room || !before.you.people.length) return before.farewell;
  return personOf(room, before.you.people[0]) ? "door.moved" : "door.removed";
}
