// Crack List's table: who sits where, the list, the piles, and whose move it is.
import { TurnClock } from "../../kit/clock.js";
import { button, each, fill, h, icon, locked, set } from "../../kit/dom.js";
import { avatar, SeatChip } from "../../kit/seat.js";
import { about, back, can, cardName, face, isYou, namedFace, penaltyOf, STAR, t } from "./cards.js";
import { CrackHand } from "./hand.js";
import { act, tell, told } from "./news.js";
import { opinion, stagePanel, swapPanel, tally } from "./panels.js";

/** @typedef {import("./cards.js").Scene} Scene */

const STORY_LINES = 4;

/** Whose move or answer the table is looking at. @param {Scene["board"]["stage"]} stage */
function subject(stage) {
  if ("claim" in stage) return stage.claim.seat;
  if (stage.type === "over") return stage.winners.length === 1 ? stage.winners[0] : null;
  return stage.type === "interval" ? stage.winner : stage.seat;
}

const isJudging = (/** @type {Scene} */ scene) => can(scene, "vote") || can(scene, "accept");

/** @param {Scene} scene */
function headline(scene) {
  const { stage } = scene.board;
  const seat = subject(stage);
  if (seat === null) return t(`now.${stage.type}.nobody`);
  if (isJudging(scene)) return t("now.judge");
  const key = stage.type === "turn" && stage.clock !== "running" ? stage.clock : stage.type;
  return about(scene, seat, `now.${key}`, { count: stage.type === "penalising" ? stage.count : 0 });
}

/** The small print under the headline. @param {Scene} scene */
function byline(scene) {
  const { stage, playing, direction } = scene.board;
  if ("claim" in stage && (isJudging(scene) || stage.type === "voting")) return about(scene, stage.claim.seat, "by");
  if (stage.type !== "turn") return "";
  if (scene.seat !== null && !playing.includes(scene.seat)) return t("sitting_out");
  const next = playing[(playing.indexOf(stage.seat) + direction + playing.length) % playing.length];
  return playing.length > 2 ? about(scene, next, "next") : "";
}

export class CrackTable extends HTMLElement {
  #shell;
  #hand;
  /** @type {Scene | null} */
  #scene = null;
  /** The decision in which this device is choosing a swap. @type {number | null} */
  #swapping = null;
  /** What each part was last drawn from. @type {Map<Element, string>} */
  #drawn = new Map();

  #seats = h("ol", "cl-seats");
  #who = h("span", "cl-who");
  #headline = h("h2", { tabindex: -1 });
  #next = h("small");
  #clock = new TurnClock();
  #now = h("div", "cl-now", this.#who, h("div", {}, this.#headline, this.#next), this.#clock);
  #list = h("div", "cl-list");
  #said = h("ul", { class: "cl-said", tabindex: 0, "aria-label": t("said") });
  #pile = h("div", { class: "cl-pile", role: "img" });
  #discards = h("div", { class: "cl-discards", role: "img" });
  #latest = h("div", "cl-latest");
  #older = h("div", "cl-older");
  #story = h("div", "cl-story", this.#latest, this.#older);
  #choices = h("div", "stack");
  #tally = h("div", "cl-tally");
  #panel = h("div", "cl-panel", this.#choices, this.#tally);
  #shown = h("ul", "cl-shown");

  /** @param {import("./cards.js").Shell} shell */
  constructor(shell) {
    super();
    this.#shell = shell;
    this.#hand = new CrackHand(shell, () => this.#swap(true));
  }

  connectedCallback() {
    const piles = h("div", "cl-piles", this.#pile, this.#discards);
    fill(
      this,
      this.#seats,
      this.#now,
      this.#list,
      this.#said,
      piles,
      this.#story,
      this.#panel,
      this.#hand,
      this.#shown,
    );
  }

  /** @param {Scene} scene */
  update(scene) {
    const before = this.#scene;
    this.#scene = scene;
    this.#draw(scene);
    this.#narrate(scene, before);
    this.#hint(scene);
    const seat = (/** @type {number} */ at) =>
      at === scene.seat && this.#hand.offsetHeight ? this.#hand : this.#seats.children[at];
    return act(scene, {
      seat,
      seats: this.#seats,
      pile: this.#pile,
      discards: this.#discards,
      list: this.#list,
      now: this.#now,
    });
  }

  /** @param {Parameters<CrackHand["drafted"]>[0]} draft */
  drafted(draft) {
    this.#hand.drafted(draft);
  }

  /** @param {boolean} isOn */
  #swap(isOn) {
    if (!this.#scene) return;
    this.#swapping = isOn ? (this.#scene.wait?.decision ?? null) : null;
    this.#draw({ ...this.#scene, news: [] });
  }

  /** Whether a part's facts differ from last time. @type {(part: Element, ...facts: unknown[]) => boolean} */
  #isStale(part, ...facts) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(facts)];
    this.#drawn.set(part, now);
    return before !== now;
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { board, wait, seat } = scene;
    const hadFocus = this.contains(document.activeElement);
    const isAsked = seat !== null && !!wait?.seats.includes(seat) && !scene.seats[seat].bot;
    const isSwapping = this.#swapping === wait?.decision && can(scene, "play") && !scene.concealed;
    const stage = isSwapping ? "swapping" : board.stage.type;
    const abilities = scene.hand?.can.filter((ability) => can(scene, ability));
    const isNewQuestion = this.#isStale(
      this.#panel,
      wait?.decision,
      stage,
      seat,
      abilities,
      scene.concealed,
      scene.mode === "replay" && board,
    );
    if (isNewQuestion) {
      const parts = isSwapping
        ? swapPanel(scene, this.#shell, () => this.#swap(false))
        : stagePanel(scene, this.#shell);
      this.#panel.hidden = !parts;
      // Several take turns at one device to judge an answer, so each must see that it is their go.
      const isProxy = scene.shared && isAsked && subject(board.stage) !== seat;
      fill(this.#choices, isProxy && new SeatChip().show(scene.seats[seat], { active: true }), parts);
    }
    fill(this.#tally, tally(scene));
    set(this, {
      "data-stage": stage,
      "data-decision": wait?.decision,
      "data-asked": isAsked,
      "data-panel": !this.#panel.hidden,
      "data-mode": scene.mode,
    });
    this.#drawSeats(scene);
    this.#drawNow(scene);
    this.#drawList(scene);
    this.#drawPiles(scene);
    const isTypingAhead = this.#hand.isTyping && !isSwapping && subject(board.stage) !== seat && stage !== "interval";
    this.#hand.show(scene, stage === "choosing" || stage === "over" || (!this.#panel.hidden && !isTypingAhead));

    // The focus goes to a heading, never to a button: a key meant for the field must not cast a vote.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const isFree = focused === document.body || this.contains(focused) || focused.matches("main, h1");
    const isLost = hadFocus && !(this.contains(focused) && focused.offsetParent);
    if (isLost || (isNewQuestion && isAsked && isFree && stage !== "turn" && !isTypingAhead)) {
      this.#headline.focus({ preventScroll: true });
    }
    if (stage === "turn" && isFree && (isLost || (isNewQuestion && isAsked && !this.#hand.contains(focused))))
      this.#hand.takeFocus();
  }

  /** @param {Scene} scene */
  #drawSeats(scene) {
    const { board, seats } = scene;
    set(this.#seats, {
      "aria-label": t(board.direction > 0 ? "order" : "order.reversed"),
      "data-reversed": board.direction < 0,
      "data-many": seats.length > 5,
    });
    each(
      this.#seats,
      seats,
      (_, at) => at,
      () =>
        h(
          "li",
          {},
          set(new SeatChip(), "stacked"),
          h("span", { class: "cl-held", role: "img" }),
          h("span", { class: "cl-wins", role: "img" }),
        ),
      (item, seat, at) => {
        const [chip, held, wins] = /** @type {[SeatChip, HTMLElement, HTMLElement]} */ ([...item.children]);
        const [count, won, isIn] = [board.counts[at], board.wins[at], board.playing.includes(at)];
        chip.show(seat, { active: subject(board.stage) === at, you: isYou(scene, at) });
        set(item, { "data-out": !isIn, title: seat.name });
        fill(
          set(held, { "aria-label": isIn ? t("cards", { count }) : t("sits_out"), "data-last": count === 1 }),
          isIn ? count : "–",
        );
        set(wins, { "aria-label": t("wins", { count: won }), hidden: !won });
        each(
          wins,
          Array.from({ length: won }),
          (_, star) => star,
          () => icon(STAR),
        );
      },
    );
    this.#shown.hidden = !scene.hands.length;
    const row = (/** @type {readonly string[]} */ cards) =>
      h(
        "div",
        "cl-row",
        cards.flatMap((card) => namedFace(card, board)),
      );
    fill(
      this.#shown,
      scene.hands.map(({ cards }, at) => cards.length > 0 && h("li", {}, new SeatChip().show(seats[at]), row(cards))),
    );
  }

  /** @param {Scene} scene */
  #drawNow(scene) {
    const seat = subject(scene.board.stage);
    const parts = seat === null ? null : scene.seats[seat].avatar;
    if (this.#isStale(this.#who, parts)) fill(this.#who, parts && avatar(parts));
    fill(this.#headline, headline(scene));
    fill(this.#next, byline(scene));
    this.#clock.show(scene.wait);
  }

  /** @param {Scene} scene */
  #drawList(scene) {
    const { stage, topic, round, rounds, said } = scene.board;
    const offer = stage.type === "choosing" ? stage.offer : null;
    const isMine = can(scene, "choose");
    if (this.#isStale(this.#list, offer ?? topic, round, isMine)) {
      const when = round > rounds ? t("round.deciding") : rounds > 1 && t("round", { round, rounds });
      const level = (/** @type {string} */ name) => h("small", { "data-level": name }, t(`level.${name}`));
      const choose = (/** @type {number} */ index) =>
        locked(this.#list, () => this.#shell.move({ type: "choose", index }));
      const rows = offer?.map(({ title, level: name }, index) => {
        const words = [h("b", { lang: scene.language }, title), level(name)];
        return isMine
          ? button({ class: "cl-offer", "data-move": "choose" }, () => choose(index), words)
          : h("p", "cl-offer", words);
      });
      const title =
        topic && h("p", { class: "cl-title", lang: scene.language, "data-long": topic.title.length > 24 }, topic.title);
      fill(
        this.#list,
        h("p", "cl-caption", h("small", {}, when), !offer && topic && level(topic.level)),
        rows ?? title,
      );
    }
    this.#said.hidden = !said.length || !!offer;
    each(
      this.#said,
      said.map((entry, at) => ({ ...entry, at })).reverse(),
      ({ at, letter, text }) => at + letter + text,
      ({ seat, letter, text }) =>
        h("li", { title: scene.seats[seat].name, lang: scene.language }, text || `${letter}…`),
    );
  }

  /** @param {Scene} scene */
  #drawPiles({ board }) {
    const { pile, top, said } = board;
    if (this.#isStale(this.#pile, pile)) {
      fill(set(this.#pile, { "aria-label": t("pile", { count: pile }) }), pile > 0 && back(), h("small", {}, pile));
    }
    if (!this.#isStale(this.#discards, top, said.at(-1))) return;
    set(this.#discards, { "aria-label": top ? t("discards", { card: cardName(top) }) : t("discards.none") });
    fill(this.#discards, top && [this.#discards.lastElementChild, face(top, board)]);
  }

  /** @param {Scene} scene @param {Scene | null} before */
  #narrate(scene, before) {
    const { board, news } = scene;
    const lines = tell(scene);
    const spoken = lines.map(({ head, more }) => `${head}: ${more.join(" ")}`);
    const hasJumped =
      !news.length && (!before || scene.mode === "replay" || before.wait?.decision !== scene.wait?.decision);
    const last = board.said.at(-1);
    if (hasJumped && last?.text)
      lines.push({ head: last.text, card: last.letter, tone: "good", more: [about(scene, last.seat, "stood")] });
    const isFresh = hasJumped || news.some(({ type }) => type === "round_began");
    const older = isFresh ? [] : [...this.#latest.children, ...this.#older.children];
    const [latest, ...rest] = [...lines.reverse().map((line) => told(line, scene)), ...older].slice(0, STORY_LINES);
    fill(this.#latest, latest);
    fill(this.#older, rest);

    // The shell tells a player that it is their turn.
    const isOwnTurn = board.stage.type === "turn" && board.stage.clock === "running" && board.stage.seat === scene.seat;
    if (this.#isStale(this.#headline, scene.wait?.decision, scene.wait?.kind) && !isOwnTurn) {
      spoken.push(headline(scene), byline(scene));
      if ("claim" in board.stage)
        spoken.push(board.stage.claim.text || board.stage.claim.letter, opinion(board.stage.claim));
    }
    if (spoken.length) this.#shell.announce(spoken.join(" "));
  }

  /** @param {Scene} scene */
  #hint(scene) {
    const { board, hand, concealed } = scene;
    const hint = (/** @type {string} */ id) => this.#shell.hint(id, t(`hint.${id}`));
    if (concealed || !hand) return;
    if (can(scene, "choose")) hint("choose");
    if (can(scene, "vote")) hint("vote");
    if (!can(scene, "play")) return;
    if (hand.cards.length >= 7 || !board.said.length) hint(board.aloud ? "aloud" : "turn");
    else if (hand.cards.some((card) => card.length > 1)) hint("action");
    else if (hand.cards.some((card) => penaltyOf(board, card))) hint("penalty");
  }
}

customElements.define("crack-table", CrackTable);
