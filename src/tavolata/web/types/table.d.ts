// Written by scripts/build-types from the server's types. Edit those, not this.
export interface Welcome { type: "welcome"; token: string; build: string }
export interface HandView { seat: number; hand: any }
export interface WaitView { decision: number; kind: string; seats: Array<number>; left_ms: number | null; total_ms: number | null; countdown_ms: number; running: boolean }
export interface Outcome { reason: "drawn" | "stopped" | "won"; winners: Array<number>; turns: number }
export interface Member { id: number; name: string; avatar: [number, number, number] }
export interface Player { name: string; avatar: [number, number, number]; bot: "easy" | "hard" | "normal" | "random" | null; people: Array<Member> }
export interface GameView { name: string; number: number; news: any; board: any; hands: Array<HandView>; wait: WaitView | null; outcome: Outcome | null; players: Array<Player> | null; timed_out: Array<number> }
export interface PersonView { id: number; name: string; avatar: [number, number, number]; plays: boolean; present: boolean; wins: number }
export interface SeatView { id: number; name: string; avatar: [number, number, number]; people: Array<number>; bot: "easy" | "hard" | "normal" | "random" | null; present: boolean; wins: number; offer_bot: boolean; pace: "child" | "normal" | "relaxed" }
export interface ListSummary { title: string; answers: number }
export interface ClaimView { id: number; person: number }
export interface ScreenView { id: number; present: boolean; sound?: boolean; voice?: boolean }
export interface ScreenRequest { id: number }
export interface Score { name: string; avatar: [number, number, number]; people: Array<number>; bot: "easy" | "hard" | "normal" | "random" | null; wins: number; left: boolean }
export interface Problem { code: string; message: string; detail: Record<string, string | number> }
export interface RoomView { code: string; phase: "lobby" | "over" | "playing"; game: string; max_seats: number; language: "en" | "it"; host: number | null; people: Array<PersonView>; seats: Array<SeatView>; teams: boolean; starter: number | null; honoured: number | null; locked: boolean; paused: "host" | "idle" | null; paused_by: string | null; options: Record<string, any>; lists: Array<ListSummary>; claims: Array<ClaimView>; screens: Array<ScreenView>; screen_requests: Array<ScreenRequest>; scores: Array<Score>; games: number; problem: Problem | null; clock: "fast" | "normal" | "off" | "slow" }
export interface VotedWord { language: "en" | "it"; list: string; text: string }
export interface You { people: Array<number>; host: boolean; screen: boolean; claim: number | null; stand_in: boolean; return_code: string | null; voted: Array<VotedWord> }
export interface Update { type: "update"; seq: number; game: GameView | null; ack?: string | null; room?: RoomView | null; you?: You | null }
export interface Error { type: "error"; code: string; message: string; detail: Record<string, string | number>; id?: string | null }
export interface Stalled { type: "stalled" }
export interface Pong { type: "pong" }
export interface Reaction { type: "reaction"; person: number; emoji: "❤️" | "👏" | "😂" | "😈" | "😱" | "🤔" }
export interface BotReaction { type: "bot_reaction"; seat: number; emoji: "❤️" | "👏" | "😂" | "😈" | "😱" | "🤔" }
export interface Drafted { type: "drafted"; person: number; text: string; card: string | null }
export type Notice = Welcome | Update | Error | Stalled | Pong | Reaction | BotReaction | Drafted;
export interface Invitation { code: string; url: string; reachable: boolean; token?: string | null; own_machine?: boolean; sharing?: "missing" | "offline" | "on" | "starting" | "stopped" | null }
export interface Adapter { address: string; name: string }
export interface GameInfo { name: string; min_seats: number; max_seats: number; options: any }
export interface Frame { seconds: number; news: Array<any>; board: any; hands: Array<HandView>; awaited: Array<number>; timed_out: Array<number> }
export interface Replay { game: string; language: "en" | "it"; started: string; seats: Array<Player>; outcome: Outcome; frames: Array<Frame> }
export interface ListInfo { id: string; title: string; level: "easy" | "hard" | "medium"; kind: "closed" | "form" | "open" | "subjective"; emoji: string; packs: Array<"children" | "experts" | "family" | "learners"> }
export interface Hello { type: "hello"; token?: string | null }
export interface Ping { type: "ping" }
export interface React { type: "react"; person: number; emoji: "❤️" | "👏" | "😂" | "😈" | "😱" | "🤔" }
export interface Draft { type: "draft"; person: number; text: string; card?: string | null; decision?: number | null; move?: any }
export interface Curtain { type: "curtain"; decision: number; lifted: boolean }
export interface Loudspeaker { type: "loudspeaker"; sound: boolean; voice: boolean }
export interface Join { type: "join"; id: string; name: string; avatar?: [number, number, number] | null; spectate?: boolean }
export interface Watch { type: "watch"; id: string }
export interface RemoveScreen { type: "remove_screen"; id: string; screen: number }
export interface Edit { type: "edit"; id: string; person: number; name?: string | null; avatar?: [number, number, number] | null }
export interface Remove { type: "remove"; id: string; person: number }
export interface Claim { type: "claim"; id: string; person: number; code?: string | null }
export interface Settle { type: "settle"; id: string; claim: number; approve: boolean }
export interface Place { type: "place"; id: string; person: number; seat: number | "new" | null }
export interface Order { type: "order"; id: string; seats: Array<number> }
export interface Teams { type: "teams"; id: string; count: number | null }
export interface AddBot { type: "add_bot"; id: string; level?: "easy" | "hard" | "normal" | "random" }
export interface SetBot { type: "set_bot"; id: string; seat: number; level: "easy" | "hard" | "normal" | "random" | null }
export interface SetPace { type: "set_pace"; id: string; seat: number; pace: "child" | "normal" | "relaxed" }
export interface SetClock { type: "set_clock"; id: string; speed: "fast" | "normal" | "off" | "slow" }
export interface Configure { type: "configure"; id: string; game?: string; language?: "en" | "it"; starter?: number | null; honoured?: number | null; locked?: boolean }
export interface SetOptions { type: "set_options"; id: string; game: string; options: any }
export interface OwnList { title: string; answers?: Array<string> }
export interface SetLists { type: "set_lists"; id: string; lists: Array<OwnList> }
export interface SetWords { type: "set_words"; id: string; words: Array<VotedWord> }
export interface PassHost { type: "pass_host"; id: string; person: number }
export interface Start { type: "start"; id: string }
export interface Lobby { type: "lobby"; id: string }
export interface Pause { type: "pause"; id: string }
export interface Resume { type: "resume"; id: string }
export interface End { type: "end"; id: string; what: "game" | "round" }
export interface Move { type: "move"; id: string; seat: number; decision: number; move: any }
export interface Applaud { type: "applaud"; id: string; person: number; game: number; answer: number }
export type Message = Hello | Ping | React | Draft | Curtain | Loudspeaker | Join | Watch | RemoveScreen | Edit | Remove | Claim | Settle | Place | Order | Teams | AddBot | SetBot | SetPace | SetClock | Configure | SetOptions | SetLists | SetWords | PassHost | Start | Lobby | Pause | Resume | End | Move | Applaud;
