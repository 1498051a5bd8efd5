// What lies under the bar until it is answered or ends.
import { explain } from "../../games/registry.js";
import { isHere, personOf, runsTable, seatOf } from "../../net/table-state.js";
import { Button, IconButton } from "../../ui/controls.js";
import { useStateFor } from "../../ui/hooks.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{text: string, onClose: () => void}} Hint */

/** Its children are its buttons. @param {{kind: string, text: string, children?: import("../../ui/controls.js").Children}} props */
function Notice({ kind, text, children }) {
  return h("div", { class: `shell-notice ${kind}` }, h("p", null, text), children);
}

/** A stand-in may only let back somebody who is away, and never the host. @type {(table: Table, person: number) => boolean} */
function canApprove({ room, you }, person) {
  if (runsTable(you) || isHere(you, [person])) return true;
  const isHosts = person === room.host || !!seatOf(room, person)?.people.includes(room.host ?? -1);
  return you.host && !isHosts && !personOf(room, person)?.present;
}

/** @type {(room: Table["room"], wantsToPlay: boolean) => string} */
function watchingWords({ seats, max_seats, teams }, wantsToPlay) {
  const isFull = !teams && seats.filter(({ people }) => people.length).length >= max_seats;
  if (!wantsToPlay) return t("watching");
  return t(isFull ? "watching.full" : "watching.next");
}

/** @param {{trouble: string}} props */
export function Warning({ trouble }) {
  return h(
    "div",
    { "aria-live": "polite" },
    trouble && h(Notice, { kind: "warning", text: explain({ code: trouble }) }),
  );
}

/** @param {{table: Table, hint?: Hint | null}} props */
export function Notices({ table, hint }) {
  const { room, you, game } = table;
  const idleSeats = room.seats.filter(
    (seat) => (runsTable(you) || (you.host && !seat.present)) && seat.offer_bot && !isHere(you, seat.people),
  );
  const [spared, setSpared] = useStateFor(() => /** @type {number[]} */ ([]), [idleSeats.length]);
  const isPlaying = room.phase === "playing";
  const claim = room.claims.find(({ id, person }) => id !== you.claim && canApprove(table, person));
  const screen = runsTable(you) ? room.screen_requests[0] : undefined;
  const idle = idleSeats.find(({ id }) => !spared.includes(id));
  const stoodIn = isPlaying ? room.seats.find((seat) => seat.bot && isHere(you, seat.people)) : undefined;
  const standing = room.people.filter(({ id }) => isHere(you, [id]) && !seatOf(room, id));
  const watcher = game ? !game.hands.length && standing[0] : standing.find(({ plays }) => plays);
  const isQuiet = isPlaying && !room.paused && !claim && !idle && !stoodIn;
  useTapGuard(`${claim?.id} ${screen?.id} ${idle?.id} ${stoodIn?.id}`);

  /** @type {(key: string, request: import("../../games/contract.js").Request) => import("../../ui/controls.js").Children} */
  const answer = (key, request) => h(Button, { onPress: () => table.ask(request) }, t(key));
  const dismiss = (/** @type {() => unknown} */ onPress) =>
    h(IconButton, { label: t("close"), icon: "close", onPress });
  const notices = h(
    "div",
    { "aria-live": "polite" },
    claim &&
      h(
        Notice,
        { kind: "claim", text: t("claim.asked", { name: personOf(room, claim.person)?.name ?? "", number: claim.id }) },
        answer("claim.approve", { type: "settle", claim: claim.id, approve: true }),
        answer("claim.deny", { type: "settle", claim: claim.id, approve: false }),
      ),
    screen &&
      !claim &&
      h(
        Notice,
        { kind: "claim", text: t("screen.asked", { number: screen.id }) },
        answer("claim.approve", { type: "settle", claim: screen.id, approve: true }),
        answer("claim.deny", { type: "settle", claim: screen.id, approve: false }),
      ),
    idle &&
      h(
        Notice,
        { kind: "question", text: t("bot.offer", { name: idle.name }) },
        answer("bot.stand_in", { type: "set_bot", seat: idle.id, level: "normal" }),
        dismiss(() => setSpared([...spared, idle.id])),
      ),
    stoodIn &&
      h(
        Notice,
        { kind: "question", text: t("bot.standing_in", { name: stoodIn.name }) },
        answer("bot.take_back", { type: "set_bot", seat: stoodIn.id, level: null }),
      ),
    watcher &&
      h(
        Notice,
        { kind: "plain", text: watchingWords(room, watcher.plays) },
        !watcher.plays && answer("watching.join", { type: "place", person: watcher.id, seat: "new" }),
      ),
    isQuiet && hint && h(Notice, { kind: "hint", text: hint.text }, dismiss(hint.onClose)),
  );
  return [h(Warning, { trouble: table.trouble }), notices];
}
