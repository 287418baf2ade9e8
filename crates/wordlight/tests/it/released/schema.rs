//! Compares JSON schemas by their structure, however they are named, split or joined.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// The schemas of two OpenAPI documents, as a client of the released one meets them.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub today: &'a Value,
    pub released: &'a Value,
    pub direction: Direction,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Request,
    Response,
}

impl Comparison<'_> {
    /// What the released schema offered and today's does not, a line for each.
    pub fn losses(&self, today: &Value, released: &Value, at: &str) -> Vec<String> {
        let candidates = shapes(self.today, today);
        let losses_of = |released: &Shape| {
            // A variant is held to the one with its tag, or else to the one most like it.
            let closest = candidates.iter().map(|today| {
                let is_other = !self.tags_agree(today, released) || today.kind != released.kind;
                (is_other, self.shape_losses(today, released, at))
            });
            let closest = closest
                .min_by_key(|(is_other, losses)| (!losses.is_empty(), *is_other, losses.len()));
            closest.map_or_else(|| vec![format!("{at} is gone")], |(_, losses)| losses)
        };
        shapes(self.released, released)
            .iter()
            // An answer that is no longer ever null breaks no client.
            .filter(|shape| self.direction == Direction::Request || shape.kind != Some("null"))
            .flat_map(losses_of)
            .collect()
    }

    fn tags_agree(&self, today: &Shape, released: &Shape) -> bool {
        released.parts.iter().all(|(name, schema)| {
            let is_tag = list(&schema["enum"]).len() == 1;
            let agrees = |today: &&Value| self.losses(today, schema, "").is_empty();
            !is_tag || today.parts.get(name).is_some_and(agrees)
        })
    }

    fn shape_losses(&self, today: &Shape, released: &Shape, at: &str) -> Vec<String> {
        if let Some(kind) = released.kind.filter(|_| today.kind != released.kind) {
            return vec![format!("{at} can no longer be of type {kind}")];
        }
        let mut losses = Vec::new();
        match (&today.value, &released.value) {
            (today, Some(value)) if today.as_ref() != Some(value) => {
                losses.push(format!("{at} has lost the value {value}"));
            }
            (Some(_), None) if self.direction == Direction::Request => {
                losses.push(format!("{at} now takes only listed values"));
            }
            _ => {}
        }
        for (name, schema) in &released.parts {
            let at = format!("{at}/{name}");
            match today.parts.get(name) {
                Some(today) => losses.extend(self.losses(today, schema, &at)),
                None => losses.push(format!("{at} is gone")),
            }
        }
        match self.direction {
            Direction::Request => losses.extend(
                (today.required.difference(&released.required))
                    .map(|name| format!("{at}/{name} has become required")),
            ),
            Direction::Response => losses.extend(
                (released.required.difference(&today.required))
                    .filter(|name| today.parts.contains_key(*name))
                    .map(|name| format!("{at}/{name} may now be absent")),
            ),
        }
        losses
    }
}

/// One form that a value may take, with no reference or alternative left at its top.
#[derive(Clone, Default)]
struct Shape<'a> {
    kind: Option<&'a str>,
    /// The one value of an enum that this shape stands for.
    value: Option<String>,
    /// The schemas of its fields by name, of an array's items as `[]`, and of a map's values as `{}`.
    parts: BTreeMap<&'a str, &'a Value>,
    required: BTreeSet<&'a str>,
}

impl<'a> Shape<'a> {
    fn joined(&self, other: &Self) -> Self {
        let mut shape = self.clone();
        shape.kind = self.kind.or(other.kind);
        shape.value = shape.value.or_else(|| other.value.clone());
        shape.parts.extend(&other.parts);
        shape.required.extend(&other.required);
        shape
    }

    fn fields_of(schema: &'a Value) -> Self {
        let fields = schema["properties"].as_object().into_iter().flatten();
        let contents = [
            ("[]", &schema["items"]),
            ("{}", &schema["additionalProperties"]),
        ];
        Self {
            parts: (fields.map(|(name, field)| (name.as_str(), field)))
                .chain(contents.into_iter().filter(|(_, part)| part.is_object()))
                .collect(),
            required: (list(&schema["required"]).iter().filter_map(Value::as_str)).collect(),
            ..Self::default()
        }
    }
}

/// Every form that a schema allows: one for each type, enum value and variant.
fn shapes<'a>(document: &'a Value, schema: &'a Value) -> Vec<Shape<'a>> {
    if let Some(reference) = schema["$ref"].as_str() {
        let target = document.pointer(reference.trim_start_matches('#'));
        return shapes(document, target.expect(reference));
    }
    let of_kind = |kind: &'a Value| Shape {
        kind: kind.as_str(),
        ..Shape::default()
    };
    let of_value = |value| Shape {
        value: Some(spelling(value)),
        ..Shape::default()
    };
    let variants = list(&schema["oneOf"]).iter().chain(list(&schema["anyOf"]));
    let choices: [Vec<_>; 3] = [
        list(&schema["type"]).iter().map(of_kind).collect(),
        list(&schema["enum"]).iter().map(of_value).collect(),
        variants
            .flat_map(|variant| shapes(document, variant))
            .collect(),
    ];
    let parts = list(&schema["allOf"])
        .iter()
        .map(|part| shapes(document, part));
    (choices.into_iter().chain(parts))
        .filter(|choices| !choices.is_empty())
        .fold(vec![Shape::fields_of(schema)], |shapes, choices| {
            let with_each = |shape: &Shape<'a>| -> Vec<_> {
                choices.iter().map(|choice| shape.joined(choice)).collect()
            };
            shapes.iter().flat_map(with_each).collect()
        })
}

/// The release described some values as `CorruptedLands`, though it sent `corrupted_lands`.
fn spelling(value: &Value) -> String {
    value.to_string().to_lowercase().replace('_', "")
}

/// A keyword's values, whether it has none, one or many.
pub fn list(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(values) => values,
        one => std::slice::from_ref(one),
    }
}
