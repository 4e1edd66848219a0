//! Workbooks that keep to their specification, but not to Excel's habits.

use std::io::{Cursor, Read};

use snapbox::str;

use crate::Folder;
use crate::books::{
    Cell, Sheet, in_every_format, ods, ods_of_rows, record, xls_of_records, xls_of_stream, xlsx,
    xlsx_of_rows, zip,
};

/// The labels in the first column.
#[track_caller]
fn labels(book: Vec<u8>) -> String {
    let run =
        Folder::new().with("a", book).run("resolve --readings a --field 1 --among 0 --format csv");
    assert_ne!(run.code, 2, "{}", run.err);
    Vec::from_iter(run.out.lines().skip(1).map(|row| row.split(',').nth(4).unwrap())).join(" ")
}

/// The archive, with each of its parts changed.
fn repacked(book: Vec<u8>, change: impl Fn(String) -> Vec<u8>) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let parts = (0..archive.len()).map(|index| {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), change(text))
    });
    zip(&Vec::from_iter(parts))
}

fn padded() -> [Sheet; 1] {
    [Sheet::new("A", [[Cell::Number(86.0).formatted("0000", "0086")], ["Ж8".into()]])]
}

#[test]
fn parts_may_be_in_utf_16() {
    for book in [xlsx(&padded()), ods(&padded())] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide = |text| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
            assert_eq!(labels(repacked(book.clone(), wide)), "0086 Ж8");
        }
    }
}

#[test]
fn of_alternative_styles_only_the_fallback_counts() {
    let style = "<xf numFmtId='0'/>";
    let both = format!(
        "<mc:AlternateContent><mc:Choice>{style}</mc:Choice><mc:Fallback>{style}</mc:Fallback></mc:AlternateContent>"
    );
    assert_eq!(
        labels(repacked(xlsx(&padded()), |text| text.replace(style, &both).into())),
        "0086 Ж8"
    );
}

#[test]
fn text_in_a_format_is_no_exponent_and_no_separator() {
    let cells = [
        [Cell::Number(86.0).formatted("\"2E-\"000", "2E-086")],
        [Cell::Number(2_024_086.0).formatted("0000\\.000", "2024.086")],
    ];
    for book in in_every_format(&[Sheet::new("A", cells)]) {
        assert_eq!(labels(book), "2E-086 2024.086");
    }
    let book = ods(&[Sheet::new("A", [[Cell::Number(24_086.0).formatted("", "24.086")]])]);
    assert_eq!(labels(book.clone()), "24086");
    let style = "<number:embedded-text number:position='3'>.</number:embedded-text></office:automatic-styles>";
    assert_eq!(
        labels(repacked(book, |text| text.replace("</office:automatic-styles>", style).into())),
        "24.086"
    );
}

#[test]
fn a_row_or_a_cell_may_be_stored_twice() {
    let rows = "<row r='1'><c r='A1'><v>31</v></c></row><row r='1'><c r='B1'><v>7</v></c></row>\
        <row r='2'><c r='A2'><v>33</v></c><c r='A2'><v>34</v></c></row><row><c><v>35</v></c></row>";
    assert_eq!(labels(xlsx_of_rows(rows, "", "")), "31 34 35");
    let cell = |number: f64| record(0x0203, &[&[0; 6][..], &number.to_le_bytes()].concat());
    assert_eq!(
        labels(xls_of_records(&[], &[cell(33.0), record(0, &[]), cell(34.0)].concat())),
        "34"
    );
}

#[test]
fn an_old_xls_takes_its_encoding_from_the_user_if_it_names_none() {
    let book = |code_page: &[u8]| {
        let (bof, eof) = (|kind| record(0x0809, &[0, 5, kind, 0, 0, 0, 0, 0]), record(0x000A, &[]));
        let start = (28 + code_page.len()) as u8;
        let sheet = record(0x0085, &[start, 0, 0, 0, 0, 0, 1, b'A']);
        let cell = record(0x0204, b"\0\0\0\0\0\0\x02\0\xC68");
        xls_of_stream(&[&bof(5), code_page, &sheet, &eof, &bof(16), &cell, &eof].concat())
    };
    assert_eq!(labels(book(&record(0x0042, &1251u16.to_le_bytes()))), "Ж8");
    let excel_4 = record(0x0409, &[0, 0, 16, 0, 0, 0]);
    Folder::new().with("a.xls", book(&[])).with("b.xls", excel_4).shows(str![[r#"
$ halfturn check a.xls
! error: a.xls: worksheet 'A': line 1 needs an encoding, and the workbook names none; name it, as in --encoding windows-1252 or --encoding windows-1251
[exit 2]

$ halfturn check a.xls --encoding windows-1251
no pairs found: no label turns into another

read: 1 label in 1 cell, starting with 'Ж8'; 0 missing
worksheet: 'A'
glyphs: seven-segment,print

$ halfturn check b.xls
! error: b.xls: this is a file of Excel 4 or older, which can't be read; save it as .xlsx or CSV
[exit 2]

"#]]);
}

#[test]
fn a_hidden_row_is_printed_with_a_warning() {
    let number = record(0x0203, &[&[0; 6][..], &7f64.to_le_bytes()].concat());
    let row = record(0x0208, &[0, 0, 0, 0, 1, 0, 255, 0, 0, 0, 0, 0, 0x20, 1, 15, 0]);
    for book in [
        xlsx_of_rows("<row hidden='1'><c><v>7</v></c></row>", "", ""),
        ods_of_rows("<table-row visibility='filter'><table-cell value='7'/></table-row>"),
        xls_of_records(&[], &[row, number].concat()),
    ] {
        let run = Folder::new().with("a", book).run("sheet --labels a -o a.pdf");
        assert!(run.code == 0 && run.err.contains("a hidden label in 1 row"), "{}", run.err);
    }
}
