//! Captions and labels in scripts other than Latin.

use snapbox::str;

use crate::{Folder, pdf_text};

const BOXES: &str = "--font boxes-scripts.otf";

/// A file that prints the label 7. Commas part the columns of its `caption`.
fn printed(caption: &str, flags: &str, file: &str) -> Vec<u8> {
    let folder = Folder::copy_of("tests/fixtures").with("a.csv", format!("7,{caption}\n"));
    let columns = (0..caption.split(',').count()).map(|at| format!("--caption {} ", at + 2));
    let columns = String::from_iter(columns);
    let line = format!("sheet --labels a.csv --field 1 -o {file} {columns}{flags}");
    folder.run(line.trim()).prints(0, "");
    folder.read(file)
}

fn page(caption: &str, flags: &str) -> pdf_text::Page {
    pdf_text::pages(&printed(caption, flags, "a.pdf")).remove(0)
}

/// The caption's glyphs from left to right, with a bar where the font changes.
fn glyphs(caption: &str, flags: &str) -> String {
    page(caption, flags).strings()[1..].join("|")
}

fn svg(caption: &str) -> String {
    String::from_utf8(printed(caption, "", "a.svg")).unwrap()
}

#[test]
fn a_caption_is_joined_and_ordered_as_its_script_is() {
    assert_eq!(glyphs("שלום 12", ""), "12 םולש");
    assert_eq!(glyphs("Dan דן", ""), "Dan ןד");

    let ink = |caption| svg(caption).split("<text").next().unwrap().to_owned();
    // Unicode has the joined forms as characters too: seen, lam with alef, and meem.
    assert_eq!(ink("سلام"), ink("\u{feb3}\u{fefc}\u{fee1}"));
    assert_ne!(ink("می\u{200c}رود"), ink("میرود"));
}

#[test]
fn direction_marks_decide_the_order() {
    assert_eq!(glyphs("دم 2024-05-12", ""), "12-05-2024 مد");
    for (open, close) in [("\u{200e}", ""), ("\u{202a}", "\u{202c}"), ("\u{2066}", "\u{2069}")] {
        let caption = format!("دم {open}2024-05-12{close}");
        assert_eq!(glyphs(&caption, ""), "2024-05-12 مد");
        assert!(!svg(&caption).contains("\\u"));
    }
    assert_eq!(glyphs("\u{200f}Dan דן", ""), "ןד Dan");
    assert_eq!(svg("\u{200e} \u{200f}"), svg(""));
}

#[test]
fn each_column_keeps_its_own_order() {
    assert_eq!(glyphs("دم,2024-05-12", ""), "2024-05-12 مد");
    assert_eq!(glyphs("דן,כהן", ""), "ןהכ ןד");
}

#[test]
fn a_variation_selector_chooses_a_glyph() {
    // This font draws the variant with the glyph of 三.
    let page = page("三葛葛\u{e0100}", BOXES);
    assert_eq!(page.strings(), ["7", "三葛三"]);
    assert_eq!(page.actual_texts, ["三葛葛\u{e0100}"]);
    assert_eq!(glyphs("A\u{fe0f}B", ""), "AB");
}

#[test]
fn text_is_copied_as_it_was_written() {
    // Hindi draws this vowel before its consonant, and Thai draws this one in two parts.
    for (caption, drawn) in [("कि", "िक"), ("นำ", "นํา")] {
        let page = page(caption, BOXES);
        assert_eq!(page.strings(), ["7", drawn]);
        assert_eq!(page.actual_texts, [caption]);
    }
    for caption in ["Zoë", "שלום", "دم \u{200f}دم"] {
        assert_eq!(page(caption, "").actual_texts, [""; 0]);
    }
}

#[test]
fn a_caption_keeps_to_one_font_where_it_can() {
    // The font of boxes has `Ana`, the space and 三, but no other letter of these, and no hyphen.
    assert_eq!(glyphs("Ana Łana", BOXES), "Ana Łana");
    assert_eq!(glyphs("Ana-Ana", BOXES), "Ana|-|Ana");
    assert_eq!(glyphs("Łana 三", BOXES), "Łana |三");
}

#[test]
fn a_label_that_would_print_backwards_is_refused() {
    let folder = Folder::new().with("a.csv", "name\nDan\nשָׁם\n");
    folder.shows(str![[r#"
$ halfturn sheet --labels a.csv -c name -o a.pdf
! error: a.csv, line 3: 'שָׁם' would print backwards: its letters run from the right, but a label is drawn from the left
!   print it under a number instead, with --labels FILE and --caption NAME
[exit 2]

"#]]);
    for (label, status) in [("دم1", 2), ("ת-א", 2), ("א12", 0), ("א1ב", 0), ("١٢٣", 0)] {
        folder.run(&format!("sheet {label} -o a.pdf")).prints(status, "");
    }
}
