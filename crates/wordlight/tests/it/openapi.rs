//! Holds the API's description to the routes that answer.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::Home;

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];

/// A path that fits a template, and names nothing that exists.
fn example(template: &str) -> String {
    let segments = template.split('/').map(|segment| {
        if segment.starts_with('{') {
            "404"
        } else {
            segment
        }
    });
    segments.collect::<Vec<_>>().join("/")
}

fn references<'a>(value: &'a Value, found: &mut BTreeSet<&'a str>) {
    match value {
        Value::Object(fields) => {
            found.extend(fields.get("$ref").and_then(Value::as_str));
            fields.values().for_each(|field| references(field, found));
        }
        Value::Array(items) => items.iter().for_each(|item| references(item, found)),
        _ => {}
    }
}

#[test]
fn a_method_answers_exactly_where_it_is_described() {
    let home = Home::new();
    let server = home.serve(&[]);
    let description = server.get("/openapi.json").json();
    let paths = description["paths"].as_object().unwrap();
    for path in [
        "/api/v1/eval",
        "/api/v1/judge",
        "/api/v1/pronounce",
        "/api/v1/campaigns/{id}/strike",
    ] {
        assert!(paths.contains_key(path), "{path} is not described");
    }
    for (template, operations) in paths {
        for method in METHODS {
            let reply = server
                .request(&method.to_uppercase(), &example(template), &[], b"")
                .unwrap();
            let answers = reply.status != 405 && !reply.text().contains("There is no route");
            assert_eq!(
                answers,
                operations.get(method).is_some(),
                "{method} {template}"
            );
            assert_ne!(reply.status, 500, "{method} {template}");
        }
    }
}

#[test]
fn every_operation_is_explained_and_every_reference_resolves() {
    let home = Home::new();
    let description = home.serve(&[]).get("/openapi.json").json();
    let mut ids = BTreeSet::new();
    for (template, operations) in description["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            assert!(
                operation["summary"].is_string(),
                "{method} {template} has no summary"
            );
            assert!(
                ids.insert(operation["operationId"].to_string()),
                "{method} {template} repeats an id"
            );
            let responses = operation["responses"].as_object().unwrap();
            assert!(
                responses.keys().any(|status| status.starts_with('2')),
                "{method} {template} never succeeds"
            );
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let in_path = parameters
                .filter(|parameter| parameter["in"] == "path")
                .count();
            assert_eq!(
                in_path,
                template.matches('{').count(),
                "{method} {template}"
            );
        }
    }
    let mut found = BTreeSet::new();
    references(&description, &mut found);
    found.retain(|reference| {
        description
            .pointer(reference.trim_start_matches('#'))
            .is_none()
    });
    assert_eq!(found, BTreeSet::new());
}
