// The shared screen: the face-up cards above, the plates in the middle, and at the foot what the table waits for.
import { useActs } from "../../../ui/acts.js";
import { flags } from "../../../ui/controls.js";
import { sound } from "../../../ui/effects.js";
import { announce } from "../../../ui/messages.js";
import { say } from "../../../ui/speech.js";
import { translator } from "../../../ui/words.js";
import { useLayoutEffect } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { Card } from "../pieces.js";
import { ownerOf } from "../scene.js";
import { storyOf } from "../story.js";
import { actsOf } from "./acts.js";
import { cardPlace, rem } from "./layout.js";
import { Meal } from "./meal.js";
import { Pick } from "./pick.js";
import { Plates } from "./plates.js";
import { Deal, End, Gift, Nothing, Out, Pause, Personal, Shield, Theft, Vacuum, Wolf } from "./scenes.js";
import { Strip } from "./strip.js";

/** @import {Actions, Scene} from "../types.js" */
/** @import {Act} from "./types.js" */

const words = translator("games/gnammotti");

/** @type {Record<Act["kind"], import("../../../vendor/preact.js").ComponentType<{act: Act<any>}>>} */
const SCENES = {
  deal: Deal,
  pick: Pick,
  wolf: Wolf,
  shield: Shield,
  pause: Pause,
  personal: Personal,
  vacuum: Vacuum,
  meal: Meal,
  theft: Theft,
  gift: Gift,
  nothing: Nothing,
  out: Out,
  end: End,
};

/** @param {{scene: Scene, actions: Actions}} props */
export function Stage({ scene, actions }) {
  const act = useActs(scene.news, () => actsOf(scene), actions.waitFor);
  useSounds(act);
  const shown = act?.table ?? scene;
  const story = storyOf(shown);
  const { stage, picks } = scene.board;
  const style = { "--act": `${act ? act.ms / act.speed : 0}ms` };
  return h(
    "gnammotti-stage",
    { "data-stage": stage, "data-picks": picks, "data-act": act?.kind },
    h(
      "div",
      { class: "gns-set", style },
      h(Market, { scene: shown, act }),
      h(Plates, { scene: shown, tags: story.tags }),
      h(Strip, { scene: shown, story, wait: scene.wait, act }),
      act && h(SCENES[act.kind], { key: act.id, act }),
    ),
  );
}

/** Sounds and the voice keep time with the act, not with the news. @param {(Act & {id: number, speed: number}) | null} act */
function useSounds(act) {
  useLayoutEffect(() => {
    if (!act) return;
    /** @type {(share: number, play: () => void) => ReturnType<typeof setTimeout>} */
    const after = (share, play) => setTimeout(play, (share * act.ms) / act.speed);
    const timers = act.sounds.map(([share, name]) => after(share, () => sound(name)));
    const { voice } = act;
    if (voice) timers.push(after(voice.at, () => tell(voice.text)));
    return () => timers.forEach(clearTimeout);
  }, [act?.id]);
}

/** Aloud, and to screen readers. @param {string} news */
function tell(news) {
  if (news) announce(news);
  say(news);
}

/** @param {{scene: Scene, act: Act | null}} props */
function Market({ scene, act }) {
  const kinds = scene.board.face_up;
  const twin = act?.kind === "pick" && act.item.type === "card_picked" && act.item.card;
  const cards = kinds.map((kind, at) =>
    h(
      "li",
      { key: kind, style: { "--x": rem(cardPlace(at, kinds.length)) }, ...flags({ twin: kind === twin }) },
      h(Card, { kind, owner: ownerOf(scene) }),
    ),
  );
  const title = words(kinds.length ? "face_up" : "face_up.none");
  return h("div", { class: "gns-market" }, h("h2", null, title), h("ul", { class: "gns-face-up" }, cards));
}
