//! Records are named as in [MS-XLS].

use std::io::{Cursor, Write};

use super::{Cell, Sheet, number_in};

const BOF: u16 = 0x0809;
const BOOL_ERR: u16 = 0x0205;
const BOUND_SHEET: u16 = 0x0085;
const EOF: u16 = 0x000A;
const FORMAT: u16 = 0x041E;
const FORMULA: u16 = 0x0006;
const LABEL: u16 = 0x0204;
const MERGE_CELLS: u16 = 0x00E5;
const NUMBER: u16 = 0x0203;
const RECALC_ID: u16 = 0x01C1;
const STRING: u16 = 0x0207;
const UNCALCED: u16 = 0x005E;
const XF: u16 = 0x00E0;

/// As in the format itself, one uncalculated formula casts doubt on each
/// in its worksheet that gave 0 or an empty text.
pub fn xls(sheets: &[Sheet]) -> Vec<u8> {
    let mut codes = Vec::new();
    let contents = Vec::from_iter(sheets.iter().map(|sheet| records(sheet, &mut codes)));
    let mut globals = [record(RECALC_ID, &[0; 8]), record(XF, &[0; 20])].concat();
    for (id, code) in (164..).zip(&codes) {
        globals.extend(record(FORMAT, &[words(&[id]), string(code)].concat()));
        globals.extend(record(XF, &words(&[0, id, 0, 0, 0, 0, 0, 0, 0, 0])));
    }
    package(sheets, &globals, &contents)
}

/// One worksheet, from the records that the workbook shares and from its own.
pub fn xls_of_records(globals: &[u8], cells: &[u8]) -> Vec<u8> {
    package(&[Sheet { name: "A".to_owned(), ..Sheet::default() }], globals, &[cells.to_vec()])
}

pub fn record(kind: u16, body: &[u8]) -> Vec<u8> {
    [&words(&[kind, body.len() as u16]), body].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    let units = Vec::from_iter(text.encode_utf16());
    [words(&[units.len() as u16]), vec![1], words(&units)].concat()
}

fn package(sheets: &[Sheet], globals: &[u8], contents: &[Vec<u8>]) -> Vec<u8> {
    let bof = |kind: u16| record(BOF, &words(&[0x0600, kind, 0, 0, 0, 0, 0, 0]));
    let mut stream = [&bof(0x05), globals].concat();
    let mut starts = Vec::new();
    for sheet in sheets {
        starts.push(stream.len() + 4);
        // A sheet's name has one byte for its length.
        let mut name = string(&sheet.name);
        name.remove(1);
        let head = vec![0, 0, 0, 0, sheet.hidden.into(), 0];
        stream.extend(record(BOUND_SHEET, &[head, name].concat()));
    }
    stream.extend(record(EOF, &[]));
    for (start, content) in starts.into_iter().zip(contents) {
        let position = (stream.len() as u32).to_le_bytes();
        stream[start..start + 4].copy_from_slice(&position);
        stream.extend([bof(0x10), content.clone(), record(EOF, &[])].concat());
    }
    xls_of_stream(&stream)
}

pub fn xls_of_stream(stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

fn records(sheet: &Sheet, codes: &mut Vec<String>) -> Vec<u8> {
    let mut records = Vec::new();
    if sheet.rows.iter().flatten().any(|cell| matches!(cell, Cell::Uncalculated)) {
        records.extend(record(UNCALCED, &[0, 0]));
    }
    for (row, cells) in (0..).zip(&sheet.rows) {
        for (column, cell) in (0..).zip(cells) {
            records.extend(cell_records(cell, [row, column, 0], false, codes));
        }
    }
    for merge in &sheet.merges {
        let (top, bottom) = merge.rows.clone().into_inner();
        let (left, right) = merge.columns.clone().into_inner();
        records.extend(record(MERGE_CELLS, &words(&[1, top, bottom, left, right])));
    }
    records
}

/// `head` is the row, the column and the style.
fn cell_records(cell: &Cell, head: [u16; 3], is_result: bool, codes: &mut Vec<String>) -> Vec<u8> {
    let plain = |kind: u16, value: &[u8]| record(kind, &[&words(&head), value].concat());
    let formula = |result: [u8; 8]| plain(FORMULA, &[&result[..], &[0; 8]].concat());
    let special = |kind: u8, value: u8| formula([kind, 0, value, 0, 0, 0, 0xFF, 0xFF]);
    let error_code = |error: &str| match error {
        "#DIV/0!" => 0x07,
        "#REF!" => 0x17,
        "#N/A" => 0x2A,
        _ => panic!("no code is known for {error}"),
    };
    match (cell, is_result) {
        (Cell::Blank, false) => Vec::new(),
        (Cell::Blank, true) => special(3, 0),
        (Cell::Text(text), false) => plain(LABEL, &string(text)),
        (Cell::Text(text), true) => [special(0, 0), record(STRING, &string(text))].concat(),
        (Cell::Number(number), false) => plain(NUMBER, &number.to_le_bytes()),
        (Cell::Number(number), true) => formula(number.to_le_bytes()),
        (Cell::Error(error), false) => plain(BOOL_ERR, &[error_code(error), 1]),
        (Cell::Error(error), true) => special(2, error_code(error)),
        (Cell::Formatted { value, code, .. }, _) => {
            let style = 1 + number_in(codes, code) as u16;
            cell_records(value, [head[0], head[1], style], is_result, codes)
        }
        (Cell::Formula(result), _) => cell_records(result, head, true, codes),
        (Cell::Uncalculated, _) => formula([0; 8]),
    }
}
