//! `explain`.

use snapbox::str;

use crate::{Folder, run, shows};

#[test]
fn the_story() {
    shows(str![[r#"
$ halfturn explain
A bag holds 10000 labels. A card shows one label on side A and, turned half
way round, may show another on side B. How few cards show them all?

1. Number mapping: what each glyph becomes

    ┏━┓   ╻   ╺━┓  ┏━╸  ┏━╸  ┏━┓  ┏━┓
    ┃ ┃   ┃   ┏━┛  ┗━┓  ┣━┓  ┣━┫  ┗━┫
    ┗━┛   ╹   ┗━╸  ╺━┛  ┗━┛  ┗━┛  ╺━┛
     ↓    ↓    ↓    ↓    ↓    ↓    ↓
    ┏━┓   ╻   ╺━┓  ┏━╸  ┏━┓  ┏━┓  ┏━╸
    ┃ ┃   ┃   ┏━┛  ┗━┓  ┗━┫  ┣━┫  ┣━┓
    ┗━┛   ╹   ┗━╸  ╺━┛  ╺━┛  ┗━┛  ┗━┛

   No reading when turned: 3 4 7

2. Position mapping: the order reverses

          side A                  side B
   ╭─────────────────╮     ╭─────────────────╮
   │ ┏━┓  ╻  ╺━┓ ┏━╸ │     │ ┏━┓ ╺━┓  ╻  ┏━┓ │
   │ ┃ ┃  ┃  ┏━┛ ┣━┓ │  ↻  │ ┗━┫ ┏━┛  ┃  ┃ ┃ │
   │ ┗━┛  ╹  ┗━╸ ┗━┛ │     │ ╺━┛ ┗━╸  ╹  ┗━┛ │
   ╰─────────────────╯     ╰─────────────────╯
      1   2   3   4           4   3   2   1

   Turned half way round, 0126 reads 9210.

3. The bag: a card for the lowest label left takes out both its sides

   The first cards that take two labels; those before and between take one.

   card   side A   side B   labels left
   2      0001     1000     9997
   3      0002     2000     9995
   6      0005     5000     9991
   7      0006     9000     9989
   9      0008     8000     9986

   Cards that take two labels: 1176 in all. Any other takes one.

4. The count: why 8824?

     2401   labels that turn into a label of the bag: 7 × 7 × 7 × 7
   −   49   those that turn into themselves: 7 × 7
   = 2352   those that turn into another
   ÷    2   labels to a pair
   = 1176   pairs, each of which saves a card

   Each of the 4 positions has 7 choices: the glyphs that turn. In a label
   that turns into itself, one half fixes the other.

10000 labels − 1176 pairs = 8824 cards
8824 cards show all 10000 labels

glyphs: seven-segment,print

$ halfturn explain 1..20 -g print --steps 1
A bag holds 20 labels. A card shows one label on side A and, turned half way
round, may show another on side B. How few cards show them all?

1. Number mapping: what each glyph becomes

    ┏━┓   ╻   ┏━╸  ┏━┓  ┏━┓
    ┃ ┃   ┃   ┣━┓  ┣━┫  ┗━┫
    ┗━┛   ╹   ┗━┛  ┗━┛  ╺━┛
     ↓    ↓    ↓    ↓    ↓
    ┏━┓   ╻   ┏━┓  ┏━┓  ┏━╸
    ┃ ┃   ┃   ┗━┫  ┣━┫  ┣━┓
    ┗━┛   ╹   ╺━┛  ┗━┛  ┗━┛

   No reading when turned: 2 3 4 5 7

2. Position mapping: the order reverses

    side A      side B
   ╭─────╮     ╭─────╮
   │ ┏━╸ │     │ ┏━┓ │
   │ ┣━┓ │  ↻  │ ┗━┫ │
   │ ┗━┛ │     │ ╺━┛ │
   ╰─────╯     ╰─────╯
      1           1

   Turned half way round, 6 reads 9.

3. The bag: a card for the lowest label left takes out both its sides

   The first cards that take two labels; those before and between take one.

   card   side A   side B   labels left
   6      6        9        13

   Cards that take two labels: 1 in all. Any other takes one.

4. The count: why 19?

     5   labels that turn into a label of the bag
   − 3   those that turn into themselves
   = 2   those that turn into another
   ÷ 2   labels to a pair
   = 1   pair, which saves a card

20 labels − 1 pair = 19 cards
19 cards show all 20 labels

glyphs: print

$ halfturn explain 30..34
A bag holds 5 labels. A card shows one label on side A and, turned half way
round, may show another on side B. How few cards show them all?

1. Number mapping: what each glyph becomes

    ┏━┓   ╻   ╺━┓
    ┃ ┃   ┃   ┏━┛
    ┗━┛   ╹   ┗━╸
     ↓    ↓    ↓
    ┏━┓   ╻   ╺━┓
    ┃ ┃   ┃   ┏━┛
    ┗━┛   ╹   ┗━╸

   No reading when turned: 3 4

2. Position mapping: the order reverses

   No label of this set has a reading when turned.

3. The bag: a card for the lowest label left takes out both its sides

   This set has no pair: no label turns into another, so each needs its own
   card.

4. The count: why 5?

     0   labels that turn into a label of the bag
   − 0   those that turn into themselves
   = 0   those that turn into another
   ÷ 2   labels to a pair
   = 0   pairs, each of which saves a card

5 labels − 0 pairs = 5 cards
5 cards show all 5 labels

glyphs: seven-segment,print

$ halfturn explain 1 --except 1
A bag holds 0 labels. A card shows one label on side A and, turned half way
round, may show another on side B. How few cards show them all?

1. Number mapping: what each glyph becomes

2. Position mapping: the order reverses

   No label of this set has a reading when turned.

3. The bag: a card for the lowest label left takes out both its sides

   This set has no pair: no label turns into another, so each needs its own
   card.

4. The count: why 0?

     0   labels that turn into a label of the bag
   − 0   those that turn into themselves
   = 0   those that turn into another
   ÷ 2   labels to a pair
   = 0   pairs, each of which saves a card

0 labels − 0 pairs = 0 cards
0 cards: the set has no labels

glyphs: seven-segment,print

"#]]);
}

#[test]
fn explain_shows_the_steps_of_the_bag_method() {
    let turn = halfturn::Turn::print();
    let mut bag = Vec::from_iter((1..=100).map(|n: u32| n.to_string()));
    let (mut steps, mut card) = (Vec::new(), 0);
    while !bag.is_empty() {
        let side_a = bag.remove(0);
        card += 1;
        if let Some(at) = bag.iter().position(|label| turn.label(&side_a).as_ref() == Some(label)) {
            let side_b = bag.remove(at);
            steps.push(format!("{card} {side_a} {side_b} {}", bag.len()));
        }
    }
    let told = run("explain 1..100 -g print --steps 50").out;
    let words = Vec::from_iter(told.split_whitespace()).join(" ");
    assert!(
        words.contains(&format!("labels left {} Cards that take two labels: 7", steps.join(" "))),
        "{told}"
    );
    assert!(words.contains("100 labels − 7 pairs = 93 cards"));
}

#[test]
fn a_product_is_given_only_where_it_is_true() {
    let working = |set: &str| {
        let told = run(&format!("explain {set}")).out;
        let lines = told.lines().skip_while(|line| !line.starts_with("4.")).skip(2).take(2);
        Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ")
    };
    let says = |set: &str, within: &str, same: &str| {
        let [within, same] = [within, same].map(|text| text.split_once('|').unwrap_or((text, "")));
        let expected = format!(
            "{} labels that turn into a label of the bag{} − {} those that turn into themselves{}",
            within.0, within.1, same.0, same.1
        );
        assert_eq!(working(set), expected);
    };
    // 12 strobogrammatic numbers have three digits, and 3 more start with a zero.
    says("000..999 -g print", "125|: 5 × 5 × 5", "15|: 5 × 3");
    says("00000000..99999999", "5764801|: 7^8", "2401|: 7 × 7 × 7 × 7");
    // 6 turns, but into no glyph of this set.
    says("--pattern [0-6]{2}", "16|: 4 × 4", "4|: 4");
    says("1000..9999", "1764", "42");
    // As many as two glyphs spell in two positions, but of two lengths.
    says("00 11 000 111", "4", "4");
}

#[test]
fn the_bag_empties_and_a_card_turns() {
    use halfturn::job::{self, Explain, Set};
    use serde_json::{json, to_value};

    let set = Set::new(["5..10"]).glyphs(halfturn::Turn::print());
    let told = job::explain(Explain::new(set), &mut Vec::new()).unwrap();
    let taken = |label: &str, place: usize| json!({"label": label, "place": place});
    assert_eq!(
        to_value(told.emptying()).unwrap()["draws"],
        json!([
            {"a": taken("5", 0), "b": null, "left": "5"},
            {"a": taken("6", 1), "b": taken("9", 4), "left": "3"},
            {"a": taken("7", 2), "b": null, "left": "2"},
            {"a": taken("8", 3), "b": null, "left": "1"},
            {"a": taken("10", 5), "b": null, "left": "0"},
        ])
    );
    let card = to_value(told.card("10")).unwrap();
    assert_eq!([&card["turned"], &card["class"]], ["01", "stray"]);
    let card = to_value(told.card("67")).unwrap();
    assert_eq!([&card["class"], &card["turned_glyphs"]], [&json!(null), &json!(["9", null])]);
}

#[test]
fn a_huge_set_fits_the_screen() {
    let huge = run(r"explain --pattern [\d一-龥]{1000}").out;
    assert!(huge.lines().count() < 75);
    assert_eq!(huge.lines().filter(|line| line.chars().count() > 80).count(), 2);
}

#[test]
fn the_picture_keeps_text_as_text() {
    let folder = Folder::new();
    folder.shows(str![[r#"
$ halfturn explain --pattern '[<&上]{2}' -g '<,&,上' -o a.svg
! wrote a.svg

"#]]);
    assert!(folder.text("a.svg").contains("&amp;&lt; reads &lt;&amp;"));
}

#[test]
fn refusals() {
    shows(str![[r#"
$ halfturn explain --steps 10001
! error: --steps 10001 passes the limit of 10000; `halfturn list` with --only paired has them all
[exit 2]

$ halfturn explain -o a.png
! error: 'a.png' is not an .svg, the one format of this picture
[exit 2]

"#]]);
}
