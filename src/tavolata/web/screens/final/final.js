// The end of a game: who won, the evening's score, and what next.
import { Creature } from "../../art/creatures.js";
import { isHere } from "../../net/table-state.js";
import { Button, Icon } from "../../ui/controls.js";
import { isOn, sound, vibrate } from "../../ui/effects.js";
import { useLoaded } from "../../ui/hooks.js";
import { SeatChip } from "../../ui/seat.js";
import { listed, t } from "../../ui/words.js";
import { useLayoutEffect, useMemo } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Dock } from "../lobby/lobby.js";
import { facesOf } from "../lobby/party.js";
import { Page } from "../page.js";
import { TableBar } from "../table/bar.js";

/** @import { Game, Scene } from "../../games/contract.js" */
/** @import { Outcome } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */

const PODIUM_PLACES = 8;

/** @type {(outcome: Outcome, seats: {name: string, people?: number[]}[], own?: number | null) => string} */
export function resultWords({ reason, winners }, seats, own) {
  if (reason !== "won") return t(`final.${reason}`);
  if (winners.length === 1 && winners[0] === own) return t("final.you", { count: seats[own].people?.length ?? 1 });
  const count = winners.reduce((sum, seat) => sum + (seats[seat].people?.length || 1), 0);
  return t("final.won", { count, names: listed(winners.map((seat) => seats[seat].name)) });
}

/** @param {{table: Table, rules: Game, scene: Scene, outcome: Outcome, isNews: boolean}} props */
export function FinalScreen({ table, rules, scene, outcome, isNews }) {
  const { room, you, game, ask } = table;
  const Recap = useLoaded(() => rules.loadRecap().catch(() => null), []);
  const isCheered = isNews && outcome.reason !== "stopped";
  useLayoutEffect(() => {
    if (isCheered) sound("win");
    if (isNews && outcome.winners.includes(scene.seat ?? -1)) vibrate([90, 60, 90, 60, 240]);
  }, []);
  // In a window of its own, so that the rematch does not start without whoever is watching it.
  const replay = { class: "button", href: `/t/${room.code}/replay/${game?.number}`, target: "_blank" };
  const keepsakes = h(
    "div",
    { class: "actions" },
    h("a", replay, h(Icon, { icon: "play" }), t("final.replay")),
    h(
      "a",
      { class: "button", href: `/api/tables/${room.code}/games/${game?.number}`, download: "" },
      t("final.export"),
    ),
  );
  return h(
    Page,
    { view: "final", header: h(TableBar, { table }), isScreen: you.screen },
    h(
      "div",
      { class: "shell-final", "data-reason": outcome.reason },
      h(Podium, { room, scene, outcome }),
      h(Scores, { table }),
      h("div", { class: "panel shell-recap" }, Recap && h(Recap, { scene })),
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

/** @param {{room: Table["room"], scene: Scene, outcome: Outcome}} props */
function Podium({ room, scene, outcome }) {
  const { reason, winners } = outcome;
  const stars = winners.length ? winners.map((seat) => scene.seats[seat]) : scene.seats;
  const faces = stars.flatMap((seat) => facesOf(room, seat)).slice(0, PODIUM_PLACES);
  const figures = faces.map((parts, at) =>
    h(
      "div",
      { class: "shell-figure", style: { "--at": at } },
      reason === "won" && h(Icon, { icon: "crown" }),
      h(Creature, { parts }),
    ),
  );
  const isShared = reason === "drawn" && winners.length > 0;
  return h(
    "div",
    { class: "stack shell-centred shell-cheer" },
    h("div", { class: "shell-podium" }, figures),
    h("h1", null, resultWords(outcome, scene.seats, scene.shared ? null : scene.seat)),
    isShared && h("p", null, t("final.between", { names: listed(stars.map(({ name }) => name)) })),
  );
}

/** Games won this evening, the most first. @param {{table: Table}} props */
export function Scores({ table: { room, you } }) {
  const ranked = [...room.seats].sort((one, other) => other.wins - one.wins);
  const rows = ranked.map((seat) =>
    h(
      "li",
      { key: seat.id },
      h(SeatChip, { who: seat, isYou: isHere(you, seat.people) }),
      h("b", { "aria-hidden": true }, seat.wins > 0 && h(Icon, { icon: "crown" }), seat.wins),
      h("span", { class: "unseen" }, t("wins", { count: seat.wins })),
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
