// The games on offer, in order. Each has a folder here (see contract.d.ts) and "blurb.NAME" among the shell's words.
import { bittenCreatures, letterCards } from "../art/covers.js";

/** `bots` join a game that is started alone. @type {Record<string, {title: string, seats: string, bots: number, cover: () => Element}>} */
export const GAMES = {
  cracklist: { title: "Crack List", seats: "2–8", bots: 2, cover: letterCards },
  gnammotti: { title: "Gnammotti", seats: "2–6", bots: 2, cover: bittenCreatures },
};
