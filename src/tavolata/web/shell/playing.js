// A game from its deal to its final screen: which seat this device plays, and what lies over the table.
import { creature } from "../art/creatures.js";
import { GAMES } from "../games/registry.js";
import { timeLeft } from "../kit/clock.js";
import { button, h, icon } from "../kit/dom.js";
import { sound, vibrate } from "../kit/effects.js";
import { announce, toast } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { scores, showFinal } from "./final.js";
import { invitation } from "./invitation.js";
import { arrange, entitle, present } from "./page.js";

/** @import { Game, Scene, Shell } from "../games/contract.js" */
/** @import { GameView, SeatView } from "../types/table.js" */
/** @import { Block } from "./page.js" */
/** @import { Screen, Visit } from "./visit.js" */

const LAST_NEWS_MS = 6000;
const DRAFT_MS = 120;

/** @type {(visit: Visit, rules: Game, signal: AbortSignal) => Screen} */
export function gameScreen(visit, rules, signal) {
  const { name } = /** @type {GameView} */ (visit.game);
  /** @type {Scene | undefined} */
  let scene;
  /** The seat whose player has lifted the curtain. @type {number | null} */
  let revealed = null;
  let [called, coverKey, isEnding] = ["", "", false];
  /** @type {(() => void) | undefined} */
  let updateFinal;
  const table = rules.createTable(shellFor(visit, name, () => scene));
  const [heading, stage, covers] = [h("h1", "unseen", GAMES[name].title), h("div", "shell-stage", table), h("div")];
  const tally = visit.you.screen ? scores(visit) : null;
  const side = tally && h("div", "stack shell-screen-side", invitation(visit), tally.element);
  present("game", visit.frame.top, heading, stage, covers, side);
  visit.frame.dropHint();
  countAloud(() => scene, signal);

  /** @type {Screen["update"]} */
  function update(news, isOwnDoing) {
    const before = scene;
    const now = sceneOf(visit, news, before?.seat ?? null);
    const { seat, wait } = now;
    if (seat !== before?.seat) revealed = null;
    now.concealed = now.shared && !!rules.needsHand && revealed !== seat;
    scene = now;
    if (updateFinal) return updateFinal();
    if (wait?.decision !== before?.wait?.decision) visit.frame.dropHint();

    const player = seat !== null && isAwaited(now, seat) ? now.seats[seat] : null;
    const lift = () => {
      revealed = seat;
      update([], false);
    };
    const isDrawn = player && now.concealed && rules.needsHand?.(now);
    cover(now.paused ? pauseCover(visit) : isDrawn ? curtain(player, lift) : null);
    const shown = table.update(now);
    tally?.update();

    const call = player ? `${seat} ${wait?.decision}` : "";
    const words = player && (now.shared ? t("turn.of", { name: player.name }) : t("turn.yours"));
    // Whoever has just moved is already looking.
    if (words && call !== called && !(isOwnDoing && seat === before?.seat && before?.wait)) callPlayer(words);
    called = call;
    entitle(words ?? undefined);
    if (now.outcome && !isEnding) end(news.length ? shown : undefined, news.length > 0);
  }

  /** @param {Block | null} block */
  function cover(block) {
    const key = String(block?.[0] ?? "");
    if (key === coverKey) return;
    coverKey = key;
    stage.inert = !!block;
    arrange(covers, [block]);
    if (!document.querySelector("dialog[open]")) (covers.querySelector("h2") ?? heading).focus({ preventScroll: true });
  }

  /** @param {void | Promise<void>} shown @param {boolean} isNews */
  async function end(shown, isNews) {
    isEnding = true;
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, LAST_NEWS_MS))]);
    if (scene && !signal.aborted) updateFinal = showFinal(visit, rules, scene, isNews);
  }

  return { update, drafted: (draft) => table.drafted?.(draft) };
}

/** @type {(scene: Pick<Scene, "wait" | "seats">, seat: number) => boolean} */
const isAwaited = ({ wait, seats }, seat) => !!wait?.seats.includes(seat) && !seats[seat].bot;

/** The device stays with its last seat until another of its seats is awaited. @type {(visit: Visit, news: unknown[], last: number | null) => Scene} */
function sceneOf({ room, you, game, wait }, news, last) {
  const { hands, board, outcome } = /** @type {GameView} */ (game);
  const { seats, language } = room;
  const awaited = hands.filter(({ seat }) => isAwaited({ wait, seats }, seat));
  const choice = awaited.length ? awaited : hands;
  const active = choice.find(({ seat }) => seat === last) ?? choice[0];
  return {
    ...{ seats, board, news, wait, outcome, language, room },
    mode: you.screen ? "screen" : active ? "player" : "spectator",
    seat: active?.seat ?? null,
    hand: active?.hand ?? null,
    beside: hands.filter((other) => other !== active && !seats[other.seat].bot),
    hands: [],
    shared: hands.length > 1,
    concealed: false,
    paused: !!room.paused && !outcome,
  };
}

/** @type {(visit: Visit, game: string, current: () => Scene | undefined) => Shell} */
function shellFor(visit, game, current) {
  /** @type {object | null} */
  let draft = null;
  return {
    announce,
    async move(move, other) {
      const [seat, wait] = [other ?? current()?.seat ?? null, current()?.wait];
      return seat !== null && !!wait && !(await visit.ask({ type: "move", seat, decision: wait.decision, move }));
    },
    hint(id, text) {
      if (current()?.mode === "player") visit.frame.hint(`${game}.${id}`, text);
    },
    draft(text, card = null) {
      const team = visit.room.seats[current()?.seat ?? -1]?.people ?? [];
      if (team.length < 2) return;
      const send = () => {
        if (draft) visit.connection.tell(draft);
        draft = null;
      };
      if (!draft) setTimeout(send, DRAFT_MS);
      const person = team.find((one) => visit.isHere([one]));
      draft = { type: "draft", person, text: [...text].slice(0, 200).join(""), card };
    },
  };
}

/** @param {string} words */
function callPlayer(words) {
  sound("turn");
  vibrate([70, 60, 70]);
  (document.querySelector("dialog[open]") ? toast : announce)(words);
}

/** Ticks through the last seconds, for whoever is awaited and on the shared screen. @type {(current: () => Scene | undefined, signal: AbortSignal) => void} */
function countAloud(current, signal) {
  let last = 0;
  const timer = setInterval(() => {
    const scene = current();
    const left = scene?.wait?.running ? timeLeft(scene.wait) : null;
    if (!scene?.wait || !left) return;
    const isOwn = scene.seat !== null && isAwaited(scene, scene.seat);
    const second = left <= scene.wait.countdown_ms ? Math.ceil(left / 1000) : 0;
    if (second && second !== last && (isOwn || scene.mode === "screen")) {
      sound("tick");
      if (isOwn) vibrate(30);
      if (isOwn && !last) announce(t("seconds_left", { count: second }));
    }
    last = second;
  }, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @type {(visit: Visit) => Block} */
function pauseCover(visit) {
  const { room, you, game } = visit;
  const canResume = you.host || (room.paused === "idle" && !!game?.hands.length);
  const why = room.paused === "idle" ? t("pause.idle") : t("pause.host", { name: visit.person(room.host)?.name ?? "" });
  return [
    `${why} ${canResume}`,
    () =>
      h(
        "div",
        "shell-pause shell-centred",
        icon("pause"),
        h("h2", { tabindex: -1 }, t("pause.title")),
        (room.paused === "idle" || !you.host) && h("p", {}, why),
        canResume && button("button primary big", () => visit.ask({ type: "resume" }), t("pause.resume")),
      ),
  ];
}

/** @type {(seat: SeatView, lift: () => void) => Block} */
const curtain = ({ id, name, avatar }, lift) => [
  `curtain ${id}`,
  () =>
    h(
      "div",
      "shell-curtain shell-centred",
      h("div", "shell-figure", creature(avatar)),
      h("h2", { tabindex: -1 }, t("curtain.pass", { name })),
      // The second half of the last player's double tap must not show these cards.
      button("button big", ({ detail }) => detail < 2 && lift(), t("curtain.lift")),
    ),
];
