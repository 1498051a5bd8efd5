import assert from "node:assert/strict";
import test from "node:test";
import { fit, LEADING } from "../../src/tavolata/web/screens/final/picture/fitting.js";

const BOX = { width: 400, height: 100, size: 60, least: 20 };
const measure = (text) => [...text].length / 2;

test("a short text keeps its size", () => {
  assert.deepEqual(fit("Anna wins", BOX, measure), { size: 60, lines: ["Anna wins"] });
});

test("a long name shrinks rather than breaks", () => {
  assert.deepEqual(fit("W".repeat(20), BOX, measure), { size: 40, lines: ["W".repeat(20)] });
});

test("any text stays in its box, and is whole unless it ends in dots", () => {
  for (const piece of ["W", "gatto ", "🐈", "a precipitevolissimevolmente "]) {
    for (let count = 0; count < 200; count += 7) {
      const text = piece.repeat(count);
      const { size, lines } = fit(text, BOX, measure);
      assert.ok(lines.every((line) => measure(line) * size <= BOX.width));
      assert.ok(lines.length * size * LEADING <= BOX.height);
      const shown = lines.join("").replaceAll(" ", "");
      assert.ok(shown === text.replaceAll(" ", "") || (size === BOX.least && shown.endsWith("…")));
    }
  }
});
