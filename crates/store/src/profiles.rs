//! The learners who share this machine.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use utoipa::ToSchema;

use super::study_error::{StudyError, StudyResult, checked_name};
use crate::limits;

/// A learner, to whom progress belongs.
#[derive(Debug, Serialize, ToSchema)]
pub struct Profile {
    pub id: i64,
    pub name: String,
}

/// The profile that a new data folder starts with. It can be renamed but not removed.
pub const DEFAULT: i64 = 1;

fn from_row(row: &Row) -> rusqlite::Result<Profile> {
    Ok(Profile {
        id: row.get("id")?,
        name: row.get("name")?,
    })
}

pub fn list(db: &Connection) -> rusqlite::Result<Vec<Profile>> {
    db.prepare("SELECT * FROM profiles ORDER BY id")?
        .query_map([], from_row)?
        .collect()
}

pub fn get(db: &Connection, id: i64) -> StudyResult<Profile> {
    let profile = db
        .query_row("SELECT * FROM profiles WHERE id = ?", [id], from_row)
        .optional()?;
    profile.ok_or_else(|| StudyError::Missing(format!("profile {id}")))
}

pub fn create(db: &Connection, name: &str) -> StudyResult<Profile> {
    if list(db)?.len() >= limits::PROFILES {
        let most = limits::PROFILES;
        return Err(StudyError::Refused(format!(
            "there are already {most} learners: remove one first"
        )));
    }
    db.execute(
        "INSERT INTO profiles (name) VALUES (?)",
        [free_name(db, name, None)?],
    )?;
    get(db, db.last_insert_rowid())
}

pub fn rename(db: &Connection, id: i64, name: &str) -> StudyResult<Profile> {
    db.execute(
        "UPDATE profiles SET name = ? WHERE id = ?",
        params![free_name(db, name, Some(id))?, id],
    )?;
    get(db, id)
}

/// Removes a learner with all their progress.
pub fn remove(db: &Connection, id: i64) -> StudyResult<()> {
    get(db, id)?;
    if id == DEFAULT {
        return Err(StudyError::Refused(
            "the first learner can be renamed, but not removed".into(),
        ));
    }
    db.execute("DELETE FROM profiles WHERE id = ?", [id])?;
    Ok(())
}

fn free_name(db: &Connection, name: &str, owner: Option<i64>) -> StudyResult<String> {
    let name = checked_name(name)?;
    let has_it = |other: &Profile| {
        Some(other.id) != owner && other.name.to_lowercase() == name.to_lowercase()
    };
    if list(db)?.iter().any(has_it) {
        return Err(StudyError::Refused(format!(
            "there is already a learner called {name:?}"
        )));
    }
    Ok(name)
}
