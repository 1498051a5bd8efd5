import { translator } from "../../ui/words.js";

export const t = translator("screens/box");
