// From the latest news to the acts that the stage plays. Pure.
import { about, t as gameWords } from "../scene.js";
import { linesOf } from "../story.js";

/** @import { Board, Claim, News, Voting } from "../../../types/cracklist.js" */
/** @import { Scene } from "../scene.js" */

/**
 * @typedef {{kind: "deal"}
 *   | {kind: "answer", claim: Claim, stands: boolean, note: string}
 *   | {kind: "miss", seat: number, head: string, note: string}
 *   | {kind: "objection", seat: number, claim: Claim, isAppeal: boolean}
 *   | {kind: "ballots", trial: Voting, gap: number}
 *   | {kind: "penalty", seat: number}
 *   | {kind: "action", seat: number, card: string, target: number | null, isWholeHand: boolean, note: string}
 *   | {kind: "dropped", note: string}
 *   | {kind: "last", seats: number[]}
 *   | {kind: "won", winner: number | null}} Subject
 */
/**
 * `board` is the table as the act leaves it, which gives away no later act. `draws` has a seat for each card drawn.
 * @typedef {Subject & import("../../../ui/acts.js").Timed & {board: Board, draws: number[]}} Act
 */

/** How long each kind lasts. */
const MS = {
  deal: 1900,
  answer: 1900,
  miss: 1600,
  objection: 1200,
  ballots: 1300,
  penalty: 1800,
  action: 2100,
  dropped: 1900,
  last: 1600,
  won: 2800,
};
const BALLOT_MS = 650;
const ALL_BALLOTS_MS = 2400;
const LETTER_MS = 20;

/** @type {(scene: Scene) => Act[]} */
export function actsOf(scene) {
  const { news, history } = scene;
  const before = history[history.length - 2]?.board;
  const subjects = news.flatMap((one) => subjectOf(one, scene, before) ?? []);
  const hasVote = subjects.some(({ kind }) => kind === "ballots");
  const acts = [...subjects, ...lastCards(scene, before)].map((subject) => ({
    ...subject,
    ms: lengthOf(subject),
    isKey:
      ["ballots", "last", "won"].includes(subject.kind) || (subject.kind === "answer" && (hasVote || endsRound(news))),
    draws: drawsOf(subject, news),
    board: scene.board,
  }));
  let { board } = scene;
  for (const act of [...acts].reverse()) {
    act.board = board;
    board = undone(act);
  }
  return acts;
}

const endsRound = (/** @type {News[]} */ news) => news.some(({ type }) => type === "round_ended");

/** @type {(one: News, scene: Scene, before: Board | undefined) => Subject | undefined} */
function subjectOf(one, scene, before) {
  const { news, board } = scene;
  switch (one.type) {
    case "round_began":
      return { kind: "deal" };
    case "answer_stood":
      return { kind: "answer", claim: one.claim, stands: true, note: told(scene, ["vote_closed", one.type]).note };
    case "failed": {
      const { head, note } = told(scene, ["vote_closed", one.type, "drew"]);
      return one.claim
        ? { kind: "answer", claim: one.claim, stands: false, note }
        : { kind: "miss", seat: one.seat, head, note };
    }
    case "challenged":
    case "appealed":
      if (board.stage.type !== "voting" || before?.stage.type === "voting") return;
      return { kind: "objection", seat: one.seat, claim: board.stage.claim, isAppeal: one.type === "appealed" };
    case "vote_closed": {
      if (before?.stage.type !== "voting") return;
      const latest = news.flatMap((other) => (other.type === "voted" ? [other] : []));
      /** @type {Voting["votes"]} */
      const votes = latest.map(({ seat, ballot }) => [seat, ballot]);
      votes.push(...before.stage.votes);
      votes.sort(([seat], [other]) => seat - other);
      const gap = Math.min(BALLOT_MS, ALL_BALLOTS_MS / votes.length);
      return { kind: "ballots", trial: { ...before.stage, votes, waiting: [] }, gap };
    }
    case "drew":
      return one.by !== null && one === news.find(({ type }) => type === "drew")
        ? { kind: "penalty", seat: one.by }
        : undefined;
    case "action_played":
      return actionOf(scene, one.seat, one.card);
    case "list_dropped":
      return { kind: "dropped", note: gameWords(one.agreed ? "list_dropped.agreed" : "list_dropped") };
    case "round_ended":
      return { kind: "won", winner: one.winner };
  }
}

/** What the story says of these kinds of news alone. @type {(scene: Scene, types: News["type"][]) => {head: string, note: string}} */
function told(scene, types) {
  const [{ head, more }] = linesOf({ ...scene, news: scene.news.filter(({ type }) => types.includes(type)) }, []);
  return { head, note: more.join(" ").trim() };
}

/** @type {(scene: Scene, seat: number, card: string) => Subject} */
function actionOf(scene, seat, card) {
  const [target = null] = scene.news.flatMap((one) => {
    if (one.type === "skipped") return [one.seat];
    if (one.type === "round_ended" && card === "SWAP") return [one.winner];
    return "opponent" in one ? [one.opponent] : [];
  });
  const isWholeHand = scene.news.some(({ type }) => type === "hands_swapped");
  const { note } = told(scene, ["action_played", "skipped", "hands_swapped", "one_card_swapped"]);
  const isGift = card === "SWAP" && target !== null && endsRound(scene.news);
  const gift = isGift && about(scene, seat, "gift", { winner: scene.seats[target].name });
  return { kind: "action", seat, card, target, isWholeHand, note: gift || note };
}

/** @type {(scene: Scene, before: Board | undefined) => Subject[]} */
function lastCards({ board, news }, before) {
  if (before?.round !== board.round || endsRound(news)) return [];
  const seats = board.playing.filter((seat) => board.counts[seat] === 1 && before.counts[seat] !== 1);
  return seats.length ? [{ kind: "last", seats }] : [];
}

/** @param {Subject} subject */
function lengthOf(subject) {
  if (subject.kind === "ballots") return MS.ballots + subject.gap * subject.trial.votes.length;
  if (subject.kind === "answer") return MS.answer + LETTER_MS * subject.claim.text.length;
  return MS[subject.kind];
}

/** @type {(subject: Subject, news: News[]) => number[]} */
function drawsOf(subject, news) {
  const isFailure = subject.kind === "miss" || (subject.kind === "answer" && !subject.stands);
  if (!isFailure && subject.kind !== "penalty") return [];
  return news.flatMap((one) => (one.type === "drew" ? Array(one.count).fill(one.seat) : []));
}

/** The cards held and the rounds won before an act. @type {(act: Act) => Board} */
function undone(act) {
  const [counts, wins] = [[...act.board.counts], [...act.board.wins]];
  for (const seat of act.draws) counts[seat]--;
  if (act.kind === "answer" && act.stands) counts[act.claim.seat]++;
  if (act.kind === "won" && act.winner !== null) wins[act.winner]--;
  return { ...act.board, counts, wins };
}
