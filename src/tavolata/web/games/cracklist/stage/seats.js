// The players along the foot of the stage, each with a creature and a fan of card backs.
import { Creature } from "../../../art/creatures.js";
import { flags, Icon } from "../../../ui/controls.js";
import { SeatChip } from "../../../ui/seat.js";
import { h } from "../../../vendor/preact.js";
import { Held, Wins } from "../board.js";
import { Back } from "../cards.js";
import { t as gameWords, subject } from "../scene.js";
import { signOf } from "./signs.js";

/** @import { Scene } from "../scene.js" */
/** @typedef {{scene: Scene, act: import("./acts.js").Act | null}} Props */

const MOST_BACKS = 12;
const [CARD_DEGREES, FAN_DEGREES] = [13, 66];

/** @param {Props} props */
export function Seats({ scene, act }) {
  const isReversed = (act ?? scene).board.direction < 0;
  return h(
    "ol",
    {
      class: "cls-seats",
      "aria-label": gameWords(isReversed ? "order.reversed" : "order"),
      ...flags({ reversed: isReversed, few: scene.seats.length <= 5 }),
    },
    scene.seats.map((_, seat) => h(Seat, { scene, act, seat })),
  );
}

/** @param {Props & {seat: number}} props */
function Seat({ scene, act, seat }) {
  const { board } = act ?? scene;
  const { stage } = scene.board;
  const who = scene.seats[seat];
  const isIn = board.playing.includes(seat);
  const isActive = subject(stage) === seat && (!act || stage.type === "turn");
  const sign = signOf(act, stage, seat);
  return h(
    "li",
    flags({ out: !isIn, active: isActive, hit: !!act?.draws.includes(seat) }),
    sign && h(Sign, { key: `${sign.look} ${sign.text}`, ...sign }),
    h(
      "div",
      { key: "figure", class: "cls-figure" },
      h(Creature, { parts: who.avatar }),
      h(Fan, { count: isIn ? board.counts[seat] : 0 }),
      h(Held, { board, seat }),
      h(Wins, { count: board.wins[seat] }),
    ),
    h(SeatChip, { key: "name", who }),
  );
}

/** @param {{count: number}} props */
export function Fan({ count }) {
  const length = Math.min(count, MOST_BACKS);
  const step = Math.min(CARD_DEGREES, FAN_DEGREES / length);
  const backs = Array.from({ length }, (_, at) =>
    h("span", { style: { transform: `rotate(${(at - (length - 1) / 2) * step}deg)` } }, h(Back, null)),
  );
  return h("div", { class: "cls-fan" }, backs);
}

/** @param {import("./signs.js").Sign} props */
function Sign({ look, text, icon, turnsAt }) {
  return h(
    "p",
    { class: "cls-sign", "data-look": look, style: { "--at": turnsAt }, ...flags({ turning: !!turnsAt }) },
    icon && h(Icon, { icon }),
    text,
  );
}
