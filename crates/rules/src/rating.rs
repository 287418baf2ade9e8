//! A score in a word.

named_enum! {
    /// How well a card was spoken, from worst to best.
    Rating {
        /// Earns nothing, and costs nothing.
        NeedsImprovement = "needs_improvement",
        /// From 60 by default.
        Okay = "okay",
        /// From 75 by default.
        Good = "good",
        /// From 90 by default.
        Excellent = "excellent",
    }
}
