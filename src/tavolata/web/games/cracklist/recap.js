// What is worth remembering of a match.
import { h } from "../../vendor/preact.js";
import { CouldSay } from "./advice.js";
import { Applause } from "./applause.js";
import { Told } from "./cards.js";
import { answerWords, giftWords, t, wordsFor } from "./scene.js";

/** @import { Given } from "../../types/cracklist.js" */
/** @import { Actions, Scene } from "./scene.js" */

const MOST_BLOWS = 3;

/** @type {<T extends {count: number}>(all: T[]) => T[]} */
const ranked = (all) => all.filter(({ count }) => count).sort((one, other) => other.count - one.count);

/** @type {(scene: Scene) => import("../contract.js").Highlights} */
export function highlights(scene) {
  const answers = (scene.board.recap?.gems ?? []).map((gem) => ({ ...gem, note: credit(scene, gem) }));
  return { standings: standings(scene), awards: awards(scene), answers };
}

/** By rounds won or, in a match of one round, by cards left. @param {Scene} scene */
function standings({ board: { wins, counts, rounds }, seats }) {
  const order = [...seats.keys()].sort((one, other) => wins[other] - wins[one] || counts[one] - counts[other]);
  return order.map((seat) => ({
    seat,
    score: rounds > 1 || wins[seat] ? t("recap.wins", { count: wins[seat] }) : t("cards", { count: counts[seat] }),
  }));
}

/** @param {Scene} scene */
function awards(scene) {
  const { board, seats } = scene;
  if (!board.recap) return [];
  const { funniest, dealt, kept } = board.recap;
  const blows = dealt.flatMap((row, from) =>
    row.map((count, to) => ({ seat: from, from: seats[from].name, to: seats[to].name, count })),
  );
  const trusted = kept.map((count, seat) => ({ name: seats[seat].name, count }));
  /** @type {(name: string, emoji: string, lines: string[]) => import("../contract.js").Award} */
  const award = (name, emoji, lines) => ({ title: t(`recap.${name}`), emoji, lines });
  const laughs = funniest
    ? [t("recap.funniest.line", { name: seats[funniest.seat].name, word: answerWords(funniest) })]
    : [];
  const gifts = board.gifts.map((gift) => giftWords(scene, gift));
  const spite = ranked(blows).map((blow) => t(wordsFor(scene, blow.seat, "recap.dealt.line"), blow));
  const trust = ranked(trusted).map((one) => t("recap.kept.line", one));
  return [
    award("funniest", "😂", laughs),
    award("gifts", "🎁", gifts),
    award("dealt", "😈", spite.slice(0, MOST_BLOWS)),
    award("kept", "🤞", trust),
  ].filter(({ lines }) => lines.length);
}

/** @type {(scene: Scene, answer: Given) => string} */
function credit({ seats }, { seat, list, fans }) {
  return [fans.length && `👏 ${fans.length}`, seats[seat].name, list].filter(Boolean).join(" · ");
}

/** The last answer, which can still be applauded, and what this player could have said. @param {{scene: Scene, actions: Pick<Actions, "applaud">}} props */
export function Extra({ scene, actions }) {
  const { board, seats } = scene;
  const { latest } = board;
  const told = latest && { card: latest.letter, head: answerWords(latest), text: seats[latest.seat].name };
  return [
    told &&
      h(
        "section",
        { class: "panel cl-recap" },
        h("h2", null, t("recap.last")),
        h(Told, { ...told, board }, h(Applause, { scene, actions })),
      ),
    !scene.shared && h(CouldSay, { scene }),
  ];
}
