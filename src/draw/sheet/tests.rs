use super::*;
use crate::draw::length::MM;
use crate::draw::paper::Plan;
use crate::draw::stock::{STOCKS, Stock};
use crate::{LabelSet, Selection};

fn design(paper: Paper, mark: Mark) -> Design {
    let order = Order { used: 0, copies: 1, stack: false };
    Design { paper, order, mark, title: String::new(), outline: false }
}

fn stock(name: &str) -> Paper {
    <Stock as std::str::FromStr>::from_str(name).unwrap().plan.paper().unwrap()
}

fn papers() -> impl Iterator<Item = Paper> {
    let tiles = |size, round| Plan { size: Some(size), round, ..Plan::default() };
    let own = ["63x38mm", "1x2in", "280x100mm"].map(|size| [tiles(size, false), tiles(size, true)]);
    let plans = STOCKS.iter().map(|stock| stock.plan).chain(own.into_iter().flatten());
    plans.map(|plan| plan.paper().unwrap())
}

fn lay_out(pattern: &str, caption: &str, turn: &Turn, design: Design, is_deck: bool) -> Imposition {
    let census = LabelSet::pattern(pattern).unwrap().census(turn).unwrap();
    let face = Face::new(Vec::new(), is_deck.then_some(turn));
    let labels = census.list(Selection::ALL).map(|label| (label, caption));
    Imposition::new(design, face, turn, &census.labels(), labels, |_, error| error).unwrap()
}

fn sheet(pattern: &str, turn: &Turn, design: Design) -> Imposition {
    lay_out(pattern, "", turn, design, false)
}

fn deck(pattern: &str, turn: &Turn, paper: Paper) -> Imposition {
    lay_out(pattern, "", turn, design(paper, Mark::None), true)
}

#[track_caller]
fn assert_ink_is_inside(sheet: &Imposition) {
    let paper = sheet.design.paper;
    for placed in (0..sheet.pages()).flat_map(|page| sheet.page(page)) {
        let (x, y) = placed.cell.centre();
        let ink = placed.runs().map(|run| sheet.ink(run)).chain([placed.mark.clone()]);
        for point in Outline::from_iter(ink).points() {
            // As parts of the way to a line that runs 0.7 mm inside the edge.
            let across = (point.0 - x).abs() / (paper.label.0 / 2.0 - 0.7 * MM);
            let down = (point.1 - y).abs() / (paper.label.1 / 2.0 - 0.7 * MM);
            let way = if paper.round { across.hypot(down) } else { across.max(down) };
            assert!(way < 1.0, "{} on {}", placed.label.text, in_mm(paper.label));
        }
    }
}

/// Whether each point of `a` is one of `b`.
fn is_within(a: &Outline, b: &Outline) -> bool {
    a.points().all(|(x, y)| b.points().any(|(u, v)| (x - u).hypot(y - v) < 0.005))
}

#[test]
fn a_turned_card_is_its_other_label() {
    let letters = "[-/0125689HINOSXZMWlosxzbqdpnu]{1,2}";
    for (pattern, table) in [
        ("[0125689]{4}", "seven-segment"),
        (letters, "seven-segment,print"),
        ("[3E7L1]{3}", "1,E=3,7=L"),
    ] {
        let turn: Turn = table.parse().unwrap();
        let deck = deck(pattern, &turn, stock("l7651"));
        assert!(deck.face.inexact.is_empty());
        for page in 0..deck.pages() {
            for Placed { cell, label: side_a, .. } in deck.page(page) {
                let other = turn.label(side_a.text).unwrap();
                let (x, y) = cell.centre();
                let turned = deck.ink(side_a).placed(-1.0, (2.0 * x, 2.0 * y));
                let side_b = deck.ink(deck.place(&other, None, cell).label);
                assert!(
                    is_within(&turned, &side_b) && is_within(&side_b, &turned),
                    "{} and {other}",
                    side_a.text
                );
                assert_eq!(
                    is_within(&turned, &deck.ink(side_a)) && is_within(&deck.ink(side_a), &turned),
                    other == side_a.text
                );
            }
        }
    }
}

#[test]
fn a_table_that_no_drawing_obeys_is_known() {
    let turn = "0,2=5,A".parse().unwrap();
    let deck = deck("[025A]", &turn, stock("5160"));
    assert_eq!(String::from_iter(deck.face.inexact), "25A");
}

#[test]
fn every_label_is_inside_its_cell() {
    let turn = Turn::default();
    for paper in papers() {
        let wide = if paper.label.0 > 20.0 * MM { "[MW]{7}" } else { "[MW]{2}" };
        for pattern in [r"\d{1,2}", wide, "[jqÅ/6]{1,3}"] {
            assert_ink_is_inside(&deck(pattern, &turn, paper));
            for (_, mark) in Mark::NAMED {
                assert_ink_is_inside(&sheet(pattern, &turn, design(paper, mark)));
            }
        }
    }
}

#[test]
fn a_title_the_label_its_mark_and_a_caption_stand_clear_of_each_other() {
    let turn = Turn::default();
    for paper in papers().filter(|paper| !paper.round || paper.label.0 > 10.0 * MM) {
        for pattern in ["6", "[6q]{3}"] {
            let design = Design { title: "jq".to_owned(), ..design(paper, Mark::Underline) };
            let sheet = lay_out(pattern, "Ågy", &turn, design, false);
            assert_ink_is_inside(&sheet);
            let placed = sheet.page(0).next().unwrap();
            let [title, label, caption] = Vec::from_iter(placed.runs())[..] else { panic!() };
            let parts = [sheet.ink(title), sheet.ink(label), placed.mark, sheet.ink(caption)];
            assert!(parts.map(|part| part.bounds()).is_sorted_by(|a, b| a.bottom < b.top));
            assert!(title.size < label.size && caption.size < label.size);
        }
    }
}

#[test]
fn only_labels_that_read_differently_are_marked() {
    let turn = Turn::print();
    let sheet = sheet("37|60|68|69|88", &turn, design(stock("5160"), Mark::Dot));
    let marked = sheet.page(0).filter(|placed| !placed.mark.0.is_empty());
    assert_eq!(Vec::from_iter(marked.map(|placed| placed.label.text)), ["60", "68"]);
}

#[test]
fn the_cut_stacks_join_in_order() {
    let turn = Turn::print();
    for (pattern, count) in [("0[0-3]", 4), (r"[0-5]\d", 60), (r"\d\d", 100)] {
        for (used, copies) in [(0, 1), (7, 1), (29, 1), (12, 3)] {
            let order = Order { used, copies, stack: true };
            let sheet =
                sheet(pattern, &turn, Design { order, ..design(stock("5160"), Mark::None) });
            let mut placed = Vec::from_iter((0..sheet.pages()).flat_map(|page| sheet.page(page)));
            // A stable sort by slot keeps each stack in the order of its pages.
            placed.sort_by_key(|placed| (placed.cell.top as i32, placed.cell.left as i32));
            let expected = (0..count * copies).map(|i| format!("{:02}", i / copies));
            assert!(
                placed.iter().map(|placed| placed.label.text).eq(expected),
                "{pattern}, {used} used"
            );
        }
    }
}
