//! The reader: `.xlsx`, `.xls` and `.ods`.

use std::io::{Cursor, Write};

use snapbox::str;

use crate::Folder;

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
! worksheet 'Notes': no column is named 'ear'
!   line 1 has:  'Tags of the spring survey'
!   for a plain list with no header, leave out -c
! worksheet 'Spring': no column is named 'ear'
!   line 3 has:  'site', 'Tag', 'grams'
! worksheet 'Plot 1': no column is named 'ear'
!   line 1 has:  'plant', 'stake', 'height'
! worksheet 'Plot 2': no column is named 'ear'
!   line 1 has:  'plant', 'stake', 'height'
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

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_ods_costs_what_its_cells_do() {
    let ods = |rows: &str| {
        let content = format!("<table:table table:name='A'>{rows}</table:table>");
        zip(&[("META-INF/manifest.xml", ""), ("content.xml", &content)])
    };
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
    let folder = Folder::new()
        .with("sparse.ods", ods(&rows.concat()))
        .with("full.ods", ods(&row(1_000_000, &cell(16_000, "<text:p>1</text:p>"))))
        .with("empty.ods", ods(&row(1_000_000, &cell(16_000, ""))));
    folder.shows(str![[r#"
$ halfturn check sparse.ods -g print
1 pair of labels can be taken for each other

  68 ↔ 89   cells A1, A2 ↔ cell A1000003

read: 2 labels in 3 cells, starting with '68'; 0 missing
worksheet: 'A'
glyphs: print
[exit 1]

$ halfturn check full.ods
! error: full.ods: unpacked, the workbook passes the limit of 1 GiB; split it, or keep only the columns with labels
[exit 2]

$ halfturn check empty.ods
! error: empty.ods: it is empty; name a file that holds labels
[exit 2]

"#]]);
}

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
        .with("locked.xlsx", locked.into_inner().into_inner())
        .with("locked.ods", locked_ods)
        .with("swollen.xlsx", swollen);
    folder.shows(str![[r#"
$ halfturn check half.xlsx -c tag
! error: half.xlsx: it is cut off, damaged or not a workbook (invalid Zip archive: Could not find EOCD); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check half.xls -c tag
! error: half.xls: it is cut off, damaged or not a workbook (Cfb error: Directory chain includes sector index 13, but sector count is only 7); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check holed.xls -c tag
! error: holed.xls: it is cut off, damaged or not a workbook (End of stream 'record length'); save it again, as .xlsx or CSV
[exit 2]

$ halfturn check letter.docx -c tag
! error: letter.docx: it is cut off, damaged or not a workbook (File not found '_rels/.rels'); save it again, as .xlsx or CSV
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
