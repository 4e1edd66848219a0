//! What a form with a preview needs of `sheet`.

use halfturn::front::{self, Files};
use halfturn::job::{self, Input, List, Set, Sheet, Source};
use serde_json::json;

fn of(item: &str) -> Sheet {
    Sheet::of_list(List::new(Set::new([item])))
}

fn named(caption: &str) -> Sheet {
    let frame = Input::table("frame", ["bib", "name"], [["7", caption]]);
    Sheet::of_file(Source::new([frame]).column(["bib"])).caption("name")
}

#[test]
fn one_page_can_be_drawn_alone() {
    let pages = job::sheet(of("1..50"), &mut Vec::new()).unwrap();
    assert_eq!(pages.svg(2), pages.svgs().last());
    assert_eq!(pages.svg(3), None);
}

#[test]
fn stocks_describe_themselves_for_a_menu() {
    let menu = Vec::from_iter(job::stocks().iter().map(|stock| stock.description().to_string()));
    assert_eq!(menu[10], "tube caps: 0.5in round, 12x16 on Letter");
    assert_eq!(menu[11], "multipurpose: 51x19mm, on a roll");
}

#[test]
fn an_error_names_the_setting_at_fault() {
    let grid = || of("7").size("63x38mm").grid("3x7");
    for (setting, request) in [
        ("page", of("7").page("a0")),
        ("size", of("7").size("63")),
        ("size", of("7").size("1x1mm").page("30x30mm")),
        ("grid", grid().grid("7x3")),
        ("pitch", grid().pitch("1x1mm")),
        ("origin", grid().origin("99,99")),
        ("round", of("7").round(true)),
        ("offset", of("7").offset("99,99")),
        ("start_at", of("7").start_at(22)),
        ("copies", of("7").copies(0)),
        ("title", of("7").title(&*"long ".repeat(40))),
        ("font", of("7").font([Input::bytes("a.ttf", "text")])),
        ("font", named("张三")),
        ("font_name", of("7").font_name(["Bold"])),
        ("caption", named(&"long ".repeat(40))),
        ("caption", named("Ana").caption("nom")),
    ] {
        let error = job::sheet(request, &mut Vec::new()).unwrap_err();
        assert_eq!(error.message().setting().as_deref(), Some(setting), "{error}");
    }
}

#[test]
fn a_caption_is_one_column_or_several() {
    let frame = || Input::table("frame", ["bib", "first", "last"], [["7", "Ana", "Li"]]);
    let svg = |request| job::sheet(request, &mut Vec::new()).unwrap().svg(0).unwrap();
    let bibs = Sheet::of_file(Source::new([frame()]).column(["bib"]));
    assert!(svg(bibs.captions(["first", "last"])).contains(">Ana Li<"));

    for (caption, text) in [(json!("first"), ">Ana<"), (json!(["last", "first"]), ">Li Ana<")] {
        let mut files = Files::default();
        files.add("labels", [frame()]);
        let settings = serde_json::from_value(json!({"column": ["bib"], "caption": caption}));
        assert!(svg(front::request(settings.unwrap(), files).unwrap()).contains(text));
    }
}
