// The parts of the API's answers that the game screens read. /api/v1/openapi.json describes them in full.

import type { WordScore } from "../speech/feedback.js";
import type { Step as Working } from "../ui/arithmetic.js";

export interface Campaign {
  id: number;
  name: string;
  turn: number;
  deck: string;
  deck_lang: string;
  lang: string;
  view: View;
}

export interface Save {
  id: number;
  name: string;
  profile: number;
  played_at: number;
  mode: Mode;
  chapter: string;
  finished: boolean;
  heroes: (Recruit & { level: number })[];
}

export interface SetupOptions {
  classes: { description: string; hero: Hero }[];
  max_heroes: number;
  map: string | null;
}

/** The answer to a turn. */
export interface Reply {
  campaign: Campaign;
  events: GameEvent[];
  assessment?: { score: number; words: WordScore[] };
  correction?: string;
  narrated?: boolean;
}

export type Mode = { type: "campaign" | "quick_skirmish" | "quick_duel" };
export type Recruit = { name: string; class: string };
export type Choice = { type: string; [field: string]: unknown };
export type Step = { label: string; choice: Choice };
export type Badge = { name: string; text: string };
export type Modifier = { source: string; effect: string };
export type Lore = { weak_to: string[]; resists: string[]; immune_to: string[]; hidden_weaknesses: number };
export type Piece = { text: string; mark: "plain" | "new" | "used" | "worn" | "deck" };
export type WordMarks = { pieces: Piece[]; new: number; worn: number; deck: number };
export type Draft = { length: number; focus: number; words: WordMarks; creativity: number };

export interface View {
  mode: Mode;
  practice: boolean;
  scene: Overworld | Skirmish | Duel | Finale;
  objective: Objective;
  party: Hero[];
  coin: number;
  pack: Item[];
  bestiary: { figure: string; category: string; known: KnownEnemy | null }[];
  log: string[];
  figures: Figures;
}

export interface Objective {
  chapter: string;
  story: string;
  text: string;
  cell: number | null;
  step: Step | null;
  advice: string | null;
  signs_found: number;
  signs_needed: number;
}

export interface Hero {
  name: string;
  class: string;
  class_name: string;
  talent: string;
  level: number;
  xp: number;
  xp_needed: number | null;
  hp: number;
  max_hp: number;
  attack: number;
  defense: number;
  focus: number;
  gear: Item[];
  gear_slots: number;
  unspent_levels: number;
  training: { stat: "attack" | "defense" | "focus" | "hp"; gain: number }[];
  conditions: Badge[];
}

export interface Item {
  id: string;
  name: string;
  icon: string;
  kind: "gear" | "relic" | "potion";
  description: string;
  effects: string[];
  sells_for: number | null;
}

export interface KnownEnemy {
  name: string;
  description: string;
  cr: number;
  biomes: string[];
  abilities: Record<string, number>;
  ac: number;
  hp: number;
  traits: Badge[];
  moves: string[];
  lore: Lore;
  beaten: number;
}

export interface Figures {
  written_actions: number;
  spoken_cards: number;
  typed_cards: number;
  mean_speech_score: number | null;
  words_used: number;
  favourite_words: string[];
  best_strikes: { action: string; hero: string; enemy: string; damage: number }[];
  phrases_mastered: string[];
  skirmishes_won: number;
  duels_won: number;
  defeats: number;
  assisted_duels: number;
  enemies_beaten: number;
  weaknesses_found: number;
  cells_explored: number;
}

export interface Overworld {
  type: "map";
  here: Place;
  lit: number[];
  lairs: { name: string; cell: number; cleared: boolean }[];
  can_explore: boolean;
  can_enter_lair: boolean;
  town: Town | null;
  nearest_town: Step | null;
  rematch: { assist_offer: string | null } | null;
  assisted: boolean;
}

export type Place = { cell: number; name: string; biome: string; cr: number; threat: string; warning: string | null };
export type Route = { to: Place; path: number[] };
export type Ware = { item: Item; price: number; refusal: string | null };
export type Town = { name: string; inn_price: number; can_rest: boolean; shop: Ware[] };

export interface Skirmish {
  type: "skirmish";
  backdrop: string;
  round: number;
  acting: number;
  foes: Foe[];
  order: { side: "hero" | "foe"; index: number }[];
  examples: string[];
  tip: string | null;
  due_words: string[];
  defend: string;
  flee_percent: number;
  quick_seconds: number | null;
}

export interface Foe {
  name: string;
  figure: string;
  description: string;
  boss: boolean;
  cr: number;
  hp: number;
  max_hp: number;
  attack: number;
  defense: number;
  standing: boolean;
  fled: boolean;
  traits: Badge[];
  conditions: Badge[];
  lore: Lore;
  intent: { text: string; target: number | null; damage: number; heavy: boolean } | null;
}

export interface Duel {
  type: "duel";
  boss: string;
  figure: string;
  boss_hp: number;
  boss_max_hp: number;
  player_hp: number;
  player_max_hp: number;
  stance: "attack" | "defense";
  turn: number;
  speaker: number;
  item: string;
  special: boolean;
  assist: string | null;
  reveal_price: string;
  hand: Card[];
}

export interface Card {
  id: number;
  cue: string;
  complexity: number;
  new: boolean;
  needs_study: boolean;
  revealed: boolean;
  answer: string | null;
  romanisation: string | null;
  outlook: { rating: string; damage: number }[];
}

export type Finale = { type: "finale"; won: boolean; title: string; text: string };

interface Hit {
  hero: number;
  foe: number;
  modifiers: Modifier[];
  steps: Working[];
  damage: number;
  hp: number;
}

/** What each kind of event holds beside its text. */
interface EventData {
  story: { title: string };
  travelled: { path: number[] };
  explored: { roll: number };
  looted: { icon: string };
  healed: { hero: number; amount: number; hp: number };
  sickened: { hero: number; damage: number; hp: number };
  struck: Hit & {
    words: WordMarks;
    judgement: { feasibility: number; potential_damage: number; finding: { kind: string } };
    reason: string | null;
  };
  foe_struck: Hit & { name: string; guarded: boolean };
  foe_changed: { foe: number; change: string; hp: number };
  fled: { escaped: boolean };
  skirmish_won: { xp: number; coin: number };
  card_taught: { answer: string; romanisation: string | null };
  spoke: {
    card: { id: number; cue: string; answer: string; romanisation: string | null; complexity: number };
    score: number;
    typed: boolean;
    breakdown: { phase: Duel["stance"]; rating: string; damage: number };
    steps: Working[];
    player_hp: number;
    boss_hp: number;
  };
}

type PlainEvent =
  | "sign_found"
  | "lair_found"
  | "rested"
  | "bought"
  | "sold"
  | "level_gained"
  | "discovered"
  | "skirmish_began"
  | "duel_began"
  | "duel_won"
  | "defeated";

export type EventOf<Type extends keyof EventData> = { type: Type; text: string } & EventData[Type];

/** Kinds that are not listed here are shown as their text alone. */
export type GameEvent =
  { [Type in keyof EventData]: EventOf<Type> }[keyof EventData] | { type: PlainEvent; text: string };

/** What fills the game's screen: the map, a fight or the finale. */
export interface Scene {
  element: Node;
  /** Draws the session's state. */
  update(): void;
  /** Plays out a turn that was taken in this scene. */
  perform(reply: Reply): Promise<void>;
}

export interface SceneContext {
  session: import("./session.js").Session;
  /** The world. Only a campaign has one, and only a campaign shows the map. */
  chart: import("../map/chart.js").Chart;
  /** The events that began this scene. */
  opening: GameEvent[];
  /** Aborted when the scene ends. */
  signal: AbortSignal;
}

export type SceneMaker = (context: SceneContext) => Scene;
