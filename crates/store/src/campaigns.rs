//! Campaigns, their commands and their turns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, ToSql, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;
use wordlight_game::{Command, Rulebook, State};
use wordlight_world::World;

/// A column that holds JSON.
struct Json<T>(T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?)
            .map(Self)
            .map_err(FromSqlError::other)
    }
}

fn json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    row.get(column).map(|Json(value)| value)
}

/// Whose a campaign is, and how far it has come.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = CampaignHeading)]
pub struct Heading {
    pub id: i64,
    pub name: String,
    /// The learner whose memory deals its cards.
    pub profile: i64,
    /// The deck that its duels use.
    pub deck: String,
    /// The language of that deck.
    pub deck_lang: String,
    /// Turns played. The next turn's request carries this number.
    pub turn: u32,
    /// When it was last played, in seconds since 1970.
    pub played_at: i64,
}

fn heading(row: &Row) -> Result<Heading> {
    Ok(Heading {
        id: row.get("id")?,
        name: row.get("name")?,
        profile: row.get("profile")?,
        deck: row.get("deck")?,
        deck_lang: row.get("deck_lang")?,
        turn: row.get("turn")?,
        played_at: row.get("played_at")?,
    })
}

/// Adds a campaign's origin and gives it an id. [`update`] must follow in the same transaction.
pub fn insert(
    db: &Connection,
    request_key: Option<&str>,
    rulebook: &Rulebook,
    world: Option<&World>,
) -> Result<i64> {
    db.execute(
        "INSERT INTO campaigns VALUES (NULL, '', 0, '', '', 0, '', '', 0)",
        [],
    )?;
    let id = db.last_insert_rowid();
    db.execute(
        "INSERT INTO campaign_origins VALUES (?, ?, ?, ?)",
        params![id, request_key, Json(rulebook), Json(world)],
    )?;
    Ok(id)
}

/// Stores a campaign as it is after `commands`.
pub fn update(
    db: &Connection,
    heading: &Heading,
    state: &State,
    summary: impl Serialize,
    commands: &[Command],
) -> Result<()> {
    let Heading {
        id,
        name,
        profile,
        deck,
        deck_lang,
        turn,
        played_at,
    } = heading;
    db.execute(
        "UPDATE campaigns
         SET name = ?, profile = ?, deck = ?, deck_lang = ?, turn = ?, played_at = ?, state = ?, summary = ?
         WHERE id = ?",
        params![name, profile, deck, deck_lang, turn, played_at, Json(state), Json(summary), id],
    )?;
    let mut append =
        db.prepare("INSERT INTO campaign_commands (campaign, command) VALUES (?, ?)")?;
    commands
        .iter()
        .try_for_each(|command| append.execute(params![id, Json(command)]).map(drop))
}

/// The campaign that the request with this key made.
pub fn made_by(db: &Connection, request_key: Option<&str>) -> Result<Option<i64>> {
    let sql = "SELECT campaign FROM campaign_origins WHERE request_key = ?";
    db.query_row(sql, [request_key], |row| row.get(0))
        .optional()
}

pub fn find(db: &Connection, id: i64) -> Result<Option<(Heading, State)>> {
    let sql = "SELECT * FROM campaigns WHERE id = ?";
    db.query_row(sql, [id], |row| Ok((heading(row)?, json(row, "state")?)))
        .optional()
}

pub fn origin(db: &Connection, id: i64) -> Result<(Rulebook, Option<World>)> {
    let sql = "SELECT rulebook, world FROM campaign_origins WHERE campaign = ?";
    db.query_row(sql, [id], |row| {
        Ok((json(row, "rulebook")?, json(row, "world")?))
    })
}

/// Every campaign with its summary, the last played first.
pub fn list<Summary: DeserializeOwned>(db: &Connection) -> Result<Vec<(Heading, Summary)>> {
    db.prepare("SELECT * FROM campaigns ORDER BY played_at DESC, id DESC")?
        .query_map([], |row| Ok((heading(row)?, json(row, "summary")?)))?
        .collect()
}

pub fn commands(db: &Connection, id: i64) -> Result<Vec<Command>> {
    db.prepare("SELECT command FROM campaign_commands WHERE campaign = ? ORDER BY id")?
        .query_map([id], |row| json(row, "command"))?
        .collect()
}

/// Whether there was such a campaign.
pub fn delete(db: &Connection, id: i64) -> Result<bool> {
    Ok(db.execute("DELETE FROM campaigns WHERE id = ?", [id])? > 0)
}

pub fn insert_turn(
    db: &Connection,
    id: i64,
    turn: u32,
    request: &str,
    outcome: impl Serialize,
) -> Result<()> {
    db.execute(
        "INSERT INTO campaign_turns VALUES (?, ?, ?, ?)",
        params![id, turn, request, Json(outcome)],
    )
    .map(drop)
}

/// The hash of the request that played a turn, and its outcome.
pub fn find_turn<Outcome: DeserializeOwned>(
    db: &Connection,
    id: i64,
    turn: u32,
) -> Result<Option<(String, Outcome)>> {
    let sql = "SELECT request, outcome FROM campaign_turns WHERE campaign = ? AND turn = ?";
    db.query_row(sql, params![id, turn], |row| {
        Ok((row.get("request")?, json(row, "outcome")?))
    })
    .optional()
}
