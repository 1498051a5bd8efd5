// Crack List on a shared screen: the list and the clock, the acts that take their place, and the seats under them.
import { useActs } from "../../../ui/acts.js";
import { Clock } from "../../../ui/clock.js";
import { flags } from "../../../ui/controls.js";
import { Avatar } from "../../../ui/seat.js";
import { say } from "../../../ui/speech.js";
import { useLayoutEffect, useRef } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { subject } from "../scene.js";
import { byline, headline } from "../story.js";
import { spokenNews, useAnnouncements } from "../voice.js";
import { actsOf } from "./acts.js";
import { Fit } from "./fit.js";
import { perform, react } from "./motion.js";
import { pictureOf } from "./scenes.js";
import { Seats } from "./seats.js";
import { Turn, titleOf } from "./turn.js";

/** @import { Actions, Scene } from "../scene.js" */

/** @param {{scene: Scene, actions: Actions}} props */
export function Stage({ scene, actions }) {
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const act = useShow(scene, actions, stage);
  const picture = pictureOf(scene, act);
  const { type } = scene.board.stage;
  const { topic } = (act ?? scene).board;
  const isVictory = picture?.key === "victory";
  const hasRibbon = !!picture && !isVictory && act?.kind !== "deal";
  // Over an act, only a turn is called: anything else would tell how the act ends.
  const hasCall = act ? type === "turn" : !isVictory;
  return h(
    "crack-stage",
    {
      ref: stage,
      "data-stage": type,
      "data-act": act?.kind,
      "data-look": picture?.look,
      style: { "--beat": `${1 / (act?.speed ?? 1)}s` },
    },
    h(
      "div",
      { class: "cls-top", ...flags({ small: !!picture }) },
      hasRibbon && topic && h(Fit, { class: "cls-ribbon", text: titleOf(topic), lang: scene.language }),
      hasCall && h(Call, { key: !!picture, scene }),
      picture && (hasCall || !act) && h(Clock, { time: scene.wait }),
    ),
    picture
      ? h("div", { key: picture.key ?? act?.id, class: "cls-spot", "data-picture": picture.key }, picture.parts)
      : h(Turn, { scene, actions }),
    h(Seats, { scene, act }),
  );
}

/** Whose move it is. @param {{scene: Scene}} props */
function Call({ scene }) {
  const { stage } = scene.board;
  const seat = subject(stage);
  const next = stage.type === "turn" && byline(scene);
  return h(
    "div",
    { class: "cls-call", ...flags({ urgent: stage.type === "turn" && stage.clock !== "running" }) },
    seat !== null && stage.type !== "voting" && h(Avatar, { parts: scene.seats[seat].avatar }),
    h(Fit, { class: "cls-headline", text: headline(scene) }),
    next && h("p", { class: "cls-next" }, next),
  );
}

/**
 * The act to show, with its sound and its flights.
 * @type {(scene: Scene, actions: Actions, stage: {current: Element | null}) => (import("./acts.js").Act & {id: number, speed: number}) | null}
 */
function useShow(scene, actions, stage) {
  const act = useActs(scene.news, () => voiced(scene), actions.waitFor);
  useAnnouncements(scene);
  useLayoutEffect(() => {
    if (stage.current) react(scene.news, stage.current);
    if (!closesVote(scene)) say(...spokenNews(scene));
  }, [scene.news]);
  useLayoutEffect(() => {
    if (!act || !stage.current) return;
    perform(act, stage.current);
    if (act.speech.length) say(...act.speech);
  }, [act?.id]);
  return act;
}

const closesVote = (/** @type {Scene} */ { news }) => news.some(({ type }) => type === "vote_closed");

/** The voice keeps a vote's verdict until the ballots have been turned. @param {Scene} scene */
function voiced(scene) {
  return actsOf(scene).map((act) => ({
    ...act,
    speech: act.kind === "answer" && closesVote(scene) ? spokenNews(scene) : [],
  }));
}
