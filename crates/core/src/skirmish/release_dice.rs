//! Keeps the dice of a game that began in release 0.1.0 as they were.
//!
//! That release's narrator shuffled its pools of lines with the game's own generator, and its
//! exports hold only commands. For them to replay, such a game still makes those draws, and throws
//! them away. Its rulebook holds all of its lines, and so the size of each pool.

use rand::seq::SliceRandom;

use crate::facts::{BlowScene, StrikeScene};
use crate::turn::Turn;

pub(super) fn draw_for_strike(turn: &mut Turn, scene: &StrikeScene) {
    let (book, narration) = (turn.book, &turn.book.content.narration);
    let creature = scene.sayings_of.as_ref().and_then(|id| book.creature(id));
    let sayings = creature.and_then(|creature| creature.page.says.lines(scene.result));
    shuffle(
        turn,
        &[
            narration.lines(scene.opening),
            sayings,
            narration.lines(scene.result),
        ],
    );
}

pub(super) fn draw_for_blow(turn: &mut Turn, scene: &BlowScene) {
    let book = turn.book;
    // An invented move had one line, which takes no draw.
    let creature = book
        .creature(&scene.kind)
        .filter(|_| scene.invented.is_none());
    let openings = creature.and_then(|creature| creature.page.moves[scene.action].lines.as_deref());
    shuffle(
        turn,
        &[openings, book.content.narration.lines(scene.result)],
    );
}

fn shuffle(turn: &mut Turn, pools: &[Option<&[String]>]) {
    if turn.book.narration_draws_dice {
        for pool in pools.iter().flatten() {
            vec![0_u8; pool.len()].shuffle(&mut turn.run.rng);
        }
    }
}
