import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { bitten, canComeBack, hintFor, moveOnPlate, stepBack } from "../../src/tavolata/web/games/gnammotti/scene.js";
import { spokenCards, spokenNews, spokenQuestion } from "../../src/tavolata/web/games/gnammotti/spoken.js";
import { promptOf, storyOf } from "../../src/tavolata/web/games/gnammotti/story.js";
import { useWords } from "./words.js";

const figure = (creature, parts = ["head", "body", "feet"]) => ({ creature, parts });
const BOARD = {
  ...{ stage: "pick", turn: 0, holder: 1, waiting: [0], resolving: null, helpings: 1, spared: null },
  ...{ plates: [[figure(0)], [figure(1)], [figure(2)]], honoured: null, picks: 0 },
};
const HAND = { cards: [], backs: 0, bites: [], can_shield: false, take_from: [], give_to: [], chosen: [] };

const step = (board, ...news) => ({ board: { ...BOARD, ...board }, news, hands: [], timed_out: [] });
const picked = (seat, card, matched) => ({ type: "card_picked", seat, card, matched });

/** Anna's view of the last of these steps. */
function sceneAfter(history, changes) {
  const seats = ["Anna", "Bruno", "Carla"].map((name) => ({ name, bot: null, people: [name] }));
  const { board } = history.at(-1);
  return {
    mode: "player",
    seats,
    seat: 0,
    shared: false,
    beside: [],
    hand: HAND,
    hands: [],
    board,
    history,
    ...changes,
  };
}

const DOUBLED_HEADS = [
  step({}),
  step({ picks: 1 }, picked(0, "wolf", false)),
  step({ picks: 2, stage: "bite", resolving: "head", turn: 1, helpings: 2 }, picked(1, "head", true), {
    type: "meal_called",
    card: "head",
    helpings: 2,
    spared: 1,
  }),
  step(
    { picks: 2 },
    { type: "meal_eaten", shielded: [2], bites: [0, 3].map((creature) => ({ seat: 0, creature, parts: ["head"] })) },
  ),
];

beforeEach(() => useWords("en"));

test("a game opens with its goal", () => {
  assert.equal(storyOf(sceneAfter([step({})])).headline, "The last with any chocolate wins.");
});

test("every step is told, the latest first", () => {
  const { told, tags } = storyOf(sceneAfter(DOUBLED_HEADS));
  assert.deepEqual(told, [
    "You ate 2 heads: Bruno paired “Head”. Doubled by the wolf! Carla uses a shield.",
    "Bruno makes a pair! Head: everyone else eats a head. Hungry wolf: ×2!",
    "No pair for you. “Hungry wolf” stays face up. If paired: the next meal is doubled.",
    "",
  ]);
  assert.deepEqual([...tags], ["Yum! −2", undefined, "Not hungry!"]);
});

test("the same history is told in the language of the moment", async () => {
  await useWords("it");
  assert.match(storyOf(sceneAfter(DOUBLED_HEADS)).note, /^Hai mangiato 2 teste/);
});

test("what happened to a player stays until their own next pick", () => {
  const others = [...DOUBLED_HEADS, step({ picks: 3 }, picked(2, "feet", false))];
  assert.match(storyOf(sceneAfter(others)).note, /^You ate 2 heads/);
  assert.equal(storyOf(sceneAfter([...others, step({ picks: 4 }, picked(0, "body", false))])).note, "");
});

test("a reload that missed nothing changes nothing", () => {
  const [before, after] = [DOUBLED_HEADS, [...DOUBLED_HEADS, step({ picks: 2 })]].map((steps) =>
    storyOf(sceneAfter(steps)),
  );
  assert.deepEqual({ ...after, told: after.told.slice(1) }, before);
});

test("after missed picks the board says which card is acting, and the past is kept", () => {
  const story = storyOf(sceneAfter([...DOUBLED_HEADS, step({ picks: 5, stage: "bite", resolving: "feet", turn: 2 })]));
  assert.deepEqual([story.headline, story.card, story.note], ["Carla makes a pair!", "feet", ""]);
  assert.equal(story.told.filter(Boolean).length, 3);
});

test("taking a last figure puts one player out and another back in", () => {
  const taken = { type: "figure_taken", seat: 1, opponent: 0, creature: 0 };
  const { note, tags } = storyOf(sceneAfter([step({ plates: [[], [figure(0)], [figure(2)]] }, taken)]));
  assert.match(note, /^Bruno paired “Take” and took your Bonbon Bear. Only crumbs left!.* Bruno is back in the game!$/);
  assert.deepEqual(tags, ["−1 figure", "+1 figure"]);
});

test("a gift from the reserve costs the giver nothing", () => {
  const given = { type: "figure_given", seat: 0, opponent: 1, creature: 3, from_reserve: true };
  const { line, tags } = storyOf(sceneAfter([step({}, given)]));
  assert.equal(line, "You give Bruno Pudding, from the reserve.");
  assert.deepEqual([...tags], [undefined, "+1 figure"]);
});

test("on a shared phone nobody is called you", () => {
  const scene = sceneAfter(DOUBLED_HEADS, { shared: true });
  assert.equal(storyOf(scene).told[0], "Anna eats 2 heads. Carla uses a shield.");
  assert.equal(promptOf(scene), "Anna · Your turn: pick a card!");
});

test("the prompt counts the bites of a doubled meal", () => {
  const hand = { ...HAND, bites: [figure(0, ["head"])], chosen: [figure(3, ["head"])] };
  assert.equal(promptOf(sceneAfter(DOUBLED_HEADS.slice(0, 3), { hand })), "Bite 2 of 2. Tap the head you will eat");
});

test("a tap on a plate is a move only for a player who is asked to choose it", () => {
  const scene = sceneAfter([step({ stage: "take" })], { hand: { ...HAND, take_from: [1] } });
  assert.deepEqual(moveOnPlate(scene, 1), { type: "take", opponent: 1 });
  assert.equal(moveOnPlate(scene, 2), null);
  assert.equal(moveOnPlate({ ...scene, mode: "spectator" }, 1), null);
  assert.equal(moveOnPlate({ ...scene, seats: [{ bot: "easy" }] }, 1), null);
  assert.deepEqual(moveOnPlate({ ...scene, hand: { ...HAND, give_to: [2] } }, 2), { type: "give", opponent: 2 });
});

test("a picker gets a tip, and with only crumbs hears how to come back", () => {
  const hand = { ...HAND, backs: 3 };
  assert.equal(hintFor(sceneAfter([step({})], { hand })), "pick");
  assert.match(spokenQuestion(sceneAfter([step({ plates: [[], [], []] })], { hand })), /“Take” brings you back/);
  assert.equal(hintFor(sceneAfter([step({ waiting: [1] })], { hand })), null);
});

test("secret bites are gone from their owner's plate", () => {
  const bites = [figure(0, ["head"]), figure(1)];
  assert.deepEqual(bitten([figure(0), figure(1)], bites), [figure(0, ["body", "feet"])]);
});

test("a step back does not yet tell the latest card", () => {
  const before = stepBack(sceneAfter(DOUBLED_HEADS.slice(0, 3)));
  assert.deepEqual([before.board.picks, storyOf(before).card], [1, "wolf"]);
});

test("the way back is shown to whoever at this device is out, until the game is over", () => {
  const plates = [[], [], [figure(2)]];
  const scene = sceneAfter([step({ plates })]);
  const shown = (one) => [0, 1, 2].filter((seat) => canComeBack(one, seat));
  assert.deepEqual(shown(scene), [0]);
  assert.deepEqual(shown({ ...scene, beside: [{ seat: 1 }, { seat: 2 }] }), [0, 1]);
  assert.deepEqual(shown(sceneAfter([step({ plates, stage: "over" })])), []);
});

test("the voice explains a pair and one's own miss, and only names another's miss", () => {
  const heard = (steps, changes) => spokenNews(sceneAfter(steps, { news: steps.at(-1).news, ...changes }));
  assert.match(heard(DOUBLED_HEADS.slice(0, 3)), /everyone else eats a head/);
  assert.match(heard(DOUBLED_HEADS.slice(0, 2)), /the next meal is doubled/);
  assert.equal(heard(DOUBLED_HEADS.slice(0, 2), { seat: 1 }), "Hungry wolf");
  assert.equal(heard(DOUBLED_HEADS, { news: [] }), "");
});

test("the voice asks only the player who must choose, and offers a shield", () => {
  const hand = { ...HAND, bites: [figure(0, ["head"])], can_shield: true };
  const scene = sceneAfter([step({ stage: "bite", resolving: "head" })], { hand });
  assert.equal(spokenQuestion(scene), "Tap the head you will eat. Or tap the blue shield, and eat nothing.");
  assert.equal(spokenQuestion({ ...scene, seat: 1 }), "");
});

test("the vacuum warns of shields in both languages", async () => {
  assert.match(spokenCards(sceneAfter([step({})]), ["vacuum"]), /shields/);
  await useWords("it");
  assert.match(spokenCards(sceneAfter([step({})]), ["vacuum"]), /^Aspira le briciole: .*scudi/);
});
