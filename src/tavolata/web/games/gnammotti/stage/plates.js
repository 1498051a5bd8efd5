// Everybody's plates, as large as their number allows.
import { flags, Icon } from "../../../ui/controls.js";
import { SeatChip } from "../../../ui/seat.js";
import { translator } from "../../../ui/words.js";
import { h } from "../../../vendor/preact.js";
import { Figure } from "../pieces.js";
import { Shields } from "../plate.js";
import { piecesOn } from "../scene.js";
import { fitFigures, platePlaces, rem } from "./layout.js";
import { Crumbs } from "./props.js";

/** @import {Scene} from "../types.js" */
/** @import {Box} from "./layout.js" */

const words = translator("games/gnammotti");

/** What a plate's rim and its owner's name take from the room for figures, in rem. */
const [RIM, NAME] = [3, 2.5];

/** `tags` say what the last card did at each seat. @param {{scene: Scene, tags: string[]}} props */
export function Plates({ scene, tags }) {
  const plates = platePlaces(scene.seats.length).map((place, seat) => {
    const isActive = scene.board.waiting.includes(seat);
    const doing = words(scene.board.stage === "pick" ? "tag.picking" : "tag.choosing");
    return h(Plate, { key: seat, scene, seat, place, isActive, tag: isActive ? doing : tags[seat] });
  });
  return h("div", { class: "gns-middle gns-plates" }, plates);
}

/** @param {{scene: Scene, seat: number, place: Box, isActive?: boolean, tag?: string}} props */
export function Plate({ scene: { board, seats }, seat, place, isActive, tag }) {
  const who = seats[seat];
  const figures = board.plates[seat];
  const { size, columns } = fitFigures(figures.length, place.width - RIM, place.height - NAME);
  const box = { left: rem(place.x), top: rem(place.y), width: rem(place.width), height: rem(place.height) };
  const count = figures.length ? words("pieces", { count: piecesOn(figures) }) : words("crumbs");
  return h(
    "div",
    {
      class: "gns-plate",
      role: "group",
      "aria-label": who.name,
      "data-seat": seat,
      style: { ...box, "--figure": rem(size), "--columns": columns },
      ...flags({ active: isActive, out: !figures.length }),
    },
    h("div", { class: "gns-figures" }, figures.length ? figures.map(standing) : h(Crumbs, null)),
    h(
      "p",
      { class: "gns-name" },
      h(SeatChip, { who }),
      who.wins > 0 && h(Wins, who),
      h("span", { class: "gns-count" }, count),
    ),
    board.shields[seat] > 0 && h(Shields, { count: board.shields[seat] }),
    tag ? h("b", { key: tag, class: "gns-tag" }, tag) : null,
  );
}

/** @param {{wins: number}} props */
function Wins({ wins }) {
  const label = `${words("final.score")}: ${wins}`;
  return h("span", { class: "gns-count", role: "img", "aria-label": label }, h(Icon, { icon: "crown" }), wins);
}

/** A figure rests on its lowest part. @param {import("../types.js").Figure} figure */
const standing = ({ creature, parts }) =>
  h(Figure, { key: creature, creature, parts, "data-lowest": parts[parts.length - 1] });
