// The end of a game: who won, what to remember of it, and what next.
import { Button, flags, Icon } from "../../ui/controls.js";
import { isOn, sound, vibrate } from "../../ui/effects.js";
import { useLoaded } from "../../ui/hooks.js";
import { useSheet } from "../../ui/sheet.js";
import { say } from "../../ui/speech.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { applauder } from "../game/applause.js";
import { CornerInvitation } from "../lobby/invitation.js";
import { Dock } from "../lobby/lobby.js";
import { Page } from "../page.js";
import { TableBar } from "../table/bar.js";
import { Awards, BestAnswers, Scores, Standings } from "./panels.js";
import { PictureButton } from "./picture-button.js";
import { resultWords } from "./result.js";
import { Confetti, Victory } from "./victory.js";

/** @import { Game, Scene } from "../../games/contract.js" */
/** @import { GameView, Outcome } from "../../types/table.js" */
/** @typedef {import("../table/table.js").Table} Table */

/** @param {{table: Table, game: GameView, rules: Game, scene: Scene, outcome: Outcome, isNews: boolean}} props */
export function FinalScreen({ table, game, rules, scene, outcome, isNews }) {
  const { room, you, ask } = table;
  const recap = useLoaded(() => rules.loadRecap().catch(() => null), []);
  const highlights = recap?.highlights(scene);
  const players = game.players ?? [];
  const own = scene.shared ? null : scene.seat;
  const isCheered = isNews && (outcome.reason !== "stopped" || outcome.winners.length > 0);
  const sheet = useSheet({ code: room.code, number: game.number, rules, scene });
  useLayoutEffect(() => {
    if (isCheered) sound("win");
    if (isNews) say(resultWords(outcome, scene.seats, own));
    if (isNews && outcome.winners.includes(scene.seat ?? -1)) vibrate([90, 60, 90, 60, 240]);
  }, []);
  // In a window of its own, so that the rematch does not start without whoever is watching it.
  const replay = { class: "button", href: `/t/${room.code}/replay/${game.number}`, target: "_blank" };
  const keepsakes = h(
    "div",
    { class: "actions" },
    h(PictureButton, { open: sheet.open }),
    h("a", replay, h(Icon, { icon: "play" }), t("final.replay")),
  );
  return h(
    Page,
    { view: "final", header: h(TableBar, { table }), isScreen: you.screen },
    h(
      "div",
      { class: "shell-final", "data-reason": outcome.reason },
      h(Victory, { players, outcome, own }),
      h(
        "div",
        { class: "shell-recap", ...flags({ awards: highlights?.awards.length, answers: highlights?.answers.length }) },
        highlights && h(Standings, { scene, standings: highlights.standings }),
        !you.screen && recap && h(recap.Extra, { scene, actions: { applaud: applauder(table) } }),
        !you.screen && keepsakes,
        highlights && h(Awards, { awards: highlights.awards }),
        highlights && h(BestAnswers, { answers: highlights.answers, language: scene.language }),
        h(Scores, { table }),
      ),
    ),
    h(
      Dock,
      { table, startLabel: t("final.again") },
      h(Button, { onPress: () => ask({ type: "lobby" }) }, t("final.change")),
    ),
    you.screen && h(CornerInvitation, { code: room.code }),
    sheet.node,
    isCheered && isOn("motion") && h(Confetti, null),
  );
}
