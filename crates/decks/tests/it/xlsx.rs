use wordlight_decks::ReadOptions;

use crate::fixtures::{sheet, workbook, zip};
use crate::{assert_refused, pairs, read, read_with, reasons};

#[test]
fn a_sheet_with_a_title_a_margin_and_numbers_is_read() {
    let rows: &[&[&str]] = &[
        &["Week 2"],
        &[],
        &["Answer", "Level", "Cue"],
        &["siete", "4", "7"],
        &["ocho"],
    ];
    let import = read(workbook(&[("Words", sheet('C', rows))]));
    assert_eq!(pairs(&import), [("7", "siete")]);
    assert_eq!(import.cards[0].complexity, 4);
    assert_eq!(
        reasons(&import),
        [(1, "it is above the header"), (5, "its cue is empty")]
    );
}

#[test]
fn the_first_list_is_read_and_the_other_sheets_are_offered() {
    let file = workbook(&[
        ("Cover", sheet('A', &[&["My words"]])),
        ("Pets", sheet('B', &[&["cat", "gato"]])),
        ("Food", sheet('A', &[&["bread", "pan"]])),
    ]);
    let import = read(&file);
    assert_eq!(pairs(&import), [("cat", "gato")]);
    assert!(import.warnings[0].contains("Cover, Pets, Food"));

    let named = |name: &str| {
        read_with(
            &file,
            &ReadOptions {
                sheet: Some(name.into()),
                ..ReadOptions::default()
            },
        )
    };
    assert_eq!(pairs(&named("Food").unwrap()), [("bread", "pan")]);
    assert!(
        named("Drink")
            .unwrap_err()
            .to_string()
            .starts_with("there is no sheet")
    );
}

#[test]
fn other_office_files_are_refused_with_what_to_do() {
    assert_refused(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "save it as .xlsx");
    assert_refused(zip(&[("word/document.xml", vec![])]), "export it as CSV");
}
