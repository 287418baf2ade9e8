//! Previewing, importing, exporting and removing decks.

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;
use wordlight_decks::{Card, Deck, Import, ImportError, Language, MAX_FILE_BYTES, ReadOptions};

use super::body::File;
use super::{ApiError, ApiResult, AppState, Json, Router, Upload, blocking};
use crate::store::decks::{self, DeckSummary, SavedDeck};
use crate::store::study_error::StudyError;

/// The cards, and the skipped rows, that a preview lists.
const PREVIEW_ROWS: usize = 200;

pub fn router() -> Router {
    Router::new()
        .routes(routes!(list_decks, import_deck))
        .routes(routes!(preview_deck))
        .routes(routes!(remove_deck))
        .routes(routes!(list_cards))
        .routes(routes!(export_deck))
        .routes(routes!(card_audio))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DeckIdentity {
    /// The deck's name. A deck with the same name and language is updated.
    name: String,
    /// The BCP 47 tag of the answers.
    lang: String,
}

/// What importing a file would give. Long lists of cards and skipped rows are cut short.
#[derive(Serialize, ToSchema)]
struct DeckPreview {
    #[serde(flatten)]
    import: Import,
    card_count: usize,
    skipped_count: usize,
    /// The number of cards at each complexity.
    levels: Vec<usize>,
    /// The number of cards with a recording.
    recordings: usize,
    /// The deck that it would update.
    updates: Option<DeckSummary>,
}

/// Lists the decks.
#[utoipa::path(
    get, path = "/decks", tag = "decks",
    responses((status = OK, description = "The decks.", body = Vec<DeckSummary>)),
)]
async fn list_decks(State(app): AppState) -> ApiResult<Json<Vec<DeckSummary>>> {
    blocking(move || Ok(Json(app.store.read(|db| decks::list(db))?))).await
}

/// Reads a word list, workbook or Anki package, and stores nothing.
#[utoipa::path(
    post, path = "/decks/preview", tag = "decks", params(DeckIdentity, ReadOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "What it would give.", body = DeckPreview)),
)]
async fn preview_deck(
    State(app): AppState,
    Query(identity): Query<DeckIdentity>,
    Query(options): Query<ReadOptions>,
    Upload(file): Upload<MAX_FILE_BYTES>,
) -> ApiResult<Json<DeckPreview>> {
    blocking(move || {
        let (lang, mut import) = read(&file, &identity, &options)?;
        let id = decks::id_for(&identity.name, &lang);
        let updates = app.store.read(|db| decks::find(db, &id))?;
        let count =
            |test: &dyn Fn(&Card) -> bool| import.cards.iter().filter(|card| test(card)).count();
        let levels = (1..=5)
            .map(|level| count(&|card| card.complexity == level))
            .collect();
        let recordings = count(&|card| card.audio.is_some());
        let (card_count, skipped_count) = (import.cards.len(), import.skipped.len());
        import.cards.truncate(PREVIEW_ROWS);
        import.skipped.truncate(PREVIEW_ROWS);
        Ok(Json(DeckPreview {
            import,
            card_count,
            skipped_count,
            levels,
            recordings,
            updates,
        }))
    })
    .await
}

/// Imports a file, whole or not at all. Importing it again updates the deck and keeps its progress.
#[utoipa::path(
    post, path = "/decks", tag = "decks", params(DeckIdentity, ReadOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The deck, and what changed.", body = SavedDeck)),
)]
async fn import_deck(
    State(app): AppState,
    Query(identity): Query<DeckIdentity>,
    Query(options): Query<ReadOptions>,
    Upload(file): Upload<MAX_FILE_BYTES>,
) -> ApiResult<Json<SavedDeck>> {
    blocking(move || {
        let (lang, import) = read(&file, &identity, &options)?;
        let deck = Deck {
            name: identity.name,
            lang,
            cards: import.cards,
        };
        Ok(Json(
            app.store
                .write(|db| decks::import(db, &deck, &import.audio))?,
        ))
    })
    .await
}

fn read(
    file: &[u8],
    identity: &DeckIdentity,
    options: &ReadOptions,
) -> Result<(Language, Import), ImportError> {
    let lang = identity.lang.parse()?;
    wordlight_decks::read(file, &lang, options).map(|import| (lang, import))
}

/// Removes a deck. What was learnt from it is kept.
#[utoipa::path(
    delete, path = "/decks/{id}", tag = "decks", params(("id" = String, Path)),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn remove_deck(State(app): AppState, Path(id): Path<String>) -> ApiResult<StatusCode> {
    blocking(move || Ok(app.store.write(|db| decks::remove(db, &id))?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A deck's cards, in order.
#[utoipa::path(
    get, path = "/decks/{id}/cards", tag = "decks", params(("id" = String, Path)),
    responses((status = OK, description = "The cards.", body = Vec<Card>)),
)]
async fn list_cards(State(app): AppState, Path(id): Path<String>) -> ApiResult<Json<Vec<Card>>> {
    blocking(move || {
        app.store
            .read(|db| Ok(Json(decks::cards(db, &decks::summary(db, &id)?.id)?)))
    })
    .await
}

/// A deck's cards as a CSV file, which can be edited and imported again.
#[utoipa::path(
    get, path = "/decks/{id}/cards.csv", tag = "decks", params(("id" = String, Path)),
    responses((status = OK, description = "The file.", content_type = "text/csv", body = String)),
)]
async fn export_deck(app: AppState, id: Path<String>) -> ApiResult<Response> {
    let Json(cards) = list_cards(app, id).await?;
    blocking(move || csv_download(wordlight_decks::cards_to_csv(&cards))).await
}

/// A card's own recording of its answer, as it was imported.
#[utoipa::path(
    get, path = "/cards/{id}/audio", tag = "decks", params(("id" = i64, Path)),
    responses(
        (status = OK, description = "The recording.", body = File, content_type = "application/octet-stream"),
        (status = NO_CONTENT, description = "The card has no recording.")),
)]
async fn card_audio(State(app): AppState, Path(id): Path<i64>) -> ApiResult<Response> {
    let audio = blocking(move || {
        app.store.read(|db| {
            let (deck, card) = decks::card(db, id)?;
            Ok(decks::audio_of(db, &deck.id, &card.answer)?)
        })
    })
    .await?;
    // Never typed by its name, since a deck's "recording" could be a page with a script in it.
    Ok(audio.ok_or(StatusCode::NO_CONTENT).into_response())
}

/// The link that offers it names the file, so no user's text reaches a header.
pub(super) fn csv_download(file: Result<Vec<u8>, csv::Error>) -> ApiResult<Response> {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, file.map_err(ApiError::internal)?).into_response())
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLarge { .. } => {
                Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", error)
            }
            ImportError::Scratch(_) => Self::internal(error),
            _ => Self::bad_input(error),
        }
    }
}

impl From<StudyError> for ApiError {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::Missing(_) => Self::not_found(error),
            StudyError::Refused(_) => Self::bad_input(error),
            StudyError::Sql(error) => error.into(),
        }
    }
}
