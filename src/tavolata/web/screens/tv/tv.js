// What only a shared screen fetches.
export { TvLobby } from "./lobby.js";
export { Loudspeaker } from "./loudspeaker.js";
