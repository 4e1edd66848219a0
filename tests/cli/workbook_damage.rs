//! Workbooks that can't be read, and some that only seem so.

use std::io::{Cursor, Read};

use halfturn::job::{self, Check, Input, Source};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use snapbox::str;

use crate::books::{Cell, Merge, Sheet, in_every_format, ods_of_rows, xlsx, xlsx_of_rows, zip};
use crate::{Folder, ROOT};

#[test]
fn each_broken_workbook_has_its_own_cause() {
    let fixtures = Folder::copy_of("tests/fixtures");
    let half = |name: &str| fixtures.read(name)[..fixtures.read(name).len() / 2].to_vec();
    let mut locked = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    locked.create_stream("EncryptedPackage").unwrap();
    let locked_ods = zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", ""),
        (
            "META-INF/manifest.xml",
            "<manifest:file-entry><manifest:encryption-data></manifest:encryption-data></manifest:file-entry>",
        ),
    ]);
    // The archive's directory says that its one part unpacks to 2 GiB.
    let mut swollen = zip(&[("xl/workbook.xml", "")]);
    let entry = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    swollen[entry + 27] = 0x80;

    // Zeros in place of the records that follow the first sheet's last cell.
    let mut holed = fixtures.read("tags.xls");
    let cell = holed.windows(4).position(|record| record == [0xFD, 0, 10, 0]).unwrap();
    holed[cell + 14..cell + 46].fill(0);

    let folder = Folder::new()
        .with("half.xlsx", half("tags.xlsx"))
        .with("half.xls", half("tags.xls"))
        .with("holed.xls", holed)
        .with("letter.docx", zip(&[("word/document.xml", "")]))
        .with("binary.xlsb", zip(&[("xl/workbook.bin", "")]))
        .with("photos.zip", zip(&[("vole.jpg", "")]))
        .with(
            "text.odt",
            zip(&[("content.xml", "<a><office:body><office:text/></office:body></a>")]),
        )
        .with("cut.ods", zip(&[("content.xml", "<table:table><table:table-row>")]))
        .with("lost.xlsx", xlsx_of_rows("<row><c t='s'><v>0</v></c></row>", "", ""))
        .with("mixed.xlsx", xlsx_of_rows("<row r='2'/><row r='1'/>", "", ""))
        .with("deep.ods", ods_of_rows(&"<a>".repeat(2000)))
        .with("locked.xlsx", locked.into_inner().into_inner())
        .with("locked.ods", locked_ods)
        .with("swollen.xlsx", swollen);
    folder.shows(str![[r#"
$ halfturn check half.xlsx -c tag
! error: half.xlsx: it is cut off, damaged or not a workbook (invalid Zip archive: Could not find EOCD); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check half.xls -c tag
! error: half.xls: it is cut off, damaged or not a workbook (Directory chain includes sector index 13, but sector count is only 7); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check holed.xls -c tag
! error: holed.xls: it is cut off, damaged or not a workbook (its records break off); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check letter.docx -c tag
! error: letter.docx: this is a Word document, which can't be read; save the labels as .xlsx or CSV
[exit 2]

$ halfturn check binary.xlsb -c tag
! error: binary.xlsb: this is an Excel binary workbook (.xlsb), which can't be read; save the labels as .xlsx or CSV
[exit 2]

$ halfturn check photos.zip -c tag
! error: photos.zip: this is a zip archive, which can't be read; save the labels as .xlsx or CSV
[exit 2]

$ halfturn check text.odt -c tag
! error: text.odt: this is an OpenDocument text, drawing or presentation, which can't be read; save the labels as .xlsx or CSV
[exit 2]

$ halfturn check cut.ods -c tag
! error: cut.ods: it is cut off, damaged or not a workbook (its XML breaks off); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check lost.xlsx -c tag
! error: lost.xlsx: worksheet 'A': it is cut off, damaged or not a workbook (the text of a cell is lost); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check mixed.xlsx -c tag
! error: mixed.xlsx: worksheet 'A': it is cut off, damaged or not a workbook (its rows are out of order); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check deep.ods -c tag
! error: deep.ods: it is cut off, damaged or not a workbook (its XML is nested without end); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check locked.xlsx -c tag
! error: locked.xlsx: the workbook is protected by a password; save a copy without one
[exit 2]

$ halfturn check locked.ods -c tag
! error: locked.ods: the workbook is protected by a password; save a copy without one
[exit 2]

$ halfturn check swollen.xlsx -c tag
! error: swollen.xlsx: unpacked, the workbook passes the limit of 1 GiB; split it, or keep only the columns with labels
[exit 2]

"#]]);
}

#[test]
fn the_two_times_of_a_part_may_differ() {
    let mut book = xlsx(&[Sheet::new("A", [["66"], ["99"]])]);
    // The time in the first part's own header.
    book[10] ^= 1;
    assert_eq!(Folder::new().with("a", book).run("check a --format json").pairs("pairs"), "66/99");
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{ROOT}/tests/fixtures/{name}")).unwrap()
}

/// The report of `check`, or `None` if it refuses.
fn report(book: &[u8]) -> Option<String> {
    let source = Source::new([Input::bytes("book", book)]).column(["tag"]);
    let audit = job::check(Check::new(source).group_by(["site"]), &mut Vec::new()).ok()?;
    Some(serde_json::to_string(&audit).unwrap())
}

#[test]
fn a_workbook_that_is_cut_off_is_never_read_in_part() {
    for book in ["tags.xlsx", "tags.ods", "tags.xls"].map(fixture) {
        let whole = report(&book).unwrap();
        for length in (8..book.len()).step_by(7) {
            assert!(report(&book[..length]).is_none_or(|part| part == whole), "{length}");
        }
    }
}

fn samples() -> Vec<Vec<u8>> {
    let cells = [
        Cell::from("tag"),
        Cell::Number(86.5).formatted("[<9]0%;[>8]\"N\"#,#00.0?_);General", "N86.5"),
        Cell::Number(42_977.5).formatted("d/m/yy", "30/8/17"),
        Cell::from("é").calculated().formatted("\\N@", "Né"),
        Cell::Error("#N/A"),
    ];
    let sheet = Sheet::new("A", cells.map(|cell| [Cell::from("site"), cell]));
    let merges = vec![Merge { rows: 1..=2, columns: 0..=0 }];
    let fixtures = ["tags.xlsx", "tags.ods", "tags.xls"].map(fixture);
    [fixtures, in_every_format(&[Sheet { merges, ..sheet }])].concat()
}

/// Changes a workbook behind its checksums, or else as it stands.
fn changed(book: &[u8], part: Option<Index>, change: impl Fn(&mut Vec<u8>)) -> Vec<u8> {
    let (Ok(mut archive), Some(part)) = (zip::ZipArchive::new(Cursor::new(book)), part) else {
        let mut book = book.to_vec();
        change(&mut book);
        return book;
    };
    let mut parts = Vec::from_iter((0..archive.len()).map(|index| {
        let mut file = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(file.name_raw()).into_owned(), bytes)
    }));
    parts.retain(|(_, bytes)| !bytes.is_empty());
    change(&mut part.get_mut(&mut parts).1);
    zip(&parts)
}

/// A panic would abort the program in a browser.
#[test]
fn no_damage_causes_a_panic() {
    const PIECES: [&str; 9] = ["0", "9", "-", ".", "é", "\0\0", "4294967295", "1e308", "\""];
    let samples = samples();
    let piece = prop_oneof![
        proptest::sample::select(&PIECES).prop_map(Vec::from),
        proptest::collection::vec(prop_oneof![any::<u8>(), Just(255), 0..16u8], 1..5),
    ];
    let edits = proptest::collection::vec((any::<Index>(), piece), 1..4);
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(sample: Index, part: Option<Index>, edits in edits)| {
        let book = sample.get(&samples);
        let damaged = changed(book, part, |bytes| {
            for (place, piece) in &edits {
                let start = place.index(bytes.len());
                bytes[start..].iter_mut().zip(piece).for_each(|(old, new)| *old = *new);
            }
        });
        let outcome = report(&damaged);
        // Damage that passes the checksums of a zip archive has touched no cell.
        if part.is_none() && book.starts_with(b"PK") && outcome.is_some() {
            prop_assert_eq!(outcome, report(book));
        }
    });
}
