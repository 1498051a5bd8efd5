import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGE_CODES } from "../../src/tavolata/web/locales/languages.js";
import { listed, t } from "../../src/tavolata/web/ui/words.js";
import { useWords } from "./words.js";

test("the languages on offer are those that have words", () => {
  const files = readdirSync(new URL("../../src/tavolata/web/locales", import.meta.url));
  assert.deepEqual(
    files.filter((name) => name.endsWith(".json")).sort(),
    LANGUAGE_CODES.map((code) => `${code}.json`).sort(),
  );
});

test("Italian says ad before a name in A", () => {
  useWords("it");
  assert.match(t("turn.of", { name: "Anna" }), / ad Anna/);
  assert.match(t("turn.of", { name: "Bruno" }), / a Bruno/);
});

test("a value is never read as a blank, and the count chooses the form", () => {
  useWords("en");
  assert.equal(t("arrived", { names: "{count}$&", count: 1 }), "{count}$& is here!");
  assert.equal(t("arrived", { names: listed(["A", "B", "C"]), count: 3 }), "A, B and C are here!");
});
