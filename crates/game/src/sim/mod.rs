//! Simulated players.
