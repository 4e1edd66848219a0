//! The text of each kind of cell in a workbook.
//!
//! Most of these stand in one row, which the error for an unknown column spells out.

use snapbox::assert_data_eq;
use snapbox::str;

use crate::Folder;
use crate::books::{
    Cell, Sheet, in_every_format, ods_of_rows, record, xls_of_records, xlsx_of_rows,
};

#[track_caller]
fn fullest_row(book: Vec<u8>) -> String {
    let error = Folder::new().with("book", book).run("check book -c nothing").err;
    let row = error.lines().find_map(|line| line.split_once(" has:  "));
    row.unwrap_or_else(|| panic!("{error}")).1.to_owned()
}

#[test]
fn formats_count_alike_in_every_workbook() {
    let cells = [
        Cell::Number(1.0).formatted("\"N\"General", "N1"),
        Cell::from("086").formatted("\"N\"@", "N086"),
        Cell::Number(240_086.0).formatted("00\\/0000", "24/0086"),
        Cell::Number(86.0).calculated().formatted("0000.0", "0086.0"),
        Cell::Number(1086.0).formatted("000-000", "001-086"),
        Cell::Number(1086.0).formatted("#,##0.000", "1,086.000"),
        Cell::Number(86.5).formatted("0", "87"),
        Cell::Number(86.0).formatted("0%", "8600%"),
    ];
    for book in in_every_format(&[Sheet::new("A", [cells])]) {
        let labels = "'N1', 'N086', '24/0086', '0086', '001-086', '1086', '86.5', '86'";
        assert_eq!(fullest_row(book), labels);
    }
}

#[test]
fn a_formula_gives_its_result_or_shows_that_it_has_none() {
    let results = [Cell::Number(0.0), "".into(), "H8".into(), Cell::Error("#DIV/0!")];
    for book in in_every_format(&[Sheet::new("A", [results.map(Cell::calculated)])]) {
        assert_eq!(fullest_row(book), "'0', 'H8', '#DIV/0!'");
    }
    for book in in_every_format(&[Sheet::new("A", [[Cell::Uncalculated, Cell::Error("#REF!")]])]) {
        assert_eq!(fullest_row(book), "'=…', '#REF!'");
    }
}

#[test]
fn zero_is_no_result_in_an_xlsx_that_awaits_calculation() {
    let awaiting = "<calcPr fullCalcOnLoad='1'/>";
    let shared =
        "<row><c><f t='shared' si='0'/><v>0</v></c><c><f>1</f><v>1</v></c><c><v>0</v></c></row>";
    assert_eq!(fullest_row(xlsx_of_rows(shared, "", awaiting)), "'=…', '1', '0'");
    assert_eq!(fullest_row(xlsx_of_rows(shared, "", "")), "'0', '1', '0'");

    let zero = "<c><v>0</v></c>";
    let array = "<c><f t='array' ref='A1:B2'>Y1:Z2</f><v>0</v></c>";
    let rows = format!("<row>{array}</row>");
    assert_eq!(fullest_row(xlsx_of_rows(&rows, "", awaiting)), "'=…', '=…'");
    let rows = format!("<row>{array}{zero}</row><row>{zero}{zero}{zero}</row>");
    let folder = Folder::new().with("book", xlsx_of_rows(&rows, "", awaiting));
    assert!(folder.run("check book --field 2").err.contains("lines 1, 2:  a formula"));
    assert_eq!(folder.run("check book --field 3").code, 0);
}

#[test]
fn the_strings_and_dates_of_an_xlsx() {
    let strings =
        "<si/><si><r><rPr><b/></rPr><t>H</t></r><r><t>8&amp;6</t></r><rPh><t>ha</t></rPh></si>";
    let row = "<x:row><x:c t='s'><x:v>1</x:v></x:c><c t='s'><v>0</v></c>\
        <c t='inlineStr'><is><t><![CDATA[6]]>_x0036__x000D_</t></is></c>\
        <c t='inlineStr'><is><t>_x005F_x0036_</t></is></c>\
        <c t='b'><v>1</v></c><c t='d'><v>2017-08-30T00:00:00Z</v></c>\
        <c s='1'><v>41515.5868055556</v></c></x:row>";
    assert_data_eq!(
        fullest_row(xlsx_of_rows(row, strings, "<workbookPr date1904='true'/>")),
        str!["'H8&6', '66', '_x0036_', 'TRUE', '2017-08-30', '2017-08-30 14:05'"]
    );
}

#[test]
fn the_strings_dates_and_errors_of_an_ods() {
    let row = "<t:table-row><t:table-cell o:value-type='string' o:string-value='99'/>\
        <t:table-cell><x:p>A<x:s x:c='3'/><x:span><![CDATA[6]]></x:span></x:p></t:table-cell>\
        <t:table-cell o:date-value='2017-08-30T14:05:00'><x:p>Aug</x:p></t:table-cell>\
        <t:table-cell o:time-value='PT01H02M03S'/>\
        <t:table-cell t:formula='of:=A1' o:value='0'><x:p>Err:502</x:p></t:table-cell>\
        <t:table-cell t:formula='of:=A1:B1' t:number-matrix-columns-spanned='2'/></t:table-row>";
    assert_data_eq!(
        fullest_row(ods_of_rows(row)),
        str!["'99', 'A   6', '2017-08-30 14:05', '01:02:03', 'Err:502', '=…', '=…'"]
    );
}

#[test]
fn the_strings_of_an_xls_run_on_through_records() {
    // Two strings. The first has one run of a font, and goes on in wide characters.
    let start = record(0x00FC, b"\x02\0\0\0\x02\0\0\0\x03\0\x08\x01\0H8");
    let rest = record(0x003C, b"\x016\0\0\0\0\0\x02\0\x0099");
    let cell = |column: u8| record(0x00FD, &[0, 0, column, 0, 0, 0, column, 0, 0, 0]);
    let book = xls_of_records(&[start, rest].concat(), &[cell(1), cell(0)].concat());
    assert_eq!(fullest_row(book), "'H86', '99'");
}
