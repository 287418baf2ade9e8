//! How hard an encounter is.

named_enum! {
    /// An encounter's difficulty, which sets its XP budget.
    Tier {
        /// Up to CR 0.5 by default.
        Easy = "easy",
        /// Up to CR 1.5.
        Medium = "medium",
        /// Up to CR 3.
        Hard = "hard",
        /// Beyond that.
        Deadly = "deadly",
    }
}
