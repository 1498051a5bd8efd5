// A game from its deal to its final screen: which seat this device plays, and what lies over the table.

import { GAMES } from "../../games/registry.js";
import { recall, remember } from "../../net/memory.js";
import { isAwaited, isHere, runsTable } from "../../net/table-state.js";
import { useChange, useLoaded, useStateFor } from "../../ui/hooks.js";
import { layers } from "../../ui/messages.js";
import { useSheet } from "../../ui/sheet.js";
import { isSettling, useTapGuard } from "../../ui/tap-guard.js";
import { language, t } from "../../ui/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { FinalScreen } from "../final/final.js";
import { CornerInvitation } from "../lobby/invitation.js";
import { Page } from "../page.js";
import { loadSheet, TableBar } from "../table/bar.js";
import { applauder } from "./applause.js";
import { Countdown, Curtain, PauseCover, useTurnBanner, useTurnCall } from "./cues.js";
import { Peek, useCurtainClock, useScene } from "./shared-device.js";

/** @import { Actions, Game, Scene } from "../../games/contract.js" */
/** @typedef {import("../table/table.js").Table} Table */

const LAST_NEWS_MS = 12_000;
const DRAFT_MS = 120;
const DRAFT_LENGTH = 200;

/** @param {{table: Table, game: import("../../types/table.js").GameView, rules: Game}} props */
export function GameScreen({ table, game, rules }) {
  const [scene, onReveal] = useScene(table, game, rules);
  const [ending, waitFor] = useEnding(scene);
  if (scene.outcome && ending !== "acting") {
    return h(FinalScreen, { table, game, rules, scene, outcome: scene.outcome, isNews: ending === "acted" });
  }
  return h(Playing, { table, rules, scene, waitFor, onReveal });
}

/** An ending that comes as news is acted out first. @type {(scene: Scene) => [ending: "old" | "acting" | "acted", Actions["waitFor"]]} */
function useEnding({ outcome, news }) {
  const motion = useRef(/** @type {Promise<unknown> | null} */ (null));
  const start = () => /** @type {"old" | "acting" | "acted"} */ (outcome && news.length ? "acting" : "old");
  const [ending, setEnding] = useStateFor(start, [!outcome]);
  useLayoutEffect(() => {
    if (ending !== "acting") return;
    const patience = new Promise((resolve) => setTimeout(resolve, LAST_NEWS_MS));
    Promise.race([motion.current, patience]).then(() => setEnding("acted"));
  }, [ending]);
  return [
    ending,
    (promise) => {
      motion.current = promise;
    },
  ];
}

/** @param {{table: Table, rules: Game, scene: Scene, waitFor: Actions["waitFor"], onReveal: import("./shared-device.js").Reveal}} props */
function Playing({ table, rules, scene, waitFor, onReveal }) {
  const { room, you, ask } = table;
  const { seat, wait } = scene;
  const player = seat !== null && isAwaited(scene, seat) ? scene.seats[seat] : null;
  const question = player ? `${seat} ${wait?.decision}` : "";
  const call = player ? turnWords(scene, player.name) : undefined;
  const isCurtained = !scene.paused && !!player && scene.concealed && !!rules.needsHand?.(scene);
  const isCovered = scene.paused || isCurtained;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const [hint, showHint] = useHint(scene);
  const canPeek = scene.shared && !!rules.needsHand && !!wait && !player && !scene.paused;
  const [seatSheet, onSeatTap] = useSeatTap(table);
  const Stage = useLoaded(() => (you.screen ? rules.loadStage() : null), [you.screen]);
  const Shown = you.screen ? Stage : rules.Table;
  useTapGuard(`${question} ${isCovered} ${scene.concealed}`);
  useCurtainClock(table, scene, isCurtained);
  useTurnCall(question, call, seat, table.isOwnDoing);
  useTurnBanner(scene.paused ? undefined : call, wait);
  useChange(isCovered, () => {
    const isLost = document.activeElement === document.body && !layers.value.length;
    if (!isCovered && isLost) heading.current?.focus({ preventScroll: true });
  });

  /** @type {Actions} */
  const actions = {
    waitFor,
    hint: showHint,
    applaud: applauder(table),
    draft: useDraftSender(table, scene),
    async move(move, mover = seat ?? undefined, shows = undefined) {
      if (mover === undefined || !wait) return false;
      return !(await ask({ type: "move", seat: mover, decision: wait.decision, move }, { quiet: shows }));
    },
  };
  return h(
    Page,
    { view: "game", header: h(TableBar, { table, hint }), isScreen: you.screen, news: call },
    h("h1", { ref: heading, class: "unseen", tabIndex: -1 }, GAMES[room.game].title),
    h("div", { class: "shell-stage", inert: isCovered, onClick: onSeatTap }, Shown && h(Shown, { scene, actions })),
    canPeek && h(Peek, { scene, onReveal }),
    seatSheet,
    scene.paused && h(PauseCover, { table }),
    isCurtained && h(Curtain, { key: player.id, seat: player, onLift: () => onReveal(seat) }),
    you.screen && h(CornerInvitation, { code: room.code }),
    (player || you.screen) && h(Countdown, { key: wait?.decision, wait, isOwn: !!player }),
  );
}

/**
 * The host opens a seat by tapping its chip, unless the game has a use for that tap. The menu leads there too.
 * @type {(table: Table) => [import("../../ui/controls.js").Children, (event: Event) => void]}
 */
function useSeatTap(table) {
  const sheet = useSheet({ table });
  /** @param {Event} event */
  function onTap({ target }) {
    const chip = /** @type {Element} */ (target).closest("seat-chip");
    if (!chip || chip.closest("button, [data-target]") || !runsTable(table.you) || isSettling()) return;
    sheet.open(loadSheet("SeatSheet"), { id: Number(chip.getAttribute("data-id")) });
  }
  return [sheet.node, onTap];
}

/** @type {(scene: Scene, name: string) => string} */
const turnWords = ({ shared }, name) => (shared ? t("turn.of", { name }) : t("turn.yours"));

/** With enlarged text on a phone, a tip would push the list out of sight. */
const hasRoomForHint = () => innerWidth > 15 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** @type {(scene: Scene) => [import("../table/notices.js").Hint | null, Actions["hint"]]} */
function useHint({ mode, wait, room }) {
  const [text, setText] = useStateFor(() => "", [wait?.decision, language.value]);
  /** @type {Actions["hint"]} */
  function show(id, words) {
    const name = `${room?.game}.${id}`;
    const seen = recall("hints", /** @type {string[]} */ ([]));
    if (mode !== "player" || seen.includes(name) || !hasRoomForHint()) return;
    if (setText((shown) => shown || words) === words) remember("hints", [...seen, name]);
  }
  return [text ? { text, onClose: () => setText("") } : null, show];
}

/** @type {(table: Table, scene: Scene) => Actions["draft"]} */
function useDraftSender({ room, you, tell }, { seat, wait }) {
  const unsent = useRef(/** @type {object | null} */ (null));
  const team = room.seats[seat ?? -1]?.people ?? [];
  function send() {
    if (unsent.current) tell(unsent.current);
    unsent.current = null;
  }
  return (text, card = null, move = undefined) => {
    if (team.length < 2 && move === undefined) return;
    if (!unsent.current) setTimeout(send, DRAFT_MS);
    const person = team.find((one) => isHere(you, [one]));
    unsent.current = {
      type: "draft",
      person,
      text: [...text].slice(0, DRAFT_LENGTH).join(""),
      card,
      decision: wait?.decision,
      move,
    };
  };
}
