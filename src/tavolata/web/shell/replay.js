// A finished game, step by step, with every hand shown.
import { GAMES } from "../games/registry.js";
import { button, fill, h, icon, set } from "../kit/dom.js";
import { announce } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { verdict } from "./final.js";
import { api, explain, homeBar, iconButton, link, loadGame, openRules, present, showProblem } from "./page.js";

/** @import { Game, Scene } from "../games/contract.js" */
/** @import { Replay } from "../types/table.js" */

const STEP_MS = 1100;

/** @param {string} code @param {number} number @param {AbortSignal} signal */
export async function showReplay(code, number, signal) {
  present("waiting", [homeBar()], h("h1", "shell-waiting", t("line.connecting")));
  const path = `tables/${code}/games/${Number.isSafeInteger(number) && number > 0 ? number : 0}`;
  /** @type {[Replay, Game]} */
  let loaded;
  try {
    const replay = await api(`${path}/replay`);
    loaded = [replay, await loadGame(replay.game).catch(() => Promise.reject({ code: "unreachable" }))];
  } catch (/** @type {any} */ problem) {
    if (!signal.aborted) showProblem(explain(problem));
    return;
  }
  if (signal.aborted) return;
  const [replay, rules] = loaded;
  const table = rules.createTable({ move: async () => false, draft() {}, hint() {}, announce });
  const title = t("replay.title", { game: GAMES[replay.game].title });
  const save = { class: "button round quiet", href: `/api/${path}`, download: true, "aria-label": t("final.export") };
  const bar = h(
    "div",
    "shell-bar",
    set(link("/", "button round quiet", icon("M4 11l8-7 8 7v9h-5v-6H9v6H4z")), { "aria-label": t("home") }),
    h("span", "shell-bar-title", h("span", "shell-brand", title)),
    h("a", save, icon("M12 3v12M7 10l5 5 5-5M5 20h14")),
    iconButton(t("rules"), "help", () => openRules(replay.game)),
  );
  const { controls, seek } = player(replay, (scene) => table.update(scene), signal);
  present("replay", [bar], h("h1", "unseen", title), h("div", "shell-stage", table), controls);
  seek(0);
}

/** @param {Replay} replay @param {(scene: Scene) => void | Promise<void>} show @param {AbortSignal} signal */
function player(replay, show, signal) {
  const last = replay.frames.length - 1;
  let at = -1;
  /** Changes whenever playing starts or stops, which ends the loop before it. @type {object | null} */
  let run = null;
  const seek = (/** @type {number} */ wanted) => {
    const to = Math.max(0, Math.min(last, wanted));
    if (to === at) return;
    const scene = sceneAt(replay, to, to === at + 1);
    at = to;
    const where = t("replay.step", { step: at + 1, count: last + 1 });
    set(slider, { "aria-valuetext": where }).value = String(at);
    fill(caption, scene.outcome ? verdict(scene.outcome, replay.seats) : where);
    return show(scene);
  };
  const setRun = (/** @type {object | null} */ now) => {
    run = now;
    fill(set(toggle, { "aria-label": t(run ? "pause" : "replay.play") }), icon(run ? "pause" : "play"));
    return now;
  };
  const play = async () => {
    const own = setRun(run ? null : {});
    if (own && at === last) seek(0);
    while (own && run === own && at < last && !signal.aborted) {
      await Promise.all([seek(at + 1), new Promise((resolve) => setTimeout(resolve, STEP_MS))]);
    }
    if (run === own) setRun(null);
  };
  const jump = (/** @type {number} */ to) => {
    setRun(null);
    seek(to);
  };
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("replay.position") });
  slider.oninput = () => jump(slider.valueAsNumber);
  const caption = h("p", "caption");
  const toggle = button("button round primary", () => void play());
  const step = (/** @type {number} */ by, /** @type {string} */ label, /** @type {string} */ picture) =>
    button({ class: "button round", "aria-label": label }, () => jump(at + by), icon(picture));
  setRun(null);
  const track = h("div", "shell-track", caption, slider);
  return {
    seek,
    controls: h(
      "div",
      "shell-player",
      step(-1, t("replay.back"), "left"),
      toggle,
      step(1, t("replay.next"), "right"),
      track,
    ),
  };
}

/** @type {(replay: Replay, at: number, isNext: boolean) => Scene} */
function sceneAt({ seats, frames, outcome, language }, at, isNext) {
  const { board, news, hands, awaited } = frames[at];
  const isOver = at === frames.length - 1;
  const noClock = { left_ms: null, total_ms: null, countdown_ms: 0, running: false, at: 0 };
  return {
    mode: "replay",
    seats: seats.map((seat, id) => ({ ...seat, id, people: [], present: true, wins: 0, offer_bot: false })),
    board,
    news: isNext ? news : [],
    wait: isOver ? null : { decision: at, kind: "", seats: awaited, ...noClock },
    outcome: isOver ? outcome : null,
    hands: hands.map(({ hand }) => hand),
    language,
    beside: [],
    ...{ seat: null, hand: null, room: null, concealed: false, shared: false, paused: false },
  };
}
