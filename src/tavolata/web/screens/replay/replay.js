// A finished game, step by step, with every hand shown.
import { explain, GAMES, loadGame } from "../../games/registry.js";
import { api } from "../../net/api.js";
import { Icon, IconButton } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { resultWords } from "../final/result.js";
import { SHARE } from "../lobby/invitation.js";
import { Link, loadRulesSheet, Page, ProblemScreen, WaitingScreen } from "../page.js";
import { sceneAt } from "./scene.js";
import { ShareSheet } from "./share.js";

/** @import { Actions, Game } from "../../games/contract.js" */
/** @import { Replay } from "../../types/table.js" */

const STEP_MS = 1100;
const HOUSE = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";
const DOWNLOAD = "M12 3v12M7 10l5 5 5-5M5 20h14";

/** @param {{code: string, number: number}} props */
export function ReplayScreen({ code, number }) {
  const path = `tables/${code}/games/${Number.isSafeInteger(number) && number > 0 ? number : 0}`;
  const loaded = useLoaded(() => loadReplay(path), [path]);
  if (!loaded) return h(WaitingScreen, { notices: null });
  return "code" in loaded ? h(ProblemScreen, { text: explain(loaded) }) : h(Player, { ...loaded, code, number, path });
}

/** @type {(path: string) => Promise<{replay: Replay, rules: Game} | import("../../net/api.js").Problem>} */
async function loadReplay(path) {
  try {
    const replay = await api(`${path}/replay`);
    return { replay, rules: await loadGame(replay.game) };
  } catch (/** @type {any} */ problem) {
    return problem instanceof Error ? { code: "unreachable" } : problem;
  }
}

/** @param {{replay: Replay, rules: Game, code: string, number: number, path: string}} props */
function Player({ replay, rules, code, number, path }) {
  const last = replay.frames.length - 1;
  const [position, setPosition] = useState({ at: 0, isStepForward: true });
  const [isRunning, setRunning] = useState(false);
  const { at } = position;
  const scene = useMemo(() => sceneAt(replay, at, position.isStepForward), [position]);
  const ending = useMemo(() => sceneAt(replay, last, false), [replay]);
  const motion = useRef(/** @type {Promise<unknown> | null} */ (null));

  /** @param {number} wanted */
  function seek(wanted) {
    const to = Math.max(0, Math.min(last, wanted));
    if (to !== at) setPosition({ at: to, isStepForward: to === at + 1 });
  }
  /** @param {number} to */
  function jump(to) {
    setRunning(false);
    seek(to);
  }
  function toggle() {
    setRunning(!isRunning);
    if (!isRunning) seek(at === last ? 0 : at + 1);
  }
  useLayoutEffect(() => {
    if (!isRunning) return;
    if (at === last) return setRunning(false);
    let isCurrent = true;
    const pause = new Promise((resolve) => setTimeout(resolve, STEP_MS));
    Promise.all([motion.current, pause]).then(() => isCurrent && seek(at + 1));
    return () => {
      isCurrent = false;
    };
  }, [isRunning, at]);

  /** @type {Actions} */
  const actions = {
    move: async () => false,
    applaud: async () => {},
    draft() {},
    hint() {},
    waitFor(promise) {
      motion.current = promise;
    },
  };
  const title = t("replay.title", { game: GAMES[replay.game].title });
  const where = t("replay.step", { step: at + 1, count: last + 1 });
  const slider = h("input", {
    ...{ type: "range", min: 0, max: last, value: at },
    "aria-label": t("replay.position"),
    "aria-valuetext": where,
    onInput: (/** @type {any} */ { target }) => jump(target.valueAsNumber),
  });
  const caption = scene.outcome ? resultWords(scene.outcome, scene.seats) : where;
  const running = isRunning ? { label: t("pause"), icon: "pause" } : { label: t("replay.play"), icon: "play" };
  return h(
    Page,
    {
      view: "replay",
      header: h(ReplayBar, { title, game: replay.game, path, finished: { code, number, rules, scene: ending } }),
    },
    h("h1", { class: "unseen" }, title),
    h("div", { class: "shell-stage" }, h(rules.Table, { scene, actions })),
    h(
      "div",
      { class: "shell-player" },
      h(IconButton, { class: "button round", label: t("replay.back"), icon: "left", onPress: () => jump(at - 1) }),
      h(IconButton, { class: "button round primary", ...running, onPress: toggle }),
      h(IconButton, { class: "button round", label: t("replay.next"), icon: "right", onPress: () => jump(at + 1) }),
      h("div", { class: "shell-track" }, h("p", { class: "caption" }, caption), slider),
    ),
  );
}

/** @param {{title: string, game: string, path: string, finished: import("../final/picture/picture.js").Finished}} props */
function ReplayBar({ title, game, path, finished }) {
  const sheet = useSheet(finished);
  const round = "button round quiet";
  return h(
    "div",
    { class: "shell-bar" },
    h(Link, { href: "/", class: round, "aria-label": t("home") }, h(Icon, { icon: HOUSE })),
    h("span", { class: "shell-bar-title" }, h("span", { class: "shell-brand" }, title)),
    h(IconButton, { label: t("replay.share"), icon: SHARE, onPress: () => sheet.open(ShareSheet) }),
    h(
      "a",
      { class: round, href: `/api/${path}`, download: "", "aria-label": t("replay.save") },
      h(Icon, { icon: DOWNLOAD }),
    ),
    h(IconButton, { label: t("rules"), icon: "help", onPress: () => sheet.open(loadRulesSheet(game)) }),
    sheet.node,
  );
}
