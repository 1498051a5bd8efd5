// The game's cards on a screen that has no table.
import { loadFolder, loadStyle, loadWords } from "../../../ui/loading.js";

/** A screen, once its folder's words and styles have come, and the game's. @type {<Screen>(folder: string, screen: Screen) => Promise<Screen>} */
export async function withCards(folder, screen) {
  const game = [loadStyle("games/cracklist/game.css"), loadWords("games/cracklist")];
  await Promise.all([...game, loadFolder(folder, Promise.resolve())]);
  return screen;
}
