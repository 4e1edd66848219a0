//! `sheet --labels`, with captions and a title.

use snapbox::str;

use crate::books::{Cell, Sheet, in_every_format};
use crate::{Folder, pdf_text};

fn printed(input: impl AsRef<[u8]>, flags: &str) -> Vec<pdf_text::Text> {
    let folder = Folder::new();
    folder.pipe(input, &format!("sheet --labels - {flags} -o a.pdf")).prints(0, "");
    pdf_text::pages(&folder.read("a.pdf")).into_iter().flat_map(|page| page.texts).collect()
}

fn words(input: impl AsRef<[u8]>, flags: &str) -> String {
    Vec::from_iter(printed(input, flags).into_iter().map(|run| run.text)).join("|")
}

#[test]
fn labels_are_printed_as_they_stand() {
    let ids = "S10\nS2\n23-104\nS2\n1..3\n007\n";
    assert_eq!(words(ids, "-g print"), "S10|S2|23-104|S2|1..3|007");
    assert_eq!(words(ids, "--skip 1 --take 2 --copies 2"), "S2|S2|23-104|23-104");
    assert_eq!(words(ids, "--size 90x130mm --stack --start-at 2"), "S2|S2|007|S10|23-104|1..3");
    assert_eq!(words("7\n12\n", "--width 3"), "007|012");
}

#[test]
fn each_label_keeps_the_caption_of_its_row() {
    let entries = "name;bib\nAna;3\nBo;\n;4\nana;7\nNA;34\n\" Two\nlines \";37\n";
    assert_eq!(
        words(entries, "-c bib --caption name --title 5K"),
        "5K|3|Ana|5K|4|5K|7|ana|5K|34|NA|5K|37|Two lines"
    );
    assert_eq!(words("3,Ana\n4,007\n", "--field 1 --caption 2 --skip 1"), "4|007");
    assert_eq!(words("left,right,of\n3,4,Ana\n", "-c left -c right --caption of"), "3|Ana|4|Ana");
    // A Mac may save an accent apart from its letter.
    assert_eq!(words("bib,name\n3,Zoe\u{308}\u{200b}\n", "-c bib --caption name"), "3|Zoë");
}

#[test]
fn several_columns_make_one_caption() {
    let entries = "bib,last,first\n3,Li,Ana\n4,,Bo\n7,,\n";
    assert_eq!(words(entries, "-c bib --caption first --caption last"), "3|Ana Li|4|Bo|7");
    Folder::new().with("a.csv", "bib,first,last\n3,Ana,Li\n3,Ana,#N/A\n").shows(str![[r#"
$ halfturn sheet --labels a.csv -c bib --caption first --caption last -o a.pdf
! warning: 1 label stands on rows with different captions
!   3: 'Ana Li', 'Ana #N/A' (lines 2, 3)
! warning: a spreadsheet's error, such as '#N/A', is printed as the caption for line 3
! wrote a.pdf: 2 labels on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn a_caption_is_what_its_cell_shows() {
    let dose =
        |number, code, shown| [Cell::from("T3"), Cell::Number(number).formatted(code, shown)];
    let rows =
        [["tube", "dose"].map(Cell::from), dose(0.05, "0%", "5%"), dose(1.0 / 3.0, "0.00", "0.33")];
    for book in in_every_format(&[Sheet::new("A", rows)]) {
        assert_eq!(words(book, "-c tube --caption dose"), "T3|5%|T3|0.33");
    }
}

#[test]
fn a_point_and_a_zero_stay_only_among_other_decimals() {
    assert_eq!(words("3.0\n3.1\n3.10\n", "-g print"), "3.0|3.1|3.10");
    assert_eq!(words("3.0\n4.0\n", "-g print"), "3|4");
}

#[test]
fn a_row_with_a_label_out_of_its_place_stops_the_printing() {
    crate::shows(str![[r#"
$ printf 'bib,name\n31,Ana\n,32\n' | halfturn sheet --labels - -c bib -o a.pdf
! error: a label may have gone unread in 1 row
!   standard input, line 3, column 'name':  '32' is outside the labels' column; move it there, or take it out
[exit 2]

$ printf 'bib,name,age\n301,Ana,30\nAge,Number\n44,302\n' | halfturn sheet --labels - -c bib -o a.pdf
! warning: standard input: column 'bib' has 1 odd cell, read unchanged
!   line 3:  Age
! error: a label may have gone unread in 1 row
!   standard input, line 4, column 'name':  '302' is outside the labels' column; move it there, or take it out
[exit 2]

$ printf 'tube,rack\nS3,A1\nBlank,none\nS4,A2\n' | halfturn sheet --labels - -c tube -o a.pdf
! wrote a.pdf: 3 labels on 1 page (glyphs: seven-segment,print)

$ printf 'Race,2024\nname,bib\nAna,3101\nentries: 1\n' | halfturn sheet --labels - -c bib -o a.pdf
! warning: passed over 1 cell with no label: line 4
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ printf 'blank\nS3\nS4\n' | halfturn sheet --labels - --field 1 -o a.pdf
! wrote a.pdf: 3 labels on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn a_long_caption_shrinks_alone() {
    let sizes = |last: &str| {
        let runs = printed(format!("bib,name\n3,Ada\n4,{last}\n"), "-c bib --caption name");
        Vec::from_iter(runs.iter().map(|run| run.size))
    };
    let short = sizes("Ada");
    let long = sizes("AdaAdaAdaAdaAdaAdaAdaAdaAda");
    assert_eq!(long[..3], short[..3]);
    assert!(long[3] < short[3] && short[3] < short[2] / 2.0, "{short:?} {long:?}");
}

#[test]
fn a_caption_stays_text_in_svg() {
    let folder = Folder::new();
    let flags = "sheet --labels - -c id --caption note --title a&b -o a.svg";
    folder.pipe("id,note\n7,</text>\u{1b}\n", flags).prints(0, "");
    let svg = folder.text("a.svg");
    assert!(svg.contains(">a&amp;b</text>") && svg.contains(">&lt;/text&gt;</text>"), "{svg}");
}

#[test]
fn pairs_missing_labels_and_a_header_get_a_warning() {
    Folder::new().with("a.csv", "bib,name\n68,Ana\n,Bo\n89,Cy\nNA,Di\n").shows(str![[r#"
$ halfturn sheet --labels a.csv -c bib --caption name -o a.pdf
! warning: passed over 2 cells with no label: lines 3, 5
! warning: 1 pair of labels can be taken for each other when turned
!   68 ↔ 89   line 2 ↔ line 4
! wrote a.pdf: 2 labels on 1 page (glyphs: seven-segment,print)

$ printf 'tube\nS3\nS4\n' | halfturn sheet --labels - -o a.pdf
! error: standard input, line 1: 'tube' may be a header
!   if it is:          -c tube
!   if it is a label:  --field 1
[exit 2]

$ seq 100 | halfturn sheet --labels - -g print --take 5 -o a.pdf
! warning: 7 pairs of labels can be taken for each other when turned
!   6 ↔ 9     line 6 ↔ line 9
!   16 ↔ 91   line 16 ↔ line 91
!   18 ↔ 81   line 18 ↔ line 81
!   19 ↔ 61   line 19 ↔ line 61
!   66 ↔ 99   line 66 ↔ line 99
!   and 2 more; check the file to see them all
! wrote a.pdf: 5 labels on 1 page (glyphs: print)

"#]]);
}

#[test]
fn a_file_that_cannot_be_printed_whole_is_refused() {
    let folder = Folder::new()
        .with("error.csv", "site,tag\nwood,886\nwood,#REF!\n")
        .with("long.csv", format!("id,note\n1,short\n2,{}\n", "long ".repeat(10)));
    folder.shows(str![[r#"
$ halfturn sheet --labels error.csv -c tag -o a.pdf
! error: a label may have gone unread in 1 row
!   error.csv, line 3:  '#REF!' is a spreadsheet's error; mend the cell or clear it
[exit 2]

$ halfturn sheet --labels long.csv -c id --caption note --stock lcry-1700 -o a.pdf
! error: long.csv, line 3: the caption 'long long long long long long long long long long' does not fit legibly on 32.5x12.7mm: it needs type under 4 pt; shorten it, or choose larger labels
[exit 2]

$ halfturn sheet --labels long.csv -c note --stock lcry-1700 -o a.pdf
! error: long.csv, line 3: 'long long long long long long long long long long' does not fit legibly on 32.5x12.7mm: it needs type under 6 pt; choose a larger --size or --stock
[exit 2]

$ halfturn sheet --labels long.csv -c id --caption notes -o a.pdf
! error: long.csv: no column is named 'notes'
!   line 1 has:  'id', 'note'
[exit 2]

$ halfturn sheet --labels long.csv -c id --skip 1 --take 2 -o a.pdf
! --take asks for 2, but the selection has only 1 label; nothing was written
[exit 1]

$ halfturn sheet --labels long.csv -c id --skip 99999999999999999999999 -o a.pdf
! error: the selection has no labels, so there is nothing to print
[exit 2]

$ halfturn sheet --labels - -o a.pdf
! error: standard input: it is empty; name a file that holds labels
[exit 2]

"#]]);
    assert_eq!(folder.names(), ["error.csv", "long.csv"]);
}

#[test]
fn a_flag_that_cannot_work_is_refused() {
    Folder::new().with("a.txt", "1\n2\n").shows(str![[r#"
$ halfturn sheet 1..5 --labels a.txt -o a.pdf
! error: give a set or --labels, not both
[exit 2]

$ halfturn sheet --labels a.txt --only safe -o a.pdf
! error: --only works on a set, but --labels prints a file as it stands
!   for a part of the file, use --skip and --take
[exit 2]

$ halfturn sheet --labels a.txt --from 2 -o a.pdf
! error: --from works on a set, but --labels prints a file as it stands
!   for a part of the file, use --skip and --take
[exit 2]

$ halfturn sheet --labels a.txt --except 2 -o a.pdf
! error: --except works on a set, but --labels prints a file as it stands
!   for a part of the file, use --skip and --take
[exit 2]

$ halfturn sheet --labels a.txt --issued a.txt -o a.pdf
! error: --issued works on a set, but --labels prints a file as it stands
!   for a part of the file, use --skip and --take
[exit 2]

$ halfturn sheet --labels a.txt --caption name -o a.pdf
! error: a.txt: --caption 'name' needs the labels' column too
!   with a header:  -c NAME --caption NAME
!   with none:      --field 1 --caption 2
[exit 2]

$ halfturn sheet 1..5 --caption name -o a.pdf
! error: a column is named, but no file; give one with --labels
[exit 2]

$ halfturn sheet 1..5 -c id -o a.pdf
! error: a column is named, but no file; give one with --labels
[exit 2]

$ halfturn sheet 1..5 --only cards --title Deck -o a.pdf
! error: cards are meant to be turned, so they take no title; leave out --title, or --only cards
[exit 2]

$ halfturn sheet -o a.pdf
! error: no set is named
!   a range, as in:    0000..9999
!   a pattern, as in:  --pattern '[A-Z]\d{3}'
!   a file's labels:   --labels FILE
[exit 2]

"#]]);
}

#[test]
fn a_failed_lookup_in_a_caption_gets_a_warning() {
    Folder::new().with("a.csv", "bib,name\n3,#N/A\n4,#1 fan\n7,#REF!\n").shows(str![[r#"
$ halfturn sheet --labels a.csv -c bib --caption name -o a.pdf
! warning: a spreadsheet's error, such as '#N/A', is printed as the caption for lines 2, 4
! wrote a.pdf: 3 labels on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn a_misspelled_file_is_not_printed_in_silence() {
    Folder::new().shows(str![[r#"
$ halfturn sheet tubse.csv -o a.pdf
! warning: 'tubse.csv' is no file here, and is printed as one label; a file goes after --labels
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

"#]]);
}
