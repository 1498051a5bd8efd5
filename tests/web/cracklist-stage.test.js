import assert from "node:assert/strict";
import { test } from "node:test";
import { actsOf } from "../../src/tavolata/web/games/cracklist/stage/acts.js";
import { signOf } from "../../src/tavolata/web/games/cracklist/stage/signs.js";
import { useWords } from "./words.js";

useWords("en");

const SEATS = ["Anna", "Bruno", "Carla"].map((name, id) => ({ name, people: [id] }));
const BOARD = { stage: { type: "turn", seat: 1 }, playing: [0, 1, 2], counts: [5, 5, 5], wins: [0, 0, 0], round: 1 };
const claim = { seat: 0, card: "Z", letter: "Z", text: "zebra" };
const stood = { type: "answer_stood", claim, how: "referee" };
const voting = { type: "voting", claim, challengers: [2], waiting: [1], votes: [[2, "no"]] };

function acts(news, after = {}, before = {}) {
  const history = [before, after].map((board) => ({ board: { ...BOARD, ...board } }));
  return actsOf({ seats: SEATS, seat: null, hand: null, news, history, board: history[1].board });
}

const kinds = (...moment) => acts(...moment).map(({ kind }) => kind);
const signs = (act, stage = BOARD.stage) => SEATS.map((_, seat) => signOf(act, stage, seat)?.text);

test("a penalty follows its answer, and no card arrives before it flies", () => {
  const drew = (seat, count) => ({ type: "drew", seat, count, by: 0 });
  const [answer, penalty, ...rest] = acts([stood, drew(1, 2), drew(2, 1)], { counts: [4, 7, 6] });
  assert.deepEqual([answer.board.counts, penalty.board.counts, rest], [[4, 5, 5], [4, 7, 6], []]);
  assert.deepEqual(signs(penalty), [undefined, "+2", "+1"]);
});

test("only the first to object gets an act", () => {
  const news = [{ type: "challenged", seat: 2 }];
  assert.deepEqual(kinds(news, { stage: voting }, { stage: { type: "window" } }), ["objection"]);
  assert.deepEqual(kinds(news, { stage: voting }, { stage: voting }), []);
});

test("ballots stay face down until the last is cast, and are turned in seat order before the verdict", () => {
  assert.deepEqual(signs(null, voting), [undefined, "…", "Voted"]);
  const news = [
    { type: "voted", seat: 1, ballot: "abstain" },
    { type: "vote_closed", yes: 0, no: 1 },
    { type: "failed", seat: 0, why: "voted_down", claim },
    { type: "drew", seat: 0, count: 1, by: null },
  ];
  const [ballots, verdict] = acts(news, { counts: [6, 5, 5] }, { stage: voting });
  assert.deepEqual(signs(ballots), [undefined, "Not sure", "No way"]);
  const [first, second] = [1, 2].map((seat) => signOf(ballots, BOARD.stage, seat).turnsAt);
  assert.ok(first < second && second < ballots.ms);
  assert.deepEqual(ballots.board.counts, [5, 5, 5]);
  assert.equal(verdict.note, "Voted down. Votes: 0 for, 1 against. Anna draws a card.");
  assert.ok(ballots.isKey && verdict.isKey);
});

test("a last card is called once, and not as the round ends", () => {
  assert.deepEqual(kinds([stood], { counts: [1, 5, 5] }), ["answer", "last"]);
  assert.deepEqual(kinds([{ type: "hinted", seat: 1 }], { counts: [1, 5, 5] }, { counts: [1, 5, 5] }), []);
  const [answer, won] = acts([stood, { type: "round_ended", winner: 0 }], { counts: [0, 1, 5], wins: [1, 0, 0] });
  assert.deepEqual([answer.board.wins[0], won.kind, won.board.wins[0]], [0, "won", 1]);
});

test("an action card names whom it strikes", () => {
  const play = (card, effect) => acts([{ type: "action_played", seat: 0, card }, effect])[0];
  assert.deepEqual(signs(play("STOP", { type: "skipped", seat: 1 })), [undefined, "Skips", undefined]);
  const swap = play("SWAP", { type: "hands_swapped", seat: 0, opponent: 2 });
  assert.deepEqual([swap.target, swap.isWholeHand], [2, true]);
  assert.match(play("SWAP", { type: "round_ended", winner: 1 }).note, /gives the round to Bruno/);
});

test("a list that everybody is stuck on is dropped after the last pass", () => {
  const news = [
    { type: "failed", seat: 2, why: "passed", claim: null },
    { type: "drew", seat: 2, count: 1, by: null },
    { type: "list_dropped", agreed: false },
  ];
  assert.deepEqual(kinds(news), ["miss", "dropped"]);
});
