//! `wordlight simulate campaign`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use rust_decimal::Decimal;
use wordlight_game::Rulebook;
use wordlight_game::sim::{self, CampaignPlan, CampaignSummary};

use super::experiment::{Experiment, Player, flag_value};
use super::fsrs_dealer::FsrsDealer;
use super::measure::Measure;

#[derive(Clone, clap::Args)]
pub struct Campaigns {
    /// Who plays
    #[arg(long, default_value = "average")]
    player: Player,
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

impl Campaigns {
    fn play<D: sim::Dealer>(
        &self,
        book: &Arc<Rulebook>,
        plan: &CampaignPlan,
        dealer: impl Fn() -> D + Sync,
    ) -> anyhow::Result<CampaignSummary> {
        if let Some(path) = &self.export {
            let record = sim::record_campaign(book, plan, dealer())?;
            let file = serde_json::to_vec(&record.replay()?.export(record.commands))?;
            wordlight_files::replace(&std::path::absolute(path)?, &file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(sim::campaigns_with(book, plan, dealer)?)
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
            ..CampaignPlan::new(self.player.into(), self.runs, seed)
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
        ]
    }
}
