// The end of a game: who won, the evening's score, and what next.
import { Creature } from "../../art/creatures.js";
import { isHere } from "../../net/table-state.js";
import { Button, Icon } from "../../ui/controls.js";
import { isOn, sound, vibrate } from "../../ui/effects.js";
import { useLoaded } from "../../ui/hooks.js";
import { SeatChip } from "../../ui/seat.js";
import { say } from "../../ui/speech.js";
import { listed, t } from "../../ui/words.js";
import { useLayoutEffect, useMemo } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Dock } from "../lobby/lobby.js";
import { Page } from "../page.js";
import { TableBar } from "../table/bar.js";

/** @import { Game, Scene } from "../../games/contract.js" */
/** @import { Outcome, Player, SeatView } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */

const PODIUM_PLACES = 8;

/** @type {(outcome: Outcome, seats: {name: string, people: unknown[]}[], own?: number | null) => string} */
export function resultWords({ reason, winners }, seats, own) {
  if (reason === "drawn" || !winners.length) return t(`final.${reason}`);
  if (winners.length === 1 && winners[0] === own) return t("final.you", { count: seats[own].people.length || 1 });
  const count = winners.reduce((sum, seat) => sum + (seats[seat].people.length || 1), 0);
  return t("final.won", { count, names: listed(winners.map((seat) => seats[seat].name)) });
}

/** @param {{table: Table, rules: Game, scene: Scene, outcome: Outcome, isNews: boolean}} props */
export function FinalScreen({ table, rules, scene, outcome, isNews }) {
  const { room, you, game, ask } = table;
  const Recap = useLoaded(() => rules.loadRecap().catch(() => null), []);
  const isCheered = isNews && (outcome.reason !== "stopped" || outcome.winners.length > 0);
  useLayoutEffect(() => {
    if (isCheered) sound("win");
    if (isNews) say(resultWords(outcome, scene.seats, scene.shared ? null : scene.seat));
    if (isNews && outcome.winners.includes(scene.seat ?? -1)) vibrate([90, 60, 90, 60, 240]);
  }, []);
  // In a window of its own, so that the rematch does not start without whoever is watching it.
  const replay = { class: "button", href: `/t/${room.code}/replay/${game?.number}`, target: "_blank" };
  const keepsakes = h("div", { class: "actions" }, h("a", replay, h(Icon, { icon: "play" }), t("final.replay")));
  return h(
    Page,
    { view: "final", header: h(TableBar, { table }), isScreen: you.screen },
    h(
      "div",
      { class: "shell-final", "data-reason": outcome.reason },
      h(Podium, { players: game?.players ?? [], scene, outcome }),
      h("div", { class: "panel shell-recap" }, Recap && h(Recap, { scene })),
      h(Scores, { table }),
      !you.screen && keepsakes,
    ),
    h(
      Dock,
      { table, startLabel: t("final.again") },
      h(Button, { onPress: () => ask({ type: "lobby" }) }, t("final.change")),
    ),
    isCheered && isOn("motion") && h(Confetti, null),
  );
}

/** @param {{players: Player[], scene: Scene, outcome: Outcome}} props */
function Podium({ players, scene, outcome }) {
  const { reason, winners } = outcome;
  const stars = winners.length ? winners.map((seat) => players[seat]) : players;
  const isCrowned = reason !== "drawn" && winners.length > 0;
  const faces = stars.flatMap(({ people, avatar }) => (people.length ? people.map((one) => one.avatar) : [avatar]));
  const figures = faces
    .slice(0, PODIUM_PLACES)
    .map((avatar, at) =>
      h(
        "div",
        { class: "shell-figure", style: { "--at": at } },
        isCrowned && h(Icon, { icon: "crown" }),
        h(Creature, { parts: avatar }),
      ),
    );
  const names = listed(stars.map(({ name }) => name));
  return h(
    "div",
    { class: "stack shell-centred shell-cheer" },
    h("div", { class: "shell-podium" }, figures),
    h("h1", null, resultWords(outcome, players, scene.shared ? null : scene.seat)),
    reason === "drawn" && winners.length > 0 && h("p", null, t("final.between", { names })),
    reason === "stopped" && h("p", null, t(winners.length ? "final.stopped.decided" : "final.stopped.no_win")),
  );
}

/** Games won this evening, the most first. `seats` that are not on the score yet come last. @param {{table: Table, seats?: SeatView[]}} props */
export function Scores({ table: { room, you }, seats = [] }) {
  const isScored = (/** @type {SeatView} */ seat) =>
    room.scores.some(({ name, people }) => (seat.people.length ? people.includes(seat.people[0]) : name === seat.name));
  const newcomers = seats.filter((seat) => !isScored(seat)).map((seat) => ({ ...seat, wins: 0, left: false }));
  const rows = [...room.scores, ...newcomers].map((score) =>
    h(
      "li",
      null,
      h(SeatChip, { who: { ...score, present: !score.left }, isYou: isHere(you, score.people) }),
      h("b", { "aria-hidden": true }, score.wins > 0 && h(Icon, { icon: "crown" }), score.wins),
      h("span", { class: "unseen" }, t("wins", { count: score.wins })),
    ),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("final.score")),
    h("ol", { class: "shell-scores" }, rows),
  );
}

function Confetti() {
  const scrap = () => h("i", { style: { "--x": Math.random(), "--y": Math.random(), "--hue": Math.random() * 360 } });
  const scraps = useMemo(() => Array.from({ length: 50 }, scrap), []);
  return h("div", { class: "shell-confetti", "aria-hidden": true }, scraps);
}
