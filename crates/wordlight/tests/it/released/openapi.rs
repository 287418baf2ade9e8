//! Every released route, parameter and field is still in the API's description.

use serde_json::{Value, json};

use super::fixtures::read_json;
use super::schema::{Comparison, Direction, list};
use crate::harness::Home;

#[test]
fn the_description_offers_all_that_it_did() {
    let home = Home::new();
    let today = home.serve(&[]).get("/openapi.json").json();
    let losses = losses(&today, &read_json("openapi.json.zst"));
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

#[test]
fn each_kind_of_loss_is_noticed() {
    let released = read_json("openapi.json.zst");
    let (drill, schemas) = ("/paths/~1api~1v1~1drill", "/components/schemas");
    #[rustfmt::skip]
    let changes = [
        (drill, "", json!({}), "get /api/v1/drill is gone"),
        (drill, "/get/parameters/1/name", json!("pack"), "parameter deck is gone"),
        (drill, "/get/parameters/1/required", json!(true), "parameter deck has become required"),
        (drill, "/get/parameters/0/schema/type", json!("string"), "profile can no longer be of type integer"),
        (drill, "/get/responses", json!({}), "response 200 is gone"),
        (schemas, "/NewCampaign/required", json!(["mode", "heroes", "seed"]), "/seed has become required"),
        (schemas, "/Mode/oneOf/1/required", json!(["type", "level", "cr"]), "/mode/cr has become required"),
        (schemas, "/Choice/oneOf/1/properties/type/enum", json!(["search"]), "has lost the value \"explore\""),
        (schemas, "/Lore/properties", json!({}), "/lore/weak_to is gone"),
        (schemas, "/FoeView/required", json!([]), "/scene/foes/[]/hp may now be absent"),
        (schemas, "/Tier/enum", json!(["easy", "medium", "deadly"]), "has lost the value \"hard\""),
    ];
    for (part, place, value, expected) in changes {
        let mut today = released.clone();
        *today.pointer_mut(&format!("{part}{place}")).unwrap() = value;
        let losses = losses(&today, &released);
        let is_expected = |loss: &String| loss.ends_with(expected);
        assert!(losses.iter().any(is_expected), "{expected}: {losses:#?}");
    }
}

#[test]
fn a_schema_may_be_renamed_split_and_added_to() {
    let released = read_json("openapi.json.zst");
    let renamed = released
        .to_string()
        .replace("schemas/Lore\"", "schemas/Findings\"");
    let mut today: Value = serde_json::from_str(&renamed).unwrap();
    let schemas = &mut today["components"]["schemas"];
    let addition = json!({"type": "object", "required": ["rumours"], "properties": {"rumours": {"type": "string"}}});
    schemas["Findings"] = json!({"allOf": [schemas["Lore"].take(), addition]});
    schemas["Tier"]["enum"] = json!(["easy", "medium", "hard", "deadly", "very_deadly"]);
    schemas["NewCampaign"]["properties"]["theme"] = json!({"type": "string"});
    assert_eq!(losses(&today, &released), [""; 0]);
}

fn losses(today: &Value, released: &Value) -> Vec<String> {
    let [request, response] =
        [Direction::Request, Direction::Response].map(|direction| Comparison {
            today,
            released,
            direction,
        });
    let mut losses = Vec::new();
    for (path, operations) in released["paths"].as_object().unwrap() {
        for (method, released) in operations.as_object().unwrap() {
            let at = format!("{method} {path}");
            let Some(today) = today["paths"][path].get(method) else {
                losses.push(format!("{at} is gone"));
                continue;
            };
            losses.extend(parameter_losses(request, today, released, &at));
            losses.extend(request_losses(request, today, released, &at));
            losses.extend(response_losses(response, today, released, &at));
        }
    }
    losses
}

fn parameter_losses(schemas: Comparison, today: &Value, released: &Value, at: &str) -> Vec<String> {
    let at = |parameter: &Value| format!("{at} parameter {}", parameter["name"].as_str().unwrap());
    let mut losses = Vec::new();
    for parameter in list(&released["parameters"]) {
        let at = at(parameter);
        match counterpart(today, parameter) {
            Some(today) => {
                losses.extend(schemas.losses(&today["schema"], &parameter["schema"], &at))
            }
            None => losses.push(format!("{at} is gone")),
        }
    }
    for parameter in list(&today["parameters"]) {
        if is_required(parameter) && !counterpart(released, parameter).is_some_and(is_required) {
            losses.push(format!("{} has become required", at(parameter)));
        }
    }
    losses
}

fn counterpart<'a>(operation: &'a Value, parameter: &Value) -> Option<&'a Value> {
    (list(&operation["parameters"]).iter())
        .find(|other| other["name"] == parameter["name"] && other["in"] == parameter["in"])
}

fn request_losses(schemas: Comparison, today: &Value, released: &Value, at: &str) -> Vec<String> {
    let (today, released) = (&today["requestBody"], &released["requestBody"]);
    let at = format!("{at} request");
    let mut losses = content_losses(schemas, today, released, &at);
    if is_required(today) && !is_required(released) {
        losses.push(format!("{at} has become required"));
    }
    losses
}

fn response_losses(schemas: Comparison, today: &Value, released: &Value, at: &str) -> Vec<String> {
    let responses = released["responses"].as_object().unwrap().iter();
    responses
        .flat_map(|(status, released)| {
            let at = format!("{at} response {status}");
            match today["responses"].get(status) {
                Some(today) => content_losses(schemas, today, released, &at),
                None => vec![format!("{at} is gone")],
            }
        })
        .collect()
}

fn content_losses(schemas: Comparison, today: &Value, released: &Value, at: &str) -> Vec<String> {
    let contents = released["content"].as_object().into_iter().flatten();
    contents
        .flat_map(
            |(media_type, released)| match today["content"].get(media_type) {
                Some(today) => {
                    schemas.losses(&today["schema"], &released["schema"], &format!("{at} "))
                }
                None => vec![format!("{at} is no longer {media_type}")],
            },
        )
        .collect()
}

fn is_required(part: &Value) -> bool {
    part["required"] == true
}
