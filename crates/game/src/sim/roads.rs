//! A simulated player at a fork, and in a conversation.

use rand::RngExt;
use rand::seq::IndexedRandom;
use wordlight_core::{Choice, Errand, Refusal, Task};

use super::duels::draw_score;
use super::player::Player;

const SPREAD: f64 = 10.0;
/// Tries at a reply in one visit to a town.
const PATIENCE: usize = 12;

impl Player<'_> {
    /// Where the trail forks, walks to the end of either road.
    pub(super) fn pick_road(&mut self) -> Result<(), Refusal> {
        let (journey, _) = self.game.journey()?;
        let Some(ends) = journey.roads() else {
            return Ok(());
        };
        let end = ends[self.rng.random_range(0..ends.len())];
        if end == journey.here {
            return Ok(());
        }
        self.send(Choice::Travel { cell: end.0 })
    }

    /// Talks with whoever waits in this town.
    pub(super) fn converse(&mut self) -> Result<(), Refusal> {
        let book = self.game.book().clone();
        for _ in 0..PATIENCE {
            let Some((_, asked)) = self.game.journey()?.0.conversation(book.content()) else {
                break;
            };
            let replies = 0..asked.replies.len();
            let answers: Vec<_> = replies.filter(|&it| asked.replies[it].fits).collect();
            let reply = *answers.choose(&mut self.rng).ok_or(Refusal::NoSuchReply)?;
            let task = Task::Recall;
            self.send(Errand::Reply { reply, task })?;
            let score = draw_score(self.habits.speech, SPREAD, &mut self.rng);
            self.send(Errand::Say {
                score,
                strict: false,
            })?;
        }
        Ok(())
    }
}
