// A stay at one table: what the server last said, and the screen that follows from it.
import { GAMES } from "../games/registry.js";
import { button, h } from "../kit/dom.js";
import { recall, remember, unsaved } from "../kit/memory.js";
import { toast } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { Connection } from "./connection.js";
import { doorScreen } from "./door.js";
import { Frame } from "./frame.js";
import { lobbyScreen } from "./lobby.js";
import { explain, go, homeBar, loadGame, present, showProblem, showUnreachable } from "./page.js";
import { gameScreen } from "./playing.js";

/** @import { Game, Lobby, Request, Wait } from "../games/contract.js" */
/** @import { GameView, Notice, RoomView, Update, You } from "../types/table.js" */

/**
 * @typedef {object} Screen
 * @property {(news: unknown[], isOwnDoing: boolean) => void} update
 * @property {import("../games/contract.js").Table["drafted"]} [drafted]
 */

/** The tables that this page has opened itself. @type {Map<string, {isAlone: boolean, furnished: Set<string>}>} */
export const opened = new Map();

/** Those where this device has somebody, the latest first. @returns {{code: string, game: string}[]} */
export const recentTables = () => recall("tables", []);

const RACES = ["stale", "wrong_stage", "already_answered", "game_over"];

/** @implements {Lobby} */
export class Visit {
  // No screen is drawn before the first update has brought these.
  room = /** @type {RoomView} */ (/** @type {unknown} */ (null));
  /** @type {You} */
  you = { people: [], host: false, screen: false, claim: null };
  /** @type {GameView | null} */
  game = null;
  /** @type {Wait | null} */
  wait = null;
  /** Why this device is at the door, if it has been inside or has asked to be. */
  farewell = "";
  /** Open sheets, to redraw. @type {Set<() => void>} */
  watchers = new Set();
  /** @type {Map<string, Game | null>} */
  #games = new Map();
  /** @type {unknown[]} */
  #news = [];
  /** @type {Screen | null} */
  #screen = null;
  #screenKey = "";
  #screenStay = new AbortController();
  #lastError = "";
  #tokenKey;
  #isOnTrial;
  /** Asking to be a screen, or laying a game against bots. It is tried once. @type {"due" | "busy" | "done"} */
  #setUp = "due";
  #isOver = false;

  /** @param {string} code @param {boolean} isScreen @param {AbortSignal} signal */
  constructor(code, isScreen, signal) {
    this.code = code;
    this.isScreen = isScreen;

    // A laptop may be the shared screen in one window and a player in another.
    this.#tokenKey = `${isScreen ? "screen" : "token"}.${code}`;
    const isRecovery = location.hash.startsWith("#key=");
    const key = /^#key=([\w-]{32})$/.exec(location.hash)?.[1];
    history.replaceState(unsaved, "", `/t/${code}${isScreen ? "/screen" : ""}`);
    if (isRecovery && !key) this.farewell = t("door.bad_key");
    this.#isOnTrial = !!key;
    this.frame = new Frame(this, signal);
    const listener = { heard: this.#hear.bind(this), dropped: this.#drop.bind(this) };
    this.connection = new Connection(code, key ?? recall(this.#tokenKey, null), listener, signal);
    signal.addEventListener("abort", () => this.#end());
    this.#show("waiting", () => this.#waitingScreen());
  }

  /** @param {Request} request */
  async ask(request, { quiet = false } = {}) {
    const error = await this.connection.ask(request);
    if (!error) return null;
    const text = this.explain(error);
    if (!quiet && !RACES.includes(error.code)) toast(text);
    for (const watcher of this.watchers) watcher();
    return { code: error.code, text };
  }

  /** @param {import("./page.js").Problem} problem */
  explain = (problem) => explain(problem, this.gameName);

  get gameName() {
    return this.game?.name ?? this.room?.game;
  }

  /** @param {number | null} id */
  person = (id) => this.room.people.find((person) => person.id === id);

  /** @param {number} person */
  seatOf = (person) => this.room.seats.find((seat) => seat.people.includes(person));

  /** @param {number[]} people */
  isHere = (people) => people.some((person) => this.you.people.includes(person));

  /** @param {Notice} notice */
  #hear(notice) {
    if (notice.type === "update") this.#update(notice);
    else if (notice.type === "welcome" && !this.#isOnTrial) remember(this.#tokenKey, notice.token);
    else if (notice.type === "reaction") this.frame.float(notice);
    else if (notice.type === "drafted")
      this.#screen?.drafted?.({ ...notice, name: this.person(notice.person)?.name ?? "" });
    else if (notice.type === "stalled") this.frame.warn(t("line.stalled"));
    else if (notice.type === "error" && notice.code === "claim_denied") this.farewell = this.explain(notice);
    else if (notice.type === "error" && !notice.id) this.#lastError = notice.code;
  }

  /** @param {boolean} isForGood */
  #drop(isForGood) {
    const code = this.#lastError;
    this.#lastError = "";
    if (!isForGood) return this.frame.warn(code ? this.explain({ code }) : t("line.dropped"));
    this.#end();
    if (code === "no_such_table") this.#list(false);
    const back = code === "replaced" && button("button primary", () => go(), t("line.play_here"));
    showProblem(this.explain({ code }), back);
  }

  /** Nothing more is drawn. Returns whether that is news. */
  #end() {
    if (this.#isOver) return false;
    this.#isOver = true;
    this.#screenStay.abort();
    this.frame.sleep();
    return true;
  }

  /** @param {Update} update */
  #update({ room, you, game, ack }) {
    if (this.#isOnTrial) {
      this.#isOnTrial = false;
      // Whoever made the link knows its token, so nobody new may sit down under it.
      if (!you?.people.length && !you?.screen) {
        this.farewell = t("door.bad_key");
        return this.connection.become(recall(this.#tokenKey, null));
      }
      remember(this.#tokenKey, this.connection.token);
    }
    const before = { room: this.room, you: this.you };
    this.#news = game?.number === this.game?.number ? this.#news : [];
    this.#news.push(...(game?.news ?? []));
    this.#lastError = "";
    this.room = room ?? this.room;
    this.you = you ?? this.you;
    this.game = game;
    this.wait = game?.wait ? { ...game.wait, at: performance.now() } : null;
    this.frame.warn("");
    if (room) this.#noteChanges(before.room, before.you);
    this.#draw(!!ack);
    if (room) for (const watcher of this.watchers) watcher();
  }

  /** @param {RoomView | null} room @param {You} you As they were. */
  #noteChanges(room, you) {
    const isIn = this.you.people.length > 0;
    if (this.isScreen) return;
    if (isIn) this.farewell = "";
    else if (you.people.length || recentTables().some(({ code }) => code === this.code)) {
      this.farewell = t(!room ? "door.gone" : this.person(you.people[0]) ? "door.moved" : "door.removed");
    }
    this.#list(isIn);
    if (!room || !you.people.length || !isIn) return;
    if (this.you.host && !you.host) toast(t("now_host"));
    this.frame.greet(this.room.people.filter(({ id }) => !room.people.some((old) => old.id === id)));
  }

  /** @param {boolean} isIn */
  #list(isIn) {
    const others = recentTables().filter(({ code }) => code !== this.code);
    const tables = isIn ? [{ code: this.code, game: this.gameName }, ...others] : others;
    for (const { code } of tables.splice(50)) remember(`token.${code}`, null);
    remember("tables", tables);
  }

  #draw(isOwnDoing = false) {
    if (this.#isOver) return;
    const { room, you, game } = this;
    const isMember = you.screen || you.people.length > 0;

    const rules = isMember ? this.#load(this.gameName) : null;
    document.documentElement.toggleAttribute("data-screen", you.screen);
    if (opened.get(this.code)?.isAlone) this.#once(() => this.#playAlone());
    if (this.isScreen && !isMember && !room.locked) this.#once(() => this.ask({ type: "watch" }));
    if (this.#setUp === "busy") return;
    if (!isMember) this.#show("door", () => doorScreen(this));
    else if (!game) this.#show(`lobby ${you.screen}`, () => lobbyScreen(this));
    else if (rules) this.#show(`game ${game.number}`, (signal) => gameScreen(this, rules, signal));
    else this.#show("waiting", () => this.#waitingScreen());
    if (rules && you.host && !game) this.#furnish(rules);
    this.#screen?.update(this.#screenKey.startsWith("game") ? this.#news.splice(0) : [], isOwnDoing);
    this.frame.update();
  }

  /** @param {string} key @param {(signal: AbortSignal) => Screen} create */
  #show(key, create) {
    if (key === this.#screenKey) return;
    this.#screenStay.abort();
    this.#screenStay = new AbortController();
    this.#screenKey = key;
    this.#screen = create(this.#screenStay.signal);
  }

  #waitingScreen() {
    present("waiting", [homeBar(), this.frame.notices], h("h1", "shell-waiting", t("line.connecting")));
    return { update() {} };
  }

  /** The game's code, or null while it is on its way. @param {string} name */
  #load(name) {
    if (!this.#games.has(name)) {
      this.#games.set(name, null);
      const arrive = (/** @type {Game} */ game) => this.#games.set(name, game) && this.#draw();
      loadGame(name).then(arrive, () => this.#end() && showUnreachable());
    }
    return this.#games.get(name);
  }

  /** @param {() => Promise<unknown>} steps */
  async #once(steps) {
    if (this.#setUp !== "due") return;
    this.#setUp = "busy";
    await steps();
    this.#setUp = "done";
    this.#draw();
  }

  async #playAlone() {
    opened.set(this.code, { isAlone: false, furnished: new Set() });
    const rules = await loadGame(this.room.game).catch(() => void (this.#end() && showUnreachable()));
    if (!rules) return;
    const person = { name: recall("name", t("default_name")), avatar: recall("avatar", null) };
    await this.ask({ type: "join", ...person });
    const bots = Array.from({ length: GAMES[this.room.game].bots }, () => this.ask({ type: "add_bot", level: "easy" }));
    await Promise.all([...bots, this.#furnish(rules)]);
    await this.ask({ type: "start" });
  }

  /** @param {Game} rules */
  async #furnish(rules) {
    const furnished = opened.get(this.code)?.furnished;
    if (!furnished || furnished.has(this.room.game)) return;
    furnished.add(this.room.game);
    await rules.furnish?.(this);
  }
}
