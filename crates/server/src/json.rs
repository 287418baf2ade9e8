//! JSON reading whose errors name the field at fault.

use serde::de::DeserializeOwned;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why some JSON was refused.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum JsonError {
    #[error("not valid JSON: {0}")]
    Syntax(serde_json::Error),
    #[error("{0}")]
    Shape(serde_json::Error),
    #[error("{0}: {1}")]
    Field(String, serde_json::Error),
}

/// Reads one JSON value, and nothing after it.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, JsonError> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let mut reader = serde_json::Deserializer::from_slice(bytes);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let path = error.path().to_string();
        let error = error.into_inner();
        match (path.as_str(), error.is_data()) {
            ("." | "?", false) => JsonError::Syntax(error),
            (".", true) => JsonError::Shape(error),
            _ => JsonError::Field(path, error),
        }
    })?;
    reader.end().map_err(JsonError::Syntax)?;
    Ok(value)
}
