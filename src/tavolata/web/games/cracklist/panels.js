// What lies in the middle of the table while something other than a turn is decided.
import { button, fill, h, icon, locked, set } from "../../kit/dom.js";
import { sound } from "../../kit/effects.js";
import { avatar, SeatChip } from "../../kit/seat.js";
import { listed } from "../../kit/words.js";
import { about, back, can, face, namedFace, t } from "./cards.js";
import { whyNot } from "./news.js";

/** @typedef {import("./cards.js").Scene} Scene */
/** @typedef {import("./cards.js").Shell} Shell */
/** @typedef {import("../../types/cracklist.js").Claim} Claim */
/** @typedef {import("../../kit/dom.js").Child} Child */

const SEARCH = "M10 3a7 7 0 1 0 .1 0M15 15l6 6";
const BALLOTS = { yes: "check", no: "close", abstain: "minus" };

/** @type {(shell: Shell, move: import("../../types/cracklist.js").Move, look?: string, key?: string) => HTMLElement} */
const mover = (shell, move, look = "", key = move.type) =>
  button({ class: `button ${look}`, "data-move": key }, () => shell.move(move), t(`do.${key}`));

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
const actions = (...children) => h("div", "actions", ...children);

/** @type {(scene: Scene, seats: number[]) => string} */
const names = (scene, seats) => listed(seats.map((seat) => scene.seats[seat].name));

/** @type {(scene: Scene, claim: Claim, note: string, isSearchable?: boolean) => HTMLElement} */
function exhibit({ board, mode }, { letter, text }, note, isSearchable) {
  const href = `https://duckduckgo.com/?${new URLSearchParams({ q: `${text} ${board.topic?.title}` })}`;
  const link = {
    class: "button round",
    href,
    target: "_blank",
    rel: "noreferrer",
    title: t("search"),
    "aria-label": t("search"),
  };
  return h(
    "div",
    "cl-told",
    face(letter, board),
    h("p", {}, h("strong", {}, text || t("spoken", { letter })), h("span", {}, note)),
    isSearchable && text && mode !== "screen" && h("a", link, icon(SEARCH)),
  );
}

/** What the referee makes of an answer. @param {Claim} claim */
export function opinion(claim) {
  if (!claim.text) return "";
  return claim.verdict === "invalid" ? whyNot(claim.reason, claim) : t(`referee.${claim.verdict}`);
}

/** Who has voted, and how. It is redrawn at every vote. @param {Scene} scene */
export function tally(scene) {
  const { stage } = scene.board;
  if (stage.type === "interval" && !can(scene, "ready") && scene.wait) {
    return h("p", "note", t("awaited", { names: names(scene, stage.waiting) }));
  }
  if (stage.type !== "voting") return null;
  const voters = [...stage.votes, ...stage.waiting.map((seat) => /** @type {const} */ ([seat, null]))];
  const marks = voters.map(([seat, ballot]) => {
    const label = `${scene.seats[seat].name}: ${t(ballot ? `do.${ballot}` : "undecided")}`;
    const mark = h("span", { role: "img", "aria-label": label, title: label, "data-ballot": ballot });
    return fill(mark, avatar(scene.seats[seat].avatar), ballot ? icon(BALLOTS[ballot]) : "…");
  });
  return h("div", "cl-votes", marks);
}

/** Null if the stage needs no panel. @type {(scene: Scene, shell: Shell) => Child[] | null} */
export function stagePanel(scene, shell) {
  const { stage } = scene.board;
  switch (stage.type) {
    case "window":
      return [
        exhibit(scene, stage.claim, opinion(stage.claim)),
        can(scene, "challenge") &&
          actions(
            mover(shell, { type: "challenge" }, "primary"),
            can(scene, "accept") && mover(shell, { type: "accept" }, "cl-yes"),
          ),
      ];
    case "voting": {
      const { claim, challengers } = stage;
      const why = challengers.length
        ? t("challenged", { names: names(scene, challengers) })
        : about(scene, claim.seat, "appealed");
      const vote = (/** @type {keyof typeof BALLOTS} */ ballot, look = "") =>
        mover(shell, { type: "vote", ballot }, look, ballot);
      return [
        exhibit(scene, claim, why, true),
        can(scene, "vote") && actions(vote("no", "primary"), vote("abstain"), vote("yes", "cl-yes")),
      ];
    }
    case "appealing":
      return [
        exhibit(scene, stage.claim, opinion(stage.claim)),
        can(scene, "appeal") && actions(mover(shell, { type: "pass" }), mover(shell, { type: "appeal" }, "primary")),
      ];
    case "keeping":
      return [
        exhibit(scene, stage.claim, opinion(stage.claim), true),
        can(scene, "keep") && actions(mover(shell, { type: "pass" }), mover(shell, { type: "keep" }, "cl-yes")),
      ];
    case "penalising":
      return can(scene, "penalise") ? penalties(scene, shell, stage.count) : null;
    case "interval":
      return interval(scene, shell, stage.winner);
  }
  return null;
}

/** @type {(scene: Scene, choose: (seat: number, control: HTMLElement) => unknown) => HTMLElement} */
function opponents({ board, seats, seat: mine }, choose) {
  const buttons = board.playing
    .filter((seat) => seat !== mine)
    .map((seat) => {
      const size = h("small", {}, t("cards", { count: board.counts[seat] }));
      const control = button({ class: "button", "data-opponent": seat }, () => choose(seat, control));
      return fill(control, new SeatChip().show(seats[seat]), size, h("b", "cl-owed"));
    });
  return h("div", { class: "cl-opponents", "data-many": buttons.length > 3 }, buttons);
}

/** One tap for each card, and the last one sends them all. @type {(scene: Scene, shell: Shell, count: number) => Child[]} */
function penalties(scene, shell, count) {
  /** @type {number[]} */
  let targets = [];
  const left = h("p", { class: "cl-left", role: "status" });
  const undo = button("button quiet", () => draw([]), t("again"));
  const list = opponents(
    scene,
    (seat) =>
      // Locks the whole list rather than one button, which must take quick taps in a row.
      void locked(list, async () => {
        sound("card");
        draw([...targets, seat]);
        if (targets.length === count && !(await shell.move({ type: "penalise", targets }))) draw([]);
      }),
  );
  const draw = (/** @type {number[]} */ now) => {
    targets = now;
    const rest = count - now.length;
    fill(left, Array.from({ length: rest }, back), h("span", {}, t("penalty.left", { count: rest })));
    set(undo, { hidden: count < 2, "aria-disabled": !now.length });
    for (const control of list.querySelectorAll("button")) {
      const owed = now.filter((seat) => String(seat) === control.dataset.opponent).length;
      fill(/** @type {Element} */ (control.lastElementChild), owed > 0 && `+${owed}`);
    }
  };
  draw([]);
  return [h("div", "cl-line", left, undo), list];
}

/** @type {(scene: Scene, shell: Shell, winner: number | null) => Child[]} */
function interval(scene, shell, winner) {
  const { wins, round, rounds } = scene.board;
  const leaders = [...wins.keys()].filter((seat) => wins[seat] === Math.max(...wins));
  return [
    winner !== null && h("div", "cl-winner", icon("crown"), avatar(scene.seats[winner].avatar)),
    h(
      "p",
      "cl-next",
      round < rounds ? t("round.next", { round: round + 1, rounds }) : t("round.tie", { names: names(scene, leaders) }),
    ),
    can(scene, "ready") && mover(shell, { type: "ready" }, "primary big"),
  ];
}

/**
 * With whom, and then what. As a last card the first step names the round's winner, so it is never skipped.
 * @type {(scene: Scene, shell: Shell, cancel: () => void) => Child[]}
 */
export function swapPanel(scene, shell, cancel) {
  const { board } = scene;
  const rest = [...(scene.hand?.cards ?? [])];
  rest.splice(rest.indexOf("SWAP"), 1);
  const step = h("div", { class: "stack", tabindex: -1 });
  const heading = (/** @type {string} */ text) =>
    h("div", "cl-line", h("h3", {}, text), button("button quiet", cancel, t("cancel")));
  const askWhat = (/** @type {number} */ opponent) => {
    const swap = (/** @type {string | null} */ give) =>
      locked(step, () => shell.move({ type: "swap", opponent, give }));
    const sizes = h("small", {}, t("swap.sizes", { give: rest.length, get: board.counts[opponent] }));
    const singles = [...new Set(rest)].map((card) =>
      button({ "data-give": card }, () => swap(card), namedFace(card, board)),
    );
    fill(
      step,
      heading(about(scene, opponent, "swap.with")),
      button({ class: "button primary cl-whole", "data-move": "swap" }, () => swap(null), t("swap.hand"), sizes),
      h("p", "note", t("swap.card")),
      h("div", "cl-row", singles),
    ).focus();
  };
  const others = board.playing.filter((seat) => seat !== scene.seat);
  if (!rest.length) {
    fill(
      step,
      heading(t("swap.winner")),
      opponents(scene, (opponent) => shell.move({ type: "swap", opponent })),
    );
  } else if (others.length > 1) fill(step, heading(t("swap.whom")), opponents(scene, askWhat));
  else askWhat(others[0]);
  return [step];
}
