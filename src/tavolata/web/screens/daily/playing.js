// The two minutes.
import { ListTitle, NamedFace, Told } from "../../games/cracklist/cards.js";
import { BOARD, judge, LONGEST_ANSWER } from "../../games/cracklist/tableless/referee.js";
import { Clock, useTimeLeft } from "../../ui/clock.js";
import { flags, Icon, UNCORRECTED } from "../../ui/controls.js";
import { sound } from "../../ui/effects.js";
import { useChange, useStateFor } from "../../ui/hooks.js";
import { announce } from "../../ui/messages.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Countdown } from "../game/cues.js";
import { useWakeLock } from "../table/wake-lock.js";
import { awaited, GAME_MS, handOf, pointsOf, ruled, rung, saidIn, sent, timeLeft, typed } from "./game.js";
import { outcome, t } from "./words.js";

/** @import { Game } from "./game.js" */
/** @typedef {{game: Game, onChange: (update: (game: Game) => Game) => void}} Props */

const COUNTDOWN_MS = 10_000;
const RETRY_MS = 3000;
const ATTEMPTS_SHOWN = 3;

/** @param {Props} props */
export function Playing({ game, onChange }) {
  const left = timeLeft(game, Date.now());
  const time = { left_ms: left, at: performance.now(), total_ms: GAME_MS, countdown_ms: COUNTDOWN_MS, running: true };
  useTimeLeft(time);
  useWakeLock(true);
  useLayoutEffect(() => void (left || onChange(rung)), [!left]);
  const isSlow = useReferee({ game, onChange });

  const hand = handOf(game).map(({ card, answer }) =>
    h(
      "li",
      flags({ shed: answer }),
      h(NamedFace, { card, board: BOARD }),
      answer && [h(Icon, { icon: "check" }), h("span", { class: "unseen" }, `: ${answer}`)],
    ),
  );
  return h(
    "div",
    { class: "shell-column daily daily-playing" },
    h(
      "div",
      { class: "daily-head" },
      h("div", { class: "cl-list" }, h(ListTitle, { tag: "h1", title: game.title, lang: game.lang })),
      h(Clock, { time, isOneCount: true }),
    ),
    h("ul", { class: "daily-hand", "aria-label": t("hand") }, hand),
    left ? h(AnswerForm, { game, onChange }) : h("p", { class: "caption" }, t("bell")),
    h("p", { class: "problem", role: "alert" }, isSlow && t("slow")),
    h(Attempts, { game }),
    h(Countdown, { wait: time, isOwn: true }),
  );
}

/** Asks about each answer in turn, again and again until the referee replies. Returns whether that is taking long. @param {Props} props */
function useReferee({ game, onChange }) {
  const at = awaited(game);
  const [isSlow, setSlow] = useStateFor(() => false, [at]);
  useLayoutEffect(() => {
    if (at < 0) return;
    const answer = game.attempts[at].text;
    /** @param {import("../../games/cracklist/tableless/referee.js").Ruling} ruling */
    const settle = (ruling) => onChange((now) => ruled(now, at, ruling));
    /** Asking again would not mend these. @param {import("../../net/api.js").Problem} problem */
    function giveUpIfHopeless({ code }) {
      if (code !== "unknown_list" && code !== "bad_message") return;
      settle({ answer, verdict: "unknown", reason: "unlisted", canonical: "", letters: [] });
    }
    const ask = () => judge(game, answer, saidIn(game)).then(settle, giveUpIfHopeless);
    ask();
    const timer = setInterval(() => {
      setSlow(true);
      ask();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, [at]);
  return isSlow;
}

/** @param {Props} props */
function AnswerForm({ game, onChange }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    announce(`${game.title}: ${game.letters.join(", ")}`);
  }, []);
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    onChange(sent);
    input.current?.focus();
  }
  return h(
    "form",
    { class: "daily-line", onSubmit },
    h("input", {
      ...UNCORRECTED,
      ref: input,
      lang: game.lang,
      value: game.draft,
      maxLength: LONGEST_ANSWER,
      "aria-label": t("answer"),
      placeholder: t("answer"),
      onInput: (/** @type {any} */ { target }) => onChange((now) => typed(now, target.value, Date.now())),
    }),
    h("button", { class: "button primary" }, t("send")),
  );
}

/** The latest first, where a phone's keyboard does not cover it. @param {{game: Game}} props */
function Attempts({ game }) {
  const judged = game.attempts.filter(({ ruling }) => ruling);
  useChange(judged.length, () => {
    const latest = judged[judged.length - 1];
    sound(latest.card ? "good" : "card");
    announce(`${latest.text}: ${outcome(latest, game)}`);
  });
  if (!game.attempts.length) return h("p", { class: "note" }, t("hint"));
  const lines = game.attempts.slice(-ATTEMPTS_SHOWN).map((attempt) => {
    const words = { head: attempt.text, text: outcome(attempt, game) };
    return h(Told, { board: BOARD, card: attempt.card, tone: attempt.card ? "good" : undefined, ...words });
  });
  const points = h("p", { class: "caption" }, t("points", { count: pointsOf(game) }));
  return h("div", { class: "daily-attempts" }, h("div", { class: "stack" }, lines.reverse()), points);
}
