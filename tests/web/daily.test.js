import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK, begun, bestOf, changed, streakOf, today } from "../../src/tavolata/web/screens/daily/diary.js";
import {
  handOf,
  isOver,
  newGame,
  pointsOf,
  ruled,
  rung,
  sent,
  timeLeft,
  typed,
} from "../../src/tavolata/web/screens/daily/game.js";
import { boast, outcome } from "../../src/tavolata/web/screens/daily/words.js";
import { readVersioned } from "../../src/tavolata/web/ui/versioned.js";
import { deviceWith } from "./stored.js";
import { useWords } from "./words.js";

useWords("it");

const DAY = { date: "2027-01-06", lang: "it", list: "animals", title: "Animali", letters: [..."ACCGLPSZ"] };
const GAME = newGame(DAY, false, 0);

function valid(answer, more = {}) {
  return { answer, verdict: "valid", reason: "listed", canonical: answer, letters: [answer[0].toUpperCase()], ...more };
}

const played = (game, ...rulings) =>
  rulings.reduce((now, ruling) => ruled(sent(typed(now, ruling.answer, 0)), now.attempts.length, ruling), game);

test("only a verified, new answer for a held letter scores, and a hard letter more", () => {
  const unknown = valid("sgrinfio", { verdict: "unknown", reason: "unlisted" });
  const game = played(GAME, valid("zebra"), valid("cane"), valid("cane"), valid("topo"), unknown);
  assert.deepEqual(
    game.attempts.map((attempt) => outcome(attempt, game)),
    [
      "Vale 4 punti!",
      "Vale 1 punto!",
      "L’hai già detta.",
      "È giusta, ma non hai la T.",
      "L’arbitro non ce l’ha in lista. Provane un’altra!",
    ],
  );
  assert.equal(boast(game), "Tavolata, la lista di mercoledì 6 gennaio ⬜🟩⬜⬜⬜⬜⬜🟩 2/8, 5 punti");
});

test("a letter that comes twice takes two answers, and no third", () => {
  const game = played(GAME, valid("cane"), valid("capra"), valid("cervo"));
  assert.deepEqual(
    handOf(game).flatMap(({ answer }) => answer ?? []),
    ["cane", "capra"],
  );
  assert.equal(pointsOf(game), 2);
});

test("what is typed at the bell counts once its verdict comes, and nothing typed later does", () => {
  const waiting = rung(typed(GAME, "cane", 119_999));
  assert.equal(isOver(waiting), false);
  const over = ruled(ruled(waiting, 0, valid("cane")), 0, valid("cane"));
  assert.deepEqual([isOver(over), pointsOf(over)], [true, 1]);
  assert.equal(typed(GAME, "gatto", 120_000).draft, "");
});

test("a second start does not restart the clock", () => {
  const diary = begun(BLANK, GAME, DAY.date);
  assert.equal(begun(diary, newGame(DAY, false, 60_000), DAY.date), diary);
});

test("practice touches neither the streak nor the best", () => {
  const diary = begun(BLANK, newGame(DAY, true, 0), "2027-01-07");
  assert.deepEqual(changed(diary, DAY, (game) => played(game, valid("zebra"))).days, {});
});

test("a streak crosses months and a change of the clocks, and outlives only one night", () => {
  const diary = { ...BLANK, days: Object.fromEntries([27, 28, 29, 30, 31].map((day) => [`2027-03-${day}`, 0])) };
  assert.deepEqual(
    ["2027-03-31", "2027-04-01", "2027-04-02"].map((date) => streakOf(diary, date)),
    [5, 5, 0],
  );
  assert.equal(today(new Date(2027, 2, 28, 23, 59)), "2027-03-28");
});

test("old games are dropped, and their points stay", () => {
  const later = { ...DAY, date: "2027-03-01" };
  const diary = begun(begun(BLANK, GAME, DAY.date), newGame(later, false, 0), later.date);
  assert.deepEqual([diary.games.length, Object.keys(diary.days)], [1, [DAY.date, later.date]]);
});

test("a game that 1.1 stored half way is played on, with its streak and best", () => {
  deviceWith("daily");
  const diary = readVersioned("daily", BLANK);
  const [game] = diary.games;
  assert.deepEqual([streakOf(diary, DAY.date), bestOf(diary)], [3, 12]);
  assert.deepEqual([timeLeft(game, Date.parse("2027-01-06T09:01:00Z")), game.draft], [60_000, "gat"]);
  assert.equal(outcome(game.attempts[2], game), "«Totti» è un calciatore.");
  assert.equal(pointsOf(ruled(game, 3, valid("cane"))), 5);
});
