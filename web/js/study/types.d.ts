// The shapes that the deck, progress and drill routes answer with.

export interface Deck {
  id: string;
  name: string;
  lang: string;
  cards: number;
  starter: boolean;
}

export interface Card {
  cue: string;
  answer: string;
  reading: string | null;
  complexity: number;
  theme: string | null;
  audio: string | null;
}

export interface Preview {
  cards: Card[];
  card_count: number;
  skipped: { row: number; reason: string; text: string }[];
  skipped_count: number;
  warnings: string[];
  fields: { name: string; sample: string }[];
  cue_field: string;
  answer_field: string;
  sheets: string[];
  levels: number[];
  recordings: number;
  updates: Deck | null;
}

export type Standing = "new" | "weak" | "due" | "learning" | "mastered";

export interface PhraseProgress extends Card {
  id: number;
  standing: Standing;
  reviews: number;
  misses: number;
  mean_score: number | null;
}

export interface StudyDay {
  day: number;
  spoken: number;
  typed: number;
  mean_score: number | null;
  new_phrases: number;
  new_words: number;
}

export interface Progress {
  deck: Deck;
  standings: Record<Standing, number>;
  days: StudyDay[];
  forecast: number[];
  due: PhraseProgress[];
  weakest: PhraseProgress[];
}
