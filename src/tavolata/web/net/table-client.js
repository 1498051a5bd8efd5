// This device at one table: its connection, its token, and the state that follows from what the server says.
import { api } from "./api.js";
import { Connection } from "./connection.js";
import { recall, recallFor, remember, rememberFor, unsaved } from "./memory.js";
import { noteBuild, reloadIfOutdated } from "./release.js";
import { Store } from "./store.js";
import { NOTHING_KNOWN, receive } from "./table-state.js";

/** @import { Notice, Update } from "../types/table.js" */

const TABLES_KEPT = 50;
const PROXY_FAULTS = ["no_upgrade", "bad_origin"];

/** Those where this device has somebody, the latest first. @returns {{code: string, game: string}[]} */
export const recentTables = () => recall("tables", []);

/** @extends {Store<import("./table-state.js").TableState>} */
export class TableClient extends Store {
  #code;
  #isScreen;
  #tokenKey;
  /** The token of a personal link is not this device's until it has proved to hold somebody. */
  #isOnTrial;
  #hasOtherSeat;
  #lastError = "";
  /** What the server has answered over plain HTTP, for each socket that has failed since it was last heard. @type {string[]} */
  #refusals = [];

  /** @param {string} code @param {boolean} isScreen */
  constructor(code, isScreen) {
    const key = /^#key=([\w-]{32})$/.exec(location.hash)?.[1];
    const wasSeated = !isScreen && recentTables().some((table) => table.code === code);
    super({ ...NOTHING_KNOWN, farewell: wasSeated ? "door.gone" : "" });
    if (location.hash.startsWith("#key=")) this.#change({ farewell: "door.bad_key" });
    this.#code = code;
    this.#isScreen = isScreen;
    // A laptop may be the shared screen in one window and a player in another.
    this.#tokenKey = `${isScreen ? "screen" : "token"}.${code}`;
    this.#isOnTrial = !!key;
    this.#hasOtherSeat = wasSeated && key !== recall(this.#tokenKey, "");
    if (!key) this.#tidyAddress();
    const url = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
    this.connection = new Connection(() => new WebSocket(url), key ?? recall(this.#tokenKey, null), {
      heard: (notice) => this.#hear(notice),
      dropped: (isForGood) => this.#drop(isForGood),
    });
  }

  /** @param {Partial<import("./table-state.js").TableState>} change */
  #change(change) {
    this.set({ ...this.value, ...change });
  }

  #tidyAddress() {
    history.replaceState(unsaved, "", `/t/${this.#code}${this.#isScreen ? "/screen" : ""}`);
  }

  /** @param {Notice} notice */
  #hear(notice) {
    this.#refusals = [];
    if (notice.type === "welcome") this.#welcome(notice);
    else if (notice.type === "update") this.#update(notice);
    else this.set(receive(this.value, notice, performance.now()));
    if (notice.type === "error" && !notice.id && notice.code !== "claim_denied") this.#lastError = notice.code;
  }

  /** @param {import("../types/table.js").Welcome} welcome */
  #welcome({ token, build }) {
    if (!this.#isOnTrial) remember(this.#tokenKey, token);
    noteBuild(build);
    if (!this.value.room && reloadIfOutdated()) this.connection.close();
  }

  /** @param {Update} update */
  #update(update) {
    if (this.#isOnTrial && !this.#passesTrial(update)) return;
    this.#lastError = "";
    const historyKey = this.#isScreen ? "screen_history" : "history";
    const scope = `${this.#code} ${update.game?.number}`;
    const before = this.value.room ? this.value : { ...this.value, history: recallFor(historyKey, scope, []) };
    const state = receive(before, update, performance.now());
    if (update.game && state.history !== before.history) rememberFor(historyKey, scope, state.history);
    if (update.room && !this.#isScreen) this.#list(state.you.people.length ? update.room.game : null);
    this.set(state);
  }

  /** @param {Update} update */
  #passesTrial({ room, you }) {
    // Whoever made the link knows its token, so nobody new may sit down under it.
    const holdsSomebody = !!you?.people.length || !!you?.screen;
    const names = room?.people.filter(({ id }) => you?.people.includes(id)).map(({ name }) => name) ?? [];
    if (this.value.offered) return false;
    if (names.length && this.#hasOtherSeat) this.#change({ offered: names.join(", ") });
    else this.#endTrial(holdsSomebody);
    return holdsSomebody && !this.#isOnTrial;
  }

  /** @param {boolean} isAdopted */
  #endTrial(isAdopted) {
    this.#isOnTrial = false;
    this.#tidyAddress();
    if (isAdopted) remember(this.#tokenKey, this.connection.token);
    else this.connection.become(recall(this.#tokenKey, null));
  }

  /** Takes the seat that is `offered`, or keeps this device's own. @param {boolean} isTaken */
  answerOffer(isTaken) {
    this.#endTrial(isTaken);
    // What came during the trial was not read, and a new socket is sent everything.
    if (isTaken) this.connection.become(this.connection.token);
    this.#change({ offered: "", farewell: "" });
  }

  /** @param {boolean} isForGood */
  #drop(isForGood) {
    const trouble = this.#lastError || this.#proxyFault() || "dropped";
    if (!this.#lastError && !isForGood) this.#askWhy();
    this.#lastError = "";
    if (trouble === "no_such_table") this.#list(null);
    this.#change({ trouble, isClosed: isForGood });
  }

  // A browser never tells why a socket has failed.
  #askWhy() {
    const refusals = this.#refusals;
    api(`tables/${this.#code}/socket`, {}).catch(({ code }) => refusals.push(code));
  }

  // One answer proves nothing: the server may have come back just after the socket failed.
  #proxyFault() {
    const [before, last] = this.#refusals.slice(-2);
    return before === last && PROXY_FAULTS.includes(last) ? last : "";
  }

  /** @param {string | null} game Null takes this table off the recent ones. */
  #list(game) {
    const others = recentTables().filter(({ code }) => code !== this.#code);
    const tables = game ? [{ code: this.#code, game }, ...others] : others;
    for (const { code } of tables.splice(TABLES_KEPT)) remember(`token.${code}`, null);
    remember("tables", tables);
  }
}
