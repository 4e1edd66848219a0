//! The reader: one table however it was saved, and files that hold none.

use std::io::{Cursor, Write};

use crate::{Folder, pipe};

const TABLE: &str = "site,Tag,grams\nForêt,0086,21.5\nPré,9800,19\nPré,988,20\nForêt,NA,18\nForêt,886,22\nPré,1347,23\n";
const PAIRS: &str = "886/988 0086/9800";
const CHECK: &str = "check - -c tag --format json";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_of_text_gives_the_same() {
    let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    // Each form, with the line on which 0086 then stands.
    let forms: [(&str, Vec<u8>, u64); 25] = [
        ("plain", TABLE.into(), 2),
        ("semicolons", TABLE.replace(',', ";").replace('.', ",").into(), 2),
        ("tabs", TABLE.replace(',', "\t").into(), 2),
        ("bars", TABLE.replace(',', " | ").into(), 2),
        ("CRLF", TABLE.replace('\n', "\r\n").into(), 2),
        ("CR", TABLE.replace('\n', "\r").into(), 2),
        (
            "spaces before quotes",
            TABLE
                .replace(",2", ", \"about, 2")
                .replace(".5", "\"")
                .replace(" 20", " 20\"")
                .replace(" 22", " 22\"")
                .replace(" 23", " 23\"")
                .into(),
            2,
        ),
        ("a title like the name", format!("Tag,,\n{TABLE}").into(), 3),
        ("pasted marks", TABLE.replace("988", "\u{202d}988\u{202c}").into(), 2),
        ("no last line end", TABLE.trim_end().into(), 2),
        ("byte order mark", format!("\u{feff}{TABLE}").into(), 2),
        ("UTF-16LE", utf16(&format!("\u{feff}{TABLE}"), u16::to_le_bytes), 2),
        ("UTF-16BE", utf16(&format!("\u{feff}{TABLE}"), u16::to_be_bytes), 2),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(TABLE).0.into(), 2),
        ("quotes", String::from_iter(TABLE.lines().map(quoted)).into(), 2),
        ("a cell of two lines", TABLE.replace("grams", "\"weight,\r\nin \"\"g\"\"\"").into(), 3),
        ("ragged rows", TABLE.replace(",19", "").replace(",20", ",20,,").into(), 2),
        ("empty rows", TABLE.replace('\n', "\r\n\r\n,,\r\n").into(), 4),
        ("titles", format!("Survey; spring\nby tag, all sites\n\n{TABLE}").into(), 5),
        ("sep line", format!("sep=;\r\n{}", TABLE.replace(',', ";")).into(), 3),
        ("header case and spaces", TABLE.replace("Tag", " TAG ").into(), 2),
        ("joined files", format!("\u{feff}{TABLE}\u{feff}site,Tag,grams\n").into(), 2),
        ("header repeated", TABLE.replace("Pré,988", "site,Tag,grams\nPré,988").into(), 2),
        (
            "wrapped",
            TABLE
                .replace("0086", "=\"0086\"")
                .replace("9800", "'9800")
                .replace("988", "988.0")
                .into(),
            2,
        ),
        ("other missing", TABLE.replace("NA", "#n/a").into(), 2),
    ];
    for (form, bytes, line) in forms {
        let ran = pipe(&bytes, CHECK);
        let report = ran.json();
        assert_eq!((ran.pairs("pairs").as_str(), ran.err.as_str()), (PAIRS, ""), "{form}");
        assert_eq!(
            [&report["cells"], &report["skipped"], &report["pairs"][1]["a_at"][0]["line"]],
            [5, 1, line],
            "{form}"
        );
    }
}

#[test]
fn every_workbook_gives_the_same() {
    let folder = Folder::copy_of("tests/fixtures");
    for file in ["tags.xlsx", "tags.xls", "tags.ods"] {
        let ran = folder.run(&format!("check {file} -c tag --format json"));
        assert_eq!((ran.pairs("pairs").as_str(), ran.err.as_str()), (PAIRS, ""), "{file}");
        assert_eq!(
            ran.json()["pairs"][1]["a_at"],
            serde_json::json!([{"file": file, "line": 4, "column": "Tag"}])
        );
        assert!(folder.run(&format!("check {file} -c tag")).out.contains("cell B4 ↔ cell B5"));

        folder
            .run(&format!("check {file} -c stake"))
            .refuses("'Plot 1', 'Plot 2'")
            .says("--worksheet");
        folder.run(&format!("check {file} -c stake --worksheet x")).refuses("'Spring'");
        folder.run(&format!("check {file} -c ear")).refuses("'site', 'Tag', 'grams'");
        assert_eq!(
            folder
                .run(&format!("check {file} -c stake --worksheet plot␣2 --format json"))
                .pairs("pairs"),
            "S16S/S91S"
        );
        let dated =
            folder.run(&format!("resolve --readings {file} -c stake --worksheet Plot␣1 --among 1"));
        assert!(dated.out.contains("cell B5: 2024-03-01 is unknown"), "{file}");
    }
}

#[test]
fn the_encoding_can_be_named() {
    let bare = utf16(TABLE, u16::to_le_bytes);
    pipe(&bare, CHECK).refuses("--encoding utf-16le");
    assert_eq!(pipe(&bare, &format!("{CHECK} --encoding utf-16le")).pairs("pairs"), PAIRS);
    pipe(b"tag\n68\nn\xe9\n", &format!("{CHECK} --encoding utf-8")).refuses("line 3");
    pipe(TABLE, &format!("{CHECK} --encoding klingon")).refuses("windows-1252");
}

#[test]
fn columns_are_found_or_listed() {
    pipe(format!("Survey\n{TABLE}"), "check - -c ear")
        .refuses("line 2 has:  'site', 'Tag', 'grams'");
    pipe(TABLE, "check -").refuses("-c NAME").says("'Tag'");
    pipe(TABLE, "list 1 --issued -").refuses("--issued-column NAME");
    pipe("id,id\n1,68\n2,89\n", "check - -c id").refuses("'id#1', 'id#2'");
    assert_eq!(
        pipe("id,id\n1,68\n2,89\n", "check - -c ID#2 --format json").pairs("pairs"),
        "68/89"
    );
    assert_eq!(pipe("1,5;68\n2,5;89\n", "check - --field 2 --format json").pairs("pairs"), "68/89");
    for text in ["68\ta, b\n89\tc, d\n12\te, f\tg\n", "68,\"a;b\"\n89,\"c;d\"\n"] {
        assert_eq!(pipe(text, "check - --field 1 --format json").pairs("pairs"), "68/89");
    }
    assert_eq!(pipe("68,,\n\n89,,\n", "check - --format json").pairs("pairs"), "68/89");
    pipe("tag,plot\n1,68,3\n2,89,3\n", CHECK).refuses("more cells than the header");
}

#[test]
fn odd_cells_are_read_and_named() {
    let ran = pipe("tag\n68\n1,098\n89\n88?\n12\n1.2E+15\n13\n", CHECK);
    assert_eq!(ran.json()["cells"], 7);
    ran.says("line 3:  1,098").says("line 5:  88?").says("line 7:  1.2E+15");
    pipe("tag,plot\n68,1\n1,098,1\n", CHECK).says("first on line 3");
    pipe("tag,note\n886,\"\n988,\"\n660,x\n", CHECK).says("ditto");
    pipe("site,tag\nwood,68\nTOTAL,89\n", CHECK).says("a total in 1 row, first on line 3");
    pipe("tag site\n886 a\n988 b\n", "check -").says("line 2:  886 a");
    assert_eq!(
        pipe("68,\n89,\n12,lost\n", "check - --format json").says("beside the list").pairs("pairs"),
        "68/89"
    );
    // One empty column among several is no obstacle to a finding, but rules out an all clear.
    assert_eq!(
        pipe("a,b\n68,\n89,\n", "check - -c a -c b --format json")
            .says("'b' holds no label")
            .pairs("pairs"),
        "68/89"
    );
    pipe("a,b\n68,\n12,\n", "check - -c a -c b").refuses("'b' holds no label");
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
    let report = pipe(ods(&rows.concat()), "check -").out;
    assert!(report.contains("68 ↔ 89   cells A1, A2 ↔ cell A1000003"), "{report}");
    pipe(ods(&row(1_000_000, &cell(16_000, "<text:p>1</text:p>"))), "check -")
        .refuses("limit of 1 GiB");
}

#[test]
fn a_bad_file_is_never_found_clean() {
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

    let files: [(Vec<u8>, &str); 18] = [
        ("".into(), "empty"),
        ("\u{feff}\r\n".into(), "empty"),
        ("%PDF-1.7\n".into(), "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0".into(), "binary"),
        ("<html><td>tag</td>".into(), "HTML"),
        (half("tags.xlsx"), "cut off"),
        (half("tags.xls"), "cut off"),
        (holed, "damaged"),
        ("tag\n#REF!\n#VALUE!\n".into(), "holds no label"),
        (zip(&[("word/document.xml", "")]), "not a workbook"),
        (locked.into_inner().into_inner(), "password"),
        (locked_ods, "password"),
        (swollen, "limit of 1 GiB"),
        ("tag,note\n68,\"torn\n89,\n".into(), "line 2 opens a quote"),
        ("tag,note\n68,\"torn\n89,\n12,\"lost\"\n".into(), "line 2 opens a quote"),
        ("tag,note\n68,\n89,\"torn".into(), "line 3 opens a quote"),
        ("tag,note\nNA,lost\n".into(), "holds no label"),
        (format!("tag\n68\n{}\n", "6".repeat(1001)).into(), "line 3"),
    ];
    for (bytes, cause) in files {
        Folder::new()
            .with("data", bytes)
            .run("check data -c tag")
            .refuses(cause)
            .says("error: data: ");
    }
    let folder = Folder::new();
    folder.run("check nowhere.csv").refuses("nowhere.csv");
    folder.run("check .").refuses("folder");
    std::fs::File::create(folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    folder.run("check huge").refuses("limit of 1 GiB");
}
