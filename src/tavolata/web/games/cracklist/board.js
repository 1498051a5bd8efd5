// What everybody sees: who sits where, the list, the answers given, the piles and the story.
import { Button, flags, Icon } from "../../ui/controls.js";
import { SeatChip } from "../../ui/seat.js";
import { h } from "../../vendor/preact.js";
import { Applause } from "./applause.js";
import { Back, Face, ListTitle, NamedFace, STAR, Told } from "./cards.js";
import { DropButton, DropPoll } from "./dropping.js";
import { answerWords, can, cardName, isYou, recentSteps, subject, t } from "./scene.js";
import { roundName, storyOf } from "./story.js";

/** @import { Actions, Scene } from "./scene.js" */

/** @param {{scene: Scene}} props */
export function Seats({ scene }) {
  const isReversed = scene.board.direction < 0;
  return h(
    "ol",
    {
      class: "cl-seats",
      "aria-label": t(isReversed ? "order.reversed" : "order"),
      ...flags({ reversed: isReversed, many: scene.seats.length > 5 }),
    },
    scene.seats.map((_, seat) => h(Seat, { scene, seat })),
  );
}

/** @param {{scene: Scene, seat: number}} props */
function Seat({ scene, seat }) {
  const { board } = scene;
  const who = scene.seats[seat];
  return h(
    "li",
    { title: who.name, ...flags({ out: !board.playing.includes(seat) }) },
    h(SeatChip, { who, class: "stacked", isActive: subject(board.stage) === seat, isYou: isYou(scene, seat) }),
    h(Held, { board, seat }),
    h(Wins, { count: board.wins[seat] }),
  );
}

/** How many cards a seat holds. @param {{board: Scene["board"], seat: number}} props */
export function Held({ board, seat }) {
  const count = board.counts[seat];
  const isIn = board.playing.includes(seat);
  const label = isIn ? t("cards", { count }) : t("sits_out");
  return h(
    "span",
    { class: "cl-held", role: "img", "aria-label": label, ...flags({ last: count === 1 }) },
    isIn ? count : "–",
  );
}

/** A star for each round won. @param {{count: number}} props */
export function Wins({ count }) {
  if (!count) return null;
  const stars = Array.from({ length: count }, () => h(Icon, { icon: STAR }));
  return h("span", { class: "cl-wins", role: "img", "aria-label": t("wins", { count }) }, stars);
}

/** The list in play, or those on offer. @param {{scene: Scene, actions: Actions}} props */
export function RedCard({ scene, actions }) {
  const { board, language } = scene;
  const { stage, topic } = board;
  const offer = stage.type === "choosing" ? stage.offer : null;
  const level = (/** @type {string} */ name) => h("small", { "data-level": name }, t(`level.${name}`));
  const rows = offer?.map(({ title, emoji, level: name }, index) => {
    const words = [h("b", { lang: language, translate: false, "data-emoji": emoji || undefined }, title), level(name)];
    if (!can(scene, "choose")) return h("p", { class: "cl-offer" }, words);
    return h(
      Button,
      { class: "cl-offer", "data-move": "choose", onPress: () => actions.move({ type: "choose", index }) },
      words,
    );
  });
  const title = topic && h(ListTitle, { title: topic.title, emoji: topic.emoji, lang: language });
  const hasRounds = board.rounds > 1 || board.round > 1;
  return h(
    "div",
    { class: "cl-list" },
    h(
      "p",
      { class: "cl-caption" },
      h("small", null, hasRounds && roundName(board)),
      !offer && topic && level(topic.level),
      h(DropButton, { scene, actions }),
    ),
    rows ?? title,
    h(DropPoll, { scene, actions }),
  );
}

/** @param {{scene: Scene}} props */
export function Said({ scene: { board, seats, language } }) {
  if (!board.said.length || board.stage.type === "choosing") return null;
  const answers = board.said.map((said, at) =>
    h(
      "li",
      { key: at, title: seats[said.seat].name, lang: language, translate: false },
      answerWords(said),
      said.applause > 0 && ` 👏${said.applause}`,
    ),
  );
  return h("ul", { class: "cl-said", tabIndex: 0, "aria-label": t("said") }, answers.reverse());
}

/** @param {{scene: Scene}} props */
export function Piles({ scene }) {
  const { board } = scene;
  const { pile, top } = board;
  const discarding = recentSteps(scene).filter(({ news }) =>
    news.some(({ type }) => type === "answer_stood" || type === "action_played"),
  );
  const under = discarding[discarding.length - 2]?.board.top;
  const label = top ? t("discards", { card: cardName(top) }) : t("discards.none");
  return h(
    "div",
    { class: "cl-piles" },
    h(
      "div",
      { class: "cl-pile", role: "img", "aria-label": t("pile", { count: pile }) },
      pile > 0 && h(Back, null),
      h("small", null, pile),
    ),
    h(
      "div",
      { class: "cl-discards", role: "img", "aria-label": label },
      top && [under && h(Face, { card: under, board }), h(Face, { card: top, board })],
    ),
  );
}

/** @param {{scene: Scene, actions: Actions}} props */
export function Story({ scene, actions }) {
  const [latest, ...older] = storyOf(scene).map(({ more, ...line }) =>
    h(Told, { ...line, text: more.join(" "), board: scene.board }),
  );
  return h(
    "div",
    { class: "cl-story" },
    h("div", { class: "cl-latest" }, latest),
    h(Applause, { scene, actions }),
    h("div", { class: "cl-older" }, older),
  );
}

/** In a replay. @param {{scene: Scene}} props */
export function OpenHands({ scene: { hands, seats, board } }) {
  const rows = hands.map(({ cards }, seat) => {
    const faces = cards.map((card) => h(NamedFace, { card, board }));
    return cards.length > 0 && h("li", null, h(SeatChip, { who: seats[seat] }), h("div", { class: "cl-row" }, faces));
  });
  return rows.length ? h("ul", { class: "cl-shown" }, rows) : null;
}
