use crate::fixtures::{BASIC, Generation, package, sheet, workbook, zip, zstd};
use crate::{assert_refused, read};

const MIB: usize = 1 << 20;

#[test]
fn fifty_thousand_notes_are_read() {
    let words: Vec<_> = (0..50_000)
        .map(|number| format!("palabra {number}"))
        .collect();
    let fields: Vec<_> = words.iter().map(|word| ["word", word]).collect();
    let notes: Vec<_> = fields.iter().map(|fields| (BASIC, &fields[..])).collect();
    assert_eq!(
        read(package(Generation::Anki21b, &notes, &[])).cards.len(),
        50_000
    );
}

#[test]
fn text_past_a_limit_is_refused() {
    assert_refused("a,b\n".repeat(200_001), "rows is over the limit of 200000");
    assert_refused(
        "a,".repeat(300),
        "fields in a row is over the limit of 256: remove the columns",
    );
    assert_refused(
        vec![b'a'; 32 * MIB + 1],
        "text file is over the limit of 32 MiB",
    );
}

#[test]
fn a_header_does_not_count_towards_the_limit_on_rows() {
    let import = read(format!("front,back\n{}", "a,b\n".repeat(200_000)));
    assert_eq!(import.cards.len() + import.skipped.len(), 200_000);
}

#[test]
fn a_zstd_bomb_is_refused() {
    let bomb = zstd(&vec![0; 64 * MIB]).repeat(100);
    assert_refused(
        zip(&[("collection.anki21b", bomb)]),
        "over the limit of 256 MiB",
    );

    let notes = [(BASIC, &["a", "b[sound:b.wav]"][..])];
    let file = package(
        Generation::Anki21b,
        &notes,
        &[("b.wav", &vec![0; 17 * MIB])],
    );
    assert_refused(
        file,
        "a recording is over the limit of 16 MiB: shorten or remove",
    );
}

#[test]
fn a_workbook_that_states_a_huge_size_is_refused_unread() {
    let mut file = workbook(&[("Words", sheet('A', &[&["a", "b"]]))]);
    let directory = file
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    for (size, limit) in [(300_000_000_u32, "256 MiB"), (2_000_000_000, "1024 MiB")] {
        file[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        assert_refused(&file, limit);
    }
}

#[test]
fn a_distant_cell_does_not_make_a_huge_grid() {
    let far = |cell| {
        format!(
            r#"{}<row r="1048576"><c r="{cell}1048576"><v>1</v></c></row>"#,
            sheet('A', &[&["a", "b"]])
        )
    };
    assert_eq!(
        read(workbook(&[("Words", far("Z"))])).skipped[0].row,
        1_048_576
    );
    assert_refused(workbook(&[("Words", far("XFD"))]), "fields in a row");
}
