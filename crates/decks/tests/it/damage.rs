//! A damaged file is refused with the part that is at fault, and in no library's words.

use crate::fixtures::{BASIC, Generation, collection, database, package, workbook, zip};
use crate::read_with;

#[track_caller]
fn assert_damaged(file: impl AsRef<[u8]>, part: &str) {
    assert_eq!(
        read_with(file, &<_>::default()).unwrap_err().to_string(),
        format!("the file is damaged ({part} cannot be read): export or download it again")
    );
}

#[test]
fn a_damaged_package_names_its_part() {
    let note = (BASIC, &["cat", "gato[sound:gato.mp3]"][..]);
    let whole = package(Generation::Anki21b, &[note], &[]);
    assert_damaged(&whole[..whole.len() / 2], "its list of contents");

    let junk = || b"neither a database nor a list".repeat(20);
    assert_damaged(
        zip(&[("collection.anki21b", junk())]),
        "one of the files packed in it",
    );
    assert_damaged(
        zip(&[("collection.anki2", junk())]),
        "its collection of notes",
    );
    let sound = collection(Generation::Anki2, &[note]);
    assert_damaged(
        zip(&[("collection.anki2", sound), ("media", junk())]),
        "its list of media",
    );

    for (models, notes, part) in [
        (
            "[",
            "notes AS SELECT 1 id, 0 mid, 'a' flds",
            "its note types",
        ),
        ("{}", "notes (id)", "its notes"),
        ("{}", "notes AS SELECT 1 id, 0 mid, NULL flds", "note 1"),
    ] {
        let sql = format!("CREATE TABLE col AS SELECT '{models}' models; CREATE TABLE {notes}");
        let collection = database(|db| db.execute_batch(&sql).unwrap());
        assert_damaged(zip(&[("collection.anki2", collection)]), part);
    }
}

#[test]
fn a_damaged_workbook_names_its_part() {
    assert_damaged(
        zip(&[("xl/workbook.xml", b"<workbook".to_vec())]),
        "its list of sheets",
    );
    let cell = r#"<row r="1"><c r="?"><v>1</v></c></row>"#;
    assert_damaged(workbook(&[("Words", cell.into())]), "the sheet \"Words\"");
}
