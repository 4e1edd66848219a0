//! The flagged copy that `suspects -o` writes.

use std::io::{Cursor, Read};

use halfturn::job::{self, Input, Source};
use snapbox::str;

use crate::Folder;
use crate::books::{Cell, Sheet, in_every_format, xlsx_of_rows};

const TABLE: &str = "Voles
day,tag,kind,level,note
1,0098,vole,-1,=1+1
1,0097,mouse,21.50,\"a, \"\"b\"\"\"
2,8600,vole,007,<&_x0041_\u{7}
2,0097,mouse,1.5
3,0098,vole,,-a
3,,shrew
";

const SEARCH: &str = "-c tag --match kind --when day";

fn part(folder: &Folder, name: &str) -> String {
    let mut zip = zip::ZipArchive::new(Cursor::new(folder.read("copy.xlsx"))).unwrap();
    let mut xml = String::new();
    zip.by_name(name).unwrap().read_to_string(&mut xml).unwrap();
    xml
}

fn first_worksheet(folder: &Folder) -> String {
    part(folder, "xl/worksheets/sheet1.xml")
}

#[test]
fn a_csv_copy_changes_only_what_a_spreadsheet_would_run() {
    let semicolons = "day;tag;kind\n1;98;1,5\n2;86;1,5\n3;98;1,5\n";
    Folder::new().with("a.csv", TABLE).with("b.csv", semicolons).shows(str![[r#"
$ halfturn suspects a.csv -c tag --match kind --when day -o copy.csv >/dev/null; tail -c +4 copy.csv | tr -d '\r'
Voles,,,,,,,
day,tag,kind,level,note,probably,level_2,reasons
1,0098,vole,-1,'=1+1,,,
1,0097,mouse,21.50,"a, ""b""",,,
2,8600,vole,007,<&_x0041_‹07›,0098,likely,"8600 lies where only about 1 number in 99 is in use; 0098 is missing at day 2, and recorded before and after; same kind (vole) as 0098; 8600 has no other record; it could also be another label than 0098; 0098 is easily misread as 8600; but few labels are wrong: about 1 record in 82 here"
2,0097,mouse,1.5,,,,
3,0098,vole,,'-a,,,
3,,shrew,,,,,
! warning: in the copy, 2 cells got an apostrophe in front, so that no spreadsheet runs the text as a formula; an .xlsx needs none
! wrote copy.csv

$ halfturn suspects b.csv -c tag --match kind --when day -o copy.csv >/dev/null; tail -c +4 copy.csv | tr -d '\r'
day;tag;kind;probably;level;reasons
1;98;"1,5";;;
2;86;"1,5";98;possible;"86 lies where only about 1 number in 67 is in use; 98 is missing at day 2, and recorded before and after; 86 has no other record; it could also be another label than 98; 98 is easily misread as 86; but few labels are wrong: about 1 record in 200 here"
3;98;"1,5";;;
! wrote copy.csv

"#]]);
}

#[test]
fn a_workbook_copy_reads_back_whole() {
    let folder = Folder::new().with("a.csv", TABLE.replace("-a", "<r>a & b</r>"));
    folder.run(&format!("suspects a.csv {SEARCH} -o copy.xlsx"));
    let rows = |name: &str| {
        let source = Source::new([Input::bytes(name, folder.read(name))]).column(["tag"]);
        let tables = job::preview(source, []).unwrap();
        Vec::from_iter(tables[0].rows().iter().map(|row| row.cells().to_vec()))
    };
    let (before, after) = (rows("a.csv"), rows("copy.xlsx"));
    assert_eq!(after.len(), 6);
    for (before, after) in before.iter().zip(&after) {
        assert_eq!(before[..], after[..before.len()]);
    }
    assert_eq!(after[2][5], "0098");

    let xml = first_worksheet(&folder);
    let style = |cell: &str| xml.split_once(&format!("r=\"{cell}\" s=\""))?.1.split('"').next();
    assert!(
        style("A5") != style("A4") && style("A4") == style("A6"),
        "only the doubted row is coloured"
    );
    assert!(xml.contains("<v>-1</v>") && !xml.contains("<f>"));
}

#[test]
fn a_copy_is_written_whole_or_not_at_all() {
    let other = "tag,day,kind\n0098,4,vole\n";
    Folder::new().with("a.csv", TABLE).with("b.csv", other).with("old.csv", "older\n").shows(str![[r#"
$ halfturn suspects a.csv -c tag --when day -o ./a.csv
! warning: in the copy, 2 cells got an apostrophe in front, so that no spreadsheet runs the text as a formula; an .xlsx needs none
! error: can't write ./a.csv: that would replace an input (a.csv); choose another name
[exit 2]

$ halfturn suspects a.csv -c tag --when day -o copy.ods
! error: 'copy.ods' names no format; end it in .xlsx or .csv
[exit 2]

$ printf 'tag,day,note\n0098,4,\265l\n' > c.csv; halfturn suspects a.csv c.csv -c tag --when day -o old.csv 2> /dev/null; cat old.csv
older

# Tables with different columns are joined by name.
$ halfturn suspects b.csv a.csv -c tag --when day -o new.csv > /dev/null 2>&1; head -n 3 new.csv | tr -d '\r'
﻿tag,day,kind,level,note,probably,level_2,reasons
0098,4,vole,,,,,
0098,1,vole,-1,'=1+1,,,

$ halfturn suspects a.csv b.csv -c tag --when day -o both.xlsx >/dev/null; halfturn check both.xlsx -c tag --all-worksheets
1 pair of labels can be taken for each other

  0098 ↔ 8600   'a' cells B3, B7; 'b' cell A2 ↔ 'a' cell B5

read: 3 labels in 6 cells, starting with '0098'; 1 missing
worksheets: 'a', 'b'
glyphs: seven-segment,print
! wrote both.xlsx
[exit 1]

"#]]);
}

/// Each cell of the copy's second row, as its type, its value and its number format.
fn second_row(folder: &Folder) -> Vec<String> {
    let between = |text: &str, open: &str, close: &str| {
        text.split_once(open).map_or("", |(_, rest)| rest.split(close).next().unwrap()).to_owned()
    };
    let styles = part(folder, "xl/styles.xml");
    let cell = |cell: &str| {
        let style = between(cell, " s=\"", "\"").parse().unwrap_or(0);
        let all = between(&styles, "<cellXfs", "</cellXfs>");
        let id = between(all.split("<xf ").nth(style + 1).unwrap(), "numFmtId=\"", "\"");
        let code = between(&styles, &format!("numFmtId=\"{id}\" formatCode=\""), "\"");
        let format = if code.is_empty() { format!("#{id}") } else { code };
        match between(cell, " t=\"", "\"").as_str() {
            "s" => "text".to_owned(),
            kind => format!("{kind}{} {format}", between(cell, "<v>", "<")),
        }
    };
    between(&first_worksheet(folder), "<row r=\"2\"", "</row>")
        .split("<c ")
        .skip(1)
        .map(cell)
        .collect()
}

#[test]
fn a_workbooks_cells_keep_their_values_types_and_formats() {
    let header = ["tag", "day", "share", "grams", "chip", "code", "when", "sum"].map(Cell::from);
    let row = [
        Cell::Number(98.0).formatted("0000", "0098"),
        Cell::Number(1.0),
        Cell::Number(0.055).formatted("0.0%", "5.5%"),
        Cell::Number(21.456).formatted("0.0", "21.5"),
        Cell::Number(985_121_012_345_678.0),
        "17".into(),
        "2017-08-30".into(),
        Cell::Error("#REF!"),
    ];
    for book in in_every_format(&[Sheet::new("A", [header, row])]) {
        let folder = Folder::new().with("a", book);
        folder.run("suspects a -c tag --when day -o copy.xlsx");
        let cells =
            "98 0000, 1 #0, 0.055 0.0%, 21.456 0.0, 985121012345678 #0, text, text, e#REF! #0";
        assert_eq!(second_row(&folder).join(", "), cells);
        let first = folder.read("copy.xlsx");
        folder.run("suspects a -c tag --when day -o copy.xlsx");
        assert!(first == folder.read("copy.xlsx"), "two runs give the same bytes");
    }
}

#[test]
fn so_do_its_dates_and_truths() {
    let text = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let header = ["tag", "day", "new", "seen"].map(text).concat();
    let row = "<c><v>98</v></c><c s='1'><v>41515.5</v></c><c t='b'><v>1</v></c><c t='d'><v>2017-08-30</v></c>";
    let book = xlsx_of_rows(
        &format!("<row>{header}</row><row>{row}</row>"),
        "",
        "<workbookPr date1904='1'/>",
    );
    let folder = Folder::new().with("a.xlsx", book);
    folder.run("suspects a.xlsx -c tag --when day -o copy.xlsx");
    assert_eq!(second_row(&folder), ["98 #0", "42977.5 d/m/yy", "b1 #0", "42977 yyyy-mm-dd"]);
}

#[test]
fn rows_keep_their_numbers_and_cells_their_tabs() {
    let table = "day,tag,note\n1,98,\"two\nlines\"\n,,\n\n2,97,\"a\t=1\"\n";
    let folder = Folder::new().with("a.csv", table);
    folder.run("suspects a.csv -c tag --when day -o copy.csv");
    assert_eq!(
        String::from_utf8(folder.read("copy.csv")).unwrap(),
        "\u{feff}day,tag,note,probably,level,reasons\r\n1,98,\"two\nlines\",,,\r\n\r\n\r\n2,97,\"a\t=1\",,,\r\n"
    );
    folder.run("suspects a.csv -c tag --when day -o copy.xlsx");
    let xml = first_worksheet(&folder);
    let numbers = xml.split("<row r=\"").skip(1).map(|row| &row[..1]);
    assert_eq!(Vec::from_iter(numbers), ["1", "2", "5"]);
}

#[test]
fn blank_rows_past_a_spreadsheets_end_are_left_out() {
    let folder =
        Folder::new().with("a.csv", format!("day,tag\n1,98\n{}2,97\n", "\n".repeat(1 << 20)));
    folder.run("suspects a.csv -c tag --when day -o copy.csv");
    assert!(folder.read("copy.csv").ends_with(b"1,98,,,\r\n2,97,,,\r\n"));
}

#[test]
fn a_csv_copy_has_each_value_in_full() {
    let shown = |number: f64, code: &str, shown: &str| Cell::Number(number).formatted(code, shown);
    let rows = [
        ["tag", "day", "lap", "fee", "seeds", "age", "seen"].map(Cell::from),
        [
            shown(86.0, "0000", "0086"),
            Cell::Number(1.0),
            shown(9.58 / 86_400.0, "mm:ss.00", "00:09.58"),
            shown(0.0, "0;-0;\"-\"", "-"),
            shown(1500.0, "0.0,\"k\"", "1.5k"),
            shown(400.0, "[h]:mm", "9600:00"),
            shown(42_977.500_005_787, "d/m/yy", "30/8/17"),
        ],
    ];
    let [book, ..] = in_every_format(&[Sheet::new("History", rows)]);
    Folder::new().with("a.xlsx", book).shows(str![[r#"
$ halfturn suspects a.xlsx -c tag --when day -o b.csv > /dev/null; sed 1d b.csv | tr -d '\r'
0086,1,00:00:09.58,0,1500,9600:00,2017-08-30 12:00:00.5,,,
! wrote b.csv

# Excel keeps the name History for itself.
$ halfturn suspects a.xlsx -c tag --when day -o b.xlsx > /dev/null; halfturn check b.xlsx -c tag | grep worksheet
worksheet: 'History_2'
! wrote b.xlsx

# A lone carriage return in a cell adds no row.
$ printf 'day,tag,note\n1,101,"one\rtwo"\n2,101,ok\n' | halfturn suspects - -c tag --when day -o b.csv > /dev/null; grep -c '' b.csv
3
! wrote b.csv

"#]]);
}
