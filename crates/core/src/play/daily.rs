//! The daily run: a quick skirmish, and then a short duel however that ended.

use super::Game;
use crate::duel::Duel;
use crate::facts::{Event, Fact, Opponent};
use crate::input::{GameMode, Mode, Refusal, require};
use crate::phase::Phase;
use crate::turn::{DailyRun, Ending, Turn};

impl Game {
    /// What kind of game it is.
    pub fn mode(&self) -> GameMode {
        match self.daily() {
            Some(_) => GameMode::Daily,
            None => (&self.setup().mode).into(),
        }
    }

    /// The daily run that it is, if it is one.
    pub fn daily(&self) -> Option<&DailyRun> {
        self.state.run.daily.as_ref()
    }

    pub(super) fn make_daily(&mut self) -> Result<Vec<Event>, Refusal> {
        self.play(|turn, _, _, phase| {
            let run = &mut turn.run;
            let is_quick = matches!(run.setup.mode, Mode::QuickSkirmish { .. });
            require(is_quick, Refusal::NoSkirmish)?;
            let is_fresh = run.daily.is_none() && run.tally.written_actions == 0;
            require(is_fresh, Refusal::InFight)?;
            run.daily = Some(DailyRun::default());
            // Enemies that move first may have ended the skirmish already.
            if let Phase::Over { won } = *phase {
                *phase = duel(turn, !won);
            }
            Ok(())
        })
    }
}

/// What follows the end of a fight, if the game is a daily run.
pub(super) fn sequel(phase: &Phase, turn: &mut Turn, ending: Ending) -> Option<Phase> {
    let daily = turn.run.daily.as_mut()?;
    if let Phase::Skirmish(_) = phase {
        return Some(duel(turn, ending == Ending::Lost));
    }
    daily.is_played_out = ending != Ending::Fled;
    let won = ending == Ending::Won;
    Some(Phase::Over { won })
}

fn duel(turn: &mut Turn, after_defeat: bool) -> Phase {
    turn.emit(Fact::ThiefCame { after_defeat });
    let book = turn.book;
    Duel::against(Opponent::WordThief, &book.content.daily.figure, turn).into()
}
