// Names that stay short, and can be told apart, on a small screen. Pure.

const TEAM_NAME_LENGTH = 14;
/** A chip shows at least this much of a name. */
const ALWAYS_SHOWN = 3;

/** "Anna + Carla" if that is short, or else "Anna & co.". @type {(name: string, members: string[]) => string} */
export function shortName(name, members) {
  if (members.length < 2 || name.length <= TEAM_NAME_LENGTH) return name;
  return `${members[0]} & co.`;
}

/** How much of a name's start another name shares, or 0 if too little to matter. @type {(name: string, others: string[]) => number} */
export function sharedStart(name, others) {
  const letters = [...name];
  const lengths = others.map((other) => {
    const theirs = [...other.toLowerCase()];
    const differsAt = letters.findIndex((letter, at) => letter.toLowerCase() !== theirs[at]);
    // Where this name is the start of the other, it is the other that keeps its end in sight.
    return letters.slice(0, Math.max(differsAt, 0)).join("").length;
  });
  const longest = Math.max(0, ...lengths);
  return longest < ALWAYS_SHOWN ? 0 : longest;
}

/**
 * Seats as a game shows them.
 * @type {<Seat extends {name: string}>(seats: Seat[], membersOf: (seat: Seat) => string[]) => (Seat & {sharedStart: number})[]}
 */
export function withShortNames(seats, membersOf) {
  const names = seats.map((seat) => shortName(seat.name, membersOf(seat)));
  return seats.map((seat, at) => ({ ...seat, name: names[at], sharedStart: sharedStart(names[at], names) }));
}

/** The seats of a game that is over, with those who played it. @param {import("../../types/table.js").Player[]} players */
export function seatsAtEnd(players) {
  const named = withShortNames(players, ({ people }) => people.map(({ name }) => name));
  return named.map((player, id) => ({
    ...{ ...player, id, present: true, wins: 0, offer_bot: false, pace: /** @type {const} */ ("normal") },
    people: player.people.map((person) => person.id),
    bot: player.people.length ? null : player.bot,
  }));
}
