// Short names for the API's schemas.

import type { components } from "./schema.js";

export type Schemas = components["schemas"];

export type Badge = Schemas["Badge"];
export type BestiaryEntry = Schemas["BestiaryEntry"];
export type Biome = Schemas["Biome"];
export type Campaign = Schemas["Campaign"];
export type Card = Schemas["Card"];
export type Chart = Schemas["Chart"];
export type Choice = Schemas["Choice"];
export type DangerPoint = Schemas["DangerPoint"];
export type Deck = Schemas["DeckSummary"];
export type DeckPreview = Schemas["DeckPreview"];
export type Draft = Schemas["Draft"];
export type EngineStatus = Schemas["EngineStatus"];
export type ErrorBody = Schemas["ErrorBody"];
export type Figures = Schemas["Figures"];
export type Foe = Schemas["FoeView"];
export type GameEvent = Schemas["Event"];
export type HandCard = Schemas["CardView"];
export type Hero = Schemas["HeroView"];
export type Item = Schemas["ItemView"];
export type JudgeChoice = Schemas["JudgeChoice"];
export type Lair = Schemas["LairView"];
export type LanguageSupport = Schemas["LanguageSupport"];
export type Lore = Schemas["Lore"];
export type MessagePattern = Schemas["MessagePattern"];
export type Model = Schemas["Model"];
export type NewCampaign = Schemas["NewCampaign"];
export type NextStep = Schemas["NextStep"];
export type Objective = Schemas["Objective"];
export type PageMessages = Schemas["PageMessages"];
export type Pane = Schemas["Pane"];
export type PhraseProgress = Schemas["PhraseProgress"];
export type Piece = Schemas["Piece"];
export type Place = Schemas["Place"];
export type Profile = Schemas["Profile"];
export type Progress = Schemas["Progress"];
export type Rating = Schemas["Rating"];
export type Recruit = Schemas["Recruit"];
export type Reply = Schemas["PlayedTurn"];
export type Route = Schemas["Route"];
export type RulesProblem = Schemas["RulesProblem"];
export type Save = Schemas["CampaignEntry"];
export type ScorerChoice = Schemas["ScorerChoice"];
export type Settings = Schemas["Settings"];
export type SettingsInForce = Schemas["SettingsInForce"];
export type SetupOptions = Schemas["SetupOptions"];
export type StatBlock = Schemas["StatBlock"];
export type Status = Schemas["Status"];
export type Step = Schemas["Step"];
export type StudyDay = Schemas["StudyDay"];
export type Threat = Schemas["Threat"];
export type Town = Schemas["Town"];
export type TownServices = Schemas["TownView"];
export type View = Schemas["View"];
export type Ware = Schemas["Ware"];
export type WordScore = Schemas["WordScore"];

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
export type SceneOf<Type extends View["scene"]["type"]> = Extract<View["scene"], { type: Type }>;

export type Duel = SceneOf<"duel">;
export type Overworld = SceneOf<"map">;
export type Skirmish = SceneOf<"skirmish">;
