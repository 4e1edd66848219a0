use super::*;
use crate::draw::stock::STOCKS;
use crate::{LabelSet, Selection};

fn sheet(pattern: &str, turn: &Turn, stock: Stock, mark: Option<Mark>, order: Order) -> Sheet {
    let census = LabelSet::pattern(pattern).unwrap().census(turn).unwrap();
    let face = Face::new(mark.is_none().then_some(turn));
    Sheet::new(census.list(Selection::ALL), turn, stock, face, mark.unwrap_or(Mark::None), order)
        .unwrap()
}

fn plain() -> Order {
    Order { used: 0, copies: 1, stack: false }
}

/// Whether each point of `a` is one of `b`.
fn is_within(a: &Shape, b: &Shape) -> bool {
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
        let deck = sheet(pattern, &turn, Stock::named("l7651").unwrap(), None, plain());
        assert!(deck.face.inexact.is_empty());
        for page in 0..deck.pages() {
            for (slot, side_a) in deck.page(page).enumerate() {
                let (cell, other) = (deck.stock.cell(slot), turn.label(side_a.label).unwrap());
                let (x, y) = cell.centre();
                let turned = deck.outline(&side_a).placed(-1.0, (2.0 * x, 2.0 * y));
                let side_b = deck.outline(&deck.place(&other, cell));
                assert!(
                    is_within(&turned, &side_b) && is_within(&side_b, &turned),
                    "{} and {other}",
                    side_a.label
                );
                assert_eq!(
                    is_within(&turned, &deck.outline(&side_a))
                        && is_within(&deck.outline(&side_a), &turned),
                    other == side_a.label
                );
            }
        }
    }
}

#[test]
fn a_table_that_no_drawing_obeys_is_known() {
    let turn = "0,2=5,A".parse().unwrap();
    let deck = sheet("[025A]", &turn, Stock::named("5160").unwrap(), None, plain());
    assert_eq!(String::from_iter(deck.face.inexact), "25A");
}

#[test]
fn every_label_is_inside_its_cell() {
    let turn = Turn::default();
    for pattern in [r"\d{1,2}", "[MW]{7}", "[jqÅ/6]{1,3}"] {
        for mark in [None, Some(Mark::Underline), Some(Mark::Dot), Some(Mark::None)] {
            let tiles =
                ["63x38mm", "1x2in", "280x100mm"].map(|size| Stock::tiled(size, "a4").unwrap());
            for stock in STOCKS.into_iter().map(|(_, stock)| stock).chain(tiles) {
                let sheet = sheet(pattern, &turn, stock, mark, plain());
                for (slot, placed) in
                    (0..sheet.pages()).flat_map(|page| sheet.page(page).enumerate())
                {
                    let (cell, page) = (sheet.stock.cell(slot), sheet.stock.page);
                    let ink = Shape::from_iter([sheet.outline(&placed), placed.mark]).bounds();
                    let clear = [
                        ink.left - cell.left,
                        ink.top - cell.top,
                        cell.right - ink.right,
                        cell.bottom - ink.bottom,
                    ];
                    assert!(
                        clear.iter().all(|&clear| clear > MM),
                        "{}: {ink:?} in {cell:?}",
                        placed.label
                    );
                    assert!(
                        cell.left > 0.0
                            && cell.top > 0.0
                            && cell.right < page.0
                            && cell.bottom < page.1
                    );
                }
            }
        }
    }
}

#[test]
fn only_labels_that_read_differently_are_marked() {
    let turn = Turn::print();
    let sheet =
        sheet("37|60|68|69|88", &turn, Stock::named("5160").unwrap(), Some(Mark::Dot), plain());
    let marked = sheet.page(0).filter(|placed| !placed.mark.0.is_empty());
    assert_eq!(Vec::from_iter(marked.map(|placed| placed.label)), ["60", "68"]);
}

#[test]
fn the_cut_stacks_join_in_order() {
    let turn = Turn::print();
    for (pattern, count) in [("0[0-3]", 4), (r"[0-5]\d", 60), (r"\d\d", 100)] {
        for (used, copies) in [(0, 1), (7, 1), (29, 1), (12, 3)] {
            let order = Order { used, copies, stack: true };
            let sheet =
                sheet(pattern, &turn, Stock::named("5160").unwrap(), Some(Mark::None), order);
            let mut placed = Vec::from_iter((0..sheet.pages()).flat_map(|page| sheet.page(page)));
            // A stable sort by slot keeps each stack in the order of its pages.
            placed.sort_by_key(|placed| (placed.pen.1 as i32, placed.pen.0 as i32));
            let expected = (0..count * copies).map(|i| format!("{:02}", i / copies));
            assert!(
                placed.iter().map(|placed| placed.label).eq(expected),
                "{pattern}, {used} used"
            );
        }
    }
}
