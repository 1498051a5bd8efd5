// Written by scripts/build-types from the server's types. Edit those, not this.
export interface Figure { creature: number; parts: Array<"body" | "feet" | "head"> }
export interface Board { stage: "bite" | "give" | "over" | "pick" | "take"; turn: number; holder: number; waiting: Array<number>; resolving: "body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf" | null; helpings: number; spared: number | null; plates: Array<Array<Figure>>; reserve: Array<number>; face_up: Array<"body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf">; wolves: number; shields: Array<number>; hand_sizes: Array<number>; pile: number; discards: number; honoured: number | null; picks: number; fed: Array<Array<number>> }
export interface Bite { type: "bite"; creature: number; parts: Array<"body" | "feet" | "head"> }
export interface Hand { cards: Array<"body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf">; backs: number; bites: Array<Bite>; can_shield: boolean; take_from: Array<number>; give_to: Array<number>; chosen: Array<Bite>; shielded: boolean }
export interface CardPicked { type: "card_picked"; seat: number; holder: number; position: number; card: "body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf"; matched: boolean }
export interface MealCalled { type: "meal_called"; card: "body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf"; helpings: number; spared: number; choosers: Array<number> }
export interface Mouthful { seat: number; creature: number; parts: Array<"body" | "feet" | "head"> }
export interface MealEaten { type: "meal_eaten"; bites: Array<Mouthful>; shielded: Array<number> }
export interface FigureTaken { type: "figure_taken"; seat: number; opponent: number | null; creature: number }
export interface FigureGiven { type: "figure_given"; seat: number; opponent: number; creature: number; from_reserve: boolean }
export interface ActionSkipped { type: "action_skipped"; seat: number; card: "body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf" }
export interface FiguresShared { type: "figures_shared"; creatures: Array<Array<number>>; reserve: Array<number> }
export interface GameEnded { type: "game_ended"; reason: "drawn" | "stopped" | "won"; winners: Array<number> }
export interface Dealt { type: "dealt"; face_up: Array<"body" | "feet" | "give" | "head" | "pause" | "personal" | "shield" | "take" | "vacuum" | "whole" | "wolf"> }
export interface Reshuffled { type: "reshuffled" }
export interface TurnPassed { type: "turn_passed"; seat: number; drew: number }
export type News = CardPicked | MealCalled | MealEaten | FigureTaken | FigureGiven | ActionSkipped | FiguresShared | GameEnded | Dealt | Reshuffled | TurnPassed;
export interface Deck { head: number; feet: number; body: number; whole: number; wolf: number; shield: number; take: number; give: number; pause: number; vacuum: number; personal: number }
export interface Options { split: "quick" | "rulebook" | number | Array<number>; deck: Deck; pick_seconds: number | null; choice_seconds: number | null; family: boolean }
export interface Pick { type: "pick"; position: number }
export interface Shield { type: "shield" }
export interface Take { type: "take"; opponent: number }
export interface Give { type: "give"; opponent: number }
export type Move = Pick | Bite | Shield | Take | Give;
