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
fn a_huge_set_fits_the_screen() {
    let huge = run(r"explain --pattern [\d一-龥]{1000}").out;
    assert!(huge.lines().count() < 60);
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
! error: --steps 10001 passes the limit of 10000; `halfturn list --only paired` has them all
[exit 2]

$ halfturn explain -o a.png
! error: 'a.png' is not an .svg, the one format of this picture
[exit 2]

"#]]);
}
