// biome-ignore-all lint/suspicious/noExplicitAny: the screens handle every game alike, whatever its types.
// What the screens and a game promise each other. A game is one line in games/registry.js and one folder:
//
//   game.js, game.css, locales/   its `Game`, as the default export, with the styles and words loaded beside it
//   table.js                      the table, drawn from a `Scene`
//   story.js                      from news to words, with no DOM
//   motion.js                     from news to movement and sound
//   stage/                        the shared screen, which only that screen fetches
//   recap.js, options/, rules/    fetched only when they are shown
//
// A game imports from ui/, net/ and art/, never from screens/. Its styles stay in the page, so they must reach only its
// own elements; the classes of screens/ start with "shell-". Its words must hold these keys:
//
//   "starter"       who plays first, as a label: "The youngest"
//   "honoured"      only if the game has a guest of honour: the label for choosing them
//   "error.CODE"    one for each refusal of its own, with the error's `detail` as values
import type { LanguageCode } from "../locales/languages.js";
import type { Drafted, HandView, Message, Outcome, RoomView, SeatView, WaitView } from "../types/table.js";
import type { ComponentType } from "../vendor/preact.js";

export interface Game<Board = any, Hand = any, News = any, Move = any> {
  /**
   * One game, from the deal to its end. It is stretched over all the room under the bar, and scrolls if it is taller.
   * Its parent is a size container named `table`, so `@container table (…)`, `cqw` and `cqh` work. While a phone's
   * keyboard is up, that room is what is left above it, and `html` has `data-keyboard`. On a shared screen 1rem grows
   * with the display. The game screen owns `main` and `h1`, the pause, the curtain, the sounds of a turn and of a
   * countdown, and guards taps whenever this device is asked something new. A table that asks in several steps guards
   * those itself, with `useTapGuard`.
   */
  Table: ComponentType<{ scene: Scene<Board, Hand, News>; actions: Actions<Move> }>;

  /**
   * The same game on a shared screen, seen from across the room, with `useActs`. It fills the display, at least 66 by 37
   * rem, and never scrolls. The menu lies over its top left corner, 3 rem square, and the invitation over its top right,
   * 8 rem square. No text is under 0.8 rem, and its styles must work on Chromium 87.
   */
  loadStage(): Promise<ComponentType<{ scene: Scene<Board, Hand, News>; actions: Actions<Move> }>>;

  /** The host's form, behind "More options", but for its `Upfront` part. Headings start at h3. */
  loadOptions(): Promise<ComponentType<{ lobby: Lobby }> & { Upfront?: ComponentType<{ lobby: Lobby }> }>;

  /** How to play, shown in a sheet. Headings start at h3. */
  loadRules(): Promise<ComponentType>;

  /** What is worth remembering of a game that has ended, stopped ones included. */
  loadRecap(): Promise<{
    /** For phones, the shared screen and the picture alike. */
    highlights(scene: Scene<Board, Hand, News>): Highlights;
    /** What only phones show, after the standings. Headings start at h2. */
    Extra: ComponentType<{ scene: Scene<Board, Hand, News>; actions: Pick<Actions, "applaud"> }>;
  }>;

  /**
   * Only for a game whose hands are secret: whether this seat must see its cards to make the decision that it owes.
   * Where several seats share a device, a curtain then covers the foot of the table, which is `concealed`, until that
   * player has the device.
   */
  needsHand?(scene: Scene<Board, Hand, News>): boolean;

  /** Called once on the device that has opened a table, when this game is first chosen there. */
  restoreSaved?(lobby: Lobby): Promise<void>;

  /** A change of options that would suit this table. The lobby offers it to the host, who is free to ignore it. */
  advise?(room: RoomView): { text: string; label: string; request: Request } | null;

  /** The host may end a round, as well as the game. */
  hasRounds?: boolean;

  /** The game is played with words, so the lobby asks for their language. */
  hasWords?: boolean;
}

/** In the player's words, and the best first: where room is short, the last are left out. */
export interface Highlights {
  standings: { seat: number; score: string; note?: string }[];
  awards: Award[];
  answers: { letter: string; text: string; note: string }[];
}

export interface Award {
  emoji: string;
  title: string;
  /** Who has won it, and any runners-up. */
  lines: string[];
}

/** One update of a game, with the table as it left it. A step without news marks a gap: this device missed something. */
export interface Step<Board = any, News = any> {
  /** It grows from step to step. */
  id: number;
  news: News[];
  board: Board;
  hands: HandView[];
  /** The seats for which this step's move was made, because their clock ran out. */
  timed_out: number[];
  decision: number | null;
}

export interface Scene<Board = any, Hand = any, News = any> {
  /** Tells this game from every other, as the scope of a draft. */
  id: string;
  /** It changes between "player" and "spectator" if the host seats or unseats somebody. */
  mode: "player" | "spectator" | "screen" | "replay";
  /** In the order of play, with short names. Once the game is over they are those who played it, whoever sits there now. */
  seats: SeatView[];
  board: Board;
  /**
   * What has just happened, for sound and motion: an effect that depends on this array runs once for each update. It is
   * empty after a reconnect, and after a jump in a replay.
   */
  news: News[];
  /** The latest steps, oldest first, from which the story is told. They outlast a reload and a jump in a replay. */
  history: Step<Board, News>[];
  /** Null once the game is over. In a replay it has no clock, and its `kind` is empty. */
  wait: Wait | null;
  outcome: Outcome | null;
  /** The ids of the people on this device, whether they play or watch. */
  people: number[];
  /** The seat that this device is playing now. Where several share it, it is one that owes an answer. */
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
  /** What teammates are typing. */
  drafts: (Drafted & { name: string })[];
  paused: boolean;
  /** The language of the table's words, which need not be the screen's. */
  language: LanguageCode;
  /** Null in a replay. */
  room: RoomView | null;
}

export interface Wait extends WaitView {
  /** The `performance.now()` at which `left_ms` was true. */
  at: number;
}

export interface Actions<Move = any> {
  /**
   * Plays for the seat and the decision of the scene that came with these actions. Resolves, after the update that it
   * caused, to whether it was accepted, and never rejects. The player is told why a move was refused, unless it merely
   * came too late. `seat` names one of the scene's `beside` instead. A refusal for which `shows` returns true is
   * left for the game to show.
   */
  move(move: Move, seat?: number, shows?: (refusal: Refusal) => boolean): Promise<boolean>;
  /**
   * Shows teammates what is being typed, and tells the server which `move` to try if time runs out; null is none. Call it
   * at every key: it is thinned out, and dropped if it is of use to nobody.
   */
  draft(text: string, card?: string | null, move?: Move | null): void;
  /** For one of the scene's `people`, and the answer of this number. */
  applaud(person: number, answer: number): Promise<unknown>;
  /** Shows a tip, once on each device for each `id`, until the decision is over. Only players get them. */
  hint(id: string, text: string): void;
  /** News is being acted out: the final screen, and a replay's next step, wait for it, for a few seconds at most. */
  waitFor(motion: Promise<unknown>): void;
}

type WithoutId<Each> = Each extends { id: string } ? Omit<Each, "id"> : never;
export type Request = WithoutId<Message>;

export interface Refusal {
  code: string;
  /** In the player's language. */
  text: string;
}

export interface Lobby {
  /** A game's options are `room.options[NAME]`. */
  room: RoomView;
  /** This device's, for the routes that only the host may ask. */
  token: string | null;
  /** Resolves to null once the request is done, or to the refusal, which has been shown already unless `quiet`. */
  ask(request: Request, options?: { quiet?: boolean | ((refusal: Refusal) => boolean) }): Promise<Refusal | null>;
  /** The player's words for an error of the HTTP API or for `room.problem`. */
  explain(error: { code: string; message?: string; detail?: Record<string, string | number> }): string;
}
