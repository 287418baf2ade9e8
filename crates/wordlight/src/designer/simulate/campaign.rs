//! `wordlight simulate campaign`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use rust_decimal::Decimal;
use wordlight_game::Rulebook;
use wordlight_game::sim::{self, CampaignPlan, CampaignSummary, Manner, Skill};
use wordlight_rules::Aim;

use super::experiment::{Experiment, flag_value};
use super::fsrs_dealer::FsrsDealer;
use super::measure::Measure;

#[derive(Clone, clap::Args)]
pub struct Campaigns {
    /// Who plays
    #[arg(long, default_value = "average")]
    player: Campaigner,
    /// Write actions of this aim alone, wherever it can do anything
    #[arg(long, value_name = "AIM")]
    only: Option<OneAim>,
    /// Heroes in the party
    #[arg(long, value_name = "N", default_value_t = 1)]
    party_size: usize,
    /// The classes that heroes take in turn [default: all]
    #[arg(long, value_name = "CLASS", value_delimiter = ',')]
    class: Vec<String>,
    /// Turn down the assist when it is offered
    #[arg(long)]
    no_assist: bool,
    /// How duel hands are dealt
    #[arg(long, default_value = "fsrs")]
    hands: Hands,
    /// How many campaigns. One is lost at its 15th defeat
    #[arg(long, value_name = "N", default_value_t = 200)]
    runs: u32,
    /// Also export the first campaign, for `wordlight replay` or the page's import
    #[arg(long, value_name = "FILE", conflicts_with = "sweep")]
    export: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Hands {
    /// As the game deals them, from the English starter deck
    Fsrs,
    /// Five cards at random
    Random,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Campaigner {
    /// Short, often vague sentences, and speech near 62
    Novice,
    /// Plain sentences, and speech near 78
    Average,
    /// Rich sentences that find weaknesses, and speech near 92
    Expert,
    /// As the average player, but knows every weakness, pastes stock sentences and never shops
    Paster,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OneAim {
    Attack,
    Heal,
    Protect,
    Hinder,
    Parley,
}

impl Campaigns {
    fn manner(&self) -> anyhow::Result<Manner> {
        let aim = self.only.map(|aim| match aim {
            OneAim::Attack => Aim::Attack,
            OneAim::Heal => Aim::Heal,
            OneAim::Protect => Aim::Protect,
            OneAim::Hinder => Aim::Hinder,
            OneAim::Parley => Aim::Parley,
        });
        if self.player == Campaigner::Paster {
            anyhow::ensure!(
                aim.is_none(),
                "--only does not go with --player paster, who only attacks"
            );
            return Ok(Manner::Paster);
        }
        Ok(aim.map_or(Manner::Mixed, Manner::Only))
    }

    fn skill(&self) -> Skill {
        match self.player {
            Campaigner::Novice => Skill::Novice,
            Campaigner::Average | Campaigner::Paster => Skill::Average,
            Campaigner::Expert => Skill::Expert,
        }
    }

    fn play<D: sim::Dealer>(
        &self,
        book: &Arc<Rulebook>,
        plan: &CampaignPlan,
        dealer: impl Fn() -> D + Sync,
    ) -> anyhow::Result<CampaignSummary> {
        if let Some(path) = &self.export {
            let record = sim::record_campaign_in(self.manner()?, book, plan, dealer())?;
            let file = serde_json::to_vec(&record.export()?)?;
            wordlight_files::replace(&std::path::absolute(path)?, &file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(sim::campaigns_in(self.manner()?, book, plan, dealer)?)
    }
}

impl Experiment for Campaigns {
    type Summary = CampaignSummary;

    const FLAGS: &[&str] = &["party-size"];

    fn set(&mut self, flag: &str, value: Decimal) -> anyhow::Result<()> {
        self.party_size = flag_value(flag, value)?;
        Ok(())
    }

    fn run(&self, book: &Arc<Rulebook>, seed: u64) -> anyhow::Result<CampaignSummary> {
        let plan = CampaignPlan {
            party_size: self.party_size,
            classes: self.class.clone(),
            assist: !self.no_assist,
            ..CampaignPlan::new(self.skill(), self.runs, seed)
        };
        match self.hands {
            Hands::Fsrs => self.play(book, &plan, FsrsDealer::new),
            Hands::Random => self.play(book, &plan, sim::RandomDealer::default),
        }
    }

    fn measures(summary: &CampaignSummary) -> Vec<Measure> {
        let [short, usual, long] = summary.skirmish_actions.map(f64::from);
        vec![
            Measure::within("win_rate", summary.win_rate, summary.interval),
            Measure::within(
                "defeats_per_run",
                summary.defeats_per_run,
                summary.defeats_interval,
            ),
            Measure::plain("duels_lost", summary.duels_lost),
            Measure::plain("written_actions", summary.written_actions),
            Measure::plain("spoken_cards", summary.spoken_cards),
            Measure::plain("mean_score", summary.mean_score),
            Measure::plain("short_skirmish", short),
            Measure::plain("usual_skirmish", usual),
            Measure::plain("long_skirmish", long),
            Measure::plain("final_level", summary.final_level),
            Measure::plain("enemy_kinds_seen", summary.enemies_seen.len() as f64),
            Measure::plain(
                "short_late_skirmish",
                summary.late_skirmish_actions[0].into(),
            ),
            Measure::plain(
                "usual_late_skirmish",
                summary.late_skirmish_actions[1].into(),
            ),
            Measure::plain("first_try_rate", summary.first_try_rate),
            Measure::plain("three_tries_rate", summary.three_tries_rate),
            Measure::plain("final_coin", summary.final_coin),
        ]
    }
}
