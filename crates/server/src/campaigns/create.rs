//! Starting a campaign or a quick game.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;
use wordlight_decks::Language;
use wordlight_game::{ClassView, Game, MAX_HEROES, MAX_NAME, Mode, Recruit, Setup};
use wordlight_world::{DEFAULT_CELLS, MAX_AZGAAR_BYTES, World};

use super::Campaign;
use crate::api::body::File;
use crate::api::{ApiError, ApiResult, AppState, Json, Router, Upload, blocking};
use crate::app::App;
use crate::campaigns::{Beginning, Learner, Origin};
use crate::limits;

pub fn router() -> Router {
    Router::new()
        .routes(routes!(get_setup))
        .routes(routes!(upload_map))
        .routes(routes!(create_campaign))
}

/// What a new game can be made of.
#[derive(Serialize, ToSchema)]
struct SetupOptions {
    classes: Vec<ClassView>,
    max_heroes: usize,
    /// The longest hero's name, in graphemes.
    max_name: usize,
    /// The name of the map that `--azgaar` gave.
    map: Option<String>,
    /// Whether `--rules` changed the rules.
    custom_rules: bool,
}

/// The choices for a new game.
#[utoipa::path(get, path = "/setup", tag = "campaigns", responses((status = OK, description = "The choices.", body = SetupOptions)))]
async fn get_setup(State(app): AppState) -> Json<SetupOptions> {
    Json(SetupOptions {
        classes: app.rulebook.classes(),
        max_heroes: MAX_HEROES,
        max_name: MAX_NAME,
        map: app.given_map.as_ref().map(|world| world.name().to_owned()),
        custom_rules: app.custom_rules,
    })
}

/// A map that is ready for a new campaign.
#[derive(Serialize, ToSchema)]
struct UploadedMap {
    id: u32,
    name: String,
    cells: usize,
    /// The town that is the City of Light.
    city: String,
}

/// Reads a JSON "Full" export of Azgaar's Fantasy Map Generator. The last few are kept until the server stops.
#[utoipa::path(
    post, path = "/maps", tag = "campaigns",
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The map.", body = UploadedMap)),
)]
async fn upload_map(
    State(app): AppState,
    Upload(bytes): Upload<MAX_AZGAAR_BYTES>,
) -> ApiResult<Json<UploadedMap>> {
    blocking(move || {
        let world =
            World::from_azgaar(&bytes, app.rulebook.rules()).map_err(ApiError::bad_input)?;
        let map = UploadedMap {
            id: rand::random(),
            name: world.name().to_owned(),
            cells: world.cells().len(),
            city: world.city().name.clone(),
        };
        app.uploaded_maps.insert(map.id, Arc::new(world));
        Ok(Json(map))
    })
    .await
}

/// A new campaign or quick game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewCampaign {
    mode: Mode,
    heroes: Vec<Recruit>,
    /// By default, that of its world.
    name: Option<String>,
    /// The language that skirmishes are written in; English by default.
    lang: Option<String>,
    /// The deck for duels; the English starter deck by default.
    deck: Option<String>,
    /// The learner; the first by default.
    profile: Option<i64>,
    /// Whether defeats are free.
    #[serde(default)]
    practice: bool,
    /// The seed of the world and of every roll; random by default.
    seed: Option<u64>,
    /// How many cells to generate. With this, the map of `--azgaar` is not used.
    cells: Option<usize>,
    /// The id of an uploaded map.
    map: Option<u32>,
}

impl NewCampaign {
    fn begin(self, app: &App) -> ApiResult<Beginning> {
        let lang: Language = self
            .lang
            .as_deref()
            .unwrap_or("en")
            .parse()
            .map_err(|error| ApiError::bad_input(format_args!("lang: {error}")))?;
        let learner = app
            .store
            .read(|db| Learner::choose(db, self.profile, self.deck.as_deref()))?;
        // A random seed stays small enough for JavaScript to hold exactly.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let world = (self.mode == Mode::Campaign)
            .then(|| self.world(app, seed))
            .transpose()?;
        let name = match self.name.filter(|name| !name.trim().is_empty()) {
            Some(name) => checked_name(&name)?,
            None => default_name(&self.mode, world.as_deref()),
        };
        let setup = Setup {
            seed,
            mode: self.mode,
            heroes: self.heroes,
            deck_words: learner
                .deck_lang
                .parse()
                .is_ok_and(|deck: Language| deck.primary() == lang.primary()),
            lang: lang.to_string(),
            practice: self.practice,
        };
        let game = Game::new(app.rulebook.clone(), world.clone(), setup)?;
        let origin = Origin {
            rulebook: app.rulebook.clone(),
            world,
        };
        Ok(Beginning {
            name,
            learner,
            origin,
            game,
            commands: Vec::new(),
        })
    }

    fn world(&self, app: &App, seed: u64) -> ApiResult<Arc<World>> {
        match (self.map, self.cells, &app.given_map) {
            (Some(id), ..) => app.uploaded_maps.get(&id).ok_or_else(|| {
                ApiError::not_found("That map is no longer here. Choose its file again.")
            }),
            (None, None, Some(given)) => Ok(given.clone()),
            (None, cells, _) => {
                World::generate(seed, cells.unwrap_or(DEFAULT_CELLS), app.rulebook.rules())
                    .map(Arc::new)
                    .map_err(ApiError::bad_input)
            }
        }
    }
}

pub(super) fn checked_name(name: &str) -> ApiResult<String> {
    let name = name.trim();
    if name.chars().count() > limits::CAMPAIGN_NAME_CHARS || name.contains(char::is_control) {
        let limit = limits::CAMPAIGN_NAME_CHARS;
        return Err(ApiError::bad_input(format_args!(
            "A campaign's name has at most {limit} characters, on one line."
        )));
    }
    Ok(name.to_owned())
}

pub(super) fn default_name(mode: &Mode, world: Option<&World>) -> String {
    let name = match mode {
        Mode::Campaign => world.map_or("Campaign", World::name),
        Mode::QuickSkirmish { .. } => "Quick skirmish",
        Mode::QuickDuel { .. } => "Quick duel",
    };
    name.chars()
        .filter(|letter| !letter.is_control())
        .take(limits::CAMPAIGN_NAME_CHARS)
        .collect()
}

/// Starts a campaign or a quick game.
#[utoipa::path(
    post, path = "/campaigns", tag = "campaigns", request_body = NewCampaign,
    params(("Idempotency-Key" = Option<String>, Header, description = "Requests with one key make one campaign.")),
    responses((status = CREATED, description = "The campaign.", body = Campaign)),
)]
async fn create_campaign(
    State(app): AppState,
    headers: HeaderMap,
    Json(request): Json<NewCampaign>,
) -> ApiResult<(StatusCode, Json<Campaign>)> {
    blocking(move || store_new(&app, request.begin(&app)?, &headers)).await
}

pub(super) fn store_new(
    app: &App,
    beginning: Beginning,
    headers: &HeaderMap,
) -> ApiResult<(StatusCode, Json<Campaign>)> {
    let key = headers
        .get("idempotency-key")
        .and_then(|key| key.to_str().ok());
    let save = app
        .store
        .write(|db| app.campaigns.create(db, beginning, key))?;
    Ok((StatusCode::CREATED, Json(Campaign::show(app, save))))
}
