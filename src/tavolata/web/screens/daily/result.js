// How it went, and what could have been said.
import { ListTitle, NamedFace } from "../../games/cracklist/cards.js";
import { fold } from "../../games/cracklist/initials.js";
import { BOARD, examples } from "../../games/cracklist/tableless/referee.js";
import { Button } from "../../ui/controls.js";
import { sound } from "../../ui/effects.js";
import { useLoaded } from "../../ui/hooks.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ShareButton } from "../lobby/invitation.js";
import { handOf, pointsOf, shedCount } from "./game.js";
import { boast, dayName, t } from "./words.js";

/** @import { Game } from "./game.js" */

const EXAMPLES_SHOWN = 3;

/** @param {import("./playing.js").Props & {record: import("../../ui/controls.js").Children}} props */
export function Result({ game, record, onChange }) {
  const count = shedCount(game);
  const isWon = count === game.letters.length;
  useLayoutEffect(() => {
    if (game.isSeen) return;
    sound(isWon ? "win" : "turn");
    onChange((now) => ({ ...now, isSeen: true }));
  }, [game.isSeen]);
  return [
    h(
      "div",
      { class: "daily-score shell-centred" },
      h("h1", null, t("points", { count: pointsOf(game) })),
      h("p", { class: "caption" }, isWon ? t("won") : t("result", { count, total: game.letters.length })),
      h("p", { class: "note" }, t(game.isPractice ? "practice.note" : "tomorrow")),
    ),
    record,
    h(ShareButton, { url: `${location.origin}/daily`, text: boast(game), label: t("share"), copied: t("copied") }),
    h(
      "div",
      { class: "cl-list" },
      h("p", { class: "cl-caption" }, h("small", null, dayName(game.date))),
      h(ListTitle, { tag: "h2", title: game.title, lang: game.lang }),
    ),
    h(Answers, { game }),
  ];
}

/** The well-known answers of each card, in the order of the hand, without those that were given. @param {Game} game */
async function missed(game) {
  const given = game.attempts.flatMap(({ text, card }) => (card ? fold(text) : []));
  const found = await Promise.all(game.letters.map((letter) => examples(game, letter)));
  return found.map((answers, at) => {
    const others = answers.filter((answer) => !given.includes(fold(answer)));
    const copies = game.letters.filter((letter) => letter === game.letters[at]).length;
    const copy = at - game.letters.indexOf(game.letters[at]);
    return others.filter((_, place) => place % copies === copy).slice(0, EXAMPLES_SHOWN);
  });
}

/** @param {{game: Game}} props */
function Answers({ game }) {
  const [attempt, setAttempt] = useState(0);
  const others = useLoaded(() => missed(game).catch(() => /** @type {string[][]} */ ([])), [attempt]);
  const words = { lang: game.lang, translate: false };
  const rows = handOf(game).map(({ card, answer }, at) =>
    h(
      "li",
      null,
      h(NamedFace, { card, board: BOARD }),
      h(
        "p",
        null,
        answer && h("b", words, `✓ ${answer}`),
        !!others?.[at]?.length &&
          h("span", null, t(answer ? "also" : "could_say"), " ", h("i", words, others[at].join(", "))),
      ),
    ),
  );
  return h(
    "div",
    { class: "panel stack" },
    h("ul", { class: "stack daily-answers" }, rows),
    others?.length === 0 && [
      h("p", { class: "problem" }, t("error.unreachable")),
      h(Button, { onPress: () => setAttempt(attempt + 1) }, t("retry")),
    ],
  );
}
