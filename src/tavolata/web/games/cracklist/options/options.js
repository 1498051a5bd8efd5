// The host's options for Crack List.
import { button, fill, h } from "../../../kit/dom.js";
import { choiceField, numberField, switchField } from "../../../kit/fields.js";
import { translator } from "../../../kit/words.js";
import { shelve } from "./shelf.js";

/** @typedef {import("./shelf.js").Options} Options */

const t = translator("games/cracklist/options");
const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
const SECONDS = { min: 5, max: 300, usual: 20 };

/** @type {<Value extends string>(name: string, ...values: Value[]) => [Value, string][]} */
const named = (name, ...values) => values.map((value) => [value, t(`${name}.${value}`)]);

export class CrackOptions extends HTMLElement {
  #lobby;
  /** Changes that the server has yet to answer. Each request replaces all the options, so it must carry them too. @type {Partial<Options>[]} */
  #pending = [];

  #aloud = switchField(t("aloud"), (aloud) => this.change({ aloud }), t("aloud.note"));
  #rounds = choiceField(
    t("rounds"),
    /** @type {const} */ ([1, 3]).map(
      (count) => /** @type {[1 | 3, string]} */ ([count, t("rounds.count", { count })]),
    ),
    (rounds) => this.change({ rounds }),
  );
  #timed = switchField(t("timed"), (isOn) => this.change({ seconds: isOn ? SECONDS.usual : null }));
  #seconds = numberField(t("seconds"), SECONDS, (seconds) => this.change({ seconds }), t("seconds.note"));
  #countdown = choiceField(t("countdown"), named("countdown", "automatic", "called"), (countdown) =>
    this.change({ countdown }),
  );
  #window = choiceField(
    t("window"),
    named("window", "unknown", "always"),
    (window) => this.change({ window }),
    t("window.note"),
  );
  #jokers = switchField(t("jokers"), (jokers) => this.change({ jokers }), t("jokers.note"));
  #levels = LEVELS.map((level) =>
    switchField(t(`levels.${level}`), (isOn) =>
      this.change({ levels: LEVELS.filter((other) => (other === level ? isOn : this.options.levels.includes(other))) }),
    ),
  );
  #deck = button("button", async () => (await import("./deck.js")).openDeck(this.#lobby, this));
  #own = button("button", async () => (await import("./own.js")).openOwnLists(this.#lobby));

  /** @param {import("./shelf.js").Lobby} lobby */
  constructor(lobby) {
    super();
    this.#lobby = lobby;
  }

  connectedCallback() {
    const rules = [this.#aloud, this.#rounds, this.#timed, this.#seconds, this.#countdown, this.#window, this.#jokers];
    fill(this, rules, h("h3", {}, t("lists")), this.#levels, this.#deck, this.#own);
  }

  /** @returns {Options} */
  get options() {
    return Object.assign({}, this.#lobby.room.options.cracklist, ...this.#pending);
  }

  /** @param {Partial<Options>} change */
  async change(change) {
    this.#pending.push(change);
    const { levels, left_out } = this.options;
    const refusal = await this.#lobby.ask({ type: "set_options", game: "cracklist", options: this.options });
    this.#pending.splice(this.#pending.indexOf(change), 1);
    // Own lists alone are one evening's wish: kept, it could leave the next table with too few to start.
    if (!refusal && (change.levels || change.left_out))
      shelve({ options: { levels: levels.length ? levels : [...LEVELS], left_out } });
    this.update();
  }

  update() {
    const options = this.options;
    this.#aloud.show(options.aloud);
    this.#rounds.show(options.rounds);
    this.#timed.show(options.seconds !== null);
    this.#seconds.show(options.seconds ?? SECONDS.usual).hidden = options.seconds === null;
    this.#countdown.show(options.countdown).hidden = options.seconds === null;
    this.#window.show(options.window).hidden = options.aloud;
    this.#jokers.show(options.jokers);
    for (const [at, level] of LEVELS.entries()) this.#levels[at].show(options.levels.includes(level));
    fill(this.#deck, t("deck.count", { count: options.left_out.length }));
    fill(this.#own, t("own.count", { count: this.#lobby.room.lists.length }));
  }
}

customElements.define("crack-options", CrackOptions);
