import { creature, NAMES } from "../../art/creatures.js";
import { h } from "../../kit/dom.js";
import { language, listed, translator } from "../../kit/words.js";

/** @import {Bite, Figure, Part} from "./types.js" */

const t = translator("games/gnammotti");

/** @type {Part[]} */
export const PARTS = ["head", "body", "feet"];

/** @param {number} number */
export const nameOf = (number) => NAMES[language][number];

/** @param {Part[]} parts */
export const partsNamed = (parts) =>
  parts.length === PARTS.length ? t("intact") : listed(parts.map((part) => t(`part.${part}`)));

/** @param {Figure[]} plate */
export const piecesOn = (plate) => plate.reduce((sum, { parts }) => sum + parts.length, 0);

/** It changes when the figure is bitten. @param {Figure} figure */
export const keyOf = ({ creature, parts }) => `${creature} ${parts}`;

/** What is left of a figure, `--figure` wide. @param {Figure} figure */
export function figure({ creature: number, parts }) {
  const label = `${nameOf(number)}: ${partsNamed(parts)}`;
  return h(
    "span",
    { class: "gn-figure", "data-creature": number, role: "img", "aria-label": label, title: label },
    creature([number, number, number], { missing: PARTS.filter((part) => !parts.includes(part)) }),
  );
}

/** A plate as its owner sees it while their bites are still a secret. @type {(plate: Figure[], bites: Bite[]) => Figure[]} */
export function bitten(plate, bites) {
  return plate
    .map(({ creature, parts }) => {
      const gone = bites.flatMap((bite) => (bite.creature === creature ? bite.parts : []));
      return { creature, parts: parts.filter((part) => !gone.includes(part)) };
    })
    .filter(({ parts }) => parts.length);
}

/** Sizes a tray's figures to fit it, on up to three rows. @param {number} count */
export const fitting = (count) => ({
  "--count": count || 1,
  "--half": Math.ceil(count / 2) || 1,
  "--third": Math.ceil(count / 3) || 1,
});
