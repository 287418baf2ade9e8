//! How a deck's cards fall into themes.

use crate::error::Result;
use crate::transaction::ReadTransaction;

/// The cards of one theme in a deck.
#[derive(Debug, Clone)]
pub struct ThemeTally {
    /// None for the cards that have no theme.
    pub theme: Option<String>,
    /// How many there are.
    pub cards: u32,
    /// Their mean level.
    pub level: f64,
}

impl ReadTransaction<'_> {
    /// A deck's themes, the largest first.
    pub fn themes(&self, deck: &str) -> Result<Vec<ThemeTally>> {
        let sql = "SELECT theme, count(*) AS cards, avg(complexity) AS level FROM cards
             WHERE deck = ? GROUP BY theme ORDER BY cards DESC, theme";
        self.all(sql, [deck], |row| {
            Ok(ThemeTally {
                theme: row.get("theme")?,
                cards: row.get("cards")?,
                level: row.get("level")?,
            })
        })
    }
}
