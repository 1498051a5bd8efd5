import { button, fill, h, icon, set } from "../../kit/dom.js";
import { isOn, sound } from "../../kit/effects.js";
import { openSheet } from "../../kit/sheet.js";
import { translator } from "../../kit/words.js";
import { card, lay, legend, ownerOf } from "./cards.js";
import { Dock, offered } from "./dock.js";
import { figure, keyOf, PARTS } from "./figures.js";
import { appear, bring, chomp, flip, splash, sweep } from "./motion.js";
import { picture } from "./pictures.js";
import { Plate, Reserve, youIn } from "./plate.js";
import { Story } from "./story.js";

/** @import {Card, Mouthful, News, Scene, Shell} from "./types.js" */

const t = translator("games/gnammotti");

// Time to read how the game ended, also where nothing moves.
const LAST_LOOK_MS = 2000;

export class GnammottiTable extends HTMLElement {
  /** @type {Plate[]} */
  #plates = [];
  #reserve = new Reserve();
  #rivals = h("div", "gn-rivals");
  #mine = h("div", "gn-mine");
  #faceUp = h("span", "gn-face-up");
  #caption = h("span", "gn-caption");
  #wolves = h("b");
  #wolf = h("p", "gn-wolf", picture("wolf"), this.#wolves);
  #picked = h("span", "gn-picked");
  #headline = h("b");
  #line = h("span");
  #note = h("p", "gn-note");
  #ownCards = button("gn-own-cards", () => this.#explain("own_cards", this.#scene?.hand?.cards));
  #story = new Story();
  #shell;
  #dock;
  /** @type {Scene | undefined} */
  #scene;
  /** The scene whose plates are held back while its card turns over. @type {Scene | null} */
  #held = null;
  /** Bites already seen: a player sees their own when they choose it, before the others do. */
  #chewed = new Set();

  /** @param {Shell} shell */
  constructor(shell) {
    super();
    this.#shell = shell;
    this.#dock = new Dock(shell);
  }

  connectedCallback() {
    const cards = button({}, () => this.#explain("face_up", this.#scene?.board.face_up), this.#caption, this.#faceUp);
    const past = button(
      { class: "button round quiet", "aria-label": t("past") },
      () => this.#recall(),
      icon("M4 6h16M4 12h16M4 18h9"),
    );
    const story = h("div", "gn-story", this.#picked, h("p", {}, this.#headline, " ", this.#line), past);
    const middle = h("div", "gn-middle", story, this.#note);
    fill(this, this.#rivals, h("div", "gn-market", cards, this.#wolf), middle, this.#mine, this.#dock.element);
  }

  /** Choices are offered at once. The rest waits for the flip, unless more news comes first. @param {Scene} scene */
  async update(scene) {
    if (this.#held) this.#draw(this.#held);
    const isFirst = !this.#scene;
    this.#scene = scene;
    const pick = scene.news.find((item) => item.type === "card_picked");
    const from = this.#dock.placeOf(pick?.position ?? 0);
    const before = this.#places();
    const told = this.#story.follow(scene);
    if (told) this.#shell.announce(told);
    this.#dock.show(scene);
    set(this, {
      "data-mode": scene.mode,
      "data-stage": scene.board.stage,
      "data-picks": scene.board.picks,
      "data-asking": offered(scene) && scene.board.stage,
    });
    this.#hint(scene);
    if (pick) sound("card");
    if (pick && !isFirst && isOn("motion")) {
      this.#held = scene;
      await flip(pick.card, ownerOf(scene), from);
      if (this.#held !== scene) return;
    }
    this.#draw(scene);
    const seat = youIn(scene);
    const chosen = seat === null ? [] : (scene.hand?.chosen ?? []).map((bite) => ({ ...bite, seat }));
    await Promise.all([
      this.#chew(scene, chosen, before),
      ...scene.news.map((item) => this.#act(scene, item, from, before)),
    ]);
  }

  /** @param {Scene} scene */
  #draw(scene) {
    this.#held = null;
    const { board, seats } = scene;
    const [you, owner, story] = [youIn(scene), ownerOf(scene), this.#story];
    for (const seat of seats.keys()) {
      this.#plates[seat] ??= this.#setPlace(seat);
      this.#plates[seat].show(scene, seat, story.tags[seat]);
      set(this.#plates[seat].element, { "data-target": !!this.#moveOn(seat) });
    }
    this.#reserve.show(board.reserve);
    const others = you === null ? this.#plates : [...this.#plates.slice(you + 1), ...this.#plates.slice(0, you)];
    fill(
      set(this.#rivals, { "data-count": others.length }),
      others.map((plate) => plate.element),
      this.#reserve.element,
    );
    this.#mine.hidden = you === null;
    if (you !== null) {
      const { element, hand } = this.#plates[you];
      fill(
        this.#mine,
        element,
        !scene.concealed && fill(this.#ownCards, h("span", "gn-caption", t("own_cards")), hand),
      );
    }

    fill(this.#caption, t(board.face_up.length ? "face_up" : "face_up.none"), icon("help"));
    lay(set(this.#faceUp, { "--count": board.face_up.length || 1 }), board.face_up, owner);
    this.#wolf.hidden = !board.wolves;
    fill(this.#wolves, t("wolf_waits", { count: board.helpings }));

    lay(this.#picked, story.card ? Array(story.isPair ? 2 : 1).fill(story.card) : [], owner);
    set(this.#picked, { "data-pair": story.isPair, "data-helpings": story.helpings > 1 ? `×${story.helpings}` : null });
    fill(this.#headline, story.headline);
    fill(this.#line, story.line);
    fill(set(this.#note, { hidden: !story.note }), story.note);
  }

  /** A tap on a plate does what the button for that player does. @param {number} seat */
  #setPlace(seat) {
    const plate = new Plate();
    plate.element.onclick = () => {
      const move = this.#moveOn(seat);
      if (move) this.#dock.play(move);
    };
    return plate;
  }

  /** @param {number} opponent @returns {import("./types.js").Move | undefined} */
  #moveOn(opponent) {
    const hand = this.#scene && offered(this.#scene);
    if (hand?.take_from.includes(opponent)) return { type: "take", opponent };
    return hand?.give_to.includes(opponent) ? { type: "give", opponent } : undefined;
  }

  /** @param {Scene} scene */
  #hint(scene) {
    const hand = offered(scene);
    if (!hand) return;
    const isOut = !scene.board.plates[scene.seat ?? 0].length && hand.backs;
    const id = hand.can_shield ? "shield" : isOut ? "out" : scene.board.stage;
    this.#shell.hint(id, t(`hint.${id}`));
  }

  /** @param {string} title @param {Card[]} kinds */
  #explain(title, kinds = []) {
    openSheet(t(title), h("p", {}, t(`${title}.about`)), legend(kinds, this.#scene && ownerOf(this.#scene)));
  }

  #recall() {
    const entries = this.#story.past.map((told) => h("li", {}, told));
    openSheet(t("past"), entries.length ? h("ol", "gn-history", entries) : h("p", {}, t("past.none")));
  }

  /** Where each figure and each face-up card is now, by its number or its kind. */
  #places() {
    const pieces = /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll(".gn-figure, .gn-face-up .gn-card"));
    /** @type {[string, DOMRect][]} */
    const places = [...pieces].map((piece) => [
      piece.dataset.creature ?? piece.dataset.card ?? "",
      piece.getBoundingClientRect(),
    ]);
    return new Map(places.filter(([, place]) => place.width));
  }

  /** @param {Scene} scene @param {Mouthful[]} bites @param {Map<string, DOMRect>} before */
  #chew(scene, bites, before) {
    const fresh = bites.filter((bite) => scene.mode === "replay" || !this.#chewed.has(keyOf(bite)));
    const chomps = fresh.map((bite) => {
      this.#chewed.add(keyOf(bite));
      const place = before.get(String(bite.creature));
      return (
        place && chomp(bite, place, this.#plates[bite.seat].chip.firstElementChild ?? this, bite.seat === scene.seat)
      );
    });
    return Promise.all(chomps);
  }

  /** @param {Scene} scene @param {News} item @param {DOMRect} from The back that was picked. @param {Map<string, DOMRect>} before */
  #act(scene, item, from, before) {
    switch (item.type) {
      case "card_picked":
        return this.#land(scene, item, from, before);
      case "meal_eaten": {
        const shields = item.shielded.map((seat) => splash(picture("shield"), this.#plates[seat].element));
        if (shields.length) sound("pop");
        return Promise.all([...shields, this.#chew(scene, item.bites, before)]);
      }
      case "figure_taken":
      case "figure_given": {
        const { creature } = item;
        const [place, to] = [before.get(String(creature)), this.querySelector(`[data-creature="${creature}"]`)];
        sound("swoosh");
        return place && bring(figure({ creature, parts: PARTS }), place, to, 800);
      }
      case "game_ended":
        return item.reason !== "stopped" && new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS));
      case "figures_shared":
        return appear(this.querySelectorAll(".gn-figure"));
      case "dealt":
        sound("deal");
        return appear(this.querySelectorAll(".gn-face-up > *, .gn-hand > *"), 600);
    }
  }

  /** @param {Scene} scene @param {Extract<News, {type: "card_picked"}>} pick @param {DOMRect} from @param {Map<string, DOMRect>} before */
  #land(scene, { card: kind, matched }, from, before) {
    const face = () => card(kind, ownerOf(scene));
    const landing = bring(face(), from, this.#picked.lastElementChild);
    if (!matched)
      return Promise.all([landing, bring(face(), from, this.#faceUp.querySelector(`[data-card=${kind}]`), 450)]);
    sound(kind === "wolf" ? "bad" : "good");
    const cards = [...before].filter(([key]) => Number.isNaN(Number(key))).map(([, place]) => place);
    return Promise.all([
      landing,
      bring(face(), before.get(kind) ?? from, this.#picked.firstElementChild),
      t.has(`cry.${kind}`) && splash(picture(kind, ownerOf(scene)), this.#rivals, t(`cry.${kind}`)),
      kind === "vacuum" && sweep(cards, this.#rivals),
    ]);
  }
}

customElements.define("gnammotti-table", GnammottiTable);
