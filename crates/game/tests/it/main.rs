//! The game as its host sees it.

mod balance;
mod campaign;
mod duel;
mod guidance;
mod invariants;
mod reading;
mod roads;
mod rulebook;
mod saves;
mod table;
mod telling;
mod true_forms;
