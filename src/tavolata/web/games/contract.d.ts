// biome-ignore-all lint/suspicious/noExplicitAny: the shell handles every game alike, whatever its types.
// What the shell and a game promise each other. A game is one line in games/registry.js and one folder:
//
//   games/NAME/game.js                  its default export is a `Game`
//   games/NAME/game.css                 loaded with it; `loadStyle` fetches any other sheet
//   games/NAME/locales/{it,en}.json     loaded with it, and read with `translator("games/NAME")`
//
// A game imports from kit/ and art/, never from shell/. Its styles stay in the page, so they must reach only its own
// elements; the shell's classes start with "shell-". Its words must hold these keys:
//
//   "starter"       who plays first, as a label: "The youngest"
//   "honoured"      only if the game has a guest of honour: the label for choosing them
//   "error.CODE"    one for each refusal of its own, with the error's `detail` as values
//
// The shell builds everything anew when the language changes, so call `t` in functions, never while a module loads.
import type { Drafted, Message, Outcome, RoomView, SeatView, WaitView } from "../types/table.js";

export interface Game<Board = any, Hand = any, News = any, Move = any> {
  /** The table of one game, from the deal to its end. A rematch gets a new one. */
  createTable(shell: Shell<Move>): Table<Board, Hand, News>;

  /** The host's options, which the shell shows in a sheet. Import their code here, so that only hosts fetch it. */
  createOptions(lobby: Lobby): Panel | Promise<Panel>;

  /** How to play. The shell shows it in a sheet under an h2, so headings start at h3. */
  createRules(): Node | Promise<Node>;

  /** What is worth remembering of a game that has ended, stopped ones included. Headings start at h2. */
  createRecap(scene: Scene<Board, Hand, News>): Node | null | Promise<Node | null>;

  /**
   * Only for a game whose hands are secret: whether this seat must see its cards to make the decision that it owes.
   * Where several seats share a device, the shell then draws a curtain over the foot of the table, which is
   * `concealed`, until that player has the device.
   */
  needsHand?(scene: Scene<Board, Hand, News>): boolean;

  /** Called once on the device that has opened a table, when this game is first chosen there: restore saved lists. */
  furnish?(lobby: Lobby): void | Promise<void>;

  /** A change of options that would suit this table. The lobby offers it to the host, who is free to ignore it. */
  advise?(room: RoomView): { text: string; label: string; request: Request } | null;

  /** The host may end a round, as well as the game. */
  hasRounds?: boolean;

  /** The game is played with words, so the lobby asks for their language. */
  hasWords?: boolean;
}

/**
 * It is stretched over all the room under the shell's bar, and scrolls if it is taller. Its parent is a size container
 * named `table`, so `@container table (…)`, `cqw` and `cqh` work. While a phone's keyboard is up, that room is what is
 * left above it, and `html` has `data-keyboard`. On a shared screen 1rem grows with the display. The shell owns the
 * page's `main` and `h1`, the pause, curtain and final screens, reactions, and the sounds of a turn and a countdown.
 */
export interface Table<Board = any, Hand = any, News = any> extends HTMLElement {
  /**
   * Called once the element is in the page, and at every change after that, without waiting for the last call. Return a
   * promise while `news` is still being shown: the final screen waits for it, for a few seconds at most.
   */
  update(scene: Scene<Board, Hand, News>): void | Promise<void>;

  /** A teammate is typing. */
  drafted?(draft: Drafted & { name: string }): void;
}

export interface Scene<Board = any, Hand = any, News = any> {
  /** It changes between "player" and "spectator" if the host seats or unseats somebody. */
  mode: "player" | "spectator" | "screen" | "replay";
  /** In the order of play: the board's seat 0 is `seats[0]`. */
  seats: SeatView[];
  board: Board;
  /** What has just happened, given once. Empty after a reconnect, and after a jump in a replay. */
  news: News[];
  /** Null once the game is over. In a replay it has no clock, and its `kind` is empty. */
  wait: Wait | null;
  outcome: Outcome | null;
  /** The seat that this device is playing now. Where several share it, the shell picks one that owes an answer. */
  seat: number | null;
  /** That seat's hand. It stays while a bot stands in (`seats[seat].bot`), but moves are then refused. */
  hand: Hand | null;
  /** Others are looking at this device: offer what `hand` allows, but do not show its cards. */
  concealed: boolean;
  /** Several seats play on this device, so call players by name rather than "you". */
  shared: boolean;
  /** The other seats that people play on this device, for a move that any of them may make out of turn. */
  beside: { seat: number; hand: Hand }[];
  /** Every seat's hand in a replay, and otherwise empty. */
  hands: Hand[];
  paused: boolean;
  /** The language of the table's words, which need not be the screen's. */
  language: "it" | "en";
  /** Null in a replay. */
  room: RoomView | null;
}

export interface Wait extends WaitView {
  /** The `performance.now()` at which `left_ms` was true. */
  at: number;
}

export interface Shell<Move = any> {
  /**
   * Plays for the scene's seat and decision. Resolves, after the update that it caused, to whether it was accepted,
   * and never rejects. The shell says why a move was refused, unless it merely came too late. `seat` names
   * one of the scene's `beside` instead.
   */
  move(move: Move, seat?: number): Promise<boolean>;
  /** Shows teammates what is being typed. Call it at every key: the shell thins it out, and drops it if there are none. */
  draft(text: string, card?: string | null): void;
  /** Shows a tip, once on each device for each `id`, until the decision is over. Only players get them. */
  hint(id: string, text: string): void;
  /** Tells screen readers. The shell announces only "your turn" and the end of the game. */
  announce(text: string): void;
}

type WithoutId<Each> = Each extends { id: string } ? Omit<Each, "id"> : never;
export type Request = WithoutId<Message>;

export interface Refusal {
  code: string;
  /** In the player's language. */
  text: string;
}

export interface Lobby {
  /** Always the latest. A game's options are `room.options[NAME]`. */
  readonly room: RoomView;
  /**
   * Sends `set_options`, `set_lists` or any other request. Resolves to null once it is done, or to the refusal, which
   * the shell has already shown unless `quiet`.
   */
  ask(request: Request, options?: { quiet?: boolean }): Promise<Refusal | null>;
  /** The player's words for an error of the HTTP API or for `room.problem`, from the game's words or the shell's. */
  explain(error: { code: string; message?: string; detail?: Record<string, string | number> }): string;
}

/** Headings start at h3. The shell shows `room.problem` under it. */
export interface Panel extends HTMLElement {
  /** Called once the element is in the page, whenever the room changes, and after a refusal. */
  update(room: RoomView): void;
}
