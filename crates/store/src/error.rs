//! Why a query about decks or learners was refused.

pub type StudyResult<T> = Result<T, StudyError>;

#[derive(Debug, thiserror::Error)]
pub enum StudyError {
    #[error("there is no {0}")]
    Missing(String),
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

/// A name for a deck or a learner, trimmed and on one line.
pub fn checked_name(name: &str) -> StudyResult<String> {
    let name = name.replace(char::is_control, " ");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let most = crate::limits::STUDY_NAME_CHARS;
    if (1..=most).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(StudyError::Refused(format!(
            "a name must have 1 to {most} characters"
        )))
    }
}
