import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { NUMBERS, nameOf, turned } from "../../src/tavolata/web/screens/workshop/mix.js";
import { captionOf, isSolved, newPuzzle, tryPiece, wornParts } from "../../src/tavolata/web/screens/workshop/puzzle.js";
import { useWords } from "./words.js";

const allBut = (number) => NUMBERS.filter((other) => other !== number);

beforeEach(() => useWords("en"));

test("a part turns round from the last to the first", () => {
  assert.deepEqual(turned([15, 0, 4], 0, 1), [0, 0, 4]);
  assert.deepEqual(turned([15, 0, 4], 1, -1), [15, 15, 4]);
});

test("a whole creature has its own name, and a mix is named for its parts", () => {
  assert.equal(nameOf([3, 3, 3]), "Pudding");
  assert.equal(nameOf([0, 10, 8]), "Bear with a tutu and boots");
});

test("a puzzle is of a missing creature, among four different pieces", () => {
  for (const missing of NUMBERS) {
    const { number, pieces } = newPuzzle(allBut(missing));
    assert.equal(number, missing);
    assert.equal(new Set(pieces).size, 4);
    assert.ok(pieces.includes(missing));
  }
});

test("with all of them found, the last puzzle is not repeated", () => {
  const unshuffled = () => 0;
  assert.equal(newPuzzle(NUMBERS, 0, unshuffled).number, 1);
});

test("a wrong piece is worn, and the same pieces stay on offer", () => {
  const puzzle = newPuzzle(allBut(5));
  const wrong = tryPiece(puzzle, 0);
  assert.deepEqual(wornParts(wrong), [5, 0, null]);
  assert.deepEqual(wrong.pieces, puzzle.pieces);
  assert.equal(captionOf(wrong), "Funny! But that is 1. Look for 6.");
});

test("the body and then the feet solve it", () => {
  const half = tryPiece(tryPiece(newPuzzle(allBut(3)), 0), 3);
  assert.deepEqual([wornParts(half), isSolved(half), captionOf(half)], [[3, 3, null], false, "Now find feet number 4"]);
  const done = tryPiece(half, 3);
  assert.deepEqual([wornParts(done), isSolved(done), captionOf(done)], [[3, 3, 3], true, "Hooray, it’s Pudding!"]);
});
