//! Any text as a note in Anki's text export, whose fields are read as a package's are.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wordlight_fuzz::{cards, seed};

/// The notes of `decks/tests/it/anki.rs`, and the markup that they leave out.
const NOTES: [&str; 6] = [
    "<b>the</b>&nbsp;cat[sound:cat.mp3]\tel gato<br><img src=\"a.jpg\">[sound:../../gato.mp3]",
    "kanji\t漢字[かんじ]を 書[か]く[sound:lost.mp3]",
    "{{c1::Voy::ir}} {{c2::a {{c3::<b>casa</b>}}}}\textra",
    "{{c1,2::poco}} a {{c1::poco}}\t",
    "{{c1::image-occlusion:rect:left=.1}}\t<img src=a.jpg>",
    "<!-- a --><style>b</style>&#x65;&#769;\t<ruby>字<rt>じ</rt></ruby>",
];

fuzz_target!(init: seed("anki_markup", NOTES), |note: &[u8]| {
    cards::check(&[b"#separator:tab\n#html:true\n", note].concat());
});
