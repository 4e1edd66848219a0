//! The reader: `.xlsx`, `.xls` and `.ods`.

use snapbox::str;

use crate::Folder;
use crate::books::{Merge, Sheet, in_every_format, ods_of_rows, record, xls_of_records};

#[test]
fn every_workbook_gives_the_same() {
    let fixtures = Folder::copy_of("tests/fixtures");
    for file in ["tags.xlsx", "tags.xls", "tags.ods"] {
        Folder::new().with("tags", fixtures.read(file)).shows(str![[r#"
$ halfturn check tags -c tag -g print
2 pairs of labels can be taken for each other

  886 ↔ 988     cell B8 ↔ cell B6
  0086 ↔ 9800   cell B4 ↔ cell B5

read: 5 labels in 5 cells, starting with '0086'; 1 missing
worksheet: 'Spring'
glyphs: print
! warning: tags: worksheets read: 'Spring'; passed over: 'Notes', 'Plot 1', 'Plot 2'
[exit 1]

$ halfturn check tags -c tag --format json
{"cells":5,"skipped":1,"worksheets":[{"file":"tags","worksheet":"Spring"}],"distinct":5,"pairs":[{"a":"886","b":"988","group":null,"a_at":[{"file":"tags","worksheet":"Spring","line":8,"column":"Tag"}],"b_at":[{"file":"tags","worksheet":"Spring","line":6,"column":"Tag"}]},{"a":"0086","b":"9800","group":null,"a_at":[{"file":"tags","worksheet":"Spring","line":4,"column":"Tag"}],"b_at":[{"file":"tags","worksheet":"Spring","line":5,"column":"Tag"}]}],"zero_pairs":[]}
! warning: tags: worksheets read: 'Spring'; passed over: 'Notes', 'Plot 1', 'Plot 2'
[exit 1]

$ halfturn check tags -c stake
! error: tags: several worksheets could hold the labels: 'Plot 1', 'Plot 2'
!   choose one with:  --worksheet NAME
!   or pool them:     --all-worksheets
[exit 2]

$ halfturn check tags -c stake --worksheet x
! error: tags: no worksheet is named 'x'
!   it has:  'Notes', 'Spring', 'Plot 1', 'Plot 2'
[exit 2]

$ halfturn check tags -c ear
! error: tags: no worksheet has such a column
!   worksheet 'Notes': no column is named 'ear'
!     line 1 has:  'Tags of the spring survey'
!     for a plain list with no header, leave out -c
!   worksheet 'Spring': no column is named 'ear'
!     line 3 has:  'site', 'Tag', 'grams'
!   worksheet 'Plot 1': no column is named 'ear'
!     line 1 has:  'plant', 'stake', 'height'
!   worksheet 'Plot 2': no column is named 'ear'
!     line 1 has:  'plant', 'stake', 'height'
[exit 2]

$ halfturn check tags -c ear --worksheet spring
! error: tags: worksheet 'Spring': no column is named 'ear'
!   line 3 has:  'site', 'Tag', 'grams'
[exit 2]

$ halfturn check tags -c stake --worksheet 'plot 2' -g print
1 pair of labels can be taken for each other

  S16S ↔ S91S   cell B2 ↔ cell B3

read: 4 labels in 4 cells, starting with 'S16S'; 0 missing
worksheet: 'Plot 2'
glyphs: print
[exit 1]

$ halfturn resolve --readings tags -c stake --worksheet 'Plot 1' --among 1 -g print
cell B2: S16S is unknown
cell B3: S17S is unknown
cell B4: S20S is unknown
cell B5: 2024-03-01 is unknown

read: 4 readings, 0 ok; 0 missing
worksheet: 'Plot 1'
glyphs: print
[exit 1]

"#]]);
    }
}

#[test]
fn a_merged_group_covers_its_rows() {
    let rows = [
        ["room", "cage", "tag"],
        ["", "A", ""],
        ["", "", "66"],
        ["", "left over", "99"],
        ["B", "", "18"],
        ["", "", "81"],
        ["", "C", "99"],
    ];
    let merges = vec![Merge { rows: 4..=5, columns: 0..=1 }, Merge { rows: 1..=3, columns: 1..=1 }];
    for book in in_every_format(&[Sheet { merges, ..Sheet::new("A", rows) }]) {
        let run =
            Folder::new().with("book", book).run("check book -c tag --group-by cage --format json");
        assert_eq!(run.pairs("pairs"), "18/81 66/99");
        assert_eq!([0, 1].map(|n| run.json()["pairs"][n]["group"].clone()), ["B", "A"]);
    }
}

#[test]
fn an_xls_costs_what_its_cells_do() {
    let number = |place: [u8; 4], number: f64| {
        record(0x0203, &[&place[..], &[0, 0], &number.to_le_bytes()].concat())
    };
    let corners = [number([255, 255, 255, 0], 99.0), number([0; 4], 66.0)].concat();
    Folder::new().with("corners.xls", xls_of_records(&[], &corners)).shows(str![[r#"
$ halfturn check corners.xls --field 1 --field 256 -g print
1 pair of labels can be taken for each other

  66 ↔ 99   cell A1 ↔ cell IV65536

read: 2 labels in 2 cells, starting with '66'; 2 missing
worksheet: 'A'
glyphs: print
[exit 1]

"#]]);
}

#[test]
fn an_ods_costs_what_its_cells_do() {
    let row = |repeat: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated='{repeat}'>{cells}</table:table-row>")
    };
    let cell = |repeat: u32, inner: &str| {
        format!(
            "<table:table-cell table:number-columns-repeated='{repeat}'>{inner}</table:table-cell>"
        )
    };
    let noted =
        "<office:annotation><text:p>torn</text:p></office:annotation><text:p>6&#56;</text:p>";
    let rows = [
        row(2, &cell(1, noted)),
        row(1_000_000, &cell(16_000, "")),
        row(1, &cell(1, "<text:p>89</text:p>")),
    ];
    let long = format!("<text:p>{}</text:p>", "a".repeat(1 << 20));
    let folder = Folder::new()
        .with("sparse.ods", ods_of_rows(&rows.concat()))
        .with("full.ods", ods_of_rows(&row(1_000_000, &cell(16_000, "<text:p>1</text:p>"))))
        .with("long.ods", ods_of_rows(&row(1_000_000, &cell(1, &long))))
        .with("empty.ods", ods_of_rows(&row(1_000_000, &cell(16_000, ""))));
    folder.shows(str![[r#"
$ halfturn check sparse.ods -g print
1 pair of labels can be taken for each other

  68 ↔ 89   cells A1, A2 ↔ cell A1000003

read: 2 labels in 3 cells, starting with '68'; 0 missing
worksheet: 'A'
glyphs: print
[exit 1]

$ halfturn check full.ods --field 16000
no pairs found: no label turns into another

read: 1 label in 1000000 cells, starting with '1'; 0 missing
worksheet: 'A'
glyphs: seven-segment,print

$ halfturn check long.ods --field 2
! error: long.ods: worksheet 'A': unpacked, the workbook passes the limit of 1 GiB; split it, or keep only the columns with labels
[exit 2]

$ halfturn check empty.ods
! error: empty.ods: it is empty; name a file that holds labels
[exit 2]

"#]]);
}
