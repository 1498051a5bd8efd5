import type { Timed } from "../../../ui/acts.js";
import type { sound } from "../../../ui/effects.js";
import type { Figure, News, Part, Scene } from "../types.js";

type PairKind = "wolf" | "shield" | "pause" | "personal" | "vacuum";

export interface Act<Item = News> extends Timed {
  kind: "deal" | "pick" | PairKind | "meal" | "theft" | "gift" | "nothing" | "out" | "end";
  item: Item;
  /** What lies on the table meanwhile. It gives away nothing that this act, or a later one, is to show. */
  table: Scene;
  /** The scene whose story ends with this act's item. */
  told: Scene;
  /** Each with the share of the act after which it is heard. */
  sounds: [number, Parameters<typeof sound>[0]][];
  voice?: { at: number; text: string };
  /** Those who are out. */
  seats?: number[];
}

/** One seat's part in a meal. */
export interface Serving {
  seat: number;
  isShielded: boolean;
  figures: (Figure & { left: Part[]; eaten: Part[] })[];
}
