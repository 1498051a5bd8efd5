// Crack List's table: which parts are shown, where the focus goes, and what is announced.
import { isAwaited } from "../../net/table-state.js";
import { Clock } from "../../ui/clock.js";
import { flags } from "../../ui/controls.js";
import { useFocusRescue, useStateFor } from "../../ui/hooks.js";
import { Avatar, SeatChip } from "../../ui/seat.js";
import { say, sayOwn } from "../../ui/speech.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { OpenHands, Piles, RedCard, Said, Seats, Story } from "./board.js";
import { SwapPanel } from "./choices.js";
import { focusHand, Hand } from "./hand.js";
import { actOut } from "./motion.js";
import { panelFor } from "./panels.js";
import { can, counter, heldCards, penaltyOf, subject, t } from "./scene.js";
import { byline, headline } from "./story.js";
import { spokenNews, spokenOffer, useAnnouncements } from "./voice.js";

/** @import { Actions, Scene } from "./scene.js" */

/** @param {{scene: Scene, actions: Actions}} props */
export function Table({ scene, actions }) {
  const { board, wait, seat } = scene;
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const [wantsSwap, setWantsSwap] = useStateFor(() => false, [wait?.decision]);
  const isSwapping = wantsSwap && can(scene, "play") && !scene.concealed;
  const stage = isSwapping ? "swapping" : board.stage.type;
  const isAsked = seat !== null && isAwaited(scene, seat);
  const isAboutOther = subject(board.stage) !== seat;
  const isTypingAhead = isAboutOther && stage !== "interval" && isTyping();
  const Panel = panelFor(scene);
  const hasPanel = isSwapping || !!Panel;
  const isHandAside = stage === "choosing" || stage === "over" || (hasPanel && !isTypingAhead);

  useTapGuard(`${isSwapping} ${counter(scene)}`);
  useFocus(table, isAsked && !isTypingAhead ? `${wait?.decision} ${stage} ${seat} ${scene.concealed}` : "", stage);
  useAnnouncements(scene);
  useLayoutEffect(() => {
    if (!table.current || !scene.news.length) return;
    say(...spokenNews(scene));
    sayOwn(...spokenOffer(scene));
    actions.waitFor(actOut(scene, table.current));
  }, [scene.news]);
  useLayoutEffect(() => {
    const hint = hintFor(scene);
    if (hint) actions.hint(hint, t(`hint.${hint}`));
  }, [wait?.decision, seat, scene.concealed]);

  // Several take turns at one device to judge an answer, so each must see that it is their go.
  const judge = scene.shared && isAsked && isAboutOther && h(SeatChip, { who: scene.seats[seat], isActive: true });
  const panel = isSwapping
    ? h(SwapPanel, { scene, actions, onCancel: () => setWantsSwap(false) })
    : Panel && h(Panel, { scene, actions, stage: board.stage });
  return h(
    "crack-table",
    {
      ref: table,
      "data-stage": stage,
      "data-decision": wait?.decision,
      "data-mode": scene.mode,
      ...flags({ asked: isAsked, panel: hasPanel }),
    },
    h(Seats, { scene }),
    h(Now, { scene }),
    h(RedCard, { scene, actions }),
    h(Said, { scene }),
    h(Piles, { scene }),
    h(Story, { scene, actions }),
    hasPanel &&
      h("div", { class: "cl-panel" }, h("div", { key: `${wait?.decision} ${seat}`, class: "stack" }, judge, panel)),
    scene.hand && h(Hand, { scene, actions, isAside: isHandAside, onSwap: () => setWantsSwap(true) }),
    h(OpenHands, { scene }),
  );
}

/** Whose move it is, and their clock. @param {{scene: Scene}} props */
function Now({ scene }) {
  const seat = subject(scene.board.stage);
  return h(
    "div",
    { class: "cl-now" },
    h("span", { class: "cl-who" }, seat !== null && h(Avatar, { parts: scene.seats[seat].avatar })),
    h("div", null, h("h2", { tabIndex: -1 }, headline(scene)), h("small", null, byline(scene))),
    h(Clock, { time: scene.wait }),
  );
}

function isTyping() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=answer]:focus"));
  return !!field?.value;
}

/**
 * The focus follows each new `question`, and goes to a heading, never to a button: a key meant for the field must not
 * cast a vote.
 * @type {(table: {current: HTMLElement | null}, question: string, stage: string) => void}
 */
function useFocus(table, question, stage) {
  function takeFocus() {
    table.current?.querySelector("h2")?.focus({ preventScroll: true });
    if (stage === "turn") focusHand(table.current);
  }
  useFocusRescue(table, takeFocus);
  useLayoutEffect(() => {
    const focused = document.activeElement ?? document.body;
    const isFree = focused.matches("body, h1") || table.current?.contains(focused);
    const isInPlace = stage === "swapping" || (stage === "turn" && focused.closest("crack-hand"));
    if (question && isFree && !isInPlace) takeFocus();
  }, [question]);
}

/** @param {Scene} scene */
function hintFor(scene) {
  const { board } = scene;
  const held = heldCards(scene);
  if (scene.concealed) return null;
  if (can(scene, "choose")) return "choose";
  if (can(scene, "vote")) return "vote";
  if (!can(scene, "play")) return null;
  if (held.length >= 7 || !board.said.length) return board.aloud ? "aloud" : "turn";
  if (held.some((card) => card.length > 1)) return "action";
  return held.some((card) => penaltyOf(board, card)) ? "penalty" : null;
}
