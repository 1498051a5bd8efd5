// The scene of each pair that is no meal, and those of the deal, of an empty plate and of the end.
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Magnet, Picture } from "../pictures.js";
import { Back, Card, Figure } from "../pieces.js";
import { ownerOf } from "../scene.js";
import { effect, say, storyOf } from "../story.js";
import { cardPlace, rem } from "./layout.js";
import { Plate } from "./plates.js";
import { Actor, Backdrop, Box, Crown, Crumbs, Heart, Lid, Mask, Tears } from "./props.js";

/** @import {NewsOf, Scene} from "../types.js" */
/** @import {Act} from "./types.js" */
/** @typedef {{act: Act<NewsOf<"card_picked">>}} Paired */

const t = translator("games/gnammotti/stage");
const words = translator("games/gnammotti");

const WINNING_PLATE = { x: 0, y: 0, width: 28, height: 14.5 };

/** @param {import("../types.js").Card} kind */
const prop = (kind) => h("div", { class: "gns-prop" }, h(Picture, { kind }));

/** @param {Scene} scene */
const everybody = ({ seats }) => seats.map((who) => h(Actor, { who }));

/** @param {{act: Act}} props */
export const Deal = ({ act }) =>
  h(Backdrop, { name: "deal", title: t("cry.deal"), line: words("goal") }, everybody(act.told));

/** @param {Paired} props */
export function Wolf({ act }) {
  const line = words("wolf_waits", { count: act.told.board.helpings });
  return h(Backdrop, { name: "wolf", title: words("cry.wolf"), line }, h("i", { class: "gns-moon" }), prop("wolf"));
}

/** @param {Paired} props */
export function Shield({ act: { item, told } }) {
  const actor = h(Actor, { who: told.seats[item.seat] }, prop("shield"));
  return h(Backdrop, { name: "shield", title: words("tag.shielded"), line: storyOf(told).line }, actor);
}

/** @param {Paired} props */
export function Pause({ act: { item, told } }) {
  const actor = h(Actor, { who: told.seats[item.seat] }, prop("pause"));
  return h(Backdrop, { name: "pause", title: words("cry.pause"), line: storyOf(told).line }, actor);
}

/** @param {Paired} props */
export function Personal({ act: { item, told } }) {
  const actor = h(Actor, { who: ownerOf(told) ?? told.seats[item.seat] }, h(Crown, null));
  return h(
    Backdrop,
    { name: "personal", title: words("cry.personal"), line: effect("personal", ownerOf(told)) },
    actor,
  );
}

/** It sucks up the hands, the face-up cards, any shields and a waiting wolf. @param {Paired} props */
export function Vacuum({ act: { table } }) {
  const { seats, board } = table;
  const { face_up, shields, wolves } = board;
  const held = shields.filter(Boolean).map(() => h(Picture, { kind: "shield" }));
  const litter = [
    ...seats.map(() => h(Back, null)),
    ...face_up.map((kind) => h(Card, { kind, owner: ownerOf(table) })),
    ...held,
    ...(wolves ? [h(Picture, { kind: "wolf" })] : []),
  ];
  const spread = Math.max(face_up.length, 3);
  const flying = litter.map((piece, at) => {
    const style = { "--x": rem(cardPlace(at % spread, spread)), "--at": at / litter.length };
    return h("div", { class: "gns-litter", style }, piece);
  });
  return h(Backdrop, { name: "vacuum", title: words("cry.vacuum"), line: effect("vacuum") }, flying, prop("vacuum"));
}

/** A masked thief pulls the figure across with a magnet. @param {{act: Act<NewsOf<"figure_taken">>}} props */
export function Theft({ act: { item, table, told } }) {
  const { seat, opponent, creature } = item;
  const isBack = !table.board.plates[seat].length;
  const line = [storyOf(told).line, ...(isBack ? [say(told, "returned", seat)] : [])].join(" ");
  return h(
    Backdrop,
    { name: "theft", title: t("cry.take"), line },
    h(Actor, { who: told.seats[seat] }, h(Mask, null), h("div", { class: "gns-prop" }, h(Magnet, null))),
    h("div", { class: "gns-parcel" }, h(Figure, { creature }), h("b", { class: "gns-bubble" }, t("help"))),
    opponent === null ? h(Shelf, { scene: told }) : h(Actor, { who: told.seats[opponent] }, h(Tears, null)),
  );
}

/** The reserve, where it stands in for a seat. @param {{scene: Scene}} props */
function Shelf({ scene: { board } }) {
  const figures = board.reserve.map((creature) => h(Figure, { creature }));
  const name = h("p", { class: "gns-name" }, words("reserve", { count: figures.length }));
  return h("div", { class: "gns-actor" }, h("div", { class: "gns-shelf" }, figures), name);
}

/** A parcel hops across, and the figure jumps out of it. @param {{act: Act<NewsOf<"figure_given">>}} props */
export function Gift({ act: { item, told } }) {
  const bubble = h("b", { class: "gns-bubble" }, t("thanks"));
  return h(
    Backdrop,
    { name: "gift", title: t("cry.give"), line: storyOf(told).line },
    h(Actor, { who: told.seats[item.seat] }),
    h("div", { class: "gns-parcel" }, h(Figure, { creature: item.creature }), h(Box, null), h(Lid, null), bubble),
    h(Actor, { who: told.seats[item.opponent] }, h(Heart, null)),
  );
}

/** A pair that finds nothing to eat, take or give. @param {{act: Act}} props */
export function Nothing({ act: { item, told } }) {
  const { card, line } = storyOf(told);
  const title = item.type === "meal_eaten" ? words("nobody_ate") : line;
  return h(Backdrop, { name: "nothing", title }, card && h(Card, { kind: card, owner: ownerOf(told) }));
}

/** @type {(scene: Scene, seats: readonly number[]) => import("../../../ui/controls.js").Children} */
const mourners = (scene, seats) =>
  seats.map((seat) => h(Actor, { who: scene.seats[seat] }, h(Tears, null), h(Crumbs, null)));

/** @param {{act: Act}} props */
export const Out = ({ act: { told, seats = [] } }) =>
  h(Backdrop, { name: "out", title: t("cry.out"), line: t("way_back") }, mourners(told, seats));

/** @param {{act: Act<NewsOf<"game_ended">>}} props */
export function End({ act: { item, told } }) {
  if (item.reason === "drawn") {
    return h(Backdrop, { name: "out", title: t("cry.drawn"), line: t("final.drawn") }, mourners(told, item.winners));
  }
  const [seat] = item.winners;
  const plate = h(Plate, { scene: told, seat, place: WINNING_PLATE });
  return h(Backdrop, { name: "won", title: t("cry.won") }, h(Actor, { who: told.seats[seat] }, h(Crown, null)), plate);
}
