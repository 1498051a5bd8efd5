// The player's cards, and the field in which an answer is typed. Which card is meant follows from both.
import { button, each, fill, h, icon, locked, set } from "../../kit/dom.js";
import { animate, sound } from "../../kit/effects.js";
import { toast } from "../../kit/sheet.js";
import { can, cardName, counter, isAction, LETTERS, namedFace, penaltyOf, t } from "./cards.js";
import { fold, initials, isTooEarly } from "./initials.js";

/** @typedef {import("./cards.js").Scene} Scene */
/** @typedef {{card?: string, letter?: string, note: string, fault?: boolean}} Plan */

const MICROPHONE = "M9 5a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v4";
const hasMouse = () => matchMedia("(pointer: fine)").matches;
const bare = (/** @type {string} */ text) => fold(text).replace(/[^\p{L}\d]/gu, "");

export class CrackHand extends HTMLElement {
  #shell;
  #beginSwap;
  #scene = /** @type {Scene} */ (/** @type {unknown} */ (null));
  /** The card that was tapped, and which of its copies. @type {{card: string, copy: number} | null} */
  #tapped = null;
  #jokerLetter = "";
  #wantsToType = false;
  /** Play was pressed, so the text is whole even if it is short. */
  #hasTried = false;
  #traded = "";
  /** @type {Map<number, {name: string, text: string, card: string | null}>} */
  #drafts = new Map();

  #cards = h("div", { class: "cl-cards", role: "toolbar", onkeydown: (event) => this.#step(event) });
  #mates = h("div", "cl-drafts");
  #note = h("p", { class: "cl-note", id: "cl-note", role: "status" });
  #field = h("input", {
    name: "answer",
    maxlength: 80,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "sentences",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-label": t("answer"),
    "aria-describedby": "cl-note",
    oninput: () => this.#typed(),
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && locked(this.#play, () => this.#submit()),
  });
  #letters = h("select", { "aria-label": t("joker.letter"), onchange: () => this.#nameLetter() });
  #play = button({ class: "button primary", "data-move": "play" }, () => this.#submit());
  #pass = button({ class: "button", "data-move": "pass" }, () => this.#send({ type: "pass" }), t("pass"));
  #count = button(
    "button primary",
    () => this.#shell.move({ type: "call_count" }, counter(this.#scene)),
    t("call_count"),
  );
  #cancel = button("button", () => this.#putBack(), t("cancel"));
  #type = button({ class: "button round", "aria-label": t("aloud.type") }, () => this.#openField(), icon("edit"));
  #dictation = this.#microphone();
  #entry = h("div", "cl-entry", this.#field, this.#dictation);
  #line = h("div", "cl-line", this.#letters, this.#cancel, this.#entry, this.#play);
  #bar = h(
    "div",
    "cl-bar",
    this.#mates,
    h("div", "cl-line", this.#note, this.#type, this.#pass, this.#count),
    this.#line,
  );

  /** @param {import("./cards.js").Shell} shell @param {() => void} beginSwap */
  constructor(shell, beginSwap) {
    super();
    this.#shell = shell;
    this.#beginSwap = beginSwap;
  }

  connectedCallback() {
    fill(this, this.#cards, this.#bar);
    set(this, {
      // A tap must not close the keyboard, or what is tapped slides away from under the finger.
      onmousedown: (event) => this.#hasFocus && event.target.closest("button") && event.preventDefault(),
      onkeydown: (event) => event.key === "Escape" && this.#tapped && this.#putBack(),
    });
  }

  get #hasFocus() {
    return document.activeElement === this.#field;
  }

  get isTyping() {
    return this.#hasFocus && !!this.#field.value;
  }

  get #held() {
    return this.#scene.concealed ? [] : (this.#scene.hand?.cards ?? []);
  }

  get #isAloud() {
    return this.#scene.board.aloud && !this.#field.value.trim();
  }

  /** @param {Scene} scene @param {boolean} isAside Something else needs the room of the field. */
  show(scene, isAside) {
    const before = this.#scene ?? scene;
    this.#scene = scene;
    const isOtherPlayer = before.seat !== scene.seat;
    if (isOtherPlayer || before.board.topic?.id !== scene.board.topic?.id) this.#clear();
    if (isOtherPlayer) fill(this.#cards);
    const played = scene.news.flatMap(
      (news) => ("claim" in news && news.claim?.seat === scene.seat && news.claim) || [],
    );
    if (played.length) this.#drafts.clear();
    // A teammate has played this very draft.
    if (played.some(({ text }) => bare(text) === bare(this.#field.value))) this.#clear();
    if (scene.news.length && before.hand?.cards.join() !== scene.hand?.cards.join()) this.#traded = "";
    const trade = scene.hand?.trade;
    if (trade && (before === scene || isOtherPlayer || scene.news.some(({ type }) => type === "one_card_swapped"))) {
      this.#traded = t("traded", { gave: cardName(trade.gave), got: cardName(trade.got) });
    } else if (!trade) this.#traded = "";
    if (this.#tapped && !this.#held.includes(this.#tapped.card)) this.#tapped = null;
    this.hidden = !this.#held.length && !can(scene, "call_count");
    this.#bar.hidden = isAside;
    this.#draw();
    if (!isOtherPlayer && !scene.news.some(({ type }) => type === "round_began")) this.#markNew(before);
  }

  /** Where typing or tabbing should start. A phone's keyboard is left for its owner to open. */
  takeFocus() {
    const stop = /** @type {HTMLElement | null} */ (this.#cards.querySelector("[tabindex='0']"));
    if (hasMouse()) (this.#field.offsetParent ? this.#field : stop)?.focus();
  }

  /** @param {{person: number, name: string, text: string, card: string | null}} draft */
  drafted(draft) {
    if (draft.text || draft.card) this.#drafts.set(draft.person, draft);
    else this.#drafts.delete(draft.person);
    if (this.#scene) this.#draw();
  }

  /** @returns {Plan} */
  #plan() {
    const { board, language } = this.#scene;
    const [held, text, tapped] = [this.#held, this.#field.value.trim(), this.#tapped?.card];
    if (tapped && isAction(tapped)) {
      const variant = held.length === 1 ? ".last" : board.playing.length === 2 ? ".two" : "";
      const note = t(`does.${tapped}${t.has(`does.${tapped}${variant}`) ? variant : ""}`);
      return { card: tapped, note, fault: held.length === 1 && tapped === "CRACK" };
    }
    const letters = initials(text, language);
    const card = tapped ?? (letters ? [...letters, "JOKER"].find((one) => held.includes(one)) : undefined);
    const named = (letters ?? LETTERS).includes(this.#jokerLetter) ? this.#jokerLetter : letters?.[0];
    const letter = card === "JOKER" ? named : card;
    const isWhole = this.#hasTried || !isTooEarly(text, language);
    const fault = (/** @type {string} */ key) => ({
      card,
      note: t(key, { text, letter: letter ?? letters?.[0] ?? "" }),
      fault: true,
    });
    if (!text && !card)
      return this.#hasTried ? fault(board.aloud ? "note.aloud" : "note.type") : { note: this.#idleNote() };
    if (!text && !board.aloud && this.#hasTried) return fault("note.type");
    if (!card) return isWhole ? fault(letters ? "note.not_held" : "note.which") : { note: this.#idleNote() };
    if (!letter) return this.#isAloud && this.#hasTried ? fault("joker.letter") : { card, note: t("does.JOKER") };
    if (isWhole && letters && !letters.includes(letter)) return fault("note.mismatch");
    if (isWhole && bare(text) && board.said.some((said) => bare(said.text) === bare(text))) return fault("note.repeat");
    if (letters && letters.indexOf(letter) > 0) return { card, letter, note: t("note.article", { letter }) };
    const count = held.length > 1 ? penaltyOf(board, letter) : 0;
    return { card, letter, note: t(card === "JOKER" ? "note.joker" : "note.letter", { letter, count }) };
  }

  #idleNote() {
    const scene = this.#scene;
    if (can(scene, "call_count")) return t("note.overdue");
    if (can(scene, "pass") && !can(scene, "play")) return t("does.CRACK.last");
    const mode = scene.board.aloud ? "aloud" : "type";
    return (!scene.concealed && this.#traded) || t(can(scene, "play") ? `note.${mode}` : `note.${mode}.ahead`);
  }

  #draw() {
    const [scene, held, plan] = [this.#scene, this.#held, this.#plan()];
    const isMyTurn = can(scene, "pass") && scene.board.stage.type === "turn";
    const isActing = !!plan.card && isAction(plan.card);
    const isSpoken = scene.board.aloud && !this.#wantsToType;
    this.#drawCards(plan.card);
    set(this, { "data-turn": isMyTurn });
    fill(set(this.#note, { "data-fault": !!plan.fault }), plan.note);
    set(this.#field, { "aria-invalid": !!plan.fault, placeholder: t(isMyTurn ? "answer" : "answer.ahead") });
    set(this.#play, { "aria-disabled": !can(scene, "play") });
    fill(this.#play, isActing ? t("play.card", { card: cardName(plan.card ?? "") }) : t("play"));
    this.#entry.hidden = isActing || isSpoken;
    this.#cancel.hidden = !isActing;
    this.#line.hidden = !held.length || (isSpoken && !plan.card);
    this.#type.hidden = !isSpoken || !held.length;
    this.#pass.hidden = !isMyTurn;
    this.#count.hidden = counter(scene) === undefined;

    const choices = this.#isAloud ? ["", ...LETTERS] : (initials(this.#field.value, scene.language) ?? []);
    this.#letters.hidden = plan.card !== "JOKER" || choices.length < 2;
    each(this.#letters, choices, String, (value) => h("option", { value }, value || "?"));
    this.#letters.value = plan.letter ?? "";

    each(
      this.#mates,
      [...this.#drafts.values()],
      (draft) => JSON.stringify(draft),
      (draft) =>
        button(
          "cl-draft",
          () => this.#adopt(draft),
          h("bdi", {}, draft.name),
          ": ",
          h("b", {}, draft.text || cardName(draft.card ?? "")),
        ),
    );
  }

  /** @param {string} [chosen] */
  #drawCards(chosen) {
    const held = this.#held;
    const copyAt = (/** @type {number} */ at) => at - held.indexOf(held[at]);
    const first = chosen ? held.indexOf(chosen) : -1;
    const raised = Math.min(first + (this.#tapped?.copy ?? 0), held.lastIndexOf(chosen ?? ""));
    const rows = held.length <= 5 ? 1 : held.length <= 14 ? 2 : 3;
    set(this.#cards, {
      hidden: !held.length,
      "aria-label": t("hand", { count: held.length }),
      "--count": held.length,
      "--rows": rows,
      "--columns": Math.ceil(held.length / rows),
    });
    each(
      this.#cards,
      held,
      (card, at) => card + copyAt(at),
      (card, at) => {
        const copy = copyAt(at);
        return button({ "data-card": card }, () => this.#tap(card, copy), namedFace(card, this.#scene.board));
      },
      (element, _, at) => {
        const isNewlyRaised = at === raised && element.getAttribute("aria-pressed") === "false";
        set(element, { "aria-pressed": at === raised, tabindex: at === Math.max(raised, 0) ? 0 : -1 });
        if (isNewlyRaised) element.scrollIntoView({ block: "nearest", inline: "nearest" });
      },
    );
  }

  /** Cards that have just arrived keep a dot until the hand changes again. @param {Scene} before */
  #markNew(before) {
    const old = [...(before.hand?.cards ?? [])];
    if (old.join() === this.#held.join()) return;
    for (const [at, card] of this.#held.entries()) {
      const isNew = !old.includes(card);
      if (!isNew) old.splice(old.indexOf(card), 1);
      this.#cards.children[at].toggleAttribute("data-new", isNew);
      if (isNew) animate(this.#cards.children[at], { scale: ["0 1", "1"] }, { delay: 450, fill: "backwards" });
    }
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const all = /** @type {HTMLElement[]} */ ([...this.#cards.children]);
    const at = all.indexOf(/** @type {HTMLElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to % all.length)?.focus();
  }

  /** @param {string} card @param {number} copy */
  async #tap(card, copy) {
    const isSpokenNow = this.#isAloud && !this.#wantsToType && card.length === 1 && can(this.#scene, "play");
    const isAgain = this.#tapped?.card === card && this.#tapped.copy === copy;
    this.#tapped = isAgain && !isSpokenNow ? null : { card, copy };
    this.#changed();
    if (isSpokenNow) return locked(this.#play, () => this.#submit());
    sound("card");
    if (this.#tapped) [this.#field, this.#letters, this.#play].find((control) => control.offsetParent)?.focus();
  }

  #putBack() {
    this.#tapped = null;
    this.#changed();
    this.takeFocus();
  }

  #typed() {
    const [text, tapped, { language }] = [this.#field.value, this.#tapped?.card, this.#scene];
    const letters = initials(text, language);
    const isOutgrown = tapped?.length === 1 && letters && !letters.includes(tapped) && !isTooEarly(text, language);
    if (isOutgrown && letters.some((letter) => this.#held.includes(letter))) this.#tapped = null;
    this.#changed();
  }

  #changed() {
    this.#hasTried = false;
    this.#draw();
    this.#shell.draft(this.#field.value, this.#plan().card ?? null);
  }

  #nameLetter() {
    this.#jokerLetter = this.#letters.value;
    this.#changed();
  }

  #openField() {
    this.#wantsToType = true;
    this.#draw();
    this.#field.focus();
  }

  /** @param {{text: string, card: string | null}} draft */
  #adopt({ text, card }) {
    this.#field.value = text;
    this.#tapped = card && this.#held.includes(card) ? { card, copy: 0 } : null;
    this.#wantsToType ||= !!text;
    this.#changed();
  }

  #clear() {
    this.#field.value = this.#jokerLetter = "";
    this.#tapped = null;
    this.#hasTried = this.#wantsToType = false;
    this.#drafts.clear();
  }

  async #submit() {
    if (!can(this.#scene, "play")) return;
    this.#hasTried = true;
    const { card, letter, fault } = this.#plan();
    const text = this.#field.value;
    if (fault || !card) {
      this.#draw();
      return void animate(this.#note, { translate: ["0", "-0.4rem", "0.4rem", "0"] });
    }
    this.#hasTried = false;
    if (card === "SWAP") {
      this.#tapped = null;
      return this.#beginSwap();
    }
    if (card === "CRACK" || card === "STOP" || card === "REVERSE") return this.#send({ type: "discard", card });
    const seat = this.#scene.seat;
    if (!(await this.#send({ type: "answer", card, text, letter: card === "JOKER" ? letter : undefined }))) return;
    // On a slow network the next answer may be under way already.
    if (this.#field.value === text && this.#scene.seat === seat) this.#clear();
    this.#changed();
  }

  /** @param {import("../../types/cracklist.js").Move} move */
  async #send(move) {
    if (!hasMouse()) this.#field.blur();
    const isAccepted = await this.#shell.move(move);
    if (isAccepted) {
      this.#tapped = null;
      this.#changed();
    }
    return isAccepted;
  }

  #microphone() {
    const browser = /** @type {Record<string, any>} */ (window);
    const Recognition = isSecureContext && (browser.SpeechRecognition ?? browser.webkitSpeechRecognition);
    if (!Recognition) return null;
    /** @type {any} */
    let ear = null;
    const listen = () => {
      if (ear) return ear.stop();
      ear = Object.assign(new Recognition(), {
        lang: this.#scene.language === "it" ? "it-IT" : "en-GB",
        interimResults: true,
        onresult: (/** @type {{results: SpeechRecognitionResultList}} */ { results }) => {
          this.#field.value = results[0][0].transcript.trim().replace(/\.$/, "").slice(0, this.#field.maxLength);
          this.#typed();
        },
        onerror: () => toast(t("dictate.failed")),
        onend: () => {
          ear = null;
          set(control, { "aria-pressed": false });
        },
      });
      set(control, { "aria-pressed": true });
      ear.start();
    };
    const control = button(
      { class: "cl-microphone", "aria-label": t("dictate"), "aria-pressed": false },
      listen,
      icon(MICROPHONE),
    );
    return control;
  }
}

customElements.define("crack-hand", CrackHand);
