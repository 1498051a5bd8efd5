import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK, deal, scored } from "../../src/tavolata/web/screens/box/evening.js";
import { readVersioned } from "../../src/tavolata/web/ui/versioned.js";
import { deviceWith } from "./stored.js";

const NOW = Date.parse("2027-01-06T10:00:00Z");
const topics = (level, count) => Array.from({ length: count }, (_, at) => ({ id: `${level}${at}`, level }));
const DECK = [...topics("easy", 6), ...topics("medium", 4), ...topics("hard", 2)];
const levels = (card) => card.map(({ level }) => level).join(" ");

function cards(deck, count) {
  let evening = BLANK;
  return Array.from({ length: count }, (_, at) => {
    evening = deal(evening, deck, "it", NOW + at);
    return evening.card;
  });
}

test("a card has one list of each level while they last, and none comes twice until all have come", () => {
  const dealt = cards(DECK, 5);
  assert.deepEqual(dealt.slice(0, 2).map(levels), ["easy medium hard", "easy medium hard"]);
  assert.equal(new Set(dealt.slice(0, 4).flat()).size, DECK.length);
  assert.deepEqual(dealt[4], dealt[0]);
});

test("one's own lists come first, and the deck fills their last card", () => {
  assert.deepEqual(cards([...topics("own", 4), ...DECK], 2).map(levels), ["own own own", "own easy medium"]);
});

test("the next evening starts afresh", () => {
  const tomorrow = deal(deal(BLANK, DECK, "it", NOW), DECK, "it", NOW + 24 * 3600_000);
  assert.equal(Object.keys(tomorrow.dealt).length, 3);
});

test("an evening that 1.1 stored goes on, with its tally and without its lists", () => {
  deviceWith("box");
  const evening = readVersioned("box", BLANK);
  assert.equal(evening.chosen.title, "Animali");
  assert.deepEqual(scored(evening.players, "Leo", 1), [
    { name: "Nonna", rounds: 2 },
    { name: "Leo", rounds: 1 },
  ]);
  const next = deal(evening, [...evening.card, ...topics("hard", 3)], "it", NOW);
  assert.equal(levels(next.card), "hard hard hard");
});

test("what another version stored is set aside", () => {
  const items = deviceWith("box");
  items.set("tavolata.box", '{"version":2}');
  assert.deepEqual(readVersioned("box", BLANK), BLANK);
  assert.equal(items.get("tavolata.box.unread"), '{"version":2}');
});
