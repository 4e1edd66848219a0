//! `sheet` on named stock, on a grid of one's own, and on a roll.

use snapbox::str;

use crate::transcript::shows;
use crate::{Folder, pdf_text};

const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;
const A4: [f32; 2] = [210.0 * MM, 297.0 * MM];
const LETTER: [f32; 2] = [8.5 * INCH, 11.0 * INCH];

/// A stock as its source gives it. Each pair is across, then down, and in `unit`.
struct Published {
    name: &'static str,
    page: [f32; 2],
    unit: f32,
    count: [usize; 2],
    label: [f32; 2],
    origin: [f32; 2],
    pitch: [f32; 2],
}

#[rustfmt::skip]
const PUBLISHED: [Published; 13] = [
    // LibreOffice's labels.xml.
    Published { name: "avery-5160",  page: LETTER, unit: MM, count: [3, 10], label: [66.68, 25.4], origin: [4.78, 12.7],  pitch: [69.85, 25.4] },
    Published { name: "avery-5163",  page: LETTER, unit: MM, count: [2, 5],  label: [101.6, 50.8], origin: [3.96, 12.7],  pitch: [106.36, 50.8] },
    Published { name: "avery-5167",  page: LETTER, unit: MM, count: [4, 20], label: [44.45, 12.7], origin: [7.14, 12.7],  pitch: [52.4, 12.7] },
    Published { name: "avery-l4731", page: A4,     unit: MM, count: [7, 27], label: [25.4, 10.0],  origin: [8.48, 13.43], pitch: [27.94, 10.0] },
    Published { name: "avery-l7160", page: A4,     unit: MM, count: [3, 7],  label: [63.5, 38.1],  origin: [7.2, 15.15],  pitch: [66.04, 38.1] },
    Published { name: "avery-l7163", page: A4,     unit: MM, count: [2, 7],  label: [99.06, 38.1], origin: [4.67, 15.15], pitch: [101.6, 38.1] },
    Published { name: "avery-l7651", page: A4,     unit: MM, count: [5, 13], label: [38.1, 21.17], origin: [4.67, 10.9],  pitch: [40.64, 21.17] },
    // Diversified Biotech.
    Published { name: "lcry-1700", page: LETTER, unit: INCH, count: [5, 17],  label: [1.28, 0.5],  origin: [0.77, 0.24], pitch: [1.4, 0.63] },
    Published { name: "lcry-2380", page: LETTER, unit: INCH, count: [7, 17],  label: [0.94, 0.5],  origin: [0.56, 0.24], pitch: [1.07, 0.63] },
    Published { name: "spot-1000", page: LETTER, unit: INCH, count: [12, 16], label: [0.38, 0.38], origin: [0.59, 0.56], pitch: [0.63, 0.63] },
    Published { name: "spot-2000", page: LETTER, unit: INCH, count: [12, 16], label: [0.5, 0.5],   origin: [0.52, 0.52], pitch: [0.63, 0.63] },
    // gLabels, read along the label.
    Published { name: "dymo-11355", page: [51.0 * MM, 19.0 * MM], unit: MM, count: [1, 1], label: [51.0, 19.0], origin: [0.0; 2], pitch: [0.0; 2] },
    Published { name: "dymo-99012", page: [89.0 * MM, 36.0 * MM], unit: MM, count: [1, 1], label: [89.0, 36.0], origin: [0.0; 2], pitch: [0.0; 2] },
];

/// The middle of a run of digits. In DejaVu Sans Bold each is 1425 by 1493 units of 2048.
fn centre(digits: &pdf_text::Text) -> [f32; 2] {
    let unit = digits.size / 2048.0;
    [digits.x + digits.text.len() as f32 * 1425.0 * unit / 2.0, digits.y - 1493.0 * unit / 2.0]
}

#[track_caller]
fn assert_near(found: [f32; 2], expected: [f32; 2]) {
    let distance = (found[0] - expected[0]).hypot(found[1] - expected[1]);
    assert!(distance < 0.1 * MM, "{found:?} is not {expected:?}");
}

fn printed(flags: &str, name: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.run(&format!("sheet {flags} -o {name}")).prints(0, "");
    folder.read(name)
}

#[test]
fn every_label_of_every_stock_is_where_its_source_says() {
    let known = halfturn::job::stocks().iter().map(|stock| stock.name());
    assert_eq!(Vec::from_iter(known), PUBLISHED.map(|stock| stock.name));
    for Published { name, page, unit, count: [across, down], label, origin, pitch } in PUBLISHED {
        let one_too_many = format!("0..{} --stock {name}", across * down);
        let [full, _] = pdf_text::pages(&printed(&one_too_many, "a.pdf")).try_into().unwrap();
        assert_near([full.width, full.height], page);
        assert_eq!(full.texts.len(), across * down);
        for (slot, text) in full.texts.iter().enumerate() {
            let steps = [slot % across, slot / across];
            let along = |axis: usize| {
                unit * (origin[axis] + steps[axis] as f32 * pitch[axis] + label[axis] / 2.0)
            };
            assert_eq!(text.text, slot.to_string());
            assert_near(centre(text), [along(0), along(1)]);
        }
    }
}

#[test]
fn a_named_stock_is_just_its_values() {
    let caps =
        "--page letter --grid 12x16 --size 0.5in --pitch 0.63in --origin 0.52,0.52in --round";
    assert!(printed(&format!("1..99 {caps}"), "a.pdf") == printed("1..99 --stock 2000", "a.pdf"));
}

#[test]
fn a_grid_with_no_origin_is_centred() {
    let flags = "1..4 --page 400x300pt --grid 2X2 --size 100x50pt --pitch 120×60pt";
    let [page] = pdf_text::pages(&printed(flags, "a.pdf")).try_into().unwrap();
    assert_near(centre(&page.texts[0]), [140.0, 120.0]);
    assert_near(centre(&page.texts[3]), [260.0, 180.0]);
}

#[test]
fn a_label_as_large_as_its_page_has_no_cut_marks() {
    for (paper, start) in [
        ("--page 54x25mm --size 54x25mm", r#"width="54mm" height="25mm""#),
        ("--page a5 --size 210x148mm", r#"width="210mm" height="148mm""#),
        ("--page a5 --size A5", r#"width="148mm" height="210mm""#),
        ("--page Letter --size 216x279mm", r#"width="215.9mm" height="279.4mm""#),
    ] {
        let svg = String::from_utf8(printed(&format!("7 {paper}"), "a.svg")).unwrap();
        assert!(svg.contains(start) && !svg.contains("cut-marks"), "{svg}");
    }
    assert!(String::from_utf8(printed("7 --page a5", "a.svg")).unwrap().contains("cut-marks"));
}

#[test]
fn an_outline_is_the_edge_of_each_printed_label() {
    let outlines = |flags: &str| {
        let svg = String::from_utf8(printed(&format!("{flags} --outline"), "a.svg")).unwrap();
        assert!(!svg.contains("cut-marks"));
        let group = svg.split_once("id=\"outlines\"").unwrap().1.split_once("</g>").unwrap().0;
        Vec::from_iter(group.lines().skip(1).map(str::to_owned))
    };
    assert_eq!(
        outlines("7 --stock avery-5160 --start-at 2"),
        [r#"<path d="M211.5 36L400.5 36L400.5 108L211.5 108Z"/>"#]
    );
    let circles = outlines("1..2 --page 300x200pt --size 100pt --round");
    assert_eq!(circles.len(), 2);
    assert!(circles[0].starts_with(r#"<path d="M150 100C150 127.6"#), "{circles:?}");

    let pdf = lopdf::Document::load_mem(&printed("1..3 --outline", "a.pdf")).unwrap();
    let page = pdf.get_and_decode_page_content(pdf.page_iter().next().unwrap()).unwrap();
    assert_eq!(page.operations.iter().filter(|operation| operation.operator == "s").count(), 3);
}

#[test]
fn paper_that_cannot_be_is_refused() {
    shows(str![[r#"
$ halfturn sheet 1 --page a3 -o a.pdf
! error: 'a3' is no page
!   a4, a5, letter, or a size with its unit, as in:  54x25mm or 4x6in
[exit 2]

$ halfturn sheet 1 --page 54x25mm -o a.pdf
! error: --size 63x38mm is larger than the page, which is 54x25mm
!   for one label a page:  --size 54x25mm
[exit 2]

$ halfturn sheet 1 --page 6000x25mm -o a.pdf
! error: --page 6000x25mm passes the limit of 200in (5080mm) a side
[exit 2]

$ halfturn sheet 1 --page 5000x5000mm --size 5x5mm -o a.pdf
! error: --size gives 996x996 labels, past the limit of 20000 on a page
[exit 2]

$ halfturn sheet 1..5000001 --size 10x10mm -o a.pdf
! error: 5000001 labels would pass the limit of 5000000 labels
!   print them in parts, with --skip and --take
[exit 2]

$ halfturn sheet 1 --grid 9x9 --size 63x38mm -o a.pdf
! error: --grid 9x9 needs 567x342mm, but the page is 210x297mm
!   a grid is the labels across, then down; --page sets the page
[exit 2]

$ halfturn sheet 1 --grid 0x7 --size 63x38mm -o a.pdf
! error: '0x7' is not a grid
!   the labels across and down, as in:  3x7
[exit 2]

$ halfturn sheet 1 --grid 3x7 --size 63x38mm --pitch 2x1mm -o a.pdf
! error: --pitch 2x1mm is less than a label, which is 63x38mm
!   a pitch is a label and its gap, from one label's corner to the next one's
[exit 2]

$ halfturn sheet 1 --grid 3x7 --size 63x38mm --origin 1,1in -o a.pdf
! error: from --origin 1,1in, --grid 3x7 needs 214.4x291.4mm, but the page is 210x297mm
!   the origin is the first label's top left corner; without it, the grid is centred
[exit 2]

$ halfturn sheet 1 --grid 3x7 --size 63x38mm --origin -1,1 -o a.pdf
! error: '-1,1' is not an origin
!   the first label's distance from the left and the top, as in:  7.2,15.1mm
[exit 2]

$ halfturn sheet 1 --grid 3x7 -o a.pdf
! error: --grid needs the size of one label, as in --size 63x38mm
[exit 2]

$ halfturn sheet 1 --pitch 63x38mm -o a.pdf
! error: --pitch needs the labels across and down, as in --grid 3x7
[exit 2]

$ halfturn sheet 1 --size 13mm -o a.pdf
! error: '13mm' is one length
!   give a width and a height, or for circles --round
[exit 2]

$ halfturn sheet 1 --round -o a.pdf
! error: --round needs a diameter, as in --size 25mm
[exit 2]

$ halfturn sheet 1 --stock avery-5160 --grid 3x7 -o a.pdf
! error: --stock sets --grid; leave out one of them
[exit 2]

$ halfturn sheet 7 --title Lab --size 20x4mm -o a.pdf
! error: '7' does not fit legibly on 20x4mm: it needs type under 6 pt; choose a larger --size or --stock
!   it would fit with no title or caption
[exit 2]

$ halfturn sheet 1234567 --stock spot-1000 -o a.pdf
! error: '1234567' does not fit legibly on 9.7x9.7mm: it needs type under 6 pt; choose a larger --size or --stock
[exit 2]

"#]]);
}

#[test]
fn a_grid_in_inches_is_not_taken_for_metric_in_silence() {
    Folder::new().shows(str![[r#"
$ halfturn sheet 1 --page letter --grid 5x17 --size 1.28x0.5in --origin 0.77,0.24 -o a.pdf
! error: '0.77,0.24' has no unit, and the size is in inches
!   in inches:  0.77,0.24in
!   in mm:      0.77,0.24mm
[exit 2]

$ halfturn sheet 1 --grid 5x17 --size 1.28x0.5in --origin 0,0 -o a.pdf
! warning: the labels are in inches, but the page is A4; for US stock, give --page letter
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 1 --grid 5x17 --size 32x12mm --origin 7,6 -o a.pdf
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

"#]]);
}
