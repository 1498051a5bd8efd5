// What has just happened, told in words and acted out with cards.
import { h, icon } from "../../kit/dom.js";
import { animate, fly, sound, vibrate } from "../../kit/effects.js";
import { about, back, cardName, face, isYou, t } from "./cards.js";

/** @typedef {import("./cards.js").Scene} Scene */
/** @typedef {import("../../types/cracklist.js").Claim} Claim */
/** @typedef {{head: string, more: string[], card?: string, tone?: "good" | "bad"}} Line */

/** @type {(why: string, claim: Claim) => string} */
export const whyNot = (why, { letter }) => t(t.has(`why.${why}`) ? `why.${why}` : "why.other", { letter });

/** One line for each thing done, with its consequences. @param {Scene} scene */
export function tell(scene) {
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
        say(
          t(scene.board.round > scene.board.rounds ? "round.deciding" : "round", {
            round: scene.board.round,
            rounds: scene.board.rounds,
          }),
        );
        add(t("aim"));
        break;
      case "list_chosen":
        say(of("chose"), { more: [news.topic.title] });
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
          say(word(news.claim), { card: news.claim.letter, tone: "bad", more: [whyNot(news.why, news.claim), score] });
        else say(of(news.why === "late" ? "late" : "passed"), { tone: "bad" });
        if (!scene.news.slice(at).some(({ type }) => type === "drew")) add(t("no_cards"));
        break;
      case "drew":
        if (news.by === null) {
          add(of(scene.news.some((other) => other.type === "failed" && other.why === "passed") ? "drew.too" : "drew"));
          break;
        }
        if (!lines.length) say(t("penalty"));
        add(of(isYou(scene, news.by) ? "fined.by_you" : "fined", { count: news.count, by: scene.seats[news.by].name }));
        break;
      case "action_played":
        say(of("played", { card: cardName(news.card) }), { card: news.card });
        if (news.card === "REVERSE") add(t("reversed"));
        if (news.card === "CRACK") add(t("cracked"));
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
      case "reshuffled":
      case "list_dropped":
        if (!lines.length && news.type === "reshuffled") say(t("penalty"));
        add(t(news.type));
    }
  }
  return lines;
}

/** @type {(line: Line, scene: Scene) => HTMLElement} */
export function told({ head, more, card, tone }, { board }) {
  const mark = tone && h("span", "cl-mark", icon(tone === "good" ? "check" : "close"));
  const text = h("p", {}, h("strong", {}, head), h("span", {}, more.join(" ")));
  return h("div", { class: "cl-told", "data-tone": tone }, card && face(card, board), mark, text);
}

/**
 * The table already shows the result, so nothing waits for these flights, and none hides a control.
 * @param {Scene} scene
 * @param {{seat: (seat: number) => Element, pile: Element, discards: Element, list: Element, seats: Element, now: Element}} places
 */
export async function act(scene, places) {
  /** @type {Promise<unknown>[]} */
  const moving = [];
  let delay = 0;
  const isShown = (/** @type {Element} */ place) => place.getClientRects().length > 0;
  /** @type {(piece: HTMLElement, from: Element, to: Element, gap: number, scale?: [number, number]) => void} */
  const send = (piece, from, to, gap, scale = [1, 0.7]) => {
    const [start, end] = [from, to].map((place) => [place, places.list].find(isShown) ?? places.now);
    moving.push(fly(piece, start, end, { delay, scale, turn: 12 }));
    delay += gap;
  };
  const discard = (/** @type {number} */ seat, /** @type {string} */ card) => {
    const top = places.discards.lastElementChild;
    if (top) animate(top, { opacity: [0, 0] }, delay + 450);
    send(face(card, scene.board), places.seat(seat), places.discards, 250, [card.length > 1 ? 2.4 : 1.4, 1]);
  };
  const shake = (/** @type {number} */ seat) => {
    animate(places.seat(seat), { translate: ["0", "-0.4rem", "0.4rem", "-0.2rem", "0"] }, { delay, duration: 400 });
    if (seat === scene.seat) vibrate(120);
  };
  for (const news of scene.news) {
    switch (news.type) {
      case "round_began":
        sound("deal");
        for (let pass = 0; pass < 4; pass++) {
          for (const seat of news.playing) send(back(), places.pile, places.seat(seat), 200 / news.playing.length);
        }
        break;
      case "list_chosen":
      case "lists_offered":
        sound("swoosh");
        animate(places.list, { transform: ["perspective(40rem) rotateX(80deg)", "none"] });
        break;
      case "answer_stood":
        sound("good");
        discard(news.claim.seat, news.claim.card);
        break;
      case "action_played":
        sound("pop");
        discard(news.seat, news.card);
        if (news.card === "REVERSE")
          animate(places.seats, { translate: [`${scene.board.direction * -2}rem`, "0"] }, 600);
        break;
      case "failed":
      case "skipped":
        sound("bad");
        shake(news.seat);
        break;
      case "drew":
        sound("card");
        for (let card = 0; card < news.count; card++) send(back(), places.pile, places.seat(news.seat), 140);
        if (news.by !== null) shake(news.seat);
        break;
      case "hands_swapped":
      case "one_card_swapped":
        sound("swoosh");
        for (let card = news.type === "hands_swapped" ? 4 : 1; card > 0; card--) {
          send(back(), places.seat(news.seat), places.seat(news.opponent), 0);
          send(back(), places.seat(news.opponent), places.seat(news.seat), 90);
        }
        break;
      case "window_opened":
      case "challenged":
      case "appealed":
      case "voted":
        sound("pop");
        break;
      case "round_ended":
        if (news.winner !== null && !scene.outcome) sound("win");
        // The last word stays a moment before the final screen.
        if (scene.outcome) moving.push(animate(places.list, { scale: [1, 1.04, 1] }, 1500));
    }
  }
  await Promise.all(moving);
}
