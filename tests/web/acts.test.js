import assert from "node:assert/strict";
import { test } from "node:test";
import { caughtUp, MAX_LAG_MS } from "../../src/tavolata/web/ui/acts.js";

const act = (name, ms, isKey = false) => ({ name, ms, isKey, speed: 1 });
const lasts = (acts) => acts.reduce((sum, { ms, speed }) => sum + ms / speed, 0);

test("acts that fit the time keep their pace", () => {
  const waiting = [act("card", 800), act("bite", 1200)];
  assert.deepEqual(caughtUp(waiting), waiting);
});

test("a screen that falls behind hurries before it skips", () => {
  const acts = caughtUp([act("a", 2000), act("b", 2000)]);
  assert.deepEqual(
    acts.map(({ name }) => name),
    ["a", "b"],
  );
  assert.equal(lasts(acts), MAX_LAG_MS);
});

test("far behind, the oldest acts go and key ones stay whole", () => {
  const answers = Array.from({ length: 20 }, (_, at) => act(at, 2000));
  const [round, ...rest] = caughtUp([act("round", 4000, true), ...answers]);
  assert.deepEqual(round, act("round", 4000, true));
  assert.deepEqual(
    rest.map(({ name }) => name),
    [17, 18, 19],
  );
  assert.ok(lasts(rest) <= MAX_LAG_MS + 1);
});
