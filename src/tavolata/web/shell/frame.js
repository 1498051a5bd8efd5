// What stays around every screen of a table: the bar, notices that need an answer, and reactions.
import { GAMES } from "../games/registry.js";
import { button, fill, h, set } from "../kit/dom.js";
import { animate, isOn, sound } from "../kit/effects.js";
import { recall, remember } from "../kit/memory.js";
import { announce, toast } from "../kit/sheet.js";
import { listed, t } from "../kit/words.js";
import { arrange, iconButton, link, openRules, sayUnreachable } from "./page.js";

/** @import { PersonView, Reaction } from "../types/table.js" */
/** @import { Block } from "./page.js" */
/** @import { Visit } from "./visit.js" */

const EMOJI = ["👏", "😂", "😱", "🤔", "❤️", "😈"];

/** The sheets are fetched only when somebody asks for one. @type {(open: (sheets: typeof import("./menu.js")) => unknown) => Promise<unknown>} */
export const withSheets = (open) => import("./menu.js").then(open, sayUnreachable);

/** @type {(text: string, kind: string, ...buttons: (() => HTMLElement)[]) => Block} */
const notice = (text, kind, ...buttons) => [
  text,
  () =>
    h(
      "div",
      `shell-notice ${kind}`,
      h("p", {}, text),
      buttons.map((make) => make()),
    ),
];

export class Frame {
  notices = h("div", { "aria-live": "polite" });
  #title = h("span", "shell-bar-title");
  #floats = h("div", { class: "shell-floats", "aria-hidden": true });
  #tray = h("div", { class: "shell-tray", hidden: true });
  #smile = iconButton(t("react"), "smile", () => this.#toggleTray());
  #warning = "";
  /** @type {{id: string, text: string} | null} */
  #hint = null;
  /** Seats for which the host has said no to a bot. */
  #spared = new Set();
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #awake;
  #visit;

  /** @param {Visit} visit @param {AbortSignal} signal */
  constructor(visit, signal) {
    this.#visit = visit;
    const react = (/** @type {string} */ emoji) => {
      visit.connection.tell({ type: "react", person: visit.you.people[0], emoji });
      this.#toggleTray(false);
      this.#smile.focus();
    };
    fill(
      this.#tray,
      EMOJI.map((emoji) => button("button round quiet", () => react(emoji), emoji)),
    );
    const reactions = h("div", {}, set(this.#smile, { "aria-expanded": false }), this.#tray);
    const bar = h(
      "div",
      "shell-bar",
      iconButton(t("menu"), "menu", () => withSheets((sheets) => sheets.openMenu(visit))),
      this.#title,
      reactions,
      iconButton(t("rules"), "help", () => this.showRules()),
    );
    /** What a screen puts in the page's header. */
    this.top = [bar, this.notices, this.#floats];

    addEventListener("keydown", ({ key }) => key === "Escape" && this.#toggleTray(false), { signal });
    addEventListener("click", (event) => event.composedPath().includes(reactions) || this.#toggleTray(false), {
      signal,
    });
    // The browser lets go of the lock whenever the page is hidden.
    addEventListener("visibilitychange", () => this.sleep().update(), { signal });
  }

  /** @param {string} text About the connection, or empty once all is well. */
  warn(text) {
    if (text === this.#warning) return;
    if (!text) announce(t("line.back"));
    this.#warning = text;
    this.update();
  }

  /** Somebody alone with bots may read in peace: the game waits. */
  async showRules() {
    const visit = this.#visit;
    const sheet = await openRules(visit.gameName);
    const { room, you } = visit;
    if (!sheet || !you.host || room.phase !== "playing" || room.paused || room.people.length > you.people.length)
      return;
    visit.ask({ type: "pause" }, { quiet: true });
    sheet.addEventListener("close", () => visit.ask({ type: "resume" }, { quiet: true }));
  }

  /** @param {string} id @param {string} text */
  hint(id, text) {
    /** @type {string[]} */
    const seen = recall("hints", []);
    if (this.#hint || seen.includes(id)) return;
    remember("hints", [...seen, id]);
    this.#hint = { id, text };
    this.update();
  }

  dropHint() {
    this.#hint = null;
    this.update();
  }

  /** @param {PersonView[]} newcomers */
  greet(newcomers) {
    const names = newcomers.filter(({ id }) => !this.#visit.isHere([id])).map(({ name }) => name);
    if (!names.length) return;
    sound("pop");
    (this.#visit.game ? toast : announce)(t("arrived", { names: listed(names), count: names.length }));
  }

  /** @param {Reaction} reaction */
  async float({ person, emoji }) {
    const name = this.#visit.person(person)?.name;
    if (!name || this.#floats.children.length > 7) return;
    const bubble = this.#floats.appendChild(h("p", {}, h("bdi", {}, name), h("b", {}, emoji)));
    announce(`${name}: ${emoji}`);
    setTimeout(() => bubble.remove(), 2500);
    if (isOn("motion")) await animate(bubble, { scale: [0.2, 1.25, 1], rotate: ["-20deg", "6deg", "0deg"] }, 400);
  }

  update() {
    const { room, you, game, gameName } = this.#visit;
    arrange(this.notices, [this.#warning && notice(this.#warning, "warning"), ...(room ? this.#tableNotices() : [])]);
    if (!room) return;
    const title = game ? GAMES[gameName].title : "";
    arrange(this.#title, [
      [title, () => (title ? h("span", "shell-brand", title) : link("/", "shell-brand", "Tavolata"))],
    ]);
    this.#smile.hidden = !you.people.length;
    if (!you.screen && room.phase !== "playing") this.sleep();
    else if (!document.hidden) this.#stayAwake();
  }

  // Safari agrees only just after a tap, so a refusal is forgotten and the next update asks again.
  #stayAwake() {
    this.#awake ??= navigator.wakeLock?.request().catch(() => {
      this.#awake = undefined;
      return undefined;
    });
  }

  sleep() {
    this.#awake?.then((lock) => lock?.release());
    this.#awake = undefined;
    return this;
  }

  #tableNotices() {
    const visit = this.#visit;
    const { room, you } = visit;
    /** @type {(text: string, request: import("../games/contract.js").Request) => () => HTMLElement} */
    const answer = (text, request) => () => button("button", () => visit.ask(request), text);
    const dismiss = (/** @type {() => void} */ action) => () => iconButton(t("close"), "close", action);
    const isPlaying = room.phase === "playing";
    const claim = room.claims.find(({ id, person }) => id !== you.claim && (you.host || visit.isHere([person])));
    for (const seat of room.seats) if (!seat.offer_bot) this.#spared.delete(seat.id);
    const idle =
      you.host && room.seats.find((seat) => seat.offer_bot && !this.#spared.has(seat.id) && !visit.isHere(seat.people));
    const stoodIn = isPlaying && room.seats.find((seat) => seat.bot && visit.isHere(seat.people));
    const watcher = visit.game?.hands.length === 0 ? visit.person(you.people[0]) : undefined;
    return [
      claim &&
        notice(
          t("claim.asked", { name: visit.person(claim.person)?.name ?? "", number: claim.id }),
          "claim",
          answer(t("claim.approve"), { type: "settle", claim: claim.id, approve: true }),
          answer(t("claim.deny"), { type: "settle", claim: claim.id, approve: false }),
        ),
      idle &&
        notice(
          t("bot.offer", { name: idle.name }),
          "question",
          answer(t("bot.stand_in"), { type: "set_bot", seat: idle.id, level: "normal" }),
          dismiss(() => this.#spared.add(idle.id) && this.update()),
        ),
      stoodIn &&
        notice(
          t("bot.standing_in", { name: stoodIn.name }),
          "question",
          answer(t("bot.take_back"), { type: "set_bot", seat: stoodIn.id, level: null }),
        ),
      watcher?.plays && notice(t("watching.next"), "plain"),
      watcher &&
        !watcher.plays &&
        notice(t("watching"), "plain", answer(t("watching.join"), { type: "place", person: watcher.id, seat: "new" })),
      isPlaying &&
        !(room.paused || claim || idle || stoodIn) &&
        this.#hint &&
        notice(
          this.#hint.text,
          "hint",
          dismiss(() => this.dropHint()),
        ),
    ];
  }

  #toggleTray(isOpen = !!this.#tray.hidden) {
    this.#tray.hidden = !isOpen;
    set(this.#smile, { "aria-expanded": isOpen });
  }
}
