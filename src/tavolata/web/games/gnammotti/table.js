import { Button, flags, Icon, IconButton } from "../../ui/controls.js";
import { useLock } from "../../ui/hooks.js";
import { announce } from "../../ui/messages.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { hush, say, sayOwn } from "../../ui/speech.js";
import { translator } from "../../ui/words.js";
import { useEffect, useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Dock } from "./dock.js";
import { useMotion } from "./motion.js";
import { Picture } from "./pictures.js";
import { CardRow, Legend } from "./pieces.js";
import { Plate, Reserve } from "./plate.js";
import { learn } from "./pointer.js";
import { hintFor, moveOnPlate, offered, ownerOf, questionIn, youIn } from "./scene.js";
import { spokenCards, spokenNews, spokenQuestion } from "./spoken.js";
import { storyOf } from "./story.js";

/** @import {Actions, Play, Scene, Story} from "./types.js" */

const t = translator("games/gnammotti");
const LINES_ICON = "M4 6h16M4 12h16M4 18h9";

/** @param {{scene: Scene, actions: Actions}} props */
export function Table({ scene, actions }) {
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const sheet = useSheet({ scene });
  const [isBusy, run] = useLock();
  /** @type {Play} */
  const play = (move) =>
    run(async () => {
      hush();
      if (await actions.move(move)) learn(move);
    });
  useNarration(scene, actions);
  useVoice(scene);

  // Choices are offered at once. The rest of the table waits for the picked card.
  const shown = useMotion(table, scene, actions);
  const story = storyOf(shown);

  /** @param {number} seat */
  function plateOf(seat) {
    const move = moveOnPlate(scene, seat);
    const onChoose = move ? () => play(move) : undefined;
    return h(Plate, { key: seat, scene: shown, seat, tag: story.tags[seat], onChoose });
  }

  const { stage, picks } = scene.board;
  const you = youIn(scene);
  const seats = [...scene.seats.keys()];
  const rivals = you === null ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  const ownCards = h(OwnCards, { scene: shown, onExplain: () => sheet.open(CardsSheet, { row: "own_cards" }) });
  const asking = offered(scene) && stage;
  return h(
    "gnammotti-table",
    { ref: table, "data-mode": scene.mode, "data-stage": stage, "data-picks": picks, "data-asking": asking },
    h(
      "div",
      { class: "gn-rivals", "data-count": rivals.length },
      rivals.map(plateOf),
      h(Reserve, { creatures: shown.board.reserve }),
    ),
    h(Market, { scene: shown, onExplain: () => sheet.open(CardsSheet, { row: "face_up" }) }),
    h(LastPick, { scene: shown, story, onRecall: () => sheet.open(HistorySheet) }),
    h("div", { class: "gn-mine", hidden: you === null }, you !== null && [plateOf(you), ownCards]),
    h(Dock, { scene, play, isBusy }),
    sheet.node,
  );
}

/** Tells screen readers the news, and gives a newcomer tips. @type {(scene: Scene, actions: Actions) => void} */
function useNarration(scene, actions) {
  useLayoutEffect(() => {
    const latest = scene.news.length && storyOf(scene).told[0];
    if (latest) announce(latest);
  }, [scene.news]);

  const hint = hintFor(scene);
  useLayoutEffect(() => {
    if (hint) actions.hint(hint, t(`hint.${hint}`));
  }, [hint, scene.wait?.decision]);
}

/** @param {Scene} scene */
function useVoice(scene) {
  useLayoutEffect(() => {
    if (scene.mode !== "replay") say(spokenNews(scene));
  }, [scene.news]);
  // Not a layout effect, so that it follows the game screen's call to play.
  useEffect(() => sayOwn(spokenQuestion(scene)), [questionIn(scene)]);
}

/** The face-up cards, and the wolf if it is waiting. @param {{scene: Scene, onExplain: () => unknown}} props */
function Market({ scene, onExplain }) {
  const { face_up: kinds, wolves, helpings } = scene.board;
  const doubling = h("b", null, t("wolf_waits", { count: helpings }));
  return h(
    "div",
    { class: "gn-market" },
    h(
      Button,
      { class: null, onPress: onExplain },
      h("span", { class: "gn-caption" }, t(kinds.length ? "face_up" : "face_up.none"), h(Icon, { icon: "help" })),
      h(CardRow, { class: "gn-face-up", style: { "--count": kinds.length || 1 }, kinds, owner: ownerOf(scene) }),
    ),
    wolves > 0 && h("p", { class: "gn-wolf" }, h(Picture, { kind: "wolf" }), doubling),
  );
}

/** @param {{scene: Scene, story: Story, onRecall: () => unknown}} props */
function LastPick({ scene, story, onRecall }) {
  const { card, isPair, meal, headline, line, note, late } = story;
  const kinds = card ? Array(isPair ? 2 : 1).fill(card) : [];
  const helpings = meal && meal.helpings > 1 ? `×${meal.helpings}` : null;
  const marks = { "data-helpings": helpings, ...flags({ pair: isPair }) };
  return h(
    "div",
    { class: "gn-middle" },
    h(
      "div",
      { class: "gn-story" },
      h(CardRow, { class: "gn-picked", kinds, owner: ownerOf(scene), ...marks }),
      h("p", null, h("b", null, headline), " ", line),
      h(IconButton, { label: t("past"), icon: LINES_ICON, onPress: onRecall }),
    ),
    late || note ? h("p", { class: "gn-note" }, late ? `${late} ${note}` : note) : null,
  );
}

/** @param {{scene: Scene, onExplain: () => unknown}} props */
function OwnCards({ scene, onExplain }) {
  return h(
    Button,
    { class: "gn-own-cards", onPress: onExplain },
    h("span", { class: "gn-caption" }, t("own_cards")),
    h(CardRow, { class: "gn-hand", kinds: scene.hand?.cards ?? [], owner: ownerOf(scene) }),
  );
}

/** @param {{scene: Scene, row: "face_up" | "own_cards", onClose: () => void}} props */
function CardsSheet({ scene, row, onClose }) {
  const kinds = row === "face_up" ? scene.board.face_up : (scene.hand?.cards ?? []);
  // Only the cards that were tapped are read out, and not those drawn while the sheet is open.
  useLayoutEffect(() => {
    hush();
    sayOwn(spokenCards(scene, kinds));
    return hush;
  }, []);
  const legend = h(Legend, { kinds, owner: ownerOf(scene) });
  return h(Sheet, { title: t(row), onClose }, h("p", null, t(`${row}.about`)), legend);
}

/** @param {{scene: Scene, onClose: () => void}} props */
function HistorySheet({ scene, onClose }) {
  const told = storyOf(scene).told.filter(Boolean);
  const entries = told.map((text) => h("li", null, text));
  const list = told.length ? h("ol", { class: "gn-history" }, entries) : h("p", null, t("past.none"));
  return h(Sheet, { title: t("past"), onClose }, list);
}
