//! The reader: one table however it was saved as text, and files that hold none.

use snapbox::str;

use crate::{Folder, pipe, shows};

pub const TABLE: &str = "site,Tag,grams\nForêt,0086,21.5\nPré,9800,19\nPré,988,20\nForêt,NA,18\nForêt,886,22\nPré,1347,23\n";
pub const PAIRS: &str = "886/988 0086/9800";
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
        ("Windows-1252 in other cells", encoding_rs::WINDOWS_1252.encode(TABLE).0.into(), 2),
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
fn the_encoding_is_named_and_never_guessed() {
    Folder::new().with("bare.csv", utf16(TABLE, u16::to_le_bytes)).shows(str![[r#"
$ halfturn check bare.csv -c tag
! error: bare.csv: line 1 holds a zero byte, so this is binary, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
!   for UTF-16 with no byte order mark:  --encoding utf-16le
[exit 2]

$ halfturn check bare.csv -c tag --encoding utf-16le -g print
2 pairs of labels can be taken for each other

  886 ↔ 988     line 6 ↔ line 4
  0086 ↔ 9800   line 2 ↔ line 3

read: 5 labels in 5 cells, starting with '0086'; 1 missing
glyphs: print
[exit 1]

$ printf 'tag\n68\nn\351\n' | halfturn check - -c tag --encoding utf-8
! error: standard input: line 3 is not valid UTF-8; name the encoding, choosing the one below that shows the text correctly
!   né   --encoding windows-1252
!   nÈ   --encoding macintosh
!   if your other files are UTF-8, save this one so too
[exit 2]

$ printf 'site,tag\nFor\352t,68\n' | halfturn check - -c tag --group-by site
! error: standard input: line 2 is not valid UTF-8; name the encoding, choosing the one below that shows the text correctly
!   Forêt,68   --encoding windows-1252
!   For阾,68   --encoding gbk
!   ForÍt,68   --encoding macintosh
!   if your other files are UTF-8, save this one so too
[exit 2]

$ printf 'site,tag\nFor\352t,68\n' | halfturn check - -c tag --group-by site --encoding windows-1252
no pairs found: no label turns into another of its group

read: 1 label in 1 cell, starting with '68'; 0 missing
glyphs: seven-segment,print

$ printf '\266\372\261\352,x\n68,a\n' > b.csv; halfturn check b.csv -c 耳标
! error: b.csv: line 1 is not valid UTF-8; name the encoding, choosing the one below that shows the text correctly
!   ¶ú±ê,x   --encoding windows-1252
!   耳标,x   --encoding gbk
!   ∂˙±Í,x   --encoding macintosh
!   if your other files are UTF-8, save this one so too
[exit 2]

$ printf 'tag,kind,note\n68,a,10 \265l\n' | halfturn suspects - -c tag --match kind -o copy.csv
! error: standard input: line 2 is not valid UTF-8; name the encoding, choosing the one below that shows the text correctly
!   68,a,10 µl   --encoding windows-1252
!   68,a,10 祃   --encoding gbk
!   68,a,10 µl   --encoding macintosh
!   if your other files are UTF-8, save this one so too
[exit 2]

$ printf 'bib,name\n1,H\351l\350ne\n' | halfturn sheet --labels - -c bib --caption name -o a.pdf
! error: standard input: line 2 is not valid UTF-8; name the encoding, choosing the one below that shows the text correctly
!   1,Hélène   --encoding windows-1252
!   1,H閘鑞e   --encoding gbk
!   1,HÈlËne   --encoding macintosh
!   if your other files are UTF-8, save this one so too
[exit 2]

$ halfturn check bare.csv -c tag --encoding klingon
! error: 'klingon' is no encoding; try utf-8, utf-16le, windows-1252, macintosh, gbk or shift_jis
[exit 2]

"#]]);
}

#[test]
fn a_bad_file_is_never_found_clean() {
    shows(str![[r#"
$ printf '' | halfturn check - -c tag
! error: standard input: it is empty; name a file that holds labels
[exit 2]

$ printf '\357\273\277\r\n' | halfturn check - -c tag
! error: standard input: it is empty; name a file that holds labels
[exit 2]

$ printf '"",""\n' | halfturn check - -c tag
! error: standard input: no column is named 'tag'
!   line 1 has:  ',""'
!   for a plain list with no header, leave out -c
[exit 2]

$ printf '%%PDF-1.7\n' | halfturn check - -c tag
! error: standard input: this is a PDF, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
[exit 2]

$ printf '\211PNG\r\n\032\n\0\0' | halfturn check - -c tag
! error: standard input: line 3 holds a zero byte, so this is binary, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
!   for UTF-16 with no byte order mark:  --encoding utf-16le
[exit 2]

$ printf '<html><td>tag</td>' | halfturn check - -c tag
! error: standard input: this is HTML, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
[exit 2]

$ printf 'tag\n#REF!\n#VALUE!\n' | halfturn check - -c tag
! error: a label may have gone unread in 2 rows
!   standard input, line 2:  '#REF!' is a spreadsheet's error; mend the cell or clear it
!   standard input, line 3:  '#VALUE!' is a spreadsheet's error; mend the cell or clear it
[exit 2]

$ printf 'tag,note\nNA,lost\n' | halfturn check - -c tag
! error: standard input: column 'tag' holds no label; name a column or a file that has labels
[exit 2]

$ printf 'tag,note\n68,"torn\n89,\n' | halfturn check - -c tag
! error: standard input: line 2 opens a quote (") that is not closed; close it or take it out
[exit 2]

$ printf 'tag,note\n68,"torn\n89,\n12,"lost"\n' | halfturn check - -c tag
! error: standard input: line 2 opens a quote (") that is not closed; close it or take it out
[exit 2]

$ printf 'tag,note\n68,\n89,"torn' | halfturn check - -c tag
! error: standard input: line 3 opens a quote (") that is not closed; close it or take it out
[exit 2]

$ printf 'tag\n68\n%01001d\n' 6 | halfturn check - -c tag
! error: standard input: line 3: '00000000000000000000…' passes the limit of 1000 characters in a label
[exit 2]

"#]]);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = Folder::new();
    std::fs::File::create(folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    folder.shows(str![[r#"
$ halfturn check nowhere.csv
! error: nowhere.csv: No such file or directory; check the name and the folder
[exit 2]

$ halfturn check .
! error: .: this is a folder; name the files in it
[exit 2]

$ halfturn check huge
! error: huge: the file passes the limit of 1 GiB; split it, or keep only the columns with labels
[exit 2]

$ halfturn check - --width 1001
! error: --width 1001 passes the limit of 1000 characters in a label
[exit 2]

"#]]);
}

#[test]
fn a_column_to_rename_must_be_in_one_of_the_tables() {
    let folder = Folder::new().with("a.csv", "day,tag\n1,33\n").with("b.csv", "day,ID\n2,33\n");
    folder.shows(str![[r#"
$ halfturn count 30..39 --issued a.csv --issued-column tag --rename ear=tag --only same
0
! warning: no table that was read has a column 'ear' to rename; check its spelling, and give the file's name first:  --rename OLD=NEW

$ halfturn check a.csv b.csv -c tag --rename id=tag --rename ear=tag --format csv
file,worksheet,line,column,label,other,kind,group
! warning: no table that was read has a column 'ear' to rename; check its spelling, and give the file's name first:  --rename OLD=NEW

$ halfturn resolve --readings a.csv -c tag --issued b.csv --issued-column tag --rename id=tag --format csv
file,worksheet,line,column,reading,status,label,how,share
a.csv,,2,tag,33,ok,33,as-read,0.999

"#]]);
}
