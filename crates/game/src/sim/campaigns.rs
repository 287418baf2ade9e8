//! Many whole campaigns.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::RngExt;
use rayon::prelude::*;
use rust_decimal::prelude::ToPrimitive;
use serde::Serialize;
use wordlight_world::{DEFAULT_CELLS, World};

use super::player::{Casting, Player};
use super::{
    Dealer, Interval, MAX_CAMPAIGNS, RandomDealer, SimError, Skill, estimate, stream, within,
};
use crate::{Figures, Game, MAX_HEROES, Mode, Record, Refusal, Rulebook};

/// Making a world takes longer than playing on it, so this many runs share one.
const RUNS_PER_WORLD: u32 = 12;

/// Campaigns to simulate.
#[derive(Debug, Clone, PartialEq)]
pub struct CampaignPlan {
    /// Who plays.
    pub player: Skill,
    /// Heroes in the party.
    pub party_size: usize,
    /// The classes that heroes take in turn. Empty means all of them.
    pub classes: Vec<String>,
    /// Whether the player takes the assist, once one duel has been lost often enough to bring it.
    pub assist: bool,
    /// How many campaigns.
    pub runs: u32,
    /// The seed of every world and run.
    pub seed: u64,
}

/// How the campaigns went. Counts are means for one run.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CampaignSummary {
    /// The share that were finished before the 15th defeat.
    pub win_rate: f64,
    /// Its 95% confidence interval.
    pub interval: Interval,
    /// Skirmishes and duels lost.
    pub defeats_per_run: f64,
    /// Its 95% confidence interval.
    pub defeats_interval: Interval,
    /// The duels among those defeats.
    pub duels_lost: f64,
    /// Actions written.
    pub written_actions: f64,
    /// Cards spoken.
    pub spoken_cards: f64,
    /// Their mean score.
    pub mean_score: f64,
    /// Written actions in a skirmish outside a lair: the 10th, 50th and 90th percentile.
    pub skirmish_actions: [u32; 3],
    /// The party's level at the end.
    pub final_level: f64,
    /// Every enemy that any run met.
    pub enemies_seen: Vec<String>,
}

struct RunResult {
    won: bool,
    figures: Figures,
    duels_lost: u32,
    level: u32,
    skirmish_lengths: Vec<u32>,
    enemies: Vec<String>,
}

impl CampaignPlan {
    /// Lone heroes of every class in turn, who take the assist.
    pub fn new(player: Skill, runs: u32, seed: u64) -> Self {
        Self {
            player,
            party_size: 1,
            classes: Vec::new(),
            assist: true,
            runs,
            seed,
        }
    }

    fn check(&self) -> Result<(), SimError> {
        within("runs", self.runs, 1..=MAX_CAMPAIGNS)?;
        within("party size", self.party_size, 1..=MAX_HEROES)
    }

    fn world(&self, book: &Rulebook, group: u32) -> Result<Arc<World>, SimError> {
        let seed = stream(!self.seed, group).random();
        Ok(Arc::new(World::generate(
            seed,
            DEFAULT_CELLS,
            book.rules(),
        )?))
    }

    fn play<'a>(
        &self,
        book: &Arc<Rulebook>,
        world: &Arc<World>,
        run: u32,
        dealer: &'a mut dyn Dealer,
    ) -> Result<Player<'a>, SimError> {
        let casting = Casting {
            skill: self.player,
            party_size: self.party_size,
            classes: &self.classes,
            run,
        };
        let (world, rng) = (Some(Arc::clone(world)), stream(self.seed, run));
        let refused = |refusal| Refusal::of(refusal, &book.0);
        let mut player =
            Player::new(&book.0, world, Mode::Campaign, &casting, rng, dealer).map_err(refused)?;
        player.takes_assist = self.assist;
        player.play_out().map_err(refused)?;
        Ok(player)
    }
}

/// Plays campaigns with hands dealt at random.
pub fn campaigns(book: &Arc<Rulebook>, plan: &CampaignPlan) -> Result<CampaignSummary, SimError> {
    campaigns_with(book, plan, RandomDealer::default)
}

/// Plays campaigns, each with a fresh dealer from `dealer`.
pub fn campaigns_with<D: Dealer>(
    book: &Arc<Rulebook>,
    plan: &CampaignPlan,
    dealer: impl Fn() -> D + Sync,
) -> Result<CampaignSummary, SimError> {
    plan.check()?;
    let groups = (0..plan.runs.div_ceil(RUNS_PER_WORLD))
        .into_par_iter()
        .map(|group| {
            let (world, first) = (plan.world(book, group)?, group * RUNS_PER_WORLD);
            let runs = (first..plan.runs.min(first + RUNS_PER_WORLD)).into_par_iter();
            runs.map(|run| Ok(plan.play(book, &world, run, &mut dealer())?.into()))
                .collect()
        });
    let groups = groups.collect::<Result<Vec<Vec<RunResult>>, SimError>>()?;
    Ok(summarise(&groups.into_iter().flatten().collect::<Vec<_>>()))
}

/// Plays the plan's first campaign, and gives it as a record that can be replayed.
pub fn record_campaign(
    book: &Arc<Rulebook>,
    plan: &CampaignPlan,
    mut dealer: impl Dealer,
) -> Result<Record, SimError> {
    plan.check()?;
    let player = plan.play(book, &plan.world(book, 0)?, 0, &mut dealer)?;
    Ok(Game(player.game).record(player.commands))
}

impl From<Player<'_>> for RunResult {
    fn from(player: Player) -> Self {
        let game = &player.game;
        let met = game
            .book()
            .creatures()
            .filter(|creature| game.bestiary().beaten(&creature.id).is_some());
        Self {
            won: game.won() == Some(true),
            figures: game.figures(|_| String::new()),
            duels_lost: player.duels_lost,
            level: game.party().level(),
            enemies: met.map(|creature| creature.rules_name.clone()).collect(),
            skirmish_lengths: player.skirmish_lengths,
        }
    }
}

fn summarise(runs: &[RunResult]) -> CampaignSummary {
    let mean = |count: fn(&RunResult) -> u32| estimate::mean(runs.iter().map(count));
    let wins = runs.iter().filter(|run| run.won).count();
    let (win_rate, interval) = estimate::rate(wins as u64, runs.len() as u32);
    let (defeats_per_run, defeats_interval) = mean(|run| run.figures.defeats);
    let scores: Vec<_> = runs
        .iter()
        .filter_map(|run| run.figures.mean_speech_score?.to_f64())
        .collect();
    let mut lengths: Vec<_> = runs
        .iter()
        .flat_map(|run| &run.skirmish_lengths)
        .copied()
        .collect();
    lengths.sort_unstable();
    let seen: BTreeSet<_> = runs.iter().flat_map(|run| &run.enemies).collect();
    CampaignSummary {
        win_rate,
        interval,
        defeats_per_run,
        defeats_interval,
        duels_lost: mean(|run| run.duels_lost).0,
        written_actions: mean(|run| run.figures.written_actions).0,
        spoken_cards: mean(|run| run.figures.spoken_cards).0,
        mean_score: scores.iter().sum::<f64>() / scores.len().max(1) as f64,
        skirmish_actions: [10, 50, 90].map(|percent| {
            lengths
                .get(lengths.len() * percent / 100)
                .copied()
                .unwrap_or(0)
        }),
        final_level: mean(|run| run.level).0,
        enemies_seen: seen.into_iter().cloned().collect(),
    }
}
