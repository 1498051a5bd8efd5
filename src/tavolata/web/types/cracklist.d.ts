// Written by scripts/build-types from the server's types. Edit those, not this.
export interface Topic { id: string; title: string; level: "easy" | "hard" | "medium" | "own"; emoji: string }
export interface Choosing { type: "choosing"; seat: number; offer: Array<Topic>; why: "crack" | "round" | "stuck"; then: number }
export interface Turn { type: "turn"; seat: number; clock: "counting" | "overdue" | "running" }
export interface Claim { seat: number; card: string; letter: string; text: string; canonical: string; verdict: "invalid" | "unknown" | "valid"; reason: string; known_as?: string; masked?: boolean }
export interface Window { type: "window"; claim: Claim; jury: Array<number>; waiting: Array<number> }
export interface Voting { type: "voting"; claim: Claim; waiting: Array<number>; challengers: Array<number>; votes: Array<[number, "abstain" | "no" | "yes"]> }
export interface Appealing { type: "appealing"; claim: Claim; jury: Array<number> }
export interface Keeping { type: "keeping"; claim: Claim; left: number | null }
export interface Penalising { type: "penalising"; seat: number; count: number }
export interface Interval { type: "interval"; winner: number | null; waiting: Array<number> }
export interface Over { type: "over"; reason: "drawn" | "stopped" | "won"; winners: Array<number> }
export interface Said { seat: number; letter: string; text: string; canonical: string; number: number; applause: number; masked: boolean }
export interface Given { number: number; seat: number; letter: string; text: string; list: string; kept: boolean; fans: Array<number>; masked: boolean }
export interface Recap { gems: Array<Given>; dealt: Array<Array<number>>; kept: Array<number>; funniest: Given | null }
export interface Gift { round: number; giver: number; winner: number }
export interface Board { stage: Choosing | Turn | Window | Voting | Appealing | Keeping | Penalising | Interval | Over; round: number; rounds: number; wins: Array<number>; playing: Array<number>; direction: number; counts: Array<number>; pile: number; top: string | null; topic: Topic | null; said: Array<Said>; stuck: Array<number>; penalties: string; aloud: boolean; recap: Recap | null; dropping: Array<number>; gifts: Array<Gift>; latest: Given | null }
export interface Trade { gave: string; got: string }
export interface Suggestion { letter: string; text: string }
export interface CouldSay { topic: Topic; answers: Array<Suggestion> }
export interface Hand { cards: Array<string>; can: Array<"accept" | "appeal" | "call_count" | "challenge" | "choose" | "keep" | "pass" | "penalise" | "play" | "ready" | "vote">; playable: Array<string>; trade: Trade | null; hint: Suggestion | null; could_say: CouldSay | null }
export interface ListsOffered { type: "lists_offered"; seat: number; why: "crack" | "round" | "stuck"; then: number }
export interface ListChosen { type: "list_chosen"; seat: number; topic: Topic }
export interface TurnBegan { type: "turn_began"; seat: number }
export interface TimeRanOut { type: "time_ran_out"; seat: number }
export interface CountCalled { type: "count_called"; seat: number; by: number }
export interface WindowOpened { type: "window_opened"; claim: Claim; jury: Array<number> }
export interface AppealOffered { type: "appeal_offered"; claim: Claim; jury: Array<number> }
export interface VoteCalled { type: "vote_called"; claim: Claim; jury: Array<number> }
export interface KeepOffered { type: "keep_offered"; claim: Claim; left?: number | null }
export interface Accepted { type: "accepted"; seat: number }
export interface Challenged { type: "challenged"; seat: number }
export interface Appealed { type: "appealed"; seat: number }
export interface Voted { type: "voted"; seat: number; ballot: "abstain" | "no" | "yes" }
export interface VoteClosed { type: "vote_closed"; list_id: string; text: string; yes: number; no: number; stands: boolean; masked?: boolean }
export interface AnswerStood { type: "answer_stood"; claim: Claim; how: "kept" | "referee" | "unchallenged" | "vote" }
export interface Failed { type: "failed"; seat: number; why: string; claim: Claim | null }
export interface Drew { type: "drew"; seat: number; count: number; by: number | null }
export interface PenaltyOwed { type: "penalty_owed"; seat: number; count: number }
export interface ActionPlayed { type: "action_played"; seat: number; card: string }
export interface Skipped { type: "skipped"; seat: number }
export interface HandsSwapped { type: "hands_swapped"; seat: number; opponent: number }
export interface DropWished { type: "drop_wished"; seat: number; agrees: boolean }
export interface ListDropped { type: "list_dropped"; agreed: boolean }
export interface RoundEnded { type: "round_ended"; winner: number | null }
export interface Readied { type: "readied"; seat: number }
export interface MatchEnded { type: "match_ended"; reason: "drawn" | "stopped" | "won"; winners: Array<number> }
export interface Repaced { type: "repaced"; paces: Array<"child" | "normal" | "relaxed"> }
export interface Applauded { type: "applauded"; answer: number; seat: number; person: number; count: number }
export interface RoundBegan { type: "round_began"; playing: Array<number> }
export interface Reshuffled { type: "reshuffled" }
export interface OneCardSwapped { type: "one_card_swapped"; seat: number; opponent: number }
export interface Hinted { type: "hinted"; seat: number }
export type News = ListsOffered | ListChosen | TurnBegan | TimeRanOut | CountCalled | WindowOpened | AppealOffered | VoteCalled | KeepOffered | Accepted | Challenged | Appealed | Voted | VoteClosed | AnswerStood | Failed | Drew | PenaltyOwed | ActionPlayed | Skipped | HandsSwapped | DropWished | ListDropped | RoundEnded | Readied | MatchEnded | Repaced | Applauded | RoundBegan | Reshuffled | OneCardSwapped | Hinted;
export interface Options { seconds: number | null; countdown: "automatic" | "called"; window: "always" | "unknown"; aloud: boolean; jokers: boolean; rounds: 1 | 3; levels: Array<"easy" | "hard" | "medium">; left_out: Array<string>; cards: Record<string, number> | null; penalties: Record<string, number> | null; call_bluffs: boolean; keeps: number | null; family: boolean }
export interface Choose { type: "choose"; index: number }
export interface Answer { type: "answer"; card?: string; text?: string; letter?: string }
export interface Pass { type: "pass" }
export interface Discard { type: "discard"; card: "CRACK" | "REVERSE" | "STOP" }
export interface Swap { type: "swap"; opponent: number; give?: string | null }
export interface Penalise { type: "penalise"; targets: Array<number> }
export interface CallCount { type: "call_count" }
export interface Accept { type: "accept" }
export interface Challenge { type: "challenge" }
export interface Vote { type: "vote"; ballot: "abstain" | "no" | "yes" }
export interface Appeal { type: "appeal" }
export interface Keep { type: "keep" }
export interface Ready { type: "ready" }
export interface DropList { type: "drop_list"; agree?: boolean }
export interface Hint { type: "hint"; card?: string }
export type Move = Choose | Answer | Pass | Discard | Swap | Penalise | CallCount | Accept | Challenge | Vote | Appeal | Keep | Ready | DropList | Hint;
