//! What a command says of the judges of earlier releases.

use indicatif::DecimalBytes;
use wordlight_models::RetiredModel;
use wordlight_server::ChosenEngines;

/// Why they are of no use and what to do about it, if any is on this machine.
pub fn notice(chosen: &ChosenEngines) -> anyhow::Result<Option<String>> {
    let retired = chosen.retired_models()?;
    if retired.is_empty() {
        return Ok(None);
    }
    let mut text = format!("{}.", RetiredModel::EXPLANATION);
    if let Some(size) = chosen.judge_size()
        && let judge = chosen.listing(size.into())?
        && !judge.present
    {
        let (name, bytes) = (size.name(), DecimalBytes(judge.download_bytes));
        text += &format!(" `wordlight models fetch {name}` downloads the new one ({bytes}).");
    }
    text += &match retired.iter().map(|model| model.removable_bytes).sum() {
        0 => " Wordlight did not download the old files, and leaves them alone.".into(),
        bytes => format!(
            " `wordlight models remove old` frees {}.",
            DecimalBytes(bytes)
        ),
    };
    Ok(Some(text))
}
