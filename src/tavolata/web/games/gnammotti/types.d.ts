import type { Board, Figure, Hand, Move, News } from "../../types/gnammotti.js";
import type * as contract from "../contract.js";

export type { Bite, Figure, Mouthful, Move, News, Options } from "../../types/gnammotti.js";
export type Scene = contract.Scene<Board, Hand, News>;
export type Shell = contract.Shell<Move>;
export type Card = Board["face_up"][number];
export type Part = Figure["parts"][number];
export type Owner = { name: string; avatar: readonly number[] } | undefined;
