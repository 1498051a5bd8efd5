// What has just happened, acted out with cards and sounds.
import { animate, fly, sound, vibrate } from "../../ui/effects.js";
import { h } from "../../vendor/preact.js";
import { Back, Face } from "./cards.js";

/** @typedef {import("./scene.js").Scene} Scene */

const isShown = (/** @type {Element | null} */ place) => !!place?.getClientRects().length;

/** @param {Element} table @param {number | null} ownSeat */
function placesOn(table, ownSeat) {
  const part = (/** @type {string} */ selector) => table.querySelector(selector) ?? table;
  const hand = table.querySelector("crack-hand");
  const seats = part(".cl-seats");
  return {
    seats,
    seat: (/** @type {number} */ at) => (hand && at === ownSeat && isShown(hand) ? hand : seats.children[at]),
    pile: part(".cl-pile"),
    discards: part(".cl-discards"),
    list: part(".cl-list"),
    now: part(".cl-now"),
  };
}

/**
 * The table already shows the result, so nothing waits for these flights, and none hides a control.
 * @param {Scene} scene
 * @param {Element} table
 */
export async function actOut(scene, table) {
  const places = placesOn(table, scene.seat);
  /** @type {Promise<unknown>[]} */
  const moving = [];
  let delay = 0;
  /** @type {(piece: import("../../vendor/preact.js").VNode<any>, from: Element, to: Element, gap: number, scale?: [number, number]) => void} */
  const send = (piece, from, to, gap, scale = [1, 0.7]) => {
    const [start, end] = [from, to].map((place) => [place, places.list].find(isShown) ?? places.now);
    moving.push(fly(piece, start, end, { delay, scale, turn: 12 }));
    delay += gap;
  };
  const discard = (/** @type {number} */ seat, /** @type {string} */ card) => {
    animate(places.discards.lastElementChild, { opacity: [0, 0] }, delay + 450);
    send(h(Face, { card, board: scene.board }), places.seat(seat), places.discards, 250, [
      card.length > 1 ? 2.4 : 1.4,
      1,
    ]);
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
          for (const seat of news.playing) send(h(Back, {}), places.pile, places.seat(seat), 200 / news.playing.length);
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
        for (let card = 0; card < news.count; card++) send(h(Back, {}), places.pile, places.seat(news.seat), 140);
        if (news.by !== null) shake(news.seat);
        break;
      case "hands_swapped":
      case "one_card_swapped":
        sound("swoosh");
        for (let card = news.type === "hands_swapped" ? 4 : 1; card > 0; card--) {
          send(h(Back, {}), places.seat(news.seat), places.seat(news.opponent), 0);
          send(h(Back, {}), places.seat(news.opponent), places.seat(news.seat), 90);
        }
        break;
      case "window_opened":
      case "challenged":
      case "appealed":
      case "voted":
      case "applauded":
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
