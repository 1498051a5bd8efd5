import { translator } from "../../../ui/words.js";

/** The words that only the stage has. */
export const t = translator("games/cracklist/stage");
