// The end of a game: who won, the evening's score, and what next.
import { creature } from "../art/creatures.js";
import { button, each, fill, h, icon } from "../kit/dom.js";
import { isOn, sound, vibrate } from "../kit/effects.js";
import { SeatChip } from "../kit/seat.js";
import { listed, t } from "../kit/words.js";
import { dockBlocks, facesOf, startButton } from "./lobby.js";
import { arrange, present } from "./page.js";

/** @import { Game, Scene } from "../games/contract.js" */
/** @import { Outcome } from "../types/table.js" */
/** @import { Visit } from "./visit.js" */

/** @type {(outcome: Outcome, seats: {name: string, people?: number[]}[], own?: number | null) => string} */
export function verdict({ reason, winners }, seats, own) {
  if (reason !== "won") return t(`final.${reason}`);
  if (winners.length === 1 && winners[0] === own) return t("final.you", { count: seats[own].people?.length ?? 1 });
  const count = winners.reduce((sum, seat) => sum + (seats[seat].people?.length || 1), 0);
  return t("final.won", { count, names: listed(winners.map((seat) => seats[seat].name)) });
}

/** Returns what keeps it up to date. @type {(visit: Visit, rules: Game, scene: Scene, isNews: boolean) => () => void} */
export function showFinal(visit, rules, scene, isNews) {
  const outcome = /** @type {Outcome} */ (scene.outcome);
  const { seats } = scene;
  const { reason, winners } = outcome;
  const stars = winners.length ? winners.map((seat) => seats[seat]) : seats;
  const podium = stars
    .flatMap((seat) => facesOf(visit, seat))
    .slice(0, 8)
    .map((avatar, at) =>
      h("div", { class: "shell-figure", "--at": at }, reason === "won" && icon("crown"), creature(avatar)),
    );
  const names = listed(winners.map((seat) => seats[seat].name));
  const [tally, recap, dock] = [scores(visit), h("div", "panel shell-recap"), h("div", "shell-dock")];
  const path = `${visit.code}/games/${visit.game?.number}`;
  // In a window of its own, so that the rematch does not start without whoever is watching it.
  const replay = { class: "button", href: `/t/${visit.code}/replay/${visit.game?.number}`, target: "_blank" };
  const keepsakes = h(
    "div",
    "actions",
    h("a", replay, icon("play"), t("final.replay")),
    h("a", { class: "button", href: `/api/tables/${path}`, download: true }, t("final.export")),
  );
  const again = startButton(visit, t("final.again"));
  const change = button("button", () => visit.ask({ type: "lobby" }), t("final.change"));
  present(
    "final",
    visit.frame.top,
    h(
      "div",
      { class: "shell-final", "data-reason": reason },
      h(
        "div",
        "stack shell-centred shell-cheer",
        h("div", "shell-podium", podium),
        h("h1", {}, verdict(outcome, seats, scene.shared ? null : scene.seat)),
        reason === "drawn" && names && h("p", {}, t("final.between", { names })),
      ),
      tally.element,
      recap,
      !visit.you.screen && keepsakes,
    ),
    dock,
    isNews && reason !== "stopped" && isOn("motion") && confetti(),
  );
  Promise.resolve(rules.createRecap(scene)).then((told) => (told ? fill(recap, told) : recap.remove()));
  if (isNews && reason !== "stopped") sound("win");
  if (isNews && winners.includes(scene.seat ?? -1)) vibrate([90, 60, 90, 60, 240]);
  const update = () => {
    tally.update();
    arrange(dock, dockBlocks(visit, change, again));
  };
  update();
  return update;
}

/** Games won this evening, the most first. @param {Visit} visit */
export function scores(visit) {
  const list = h("ol", "shell-scores");
  const update = () =>
    each(
      list,
      [...visit.room.seats].sort((one, other) => other.wins - one.wins),
      ({ id }) => id,
      () => h("li", {}, new SeatChip(), h("b", { "aria-hidden": true }), h("span", "unseen")),
      (item, seat) => {
        const [chip, wins, said] = item.children;
        /** @type {SeatChip} */ (chip).show(seat, { you: visit.isHere(seat.people) });
        fill(wins, seat.wins > 0 && icon("crown"), seat.wins);
        fill(said, t("wins", { count: seat.wins }));
      },
    );
  return { element: h("section", "panel stack", h("h2", {}, t("final.score")), list), update };
}

function confetti() {
  const scrap = () => h("i", { "--x": Math.random(), "--y": Math.random(), "--hue": Math.random() * 360 });
  return h("div", { class: "shell-confetti", "aria-hidden": true }, Array.from({ length: 50 }, scrap));
}
