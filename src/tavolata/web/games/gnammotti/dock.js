// Under the thumb: what the table is waiting for, and this seat's choices.
import { TurnClock } from "../../kit/clock.js";
import { fill, h, locked, set } from "../../kit/dom.js";
import { avatar, SeatChip } from "../../kit/seat.js";
import { listed, translator } from "../../kit/words.js";
import { back } from "./cards.js";
import { bitten, figure, fitting, nameOf, partsNamed, piecesOn } from "./figures.js";
import { picture } from "./pictures.js";
import { youIn } from "./plate.js";

/** @import {Move, Scene, Shell} from "./types.js" */
/** @import {Hand} from "../../types/gnammotti.js" */

const t = translator("games/gnammotti");

// The next question appears under the finger, and the second half of a double tap must not answer it.
const DOUBLE_TAP_MS = 300;

/** The hand, if this device may choose from it now. @param {Scene} scene */
export function offered({ seat, seats, hand, board, mode }) {
  return mode === "player" && seat !== null && board.waiting.includes(seat) && !seats[seat].bot ? hand : null;
}

export class Dock {
  #prompt = h("h2", { id: "gn-prompt", tabindex: -1 });
  #clock = new TurnClock();
  #choices = h("div", { class: "gn-choices", role: "group", "aria-labelledby": "gn-prompt" });
  element = h("div", "gn-dock", this.#prompt, this.#clock, this.#choices);
  #shell;
  #drawn = "";

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#clock.isOneCount = true;
  }

  /** @param {Move} move */
  play(move) {
    const pause = () => new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    return locked(this.element, () => Promise.all([this.#shell.move(move), pause()]));
  }

  /** Where the card at this position is held out. @param {number} position */
  placeOf(position) {
    return (this.#choices.querySelectorAll(".gn-back")[position] ?? this.element).getBoundingClientRect();
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board, seat, seats } = scene;
    const hand = offered(scene);
    const prompt = hand && seat !== null ? this.#ask(scene, hand) : this.#report(scene);
    fill(this.#prompt, hand && seat !== null && scene.shared && `${seats[seat].name} · `, prompt);
    this.#clock.show(scene.wait);
    set(this.element, { "data-asking": hand ? board.stage : null });

    const drawn = JSON.stringify([
      board.picks,
      board.stage,
      hand ? [seat, hand] : board.waiting,
      seats.map((one) => [one.name, one.avatar]),
    ]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    fill(this.#choices, hand && board.stage !== "pick" ? this.#options(scene, hand) : this.#waiting(scene, hand));
    const isIdle = !focused?.matches("button, a, input, select, textarea, dialog *");
    if (hadFocus || (hand && isIdle))
      (this.#choices.querySelector("button") ?? this.#prompt).focus({ preventScroll: true });
  }

  /** @param {Scene} scene @param {Hand} hand */
  #ask({ board }, hand) {
    if (board.stage !== "bite") return t(`ask.${board.stage}`);
    const isOpening = board.resolving === "body" && hand.bites[0].parts.length > 1;
    const ask = t(`ask.${isOpening ? "open" : board.resolving === "personal" ? "whole" : board.resolving}`);
    return board.helpings > 1
      ? `${t("ask.helping", { at: hand.chosen.length + 1, count: board.helpings })} ${ask}`
      : ask;
  }

  /** @param {Scene} scene */
  #report(scene) {
    const { board, seats } = scene;
    if (board.stage === "over") return t("wait.over");
    const names = listed(board.waiting.map((seat) => seats[seat].name));
    const count = board.waiting.length;
    if (board.stage === "bite") return t(count > 2 ? "wait.many" : "wait.bite", { names, count });
    const isYours = board.stage === "pick" && board.holder === youIn(scene);
    return t(isYours ? "wait.yours" : `wait.${board.stage}`, { name: names, other: seats[board.holder].name });
  }

  /** @param {Move} move @param {import("../../kit/dom.js").Attributes} attributes @param {(Node | string)[]} children */
  #button(move, attributes, ...children) {
    return h(
      "button",
      { type: "button", "data-move": move.type, onclick: () => this.play(move), ...attributes },
      children,
    );
  }

  /** The backs that are held out, or else the faces of those who are choosing. @param {Scene} scene @param {Hand | null} hand */
  #waiting(scene, hand) {
    const { board, seats } = scene;
    if (board.stage !== "pick") {
      const isSafe = youIn(scene) !== null && scene.hand?.shielded;
      return [
        h(
          "div",
          "gn-thinkers",
          board.waiting.map((seat) => avatar(seats[seat].avatar)),
          isSafe && h("p", {}, t("shield_up")),
        ),
      ];
    }
    const count = board.hand_sizes[board.holder];
    const backs = Array.from({ length: count }, (_, position) =>
      hand
        ? this.#button({ type: "pick", position }, { "aria-label": t("back", { at: position + 1, count }) }, back())
        : h("span", {}, back()),
    );
    return [h("div", "gn-backs", backs)];
  }

  /** @param {Scene} scene @param {Hand} hand */
  #options(scene, hand) {
    const { board, seats } = scene;
    if (board.stage === "bite") return this.#bites(scene, hand);
    const type = board.stage === "take" ? "take" : "give";
    const targets = [...hand.take_from, ...hand.give_to].map((opponent) => {
      const pieces = t("pieces", { count: piecesOn(board.plates[opponent]) });
      const chip = new SeatChip().show(seats[opponent]);
      return this.#button({ type, opponent }, { class: "button" }, chip, h("small", {}, pieces));
    });
    return [h("div", "gn-targets", targets)];
  }

  /** @param {Scene} scene @param {Hand} hand */
  #bites({ board, seat }, hand) {
    const plate = bitten(board.plates[seat ?? 0], hand.chosen);
    const servings = plate.map((one) => {
      const bites = hand.bites.filter((bite) => bite.creature === one.creature);
      const buttons = bites.map((bite) => {
        const label = t("eat", { figure: nameOf(bite.creature), parts: partsNamed(bite.parts) });
        // Two bites on one figure share its body, so each is shown on the end that it does not share.
        const ringed = bites.length > 1 ? bite.parts.filter((part) => part !== "body") : bite.parts;
        return this.#button(bite, { "aria-label": label, "data-ring": ringed.join(" ") });
      });
      return h("div", "gn-serving", figure(one), buttons);
    });
    const label = t("use_shield", { count: board.shields[seat ?? 0] });
    const shield = hand.can_shield && this.#button({ type: "shield" }, { class: "button" }, picture("shield"), label);
    return [h("div", { class: "gn-tray", ...fitting(plate.length) }, servings), shield];
  }
}
