import assert from "node:assert/strict";
import { test } from "node:test";
import { sharedStart, shortName } from "../../src/tavolata/web/screens/game/names.js";

test("a team is named for its first member when all their names are too long", () => {
  assert.equal(shortName("Anna + Carla", ["Anna", "Carla"]), "Anna + Carla");
  assert.equal(shortName("Anna + Carla + Elena", ["Anna", "Carla", "Elena"]), "Anna & co.");
  assert.equal(shortName("Maria Antonietta Bo", ["Maria Antonietta Bo"]), "Maria Antonietta Bo");
});

test("a name is split where it first differs from its nearest rival", () => {
  const names = ["Giovanni", "giovanna", "Gina", "Anna", "Annalisa", "😀😀😀a", "😀😀😀b"];
  const endings = names.map((name) => name.slice(sharedStart(name, names)));
  assert.deepEqual(endings, ["i", "a", "Gina", "Anna", "lisa", "a", "b"]);
});
