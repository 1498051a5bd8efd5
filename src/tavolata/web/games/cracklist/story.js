// What is happening and what has happened, in words. Pure.
import { language } from "../../ui/words.js";
import { about, can, cardName, isYou, names, recentSteps, subject, t, wordsFor } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../../types/cracklist.js").Claim} Claim */
/** @typedef {{head: string, more: string[], card?: string, tone?: "good" | "bad"}} Line */

const STORY_LINES = 4;

/** The only round of a match goes by the game's name. @param {{round: number, rounds: number}} board */
export function roundName({ round, rounds }) {
  if (round > rounds) return t("round.deciding");
  return rounds > 1 ? t("round", { round, rounds }) : "Crack List";
}

const isJudging = (/** @type {Scene} */ scene) => can(scene, "vote") || can(scene, "accept");

const isSuspect = (/** @type {Claim} */ claim) =>
  claim.verdict === "invalid" || claim.reason === "doubtful" || !!claim.masked;

/** @param {Scene} scene */
export function headline(scene) {
  const { stage } = scene.board;
  const seat = subject(stage);
  if (seat === null) return t(`now.${stage.type}.nobody`);
  if (isJudging(scene)) return t(stage.type === "window" && !isSuspect(stage.claim) ? "now.invite" : "now.judge");
  const key = stage.type === "turn" && stage.clock !== "running" ? stage.clock : stage.type;
  return about(scene, seat, `now.${key}`, { count: stage.type === "penalising" ? stage.count : 0 });
}

/** The small print under the headline. @param {Scene} scene */
export function byline(scene) {
  const { stage, playing, direction } = scene.board;
  if ("claim" in stage && (isJudging(scene) || stage.type === "voting")) return about(scene, stage.claim.seat, "by");
  if (stage.type !== "turn") return "";
  if (scene.seat !== null && !playing.includes(scene.seat)) return t("sitting_out");
  const next = playing[(playing.indexOf(stage.seat) + direction + playing.length) % playing.length];
  return playing.length > 2 ? about(scene, next, "next") : "";
}

/** What the referee makes of an answer. @type {(scene: Scene, claim: Claim) => string} */
export function opinion(scene, claim) {
  if (!claim.text) return "";
  if (claim.masked) return about(scene, claim.seat, "masked");
  const hasReason = claim.verdict === "invalid" || claim.reason === "doubtful";
  return hasReason ? whyNot(scene, claim.reason, claim) : t(`referee.${claim.verdict}`);
}

/** Who asked for a vote, or why the referee did. @type {(scene: Scene, vote: import("../../types/cracklist.js").Voting) => string} */
export function objection(scene, { claim, challengers }) {
  if (claim.reason === "doubtful" || claim.masked) return opinion(scene, claim);
  return challengers.length
    ? t("challenged", { names: names(scene, challengers) })
    : about(scene, claim.seat, "appealed");
}

/** What follows a round. @param {Scene} scene */
export function nextRound(scene) {
  const { wins, round, rounds } = scene.board;
  if (round < rounds) return t("round.next", { round: round + 1, rounds });
  const leaders = [...wins.keys()].filter((seat) => wins[seat] === Math.max(...wins));
  return t("round.tie", { names: names(scene, leaders) });
}

/** The question before the table, for screen readers. The game screen tells a player of their own turn. @param {Scene} scene */
export function spokenQuestion(scene) {
  const { stage } = scene.board;
  if (stage.type === "turn" && stage.clock === "running" && stage.seat === scene.seat) return [];
  const answer = "claim" in stage ? [stage.claim.text || stage.claim.letter, opinion(scene, stage.claim)] : [];
  return [headline(scene), byline(scene), ...answer];
}

/** The last few lines, the latest first. @type {(scene: Scene) => (Line & {key: string})[]} */
export function storyOf(scene) {
  const lines = recentSteps(scene).flatMap(({ id, news, board, hands, timed_out }) => {
    const then = { ...scene, news, board, hand: hands.find(({ seat }) => seat === scene.seat)?.hand ?? null };
    return (news.length ? linesOf(then, timed_out) : lastAnswer(then)).map((line, at) => ({
      ...line,
      key: `${id}.${at}`,
    }));
  });
  return lines.reverse().slice(0, STORY_LINES);
}

/** All that the board tells of what was missed. @type {(scene: Scene) => Line[]} */
function lastAnswer(scene) {
  const [last] = scene.board.said.slice(-1);
  return last?.text
    ? [{ head: last.text, card: last.letter, tone: "good", more: [about(scene, last.seat, "stood")] }]
    : [];
}

/** @type {(scene: Pick<Scene, "language">, why: string, claim: Partial<Claim> & Pick<Claim, "letter" | "text">) => string} */
export function whyNot(scene, why, { letter, text, known_as, masked }) {
  if (why !== "doubtful" || !known_as || masked) return t(t.has(`why.${why}`) ? `why.${why}` : "why.other", { letter });
  // What it is known as is in the language of the lists, and may not end a sentence in the reader's.
  return t(scene.language === language.value ? "known_as" : "known_as.foreign", { text, known_as });
}

/** The verb follows whoever deals the penalty. @type {(scene: Scene, by: number) => string} */
const finedKey = (scene, by) => (isYou(scene, by) ? "fined.by_you" : wordsFor(scene, by, "fined.by"));

/** One line for each thing done, with its consequences. @param {Scene} scene @param {number[]} timedOut Seats whose clock caused it. */
export function linesOf(scene, timedOut) {
  /** @type {Line[]} */
  const lines = [];
  const say = (/** @type {string} */ head, /** @type {Partial<Line>} */ rest = {}) =>
    lines.push({ head, more: [], ...rest });
  const add = (/** @type {string} */ text) => (lines.length ? lines[lines.length - 1].more.push(text) : say(text));
  const word = (/** @type {Claim} */ claim) => claim.text || t("spoken", { letter: claim.letter });
  let score = "";
  for (const [at, news] of scene.news.entries()) {
    const of = (/** @type {string} */ key, values = {}) => about(scene, "seat" in news ? news.seat : 0, key, values);
    switch (news.type) {
      case "round_began":
        say(roundName(scene.board));
        add(t("aim"));
        break;
      case "list_chosen":
        say(of(timedOut.includes(news.seat) ? "chose.late" : "chose"), { more: [news.topic.title] });
        break;
      case "vote_closed":
        score = t("score", { yes: news.yes, no: news.no });
        break;
      case "answer_stood": {
        const { claim, how } = news;
        say(word(claim), { card: claim.letter, tone: "good", more: [about(scene, claim.seat, "stood")] });
        if (how !== "referee") add(how === "vote" ? score : t(`stood.${how}`));
        else if (claim.reason === "typo") add(t("stood.typo"));
        break;
      }
      case "failed":
        if (news.claim)
          say(word(news.claim), {
            card: news.claim.letter,
            tone: "bad",
            more: [whyNot(scene, news.why, news.claim), score],
          });
        else say(of(news.why === "late" ? "late" : "passed"), { tone: "bad" });
        if (!scene.news.slice(at).some(({ type }) => type === "drew")) add(t("no_cards"));
        break;
      case "drew":
        if (news.by === null) {
          const hasPassed = scene.news.some((other) => other.type === "failed" && other.why === "passed");
          add(of(hasPassed ? "drew.too" : "drew"));
          break;
        }
        if (!lines.length) say(t("penalty"));
        add(of(finedKey(scene, news.by), { count: news.count, by: scene.seats[news.by].name }));
        break;
      case "action_played":
        say(of("played", { card: cardName(news.card) }), { card: news.card });
        if (news.card === "REVERSE") add(t(scene.board.playing.length === 2 ? "reversed.two" : "reversed"));
        if (news.card === "CRACK") add(t("cracked"));
        break;
      case "hinted":
        say(of("hinted"));
        break;
      case "skipped":
        add(of("skipped"));
        break;
      case "hands_swapped":
      case "one_card_swapped": {
        add(about(scene, news.opponent, news.type));
        // These lines stay on the screen when a shared device changes hands.
        const trade = !scene.shared && scene.hand?.trade;
        if (trade) add(t("traded", { gave: cardName(trade.gave), got: cardName(trade.got) }));
        break;
      }
      case "list_dropped":
        add(t(news.agreed ? "list_dropped.agreed" : "list_dropped"));
        break;
      case "reshuffled":
        if (!lines.length) say(t("penalty"));
        add(t("reshuffled"));
    }
  }
  return lines;
}
