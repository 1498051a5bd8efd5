// A picture of a finished game, to send or to keep.
import { GAMES } from "../../../games/registry.js";
import { LANGUAGES } from "../../../locales/languages.js";
import { api } from "../../../net/api.js";
import { Button } from "../../../ui/controls.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Sheet } from "../../../ui/sheet.js";
import { language, translator } from "../../../ui/words.js";
import { useLayoutEffect } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { castOf, headlineOf, isCrowned } from "../result.js";
import { drawPoster } from "./drawing.js";

/** @import { Game, Highlights, Scene } from "../../../games/contract.js" */
/** @import { Replay } from "../../../types/table.js" */
/** A table's code, the number of one of its games, and that game's last scene. @typedef {{code: string, number: number, rules: Game, scene: Scene}} Finished */
/** @typedef {{file: File, url: string, words: string}} Picture */

const t = translator("screens/final/picture");

/** @param {Finished & {onClose: () => void}} props */
export function PictureSheet({ onClose, ...finished }) {
  const picture = useLoaded(() => makePicture(finished).catch(() => /** @type {const} */ ("failed")), []);
  const shown = picture === "failed" ? null : picture;
  useLayoutEffect(() => () => void (shown && URL.revokeObjectURL(shown.url)), [shown]);
  return h(
    Sheet,
    { title: t("final.picture"), onClose },
    shown ? h(Offer, shown) : h("p", { role: "status" }, t(picture ? "failed" : "drawing")),
  );
}

/** Over plain HTTP a browser has no share sheet to offer, but the menu of a picture does. @param {Picture} props */
function Offer({ file, url, words }) {
  const files = [file];
  const canShare = navigator.canShare?.({ files });
  const send = () => navigator.share({ files }).catch(() => {});
  return [
    h("img", { class: "shell-picture", src: url, alt: words }),
    !canShare && h("p", { class: "note shell-centred" }, t("how")),
    h(
      "div",
      { class: "actions" },
      h("a", { class: canShare ? "button" : "button primary", href: url, download: file.name }, t("save")),
      canShare && h(Button, { class: "button primary", onPress: send }, t("send")),
    ),
  ];
}

/** @type {(finished: Finished) => Promise<Picture>} */
async function makePicture({ code, number, rules, scene }) {
  // Only the export knows the day on which the game was played.
  const [game, recap] = await Promise.all([api(`tables/${code}/games/${number}`), rules.loadRecap()]);
  const poster = posterOf(game, scene, recap.highlights({ ...scene, seat: null }));
  const blob = await drawPoster(poster);
  const file = new File([blob], `tavolata-${code}-${number}.png`, { type: blob.type });
  const words = [poster.caption, poster.headline, ...poster.rows.map(({ text }) => text)].join(" · ");
  return { file, url: URL.createObjectURL(file), words };
}

/** @type {(game: Omit<Replay, "frames">, scene: Scene, highlights: Highlights) => import("./drawing.js").Poster} */
function posterOf({ game, started, outcome, seats }, scene, { standings, awards, answers }) {
  const day = new Date(started).toLocaleDateString(LANGUAGES[language.value].tag, { dateStyle: "long" });
  const rows = answers.length
    ? answers.map(({ letter, text, note }) => ({ mark: letter, text: text.replace(/^./u, upper), note }))
    : awards.map(({ emoji, title, lines }) => ({ mark: emoji, text: title, note: lines[0] }));
  return {
    caption: `${GAMES[game].title} · ${day}`,
    creatures: castOf(outcome, seats).stars,
    hasCrowns: isCrowned(outcome),
    headline: headlineOf(outcome, seats),
    score: standings.map(({ seat, score }) => unbroken(`${scene.seats[seat].name}: ${score}`)).join(" · "),
    title: t(answers.length ? "final.answers" : "final.awards"),
    rows,
  };
}

const upper = (/** @type {string} */ text) => text.toUpperCase();

const unbroken = (/** @type {string} */ text) => text.replaceAll(" ", "\u00a0");
