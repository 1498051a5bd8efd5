import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { evenings, matchOf, merged, standings } from "../../src/tavolata/web/screens/albo/book.js";
import { fromFile, toJson } from "../../src/tavolata/web/screens/albo/format.js";
import { keep, kept } from "../../src/tavolata/web/screens/albo/kept.js";
import { record, wordsForTable } from "../../src/tavolata/web/screens/albo/recorder.js";

const SAMPLE = readFileSync(new URL("../formats/1.1/albo.json", import.meta.url), "utf8");
const sample = () => JSON.parse(SAMPLE);
const read = (...parts) => fromFile(new Blob(parts));
const table = (matches) => standings(matches).map(({ name, wins, played, practice }) => [name, wins, played, practice]);

const avatar = [1, 1, 1];
const seat = (name, bot = null) => ({ name, avatar, bot, people: [{ id: 1, name, avatar }] });
const result = (reason, winners, seats = [seat("Anna"), seat("Bruno")], at = new Date()) => ({
  game: "gnammotti",
  seats,
  outcome: { reason, winners, turns: 9 },
  at,
});

function newDevice() {
  const stored = new Map();
  const localStorage = { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  return stored;
}

test("the file of 1.1 opens whole, and is written back the same", async () => {
  const albo = await read(SAMPLE);
  assert.deepEqual(toJson(albo), sample());
  assert.deepEqual(table(albo.matches), [
    ["Nonna Pina", 2, 3, 0],
    ["Mariagrazia Vittoria", 1, 1, 0],
    ["Nicolò", 0, 3, 1],
    ["Lucia", 0, 3, 0],
  ]);
});

test("what a device stored with 1.1 opens whole", () => {
  const stored = { ...sample(), taken: [{ code: "K7QDM", games: [1, 2, 3], words: [] }] };
  newDevice().set("tavolata.albo", JSON.stringify(stored));
  assert.deepEqual(kept(), { matches: stored.matches, words: stored.words, taken: stored.taken });
});

test("a file reads the same with a BOM and CRLF", async () => {
  const retyped = JSON.stringify(sample(), null, 2).replaceAll("\n", "\r\n");
  assert.deepEqual(await read("\ufeff", retyped), await read(SAMPLE));
});

test("a wrong or damaged file is refused with its cause", async () => {
  const refusals = [
    [SAMPLE.slice(0, 300), "file.unreadable"],
    [Buffer.from(SAMPLE, "latin1"), "file.unreadable"],
    ["null", "file.other"],
    ['{"format": "tavolata-game"}', "file.other"],
    [SAMPLE.replace('"version":1', '"version":2'), "file.newer"],
    [SAMPLE.replace('"words"', '"wards"'), "file.damaged"],
    [SAMPLE.replace('"winners":[1]', '"winners":[2]'), "file.bad_match", { number: 5 }],
    [SAMPLE.replace("[15,15,15]", "[15,15,16]"), "file.bad_match", { number: 1 }],
    [SAMPLE.replace("Niccolò", "\\ud800"), "file.bad_word", { number: 2 }],
    [" ".repeat(5 * 2 ** 20), "file.too_large", { limit: 4 }],
  ];
  for (const [text, message, values = {}] of refusals) await assert.rejects(read(text), { message, values });
});

test("merging adds what is missing, in order of time, and doubles nothing", () => {
  const { matches, words } = sample();
  const mine = { matches: matches.slice(2), words };
  const theirs = {
    matches: [...matches.slice(0, 2), { ...matches[4], at: "2025-12-31T18:05:00.000Z" }],
    words: [{ ...words[0], text: "IRCOCERVO" }],
  };
  assert.deepEqual(merged(mine, theirs), { matches, words });
});

test("a win is the people's though a bot stood in, and stands if a decided game is stopped", () => {
  const matches = [result("won", [0], [seat("Anna", "easy"), seat("Bruno")]), result("stopped", [0])];
  assert.deepEqual(table(matches.map((one, at) => matchOf("A", at + 1, one)))[0], ["Anna", 2, 2, 0]);
});

test("an evening goes on past midnight, and from table to table", () => {
  const times = [new Date(2025, 11, 31, 22), new Date(2026, 0, 1, 1), new Date(2026, 0, 1, 15)];
  const matches = times.map((at, index) => matchOf(`T${index}`, 1, result("won", [0], undefined, at)));
  const days = evenings(matches).map(({ day, matches }) => [day.getDate(), matches.length]);
  assert.deepEqual(days, [
    [1, 1],
    [31, 2],
  ]);
});

test("a result and a word are taken once, and stay out when they are removed", async () => {
  newDevice();
  const { game: name, seats: players, outcome } = result("won", [1]);
  const update = {
    room: { code: "ABCDE", games: 1, phase: "over" },
    you: { voted: sample().words },
    game: { name, number: 1, players, outcome, news: [{}] },
  };
  await Promise.all([record(update), record(update)]);
  assert.deepEqual([kept().matches.length, wordsForTable()], [1, sample().words]);
  keep({ matches: [], words: [] });
  await record(update);
  assert.deepEqual([kept().matches, wordsForTable()], [[], []]);
});

test("a table is sent the latest words that it can take", () => {
  newDevice();
  const words = Array.from({ length: 600 }, (_, at) => ({ language: "it", list: "animali", text: `a${at}` }));
  keep({ words: [...words, { ...words[0], language: "fr" }] });
  assert.deepEqual(wordsForTable(), words.slice(100));
});

test("what cannot be read on the device is set aside", () => {
  const stored = newDevice();
  const newer = JSON.stringify({ ...sample(), version: 2 });
  stored.set("tavolata.albo", newer);
  keep({ words: sample().words });
  assert.equal(stored.get("tavolata.albo.unread"), newer);
});
