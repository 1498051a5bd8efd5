import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { actsOf, servingsOf } from "../../src/tavolata/web/games/gnammotti/stage/acts.js";
import { cardPlace, fitFigures, platePlaces } from "../../src/tavolata/web/games/gnammotti/stage/layout.js";
import { storyOf } from "../../src/tavolata/web/games/gnammotti/story.js";
import { useWords } from "./words.js";

const whole = (creature) => ({ creature, parts: ["head", "body", "feet"] });
const BEFORE = {
  stage: "pick",
  waiting: [0],
  plates: [[whole(0)], [whole(1)], [whole(2), whole(3)]],
  reserve: [4],
  face_up: ["whole", "vacuum", "take"],
  shields: [0, 0, 1],
  wolves: 0,
  picks: 0,
};
const picked = (card, matched = true) => ({ type: "card_picked", seat: 0, card, matched });

/** What a screen acts out when this news changes the board so. */
function actsAfter(changes, ...news) {
  const board = { ...BEFORE, picks: 1, ...changes };
  const history = [
    { board: BEFORE, news: [], hands: [], timed_out: [] },
    { board, news, hands: [], timed_out: [] },
  ];
  const seats = ["Anna", "Bruno", "Carla"].map((name) => ({ name, people: [name] }));
  return actsOf({ mode: "screen", seat: null, beside: [], hands: [], seats, board, news, history });
}
const kinds = (acts) => acts.map(({ kind }) => kind);

const MEAL = [
  picked("whole"),
  { type: "meal_called", card: "whole", helpings: 1, spared: 0 },
  { type: "meal_eaten", shielded: [], bites: [1, 2].map((seat) => ({ seat, ...whole(seat) })) },
];

beforeEach(() => useWords("en"));

test("no plate and no label shows a bite before its close-up is over", () => {
  const plates = [[whole(0)], [], [whole(3)]];
  const acts = actsAfter({ plates }, ...MEAL);
  assert.deepEqual(kinds(acts), ["pick", "meal", "out"]);
  for (const { table } of acts.slice(0, 2)) {
    assert.deepEqual(table.board.plates, BEFORE.plates);
    assert.deepEqual(storyOf(table).tags, []);
  }
  assert.deepEqual(acts[2].table.board.plates, plates);
  assert.deepEqual(acts[2].seats, [1]);
});

test("the voice tells the news once, when the card has turned", () => {
  const [pick, meal] = actsAfter({}, ...MEAL);
  assert.match(pick.voice.text, /^Anna makes a pair!.*Carla eats a whole figure/);
  assert.ok(pick.voice.at > 0);
  assert.equal(meal.voice, undefined);
});

test("a miss is only turned over, and each pair has its own scene", () => {
  assert.deepEqual(kinds(actsAfter({}, picked("wolf", false))), ["pick"]);
  for (const card of ["wolf", "shield", "pause", "personal", "vacuum"]) {
    assert.deepEqual(kinds(actsAfter({}, picked(card))), ["pick", card]);
  }
  const handOver = { seat: 0, opponent: 2, creature: 3 };
  assert.deepEqual(kinds(actsAfter({}, { type: "figure_taken", ...handOver })), ["theft"]);
  assert.deepEqual(kinds(actsAfter({}, { type: "figure_given", ...handOver })), ["gift"]);
  assert.deepEqual(kinds(actsAfter({}, { type: "action_skipped", seat: 0, card: "take" })), ["nothing"]);
  assert.deepEqual(kinds(actsAfter({}, { type: "meal_eaten", bites: [], shielded: [] })), ["nothing"]);
});

test("the vacuum sucks up the old cards and shields, not those dealt after it", () => {
  const [, { table }] = actsAfter({ face_up: ["head", "body", "feet"], shields: [0, 0, 0] }, picked("vacuum"));
  assert.deepEqual([table.board.face_up, table.board.shields], [["whole", "take"], BEFORE.shields]);
});

test("the last empty plate leads straight to the end, and a stopped game has no scene", () => {
  const over = { stage: "over", plates: [[whole(0)], [], []] };
  const acts = actsAfter(over, ...MEAL, { type: "game_ended", reason: "won", winners: [0] });
  assert.deepEqual(kinds(acts), ["pick", "meal", "end"]);
  assert.deepEqual(actsAfter({ stage: "over" }, { type: "game_ended", reason: "stopped", winners: [] }), []);
});

test("two bites of one figure are one close-up, and a shield has its own", () => {
  const bites = [["head"], ["body"]].map((parts) => ({ seat: 1, creature: 1, parts }));
  assert.deepEqual(servingsOf(BEFORE.plates, { bites, shielded: [2] }), [
    { seat: 1, isShielded: false, figures: [{ ...whole(1), eaten: ["head", "body"], left: ["feet"] }] },
    { seat: 2, isShielded: true, figures: [] },
  ]);
});

test("plates never overlap, and any number of figures fits on one", () => {
  for (let seats = 2; seats <= 6; seats++) {
    const places = platePlaces(seats);
    for (const [seat, { x, y, width, height }] of places.entries()) {
      const isClear = (other) => Math.abs(other.x - x) > width || Math.abs(other.y - y) > height;
      assert.ok(places.slice(seat + 1).every(isClear));
      for (let count = 1; count <= 16; count++) {
        const { size, columns } = fitFigures(count, width, height);
        assert.ok(size * columns < width + 0.01 && size * 1.4 * Math.ceil(count / columns) < height + 0.01);
      }
    }
  }
});

test("all eleven kinds lie face up between the menu and the invitation", () => {
  const [middle, halfCard] = [33, 2.25];
  assert.ok(middle + cardPlace(0, 11) - halfCard > 3);
  assert.ok(middle + cardPlace(10, 11) + halfCard < 58);
});
