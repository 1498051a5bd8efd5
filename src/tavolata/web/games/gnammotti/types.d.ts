import type { Board, Figure, Hand, Move, News } from "../../types/gnammotti.js";
import type * as contract from "../contract.js";

export type { Bite, Board, Figure, Hand, Mouthful, Move, News, Options } from "../../types/gnammotti.js";
export type Scene = contract.Scene<Board, Hand, News>;
export type Actions = contract.Actions<Move>;
export type Card = Board["face_up"][number];
export type Part = Figure["parts"][number];
export type Owner = { name: string; avatar: readonly number[] } | undefined;
export type Play = (move: Move) => unknown;
export type NewsOf<Type> = Extract<News, { type: Type }>;

/** A pair that makes people eat. */
export interface Meal {
  card: Card;
  helpings: number;
  spared: number | null;
  picker: number;
}

export interface Story {
  /** The last card that was picked. */
  card: Card | null;
  picker: number;
  isPair: boolean;
  meal: Meal | null;
  headline: string;
  line: string;
  /** What last happened to this player, and why. Bots are quick, so it stays until the player's own next pick. */
  note: string;
  /** That this device's move at this card was made for it, because its clock ran out. */
  late: string;
  /** By seat, what the last card did there. */
  tags: string[];
  /** What each step of the history told, the latest first. It is empty for a step with nothing to tell. */
  told: string[];
}
