//! Many whole campaigns.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::RngExt;
use rayon::prelude::*;
use rust_decimal::prelude::ToPrimitive;
use serde::Serialize;
use wordlight_world::{DEFAULT_CELLS, World};

use super::player::{Casting, Player, Siege};
use super::{
    Dealer, Interval, MAX_CAMPAIGNS, Manner, RandomDealer, SimError, Skill, estimate, stream,
    within,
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
    /// The same in the last chapter.
    pub late_skirmish_actions: [u32; 3],
    /// The share of the lairs entered that fell with no defeat there, in the skirmish or the duel.
    pub first_try_rate: f64,
    /// The share that fell with two defeats at most.
    pub three_tries_rate: f64,
    /// Coin left at the end.
    pub final_coin: f64,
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
    coin: u32,
    skirmish_lengths: Vec<(usize, u32)>,
    sieges: Vec<Siege>,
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
        manner: Manner,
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
        (player.takes_assist, player.manner) = (self.assist, manner);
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
    campaigns_in(Manner::Mixed, book, plan, dealer)
}

/// Like [`campaigns_with`], for a player who goes about it in another manner.
pub fn campaigns_in<D: Dealer>(
    manner: Manner,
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
            runs.map(|run| Ok(plan.play(book, &world, run, manner, &mut dealer())?.into()))
                .collect()
        });
    let groups = groups.collect::<Result<Vec<Vec<RunResult>>, SimError>>()?;
    let last_chapter = book.0.content().campaign.chapters.len() - 1;
    Ok(summarise(
        &groups.into_iter().flatten().collect::<Vec<_>>(),
        last_chapter,
    ))
}

/// Plays the plan's first campaign, and gives it as a record that can be replayed.
pub fn record_campaign(
    book: &Arc<Rulebook>,
    plan: &CampaignPlan,
    dealer: impl Dealer,
) -> Result<Record, SimError> {
    record_campaign_in(Manner::Mixed, book, plan, dealer)
}

/// Like [`record_campaign`], for a player who goes about it in another manner.
pub fn record_campaign_in(
    manner: Manner,
    book: &Arc<Rulebook>,
    plan: &CampaignPlan,
    mut dealer: impl Dealer,
) -> Result<Record, SimError> {
    plan.check()?;
    let player = plan.play(book, &plan.world(book, 0)?, 0, manner, &mut dealer)?;
    Ok(Game(player.game).teller().export(player.commands).into())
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
            coin: u32::try_from(game.party().coin).unwrap_or(u32::MAX),
            skirmish_lengths: player.skirmish_lengths,
            sieges: player.sieges,
        }
    }
}

fn summarise(runs: &[RunResult], last_chapter: usize) -> CampaignSummary {
    let mean = |count: fn(&RunResult) -> u32| estimate::mean(runs.iter().map(count));
    let wins = runs.iter().filter(|run| run.won).count();
    let (win_rate, interval) = estimate::rate(wins as u64, runs.len() as u32);
    let (defeats_per_run, defeats_interval) = mean(|run| run.figures.defeats);
    let scores: Vec<_> = runs
        .iter()
        .filter_map(|run| run.figures.mean_speech_score?.to_f64())
        .collect();
    let lengths_from = |first_chapter| {
        let lengths = runs.iter().flat_map(|run| &run.skirmish_lengths);
        let lengths = lengths.filter(|&&(chapter, _)| chapter >= first_chapter);
        let mut lengths: Vec<_> = lengths.map(|&(_, length)| length).collect();
        lengths.sort_unstable();
        [10, 50, 90].map(|percent| {
            lengths
                .get(lengths.len() * percent / 100)
                .copied()
                .unwrap_or(0)
        })
    };
    let fell_within = |tries| {
        let sieges = runs.iter().flat_map(|run| &run.sieges);
        let fell = sieges
            .clone()
            .filter(|it| it.has_fallen && it.defeats < tries);
        fell.count() as f64 / sieges.count().max(1) as f64
    };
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
        skirmish_actions: lengths_from(0),
        late_skirmish_actions: lengths_from(last_chapter),
        first_try_rate: fell_within(1),
        three_tries_rate: fell_within(3),
        final_coin: mean(|run| run.coin).0,
        final_level: mean(|run| run.level).0,
        enemies_seen: seen.into_iter().cloned().collect(),
    }
}
