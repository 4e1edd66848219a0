//! `sheet --font`.

use lopdf::{Dictionary, Document, Object};
use snapbox::str;

use crate::{Folder, pdf_text};

fn fonts() -> Folder {
    Folder::copy_of("tests/fixtures")
        .with("serif.ttf", dejavu::serif::regular())
        .with("names.csv", "bib,name\n7,三\n8,张三\n9,李四\n")
}

/// The one font that a PDF embeds.
struct Embedded {
    /// Without the tag of its subset.
    name: String,
    key: &'static str,
    dictionary: Dictionary,
    program: Vec<u8>,
}

fn embedded(pdf: &[u8]) -> Embedded {
    let document = Document::load_mem(pdf).unwrap();
    let mut dictionaries = document.objects.values().filter_map(|object| object.as_dict().ok());
    let descriptor = dictionaries.find(|found| found.has_type(b"FontDescriptor")).unwrap();
    let name = str::from_utf8(descriptor.get(b"FontName").unwrap().as_name().unwrap()).unwrap();
    let key = ["FontFile2", "FontFile3"].into_iter().find(|key| descriptor.has(key.as_bytes()));
    let stream = descriptor.get_deref(key.unwrap().as_bytes(), &document).unwrap();
    let stream = stream.as_stream().unwrap();
    Embedded {
        name: name.split_once('+').unwrap().1.to_owned(),
        key: key.unwrap(),
        dictionary: stream.dict.clone(),
        program: stream.decompressed_content().unwrap(),
    }
}

#[test]
fn truetype_is_embedded_as_a_subset() {
    let folder = fonts();
    folder.run("sheet 68 --title Zoë --font serif.ttf -o a.pdf").prints(0, "");
    let pdf = folder.read("a.pdf");
    assert_eq!(pdf_text::pages(&pdf)[0].strings(), ["Zoë", "68"]);

    let font = embedded(&pdf);
    assert_eq!((font.name.as_str(), font.key), ("DejaVuSerif", "FontFile2"));
    assert_eq!(font.dictionary.get(b"Length1").unwrap(), &Object::from(font.program.len() as i64));
    assert!(font.program.len() < dejavu::serif::regular().len() / 10);
}

#[test]
fn cff_is_embedded_and_set_by_its_own_measures() {
    let folder = fonts();
    let paper = "--page 200x100pt --size 200x100pt";
    let labels = "--labels names.csv -c bib --take 2";
    folder.run(&format!("sheet {labels} --caption name --font boxes.otf -o a.pdf")).prints(0, "");
    folder.run(&format!("sheet 7 {paper} --mark none --font boxes.otf -o b.pdf")).prints(0, "");
    assert_eq!(pdf_text::pages(&folder.read("a.pdf"))[0].strings(), ["7", "三", "8", "张三"]);

    let font = embedded(&folder.read("a.pdf"));
    assert_eq!((font.name.as_str(), font.key), ("Boxes-Regular", "FontFile3"));
    assert_eq!(font.dictionary.get(b"Subtype").unwrap().as_name().unwrap(), b"CIDFontType0C");

    // Its glyphs are 0.7 em high and 0.6 em apart, and may fill three quarters of the height.
    let text = &pdf_text::pages(&folder.read("b.pdf"))[0].texts[0];
    assert!((0.7 * text.size - 75.0).abs() < 0.01, "{text:?}");
    assert!((text.x + 0.3 * text.size - 100.0).abs() < 0.01, "{text:?}");
    assert!((text.y - 87.5).abs() < 0.01, "{text:?}");
}

#[test]
fn a_font_of_a_collection_is_chosen_by_name() {
    let folder = fonts();
    folder.shows(str![[r#"
$ halfturn sheet 7 --font boxes.ttc -o first.pdf
! warning: boxes.ttc holds several fonts, and 'Boxes Regular' is used; --font-name chooses another: 'Boxes Bold'
! wrote first.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 7 --font boxes.ttc --font-name 'boxes bold' -o bold.pdf
! wrote bold.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 7 --font boxes.ttc --font-name Italic -o a.pdf
! error: 'Italic' is no font of boxes.ttc
!   choose from:  'Boxes Regular', 'Boxes Bold'
[exit 2]

$ halfturn sheet 7 --font-name 'Boxes Bold' -o a.pdf
! error: --font-name chooses among the fonts of a file; give that with --font FILE
[exit 2]

"#]]);
    assert_eq!(embedded(&folder.read("first.pdf")).name, "Boxes-Regular");
    assert_eq!(embedded(&folder.read("bold.pdf")).name, "Boxes-Bold");
}

#[test]
fn a_font_that_will_not_do_is_named() {
    fonts().shows(str![[r#"
$ halfturn sheet 7 --font names.csv -o a.pdf
! error: names.csv is no TrueType or OpenType font, or is damaged; give a .ttf, .otf or .ttc
[exit 2]

$ head -c 300 serif.ttf > cut.ttf; halfturn sheet 7 --font cut.ttf -o a.pdf
! error: cut.ttf is no TrueType or OpenType font, or is damaged; give a .ttf, .otf or .ttc
[exit 2]

$ halfturn sheet 7 --font Arial -o a.pdf
! error: 'Arial' is no file; --font takes the path of a .ttf, .otf or .ttc, not a font's name
[exit 2]

$ halfturn sheet --labels names.csv -c bib --caption name -o a.pdf
! error: names.csv, line 2: the built-in font has no '三' (U+4E09), which '三' needs
!   add a font that has it:  --font FILE
[exit 2]

$ halfturn sheet --labels names.csv -c bib --caption name --skip 1 --font boxes.otf -o a.pdf
! error: names.csv, line 4: no font has '李' (U+674E), which '李四' needs
!   add a font that has it:  --font FILE
[exit 2]

$ halfturn sheet 7 --title 春 -o a.pdf
! error: the built-in font has no '春' (U+6625), which '春' needs
!   add a font that has it:  --font FILE
[exit 2]

$ cp boxes.otf font.pdf; halfturn sheet 7 --font font.pdf -o font.pdf
! error: can't write font.pdf: that would replace an input (font.pdf); choose another name
[exit 2]

"#]]);
}

#[test]
fn type_that_will_not_look_as_expected_gets_a_warning() {
    fonts().shows(str![[r#"
$ halfturn sheet 7 --font boxes-variable.ttf -o a.pdf
! warning: boxes-variable.ttf is a variable font, and prints in its default style, which is thin; a static Bold file of it reads better
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 7 --only cards --font serif.ttf -o a.pdf
! warning: the digits of cards are drawn in seven segments, so --font sets only their letters
! wrote a.pdf: 1 card on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn each_character_comes_from_the_first_font_that_has_it() {
    let folder = fonts().with("a.csv", "bib,name\nA7,Ł张Ж\n");
    let fonts = "--font boxes.ttc --font serif.ttf --font-name 'Boxes Bold'";
    let line = format!("halfturn sheet --labels a.csv -c bib --caption name {fonts} -o a.pdf");
    assert!(folder.shell(&line).status().unwrap().success());
    let pdf = folder.read("a.pdf");
    assert_eq!(pdf_text::pages(&pdf)[0].strings(), ["A", "7", "Ł", "张", "Ж"]);
    let text = String::from_utf8_lossy(&pdf);
    assert!(
        text.contains("+Boxes-Bold") && text.contains("+DejaVuSerif") && !text.contains("Sans")
    );
}

#[test]
fn a_collection_that_no_name_chooses_from_gets_a_warning() {
    let folder = fonts();
    folder.shows(str![[r#"
$ halfturn sheet 7 --font boxes.ttc --font scripts.ttc --font-name 'Boxes Bold' -o a.pdf
! warning: scripts.ttc holds several fonts, and 'Boxes Latin' is used; --font-name chooses another: 'Boxes Thai'
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 7 --font boxes.ttc --font scripts.ttc --font-name 'Boxes Thai' --font-name 'Boxes Bold' -o a.pdf
! wrote a.pdf: 1 label on 1 page (glyphs: seven-segment,print)

$ halfturn sheet 7 --title 'Ana นา' --font scripts.ttc --font-name 'Boxes Thai' --font-name 'Boxes Latin' -o both.pdf
! wrote both.pdf: 1 label on 1 page (glyphs: seven-segment,print)

"#]]);
    let text = String::from_utf8_lossy(&folder.read("both.pdf")).into_owned();
    assert!(text.contains("+Boxes-Latin") && text.contains("+Boxes-Thai"));
}
