import { translator } from "../../../kit/words.js";

export const t = translator("games/cracklist/options");

/**
 * Asks the HTTP API about lists. Whatever goes wrong is thrown as an Error whose message a player can read.
 * @type {(lobby: import("./shelf.js").Lobby, path: string, body?: BodyInit) => Promise<Response>}
 */
export async function askForLists(lobby, path, body) {
  let problem;
  try {
    const response = await fetch(`/api/lists${path}`, body === undefined ? {} : { method: "POST", body });
    if (response.ok) return response;
    problem = await response.json();
  } catch {
    throw new Error(t("unreachable"));
  }
  throw new Error(lobby.explain(problem));
}
