import assert from "node:assert/strict";
import { test } from "node:test";
import { NOTHING_KNOWN, receive, STEPS_KEPT } from "../../src/tavolata/web/net/table-state.js";
import { sceneOf } from "../../src/tavolata/web/screens/game/scene.js";

const people = [1, 2, 3].map((id) => ({ id, name: `P${id}` }));
const room = {
  code: "ABC",
  people,
  seats: [
    { id: 1, name: "P1 + P2", people: [1, 2] },
    { id: 2, name: "P3", people: [3] },
  ],
};
const you = { people: [1], claim: null };
const draft = { type: "drafted", person: 2, text: "gir", card: null };

function update({ decision = 1, awaited = [0], news = [], number = 1, hands = [{ seat: 0 }] } = {}) {
  return { type: "update", room, you, game: { number, news, hands, wait: { decision, seats: awaited } } };
}

const after = (...notices) => notices.reduce((state, notice) => receive(state, notice, 0), NOTHING_KNOWN);

test("a draft made ahead lasts into the team's turn, and ends with it", () => {
  const ahead = [update({ awaited: [1] }), draft, update({ decision: 2 })];
  assert.deepEqual(after(...ahead).drafts, [draft]);
  assert.deepEqual(after(...ahead, update({ decision: 3, awaited: [1] })).drafts, []);
  assert.deepEqual(after(...ahead, { ...draft, text: "" }).drafts, []);
});

test("the history gains a step for news, and a gap for a decision that came without any", () => {
  const state = after(update({ news: ["deal"] }), update(), update({ decision: 5 }));
  assert.deepEqual(
    state.history.map(({ news }) => news),
    [["deal"], []],
  );
});

test("the history is bounded, and starts again with each game", () => {
  const long = Array.from({ length: STEPS_KEPT + 5 }, () => update({ news: ["move"] }));
  assert.equal(after(...long).history.length, STEPS_KEPT);
  assert.equal(after(...long, update({ number: 2, news: ["deal"] })).history.length, 1);
});

test("a device that loses its person learns whether they moved or were removed", () => {
  const outside = { type: "update", game: null, you: { people: [], claim: null } };
  assert.equal(after(update(), { ...outside, room }).farewell, "door.moved");
  assert.equal(after(update(), { ...outside, room: { ...room, people: [] } }).farewell, "door.removed");
});

test("a shared device stays with its last seat until another of its seats is awaited", () => {
  const seatFor = (awaited, last) => {
    const state = after(update({ awaited, hands: [{ seat: 0 }, { seat: 1 }] }));
    return sceneOf(state, state.game, last).seat;
  };
  assert.deepEqual([seatFor([], 1), seatFor([0, 1], 1), seatFor([0], 1)], [1, 1, 0]);
});
