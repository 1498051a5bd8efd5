// The news, in the player's words.
import { listed, translator } from "../../kit/words.js";
import { effect, ownerOf } from "./cards.js";
import { nameOf, PARTS } from "./figures.js";
import { youIn } from "./plate.js";

/** @import {Card, Mouthful, News, Scene} from "./types.js" */
/** @typedef {{card: Card, helpings: number, spared: number | null, picker: number}} Meal */

const t = translator("games/gnammotti");
const REMEMBERED = 40;

/** @type {(scene: Scene, key: string, seat: number, values?: Record<string, string | number>) => string} */
const say = (scene, key, seat, values) =>
  t(seat === youIn(scene) ? `${key}.you` : key, { name: scene.seats[seat].name, ...values });

/** "2 heads and a body". @param {Mouthful[]} bites */
function menu(bites) {
  const eaten = bites.flatMap(({ parts }) => (parts.length === PARTS.length ? ["whole"] : parts));
  return listed(
    [...new Set(eaten)].map((kind) => t(`some.${kind}`, { count: eaten.filter((one) => one === kind).length })),
  );
}

export class Story {
  /** The last card that was picked. @type {Card | null} */
  card = null;
  isPair = false;
  helpings = 1;
  headline = "";
  line = "";
  /** What last happened to this player, and why. Bots are quick, so it stays until the player's own next pick. */
  note = "";
  /** By seat, what the last card did there. @type {string[]} */
  tags = [];
  /** One entry for each update, the latest first. @type {string[]} */
  past = [];
  #picks = -1;
  /** Of the latest card. One scene may bring the news of several turns. */
  #picker = 0;
  /** @type {Meal | null} */
  #meal = null;

  /** Returns what there is to tell of this scene. @param {Scene} scene */
  follow(scene) {
    const { board, news } = scene;
    const isGap = !news.length && (board.picks !== this.#picks || scene.mode === "replay");
    if (isGap || !this.headline) this.#pickUp(scene);
    this.#picks = board.picks;
    const told = news.flatMap((item) => this.#tell(scene, item)).join(" ");
    if (told) this.past = [told, ...this.past.slice(0, REMEMBERED)];
    return told;
  }

  /** With no news to go by, the board still says which card is being resolved. @param {Scene} scene */
  #pickUp(scene) {
    const { resolving, helpings, spared, turn, stage } = scene.board;
    Object.assign(this, {
      card: null,
      isPair: false,
      helpings: 1,
      note: "",
      tags: [],
      headline: t("goal"),
      line: t("goal.how"),
    });
    if (!resolving) return;
    this.#turnUp(scene, resolving, turn, true);
    if (stage === "bite") this.#call({ card: resolving, helpings, spared, picker: turn });
  }

  /** @param {Scene} scene @param {Card} card @param {number} seat @param {boolean} isPair */
  #turnUp(scene, card, seat, isPair) {
    Object.assign(this, { card, isPair, helpings: 1, tags: [] });
    this.#picker = seat;
    this.headline = say(scene, isPair ? "paired" : "missed", seat);
    const does = effect(card, ownerOf(scene)).replace(/^./, (first) => first.toLowerCase());
    this.line = t(isPair ? "acts" : "waits", { card: t(`card.${card}`), does });
  }

  /** @param {Meal} meal */
  #call(meal) {
    this.#meal = meal;
    this.helpings = meal.helpings;
    if (meal.helpings > 1) this.line += ` ${t("doubled", { count: meal.helpings })}`;
  }

  /** @param {Scene} scene @param {News} item @returns {string[]} */
  #tell(scene, item) {
    const you = youIn(scene);
    switch (item.type) {
      case "card_picked": {
        const { card, seat, matched } = item;
        if (seat === you || you === null) this.note = "";
        this.#turnUp(scene, card, seat, matched);
        if (matched && (card === "pause" || card === "shield")) {
          this.line = say(scene, `got.${card}`, seat);
          if (seat === you) this.note = t(`note.${card}`);
        }
        return [this.headline, this.line];
      }
      case "meal_called":
        this.#call({ ...item, picker: this.#picker });
        return item.helpings > 1 ? [t("doubled", { count: item.helpings })] : [];
      case "meal_eaten":
        return this.#digest(scene, item.bites, item.shielded);
      case "figure_taken":
      case "figure_given":
        return this.#handOver(scene, item);
      case "action_skipped":
        this.line = t(`skipped.${item.card}`);
        return [this.line];
      default:
        return [];
    }
  }

  /** @param {Scene} scene @param {Mouthful[]} bites @param {number[]} shielded */
  #digest(scene, bites, shielded) {
    const meal = this.#meal;
    if (!meal) return [];
    const you = youIn(scene);
    const why = say(scene, "why", meal.picker, { card: t(`card.${meal.card}`) });
    const told = scene.board.plates.map((plate, seat) => {
      const own = bites.filter((bite) => bite.seat === seat);
      if (shielded.includes(seat)) {
        this.tags[seat] = t("tag.shielded");
        return say(scene, "shielded", seat, { why });
      }
      if (!own.length) return seat === you && seat !== meal.spared && plate.length ? t("lucky", { why }) : "";
      this.tags[seat] = t("tag.ate", { count: own.flatMap(({ parts }) => parts).length });
      const ate = say(scene, "ate", seat, { what: menu(own), why });
      if (!plate.length) return `${ate} ${say(scene, "out", seat)}`;
      if (seat !== you) return ate;
      if (own.length > 1) return `${ate} ${t("why.wolf")}`;
      return meal.card === "body" && own[0].parts.length > 1 ? `${ate} ${t("why.intact")}` : ate;
    });
    if (!bites.length && !shielded.length) this.line += ` ${t("nobody_ate")}`;
    if (you !== null) this.note = told[you] || this.note;
    return told.filter(Boolean);
  }

  /** @param {Scene} scene @param {Extract<News, {type: "figure_taken" | "figure_given"}>} item */
  #handOver(scene, item) {
    const { seat, opponent } = item;
    const you = youIn(scene);
    const isGift = item.type === "figure_given";
    const isReserve = isGift ? item.from_reserve : opponent === null;
    const key = `${isGift ? "gave" : "took"}${isReserve ? "_reserve" : ""}`;
    const values = { figure: nameOf(item.creature), other: scene.seats[opponent ?? seat].name };
    const isYours = you !== null && opponent === you;
    this.line = say(scene, isYours ? `${key}.yours` : key, seat, values);
    const [gainer, loser] = isGift ? [opponent, isReserve ? null : seat] : [seat, opponent];
    if (gainer !== null) this.tags[gainer] = t("tag.gained");
    if (loser !== null) this.tags[loser] = t("tag.lost");
    const told = [this.line];
    if (loser !== null && !scene.board.plates[loser].length) told.push(say(scene, "out", loser));
    if (!isGift && scene.board.plates[seat].length === 1) told.push(say(scene, "returned", seat));
    if (isYours || (seat === you && told.length > 1)) this.note = told.join(" ");
    return told;
  }
}
