//! `sheet`. The geometry is tested beside the layout.

use snapbox::str;

use crate::{Folder, pdf_text, run};

fn labels_in(svg: &str) -> Vec<&str> {
    svg.split("fill=\"none\">").skip(1).map(|rest| rest.split_once("</text>").unwrap().0).collect()
}

#[test]
fn svg_pages_are_numbered_files() {
    let folder = Folder::new();
    folder.shows(str![[r#"
$ halfturn sheet 1..2 --pattern '<a&' --stock avery-5160 --start-at 28 --copies 2 -o a.svg
! wrote a-1.svg to a-2.svg: 6 labels on 2 pages (glyphs: seven-segment,print)

$ ls
a-1.svg
a-2.svg

$ halfturn sheet 1 -o a.svg
! warning: these files look like pages, but are not from this run: 'a-1.svg', 'a-2.svg'
! wrote a.svg: 1 label on 1 page (glyphs: seven-segment,print)

"#]]);
    assert_eq!(labels_in(&folder.text("a-1.svg")), ["1", "1", "2"]);
    assert_eq!(labels_in(&folder.text("a-2.svg")), ["2", "&lt;a&amp;", "&lt;a&amp;"]);
}

#[test]
fn the_offset_moves_every_label() {
    let folder = Folder::new();
    let pen = |offset: &str| {
        folder
            .run(&format!("sheet 7 --size 2x1in --page letter --offset {offset} -o a.svg"))
            .prints(0, "");
        let svg = folder.text("a.svg");
        let parts = Vec::from_iter(svg.split_once("<text ").unwrap().1.split('"'));
        [1, 3].map(|i| parts[i].parse::<f32>().unwrap())
    };
    let ([x, y], [u, v]) = (pen("0,0"), pen("-0.1in,2.54mm"));
    assert!((x - u - 7.2).abs() < 0.02 && (v - y - 7.2).abs() < 0.02);
}

#[test]
fn the_pdf_holds_the_list_and_is_small_and_repeats() {
    let folder = Folder::new();
    for (only, page_count, in_type) in [("-g print", 154, true), ("--only cards", 136, false)] {
        for name in ["a.pdf", "b.pdf"] {
            folder
                .run(&format!("sheet 0000..9999 {only} --stock avery-l7651 -o {name}"))
                .prints(0, "");
        }
        let pdf = folder.read("a.pdf");
        assert!(pdf == folder.read("b.pdf") && pdf.len() < 500_000);
        assert!(String::from_utf8_lossy(&pdf).contains("/FontFile2"));

        let pages = pdf_text::pages(&pdf);
        let list = run(&format!("list 0000..9999 {only}")).out;
        assert_eq!(pages.len(), page_count);
        for (page, labels) in pages.iter().zip(Vec::from_iter(list.lines()).chunks(65)) {
            assert_eq!(page.strings(), labels);
            assert!(page.texts.iter().all(|text| text.visible == in_type));
        }
    }
}

#[test]
fn a_stack_is_numbered_down_through_the_pile() {
    let folder = Folder::new();
    folder.shows(str![[r#"
$ halfturn sheet 1..11 --size 90x130mm --stack -o a.pdf
! wrote a.pdf: 11 labels on 3 pages (glyphs: seven-segment,print)

"#]]);
    let pages = pdf_text::pages(&folder.read("a.pdf"));
    assert_eq!(
        Vec::from_iter(pages.iter().map(|page| page.strings().join(" "))),
        ["1 4 7 10", "2 5 8 11", "3 6 9"]
    );
}

#[test]
fn a_deck_names_the_glyphs_that_it_cannot_draw_to_turn() {
    Folder::new().shows(str![[r#"
$ halfturn sheet 1..100 --only cards -o a.pdf
! wrote a.pdf: 84 cards on 4 pages (glyphs: seven-segment,print)

$ halfturn sheet 2..7 --only cards -g 2=7,4 -o a.pdf
! warning: as drawn, these glyphs do not turn into just what the table says: '2', '4'
! wrote a.pdf: 5 cards on 1 page (glyphs: 2=7,4)

"#]]);
}

#[test]
fn a_failed_run_leaves_the_older_file() {
    let folder = Folder::new().with("a.pdf", "older").with("b-1.svg", "older");
    folder.shows(str![[r#"
$ halfturn sheet 1..1000000000 -o a.pdf
! error: 1000000000 labels would pass the limit of 10000 pages, which hold 210000
!   print them in parts, with --skip and --take
[exit 2]

$ halfturn sheet 1 --copies 4000000000 -o a.pdf
! error: --copies 4000000000 passes the limit of 210000 on this paper
!   print the file several times instead
[exit 2]

$ halfturn sheet 1..3 --copies 100000 -o a.pdf
! error: 3 labels with --copies 100000 would pass the limit of 10000 pages, which hold 2
!   print them in parts, with --skip and --take
[exit 2]

$ halfturn sheet 1 --copies 0 -o a.pdf
! error: invalid value '0' for '--copies <N>': give a whole number from 1 to 4294967295
! 
! For more information, try '--help'.
[exit 2]

$ halfturn sheet 1 --pattern 'W{60}' -o a.pdf
! error: 'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW' does not fit legibly on 63x38mm: it needs type under 6 pt; choose a larger --size or --stock
[exit 2]

$ halfturn sheet 1 上 -o a.pdf
! error: the built-in font has no '上' (U+4E0A), which '上' needs
!   add a font that has it:  --font FILE
[exit 2]

$ halfturn sheet 1 --except 1 -o a.pdf
! error: the selection has no labels, so there is nothing to print
[exit 2]

$ halfturn sheet 1 --start-at 22 -o a.pdf
! error: --start-at 22 is past the page's last position, 21; to pass over labels, use --skip
[exit 2]

$ halfturn sheet 1 --size 63x38 -o a.pdf
! error: '63x38' is not a size of 1 mm or more, with its unit
!   width, height and unit (mm, cm, in, pt), as in:  63x38mm or 2x1in
[exit 2]

$ halfturn sheet 1 --size 1x1e9in -o a.pdf
! error: --size 1x1e9in is larger than the page, which is 210x297mm
!   for one label a page:  --size 210x297mm
[exit 2]

$ halfturn sheet 1 --offset 30,0 -o a.pdf
! error: --offset 30,0 moves labels off the page; a printer drifts by a few mm, as in 1,-0.5
[exit 2]

$ halfturn sheet 1 --offset left -o a.pdf
! error: 'left' is not an offset
!   right and down, in mm or with a unit, as in:  1,-0.5 or 0,0.1in
[exit 2]

$ halfturn sheet 1 --only cards --mark dot -o a.pdf
! error: cards are meant to be turned, so they take no mark; leave out --mark, or --only cards
[exit 2]

$ halfturn sheet 1..5 --take 6 -o a.pdf
! --take asks for 6, but the selection has only 5 labels; nothing was written
[exit 1]

$ halfturn sheet 1 -o a.png
! error: 'a.png' names no format; end it in .pdf or .svg
[exit 2]

$ halfturn sheet 1 -o none/a.pdf
! error: can't write none/a.pdf: there is no folder none; make it first
[exit 2]

# The second page can't be written, so the first must not be.
$ mkdir b-2.svg; halfturn sheet 1..30 -o b.svg
! error: can't write b-2.svg: that is not a plain file; choose another name
[exit 2]

"#]]);
    assert_eq!(folder.names(), ["a.pdf", "b-1.svg", "b-2.svg"]);
    assert_eq!([folder.text("a.pdf"), folder.text("b-1.svg")], ["older"; 2]);
}
