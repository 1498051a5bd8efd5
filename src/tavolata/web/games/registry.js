// The games on offer, in order. `bots` is how many join a game that is started alone.
// Each has a folder here (see contract.d.ts), a picture in art/cover-NAME.svg, and "blurb.NAME" in locales/.

/** @type {Record<string, {title: string, seats: string, bots: number}>} */
export const GAMES = {
  cracklist: { title: "Crack List", seats: "2–8", bots: 2 },
  gnammotti: { title: "Gnammotti", seats: "2–6", bots: 2 },
};
