//! Turns a field's HTML, sound tags and furigana into plain text.

use std::sync::LazyLock;

use icu_normalizer::ComposingNormalizerBorrowed;
use regex::Regex;

use crate::formula;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constants, and the tests use each")
}

/// Elements whose content is not part of the text.
static HIDDEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<rt\b.*?</rt>|<rp\b.*?</rp>",
    )
});
// Tags are matched by name, so that "I like <noun>" keeps its placeholder.
static BLOCK_TAG: LazyLock<Regex> = LazyLock::new(|| {
    tag("br|div|p|li|ul|ol|dl|dt|dd|hr|h[1-6]|table|thead|tbody|tr|td|th|blockquote|pre|center|img")
});
static INLINE_TAG: LazyLock<Regex> = LazyLock::new(|| {
    tag(
        "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|del|ins|strike|abbr|ruby|rb|audio|video|source|iframe|svg|html|body|meta|o:p",
    )
});
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[sound:([^\]]+)\]"));
/// Anki's furigana: a space, which is not shown, then `漢字[かんじ]`.
static FURIGANA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r" ?([^ \[\]]*\p{Han}[^ \[\]]*)\[([^\[\]…]+)\]"));

fn tag(names: &str) -> Regex {
    pattern(&format!(
        r#"(?i)</?(?:{names})(?:\s(?:"[^"<]*"|[^<>])*)?/?>"#
    ))
}

/// A field that may hold HTML, as the text that a reader would see.
pub(crate) fn plain_text(field: &str) -> String {
    if !field.contains(['<', '&']) {
        return tidy(field);
    }
    let text = HIDDEN.replace_all(field, "");
    let text = BLOCK_TAG.replace_all(&text, " ");
    let text = INLINE_TAG.replace_all(&text, "");
    tidy(&html_escape::decode_html_entities(&text))
}

/// A field without HTML, on one line, in NFC and without its sound tags.
pub(super) fn tidy(field: &str) -> String {
    let is_invisible = |c: char| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        ) || (c.is_control() && !c.is_whitespace())
    };
    let text = SOUND.replace_all(field, " ").replace(is_invisible, "");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc()
        .normalize(formula::unguard(&text))
        .into_owned()
}

/// The name of the first recording in a field.
pub(super) fn sound(field: &str) -> Option<String> {
    let name = SOUND.captures(field)?.get(1)?.as_str();
    Some(media_name(&html_escape::decode_html_entities(name)))
}

/// A media file's name in the form in which names are compared.
pub(super) fn media_name(name: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc()
        .normalize(name.trim())
        .into_owned()
}

/// Splits text into what is written and, if it has furigana, how that is read.
pub(super) fn split_furigana(text: String) -> (String, Option<String>) {
    if text.contains('[') && FURIGANA.is_match(&text) {
        let side = |group| FURIGANA.replace_all(&text, group).into_owned();
        (side("$1"), Some(side("$2")))
    } else {
        (text, None)
    }
}
