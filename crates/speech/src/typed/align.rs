//! Lines two spellings up by the cheapest edits, to tell which word each mistake is in.

use super::letters::weight;

/// For each wanted letter, the cost of the mistakes made at it. They add up to the edit distance.
pub(super) fn faults(wanted: &[char], given: &[char]) -> Vec<u32> {
    let mut table = Table {
        wanted,
        given,
        costs: vec![vec![0; given.len() + 1]; wanted.len() + 1],
    };
    for w in 0..=wanted.len() {
        for g in 0..=given.len() {
            table.costs[w][g] = table.last_edit(w, g).map_or(0, |edit| edit.total);
        }
    }
    let mut faults = vec![0; wanted.len()];
    let (mut w, mut g) = (wanted.len(), given.len());
    while let Some(Edit { from, total }) = table.last_edit(w, g) {
        // An added letter joins the mistake after it, or else is held against the letter before.
        let joins_next = from.0 == w && faults.get(w).is_some_and(|&fault| fault > 0);
        if let Some(fault) = faults.get_mut(if joins_next { w } else { w.saturating_sub(1) }) {
            *fault += total - table.costs[from.0][from.1];
        }
        (w, g) = from;
    }
    faults
}

struct Table<'a> {
    wanted: &'a [char],
    given: &'a [char],
    /// `costs[w][g]` is the distance between the first `w` wanted and the first `g` given letters.
    costs: Vec<Vec<u32>>,
}

struct Edit {
    from: (usize, usize),
    total: u32,
}

impl Table<'_> {
    /// The last of the cheapest edits that lead to a cell. The first cell has none.
    fn last_edit(&self, w: usize, g: usize) -> Option<Edit> {
        let edit = |wanted_used: usize, given_used: usize, cost: u32| {
            let from = (w - wanted_used, g - given_used);
            let total = self.costs[from.0][from.1] + cost;
            Edit { from, total }
        };
        let (wanted, given) = (&self.wanted[..w], &self.given[..g]);
        let left_out = wanted.last().map(|&letter| edit(1, 0, weight(letter)));
        let added = given.last().map(|&letter| edit(0, 1, weight(letter)));
        let paired = wanted
            .last()
            .zip(given.last())
            .map(|(&a, &b)| edit(1, 1, if a == b { 0 } else { weight(a).max(weight(b)) }));
        let swapped = match (wanted, given) {
            ([.., a, b], [.., c, d]) if (a, b) == (d, c) => {
                Some(edit(2, 2, weight(*a).min(weight(*b))))
            }
            _ => None,
        };
        // On a tie the later letter is the missing one, so an unfinished answer keeps its words.
        [left_out, paired, swapped, added]
            .into_iter()
            .flatten()
            .min_by_key(|edit| edit.total)
    }
}
