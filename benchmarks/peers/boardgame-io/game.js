// A shedding game of the size of Crack List: four hidden hands of eight, a pile, and three rounds to a match.
// It is the lighter of the two, with no referee, no clock and no list of what has been said.
const { INVALID_MOVE } = require("boardgame.io/core");

const ROUNDS = 3;
const HAND_SIZE = 8;
const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

function freshRound(random) {
  const pile = random.Shuffle([...PACK, ...PACK]);
  const hands = Array.from({ length: 4 }, () => pile.splice(0, HAND_SIZE));
  return { hands, discards: pile.splice(0, 1), pile };
}

function lay({ G, playerID, random }, card) {
  const hand = G.hands[playerID];
  const place = hand.indexOf(card);
  const top = G.discards.at(-1);
  if (place < 0 || (card[0] !== top[0] && card[1] !== top[1])) return INVALID_MOVE;
  hand.splice(place, 1);
  G.discards.push(card);
  if (hand.length > 0) return;
  G.wins[playerID] += 1;
  G.round += 1;
  Object.assign(G, freshRound(random));
}

function take({ G, playerID, random }) {
  if (G.pile.length === 0) {
    G.pile = random.Shuffle(G.discards.slice(0, -1));
    G.discards = G.discards.slice(-1);
  }
  G.hands[playerID].push(...G.pile.splice(-1));
}

module.exports = {
  name: "eights",
  // Its cheapest settings: no undo history, and no moves run ahead on the client.
  disableUndo: true,
  moves: { lay: { move: lay, client: false }, take: { move: take, client: false } },
  turn: { maxMoves: 1 },
  setup: ({ random }) => ({ round: 1, wins: [0, 0, 0, 0], ...freshRound(random) }),
  endIf: ({ G }) => (G.round > ROUNDS ? { wins: [...G.wins] } : undefined),
  playerView: ({ G, playerID }) => ({
    round: G.round,
    wins: G.wins,
    counts: G.hands.map((hand) => hand.length),
    pile: G.pile.length,
    top: G.discards.at(-1),
    cards: G.hands[playerID] ?? [],
  }),
};
