//! Sweeps of the simulator, one for each of the Workshop's plots.

use std::sync::Arc;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;
use utoipa_axum::routes;
use wordlight_game::Rulebook;
use wordlight_game::sim::{
    self, DangerPlan, DangerSummary, DuelPlan, DuelSummary, SimError, Skill,
};

use crate::api::{ApiError, ApiResult, Json, Router, blocking};
use crate::limits;

static RUNNING: Semaphore = Semaphore::const_new(limits::WORKSHOP_SWEEPS);

pub fn router() -> Router {
    Router::new()
        .routes(routes!(sweep_duels))
        .routes(routes!(sweep_danger))
}

/// Duels at each complexity, with mean scores from 50 to 100.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DuelSweep {
    /// Partial TOML, laid over the defaults.
    rules: String,
    /// The scores' standard deviation.
    spread: f64,
    special_attack: bool,
    special_defense: bool,
    /// The share of cards that are revealed, from 0 to 1.
    reveal: f64,
    /// Duels for each point.
    runs: u32,
    seed: u64,
}

/// The duels at one score and complexity.
#[derive(Serialize, ToSchema)]
struct DuelPoint {
    score: u8,
    complexity: u8,
    #[serde(flatten)]
    summary: DuelSummary,
}

/// Skirmishes at each of some levels, at every tenth of the way to the map's edge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DangerSweep {
    /// Partial TOML, laid over the defaults.
    rules: String,
    levels: Vec<u32>,
    party_size: usize,
    player: Skill,
    /// Skirmishes for each point.
    runs: u32,
    seed: u64,
}

/// The skirmishes at one distance and level.
#[derive(Serialize, ToSchema)]
struct DangerPoint {
    /// The share of the way to the map's edge.
    distance: f64,
    level: u32,
    #[serde(flatten)]
    summary: DangerSummary,
}

/// Simulates the duel's win rate by score and complexity.
#[utoipa::path(post, path = "/workshop/duels", tag = "workshop", request_body = DuelSweep,
    responses((status = 200, description = "A point for each complexity and score.", body = Vec<DuelPoint>)))]
async fn sweep_duels(Json(sweep): Json<DuelSweep>) -> ApiResult<Json<Vec<DuelPoint>>> {
    let DuelSweep {
        rules,
        spread,
        special_attack,
        special_defense,
        reveal,
        runs,
        seed,
    } = sweep;
    one_to("runs", runs as usize, limits::WORKSHOP_DUELS)?;
    let grid = (1..=5).flat_map(|complexity| {
        (50..=100)
            .step_by(5)
            .map(move |score: u8| (complexity, score))
    });
    simulate(rules, grid.collect(), move |book, (complexity, score)| {
        let plan = DuelPlan {
            score: score.into(),
            spread,
            complexity,
            special_attack,
            special_defense,
            reveal,
            runs,
            seed,
        };
        Ok(DuelPoint {
            score,
            complexity,
            summary: sim::duels(book.rules(), &plan)?,
        })
    })
    .await
}

/// Simulates a skirmish's danger by distance and level.
#[utoipa::path(post, path = "/workshop/danger", tag = "workshop", request_body = DangerSweep,
    responses((status = 200, description = "A point for each level and distance.", body = Vec<DangerPoint>)))]
async fn sweep_danger(Json(sweep): Json<DangerSweep>) -> ApiResult<Json<Vec<DangerPoint>>> {
    let DangerSweep {
        rules,
        levels,
        party_size,
        player,
        runs,
        seed,
    } = sweep;
    one_to("runs", runs as usize, limits::WORKSHOP_SKIRMISHES)?;
    one_to(
        "the number of levels",
        levels.len(),
        limits::WORKSHOP_LEVELS,
    )?;
    let grid = levels
        .iter()
        .flat_map(|&level| (1..=10).map(move |tenths| (level, f64::from(tenths) / 10.0)));
    simulate(rules, grid.collect(), move |book, (level, distance)| {
        let plan = DangerPlan {
            distance,
            level,
            party_size,
            player,
            runs,
            seed,
        };
        Ok(DangerPoint {
            distance,
            level,
            summary: sim::danger(book, &plan)?,
        })
    })
    .await
}

fn one_to(what: &str, count: usize, most: usize) -> ApiResult<()> {
    if (1..=most).contains(&count) {
        return Ok(());
    }
    Err(ApiError::bad_input(format_args!(
        "{what} must be from 1 to {most}, not {count}"
    )))
}

/// Runs one point at a time, so that a sweep stops when the page that asked for it moves on.
async fn simulate<Place: Send + 'static, Point: Send + 'static>(
    rules: String,
    grid: Vec<Place>,
    measure: impl Fn(&Arc<Rulebook>, Place) -> Result<Point, SimError> + Copy + Send + 'static,
) -> ApiResult<Json<Vec<Point>>> {
    let busy = "Other simulations are still running. Try again in a moment.";
    let permit = RUNNING
        .try_acquire()
        .map_err(|_| ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy", busy))?;
    let permit = Arc::new(permit);
    let book = Arc::new(blocking(move || super::rulebook(&rules)).await?);
    let mut points = Vec::new();
    for place in grid {
        let (book, permit) = (Arc::clone(&book), Arc::clone(&permit));
        let point = blocking(move || {
            let _held_until_done = permit;
            measure(&book, place).map_err(ApiError::bad_input)
        });
        points.push(point.await?);
    }
    Ok(Json(points))
}
