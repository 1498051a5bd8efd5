// What lies in the middle of the table while an answer is judged, and between rounds.
import { Button, Icon } from "../../ui/controls.js";
import { Avatar } from "../../ui/seat.js";
import { h } from "../../vendor/preact.js";
import { SearchLink, Told } from "./cards.js";
import { Penalties } from "./choices.js";
import { can, giftWords, names, t } from "./scene.js";
import { nextRound, objection, opinion } from "./story.js";
import { Winner } from "./winner.js";

/** @import { Appealing, Claim, Interval, Keeping, Move, Voting, Window } from "../../types/cracklist.js" */
/** @import { Actions, Scene } from "./scene.js" */
/** @template Stage @typedef {{scene: Scene, stage: Stage, actions: Actions}} Props */

const BALLOT_ICONS = { yes: "check", no: "close", abstain: "minus" };

/** The panel of the scene's stage, if it needs one. @type {(scene: Scene) => import("../../vendor/preact.js").ComponentType<Props<any>> | undefined} */
export function panelFor(scene) {
  const { type } = scene.board.stage;
  if (type === "penalising") return can(scene, "penalise") ? Penalties : undefined;
  return PANELS[type];
}

/** @type {Record<string, import("../../vendor/preact.js").ComponentType<Props<any>> | undefined>} */
const PANELS = {
  window: WindowPanel,
  voting: VotePanel,
  appealing: AppealPanel,
  keeping: KeepPanel,
  interval: IntervalPanel,
};

/** @type {(actions: Actions, move: Move, look?: string) => import("../../ui/controls.js").Children} */
function moveButton(actions, move, look = "") {
  const name = move.type === "vote" ? move.ballot : move.type;
  return h(Button, { class: `button ${look}`, "data-move": name, onPress: () => actions.move(move) }, t(`do.${name}`));
}

/** @param {{scene: Scene, claim: Claim, note: string, isSearchable?: boolean}} props */
function Exhibit({ scene: { board }, claim: { letter, text, masked }, note, isSearchable }) {
  return h(
    Told,
    { card: letter, board, head: text || t("spoken", { letter }), text: note },
    isSearchable && text && !masked && h(SearchLink, { text, title: board.topic?.title }),
  );
}

/** @param {Props<Window>} props */
function WindowPanel({ scene, stage: { claim }, actions }) {
  const accept = can(scene, "accept") && moveButton(actions, { type: "accept" }, "cl-yes");
  return [
    h(Exhibit, { scene, claim, note: opinion(scene, claim) }),
    can(scene, "challenge") &&
      h("div", { class: "actions" }, moveButton(actions, { type: "challenge" }, "primary"), accept),
  ];
}

/** @param {Props<Voting>} props */
function VotePanel({ scene, stage, actions }) {
  const ballots = h(
    "div",
    { class: "actions" },
    moveButton(actions, { type: "vote", ballot: "no" }, "primary"),
    moveButton(actions, { type: "vote", ballot: "abstain" }),
    moveButton(actions, { type: "vote", ballot: "yes" }, "cl-yes"),
  );
  return [
    h(Exhibit, { scene, claim: stage.claim, note: objection(scene, stage), isSearchable: true }),
    can(scene, "vote") && ballots,
    h(Votes, { scene, stage }),
  ];
}

/** Who has voted, and how. @param {{scene: Scene, stage: Voting}} props */
function Votes({ scene, stage }) {
  const voters = [...stage.votes, ...stage.waiting.map((seat) => /** @type {const} */ ([seat, null]))];
  const marks = voters.map(([seat, ballot]) => {
    const { name, avatar } = scene.seats[seat];
    const label = `${name}: ${t(ballot ? `do.${ballot}` : "undecided")}`;
    return h(
      "span",
      { key: seat, role: "img", "aria-label": label, title: label, "data-ballot": ballot },
      h(Avatar, { parts: avatar }),
      ballot ? h(Icon, { icon: BALLOT_ICONS[ballot] }) : "…",
    );
  });
  return h("div", { class: "cl-votes" }, marks);
}

/** @param {Props<Appealing>} props */
function AppealPanel({ scene, stage: { claim }, actions }) {
  const buttons = [moveButton(actions, { type: "pass" }), moveButton(actions, { type: "appeal" }, "primary")];
  return [
    h(Exhibit, { scene, claim, note: opinion(scene, claim) }),
    can(scene, "appeal") && h("div", { class: "actions" }, buttons),
  ];
}

/** @param {Props<Keeping>} props */
function KeepPanel({ scene, stage: { claim, left }, actions }) {
  const allowance = left && can(scene, "keep") ? t("keeps_left", { count: left }) : "";
  const buttons = [moveButton(actions, { type: "pass" }), moveButton(actions, { type: "keep" }, "cl-yes")];
  return [
    h(Exhibit, { scene, claim, note: `${opinion(scene, claim)} ${allowance}`.trim(), isSearchable: true }),
    can(scene, "keep") && h("div", { class: "actions" }, buttons),
  ];
}

/** @param {Props<Interval>} props */
function IntervalPanel({ scene, stage: { winner, waiting }, actions }) {
  const { wins, round, gifts } = scene.board;
  const gift = gifts.find((one) => one.round === round);
  const awaited = scene.wait && h("p", { class: "note cl-awaited" }, t("awaited", { names: names(scene, waiting) }));
  return [
    winner !== null && h("div", { class: "cl-podium" }, h(Winner, { who: scene.seats[winner], wins: wins[winner] })),
    gift && h("p", { class: "cl-gift" }, giftWords(scene, gift)),
    h("p", { class: "cl-next" }, nextRound(scene)),
    can(scene, "ready") ? moveButton(actions, { type: "ready" }, "primary big") : awaited,
  ];
}
