import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterTap,
  afterTyping,
  BLANK,
  moveOf,
  newCards,
  planOf,
} from "../../src/tavolata/web/games/cracklist/entry.js";
import { answersIn, edited, merged, missing } from "../../src/tavolata/web/games/cracklist/options/merging.js";
import { storyOf } from "../../src/tavolata/web/games/cracklist/story.js";
import { useWords } from "./words.js";

useWords("en");

const BOARD = { playing: [0, 1], said: [], penalties: "3".padStart(26, "0"), aloud: false, round: 1, rounds: 3 };

function sceneWith(cards, board = {}, ...steps) {
  return {
    seat: 0,
    seats: [
      { name: "Anna", people: [1] },
      { name: "Bruno", people: [2] },
    ],
    language: "en",
    hand: { cards: cards.split(" "), can: ["play", "pass"] },
    board: { ...BOARD, ...board },
    history: steps.map((news, id) => ({ id, news, board: { ...BOARD, ...board }, hands: [], timed_out: [] })),
  };
}

test("the text raises its letter, and a Joker only when that is not held", () => {
  const scene = sceneWith("B JOKER");
  assert.equal(planOf(scene, { ...BLANK, text: "the bear" }).card, "B");
  assert.equal(planOf(scene, { ...BLANK, text: "zebra" }).note, "Joker as Z: it deals 3 cards.");
});

test("a tapped letter is put back only when the text starts with another that is held", () => {
  const scene = sceneWith("A B");
  const entry = { ...BLANK, tapped: { card: "A", copy: 0 } };
  assert.equal(afterTyping(scene, entry, "bear").tapped, null);
  assert.equal(afterTyping(scene, entry, "zebra").tapped, entry.tapped);
  assert.equal(afterTyping(scene, entry, "be").tapped, entry.tapped);
});

test("a tap picks a card up and a second puts it back, but out loud it plays a letter", () => {
  const scene = sceneWith("A STOP");
  const { entry, isPlayed } = afterTap(scene, BLANK, "A", 0);
  assert.deepEqual([entry.tapped.card, isPlayed], ["A", false]);
  assert.equal(afterTap(scene, entry, "A", 0).entry.tapped, null);
  const aloud = sceneWith("A STOP", { aloud: true });
  assert.deepEqual(
    ["A", "STOP"].map((card) => afterTap(aloud, BLANK, card, 0).isPlayed),
    [true, false],
  );
});

test("a second copy of a held card is new", () => {
  assert.deepEqual(newCards(["A", "B"], ["A", "A", "C"]), [false, true, true]);
});

test("the story runs from the deal, the latest first", () => {
  const pass = (seat) => [
    { type: "failed", seat, why: "passed" },
    { type: "drew", seat, by: null },
  ];
  const story = storyOf(sceneWith("A", {}, pass(1), [{ type: "round_began" }], pass(0), pass(1)));
  assert.deepEqual(
    story.map(({ head }) => head),
    ["Bruno passes", "You pass", "Round 1 of 3"],
  );
});

test("after a gap the story is the last answer on the table", () => {
  const said = [{ seat: 1, letter: "C", text: "cat" }];
  const story = storyOf(sceneWith("A", { said }, [{ type: "round_began" }], []));
  assert.deepEqual(
    story.map(({ head }) => head),
    ["cat"],
  );
});

test("a list with a known title gains only its new answers", () => {
  const lists = merged([{ title: "Città", answers: ["Roma"] }], [{ title: "CITTA:", answers: ["roma", "Pisa"] }]);
  assert.deepEqual(lists, [{ title: "Città", answers: ["Roma", "Pisa"] }]);
});

test("what a device has and a table lacks is told apart, answer by answer", () => {
  const mine = [
    { title: "Zii", answers: ["Ugo", "Pina"] },
    { title: "Bugie", answers: [] },
  ];
  assert.deepEqual(missing(mine, [{ title: "zii", answers: ["ugo"] }]), [{ title: "Zii", answers: ["Pina"] }, mine[1]]);
  assert.deepEqual(missing(mine, mine), []);
});

test("an edited list keeps its place, and the answers that another device has just added", () => {
  const now = [
    { title: "Zii", answers: ["Ugo", "Pina"] },
    { title: "Bugie", answers: [] },
  ];
  const lists = edited(now, { title: "Zii", answers: ["Ugo"] }, { title: "Parenti", answers: ["Ada"] });
  assert.deepEqual(lists, [{ title: "Parenti", answers: ["Ada", "Pina"] }, now[1]]);
});

test("typed answers are parted by lines or commas, but never one that the list has", () => {
  assert.deepEqual(answersIn("Ugo, Ada (zia, nonna),"), ["Ugo", "Ada (zia, nonna)"]);
  assert.deepEqual(answersIn("- Up\n\nIo, robot\n"), ["Up", "Io, robot"]);
  assert.deepEqual(answersIn("Io, robot\nUp, Cars", ["Io, robot"]), ["Io, robot", "Up", "Cars"]);
});

test("a guess at the card neither names it nor stops the move", () => {
  const scene = sceneWith("E S JOKER");
  const entry = { ...BLANK, text: "El Shaarawy", hasTried: true };
  assert.equal(moveOf(scene, entry).card, undefined);
  assert.equal(moveOf(scene, { ...entry, tapped: { card: "S", copy: 0 } }).card, "S");
  assert.equal(planOf(sceneWith("A"), entry).isFault, undefined);
});

test("between two players a reverse is said to do nothing", () => {
  const [line] = storyOf(sceneWith("A", {}, [{ type: "action_played", seat: 1, card: "REVERSE" }]));
  assert.deepEqual(line.more, ["With two players it does nothing."]);
});

test("a team takes plural verbs", () => {
  const scene = sceneWith("A", {}, [
    { type: "action_played", seat: 1, card: "STOP" },
    { type: "drew", seat: 0, by: 1, count: 2 },
  ]);
  scene.seats[1] = { name: "Bo & Cy", people: [2, 3] };
  const [{ head, more }] = storyOf(scene);
  assert.deepEqual([head, ...more], ["Bo & Cy play Stop", "Bo & Cy deal you 2 cards."]);
});
