//! Marks a learner's misspelt words and suggests what was meant, from Hunspell dictionaries.
//!
//! A false mark teaches something wrong, so a word that may be a name, a cry or a regular
//! coinage is left alone. The dictionaries have licences of their own, and are no part of the crate.
//!
//! ```no_run
//! # let tokenize = |text: &str| text.chars().map(u32::from).collect();
//! let mut spellers = wordlight_spelling::Spellers::new("dictionaries");
//! let marks = spellers.check("Uso mi lansa", "es", &["Marsh Hag"], &tokenize)?;
//! assert_eq!(marks.unwrap()[0].candidates[0], "lanza");
//! # Ok::<(), wordlight_spelling::DictionaryError>(())
//! ```

mod candidates;
mod coinage;
mod dictionary;
mod inflections;
mod letters;
mod marks;
mod near_forms;
mod slips;
mod speller;
mod spellers;
mod standards;
#[cfg(test)]
mod tests;
mod written;

pub use candidates::Tokenize;
pub use dictionary::DictionaryError;
pub use marks::Misspelling;
pub use spellers::Spellers;
