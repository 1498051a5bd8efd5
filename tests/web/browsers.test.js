// The linters' settings refuse what the oldest browsers lack, in the files that those browsers get.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { WEB } from "../../browsers.js";

const isStyleRefused = async (code, file) => (await stylelint.lint({ code, codeFilename: `${WEB}/${file}` })).errored;

async function isScriptRefused(code, file) {
  const [result] = await new ESLint().lintText(code, { filePath: `${WEB}/${file}` });
  return result.errorCount > 0;
}

test("what came after Chromium 87 is for phones alone", async () => {
  for (const code of [
    ":is(a, b) { top: 0 }",
    ":where(a) { top: 0 }",
    "a:has(b) { top: 0 }",
    "@container (min-width: 1px) { a { top: 0 } }",
    "a { --card: min(1rem, 2cqw) }",
    "a { aspect-ratio: 1 }",
    "a { rotate: 1deg }",
  ]) {
    assert.equal(await isStyleRefused(code, "games/gnammotti/stage/stage.css"), true, code);
    assert.equal(await isStyleRefused(code, "games/gnammotti/dock.css"), false, code);
  }
});

test("what came after Chrome 105 or Safari 16 is for nobody", async () => {
  for (const code of ["a { height: 1dvh }", "a { b { top: 0 } }", "a { color: color-mix(in srgb, red, blue) }"]) {
    assert.equal(await isStyleRefused(code, "games/gnammotti/dock.css"), true, code);
  }
  for (const code of ["structuredClone(1);", "class A { static {} }", "/(?<=a)b/;"]) {
    assert.equal(await isScriptRefused(code, "main.js"), true, code);
  }
});

test("the script that turns old browsers away is ES5", async () => {
  assert.equal(await isScriptRefused("var f = () => 1;", "preflight.js"), true);
  assert.equal(await isScriptRefused("var f = () => 1;", "main.js"), false);
});
