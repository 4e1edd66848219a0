//! `count`.

use num_bigint::BigUint;
use snapbox::str;

use crate::{run, shows};

#[test]
fn published_values() {
    for (arguments, count) in [
        ("0000..9999 --only cards", "8824"),                // the puzzle
        ("000000..999999 -g print --only cards", "992250"), // OEIS A036258
        ("1..1000000000 -g print --only paired,stray", "1950627"), // LeetCode 1088
        ("100000..12345678900000000 -g print --only same", "718650"), // Codewars, Upside down numbers
    ] {
        run(&format!("count {arguments}")).prints(0, count);
    }
    // Rosetta Code, Upside-down numbers
    run("list 1..9999999999 -g 1=9,2=8,3=7,4=6,5 --only same --skip 4999 --take 1")
        .prints(0, "56546545");
}

#[test]
fn a_thousand_digits_agree_with_the_closed_forms() {
    let power = |base: u8, exponent: u32| BigUint::from(base).pow(exponent);
    let cards = power(10, 1000) - (power(7, 1000) - power(7, 500)) / 2u8;
    run(r"count --pattern \d{1000} --only cards").prints(0, &cards.to_string());

    // Without padding, the first and last digits of a paired label are not 0.
    let mutual = |len: u32| if len == 1 { 6u8.into() } else { 36u8 * power(7, len - 2) };
    let same = |len: u32| {
        if len == 1 {
            4u8.into()
        } else {
            6u8 * power(7, len / 2 - 1) * if len % 2 == 1 { 5u8 } else { 1 }
        }
    };
    let paired: BigUint = (1..=1000).map(|len| mutual(len) - same(len)).sum();
    run(&format!("count 1..{} --only paired", "9".repeat(1000))).prints(0, &paired.to_string());
}

#[test]
fn one_long_repeat_is_within_the_limit() {
    let letters: BigUint =
        run(r"count --pattern \p{L} --only safe,paired").out.trim().parse().unwrap();
    let labels: BigUint = (1..=200).map(|len| letters.pow(len)).sum();
    run(r"count --pattern \p{L}{1,200} --only safe --only paired").prints(0, &labels.to_string());
}

#[test]
fn the_report() {
    shows(str![[r#"
$ halfturn count 0000..9999
8824 cards show all 10000 labels

  unreadable   7599  no reading when turned
  same           49  read as themselves
  paired       2352  read as another label of the set
  stray           0  read as something outside the set
  safe         7648  all but the paired

glyphs: seven-segment,print

$ halfturn count 1..100 -g print --format json
{"labels":"100","cards":"93","safe":"86","unreadable":"75","same":"6","paired":"14","stray":"5"}

$ halfturn count 6 9
1 card shows all 2 labels

  unreadable  0  no reading when turned
  same        0  read as themselves
  paired      2  read as another label of the set
  stray       0  read as something outside the set
  safe        0  all but the paired

glyphs: seven-segment,print

$ halfturn count 7
1 card shows the 1 label

  unreadable  1  no reading when turned
  same        0  read as themselves
  paired      0  read as another label of the set
  stray       0  read as something outside the set
  safe        1  all but the paired

glyphs: seven-segment,print

$ halfturn count 1 --except 1
0 cards: the set has no labels

  unreadable  0  no reading when turned
  same        0  read as themselves
  paired      0  read as another label of the set
  stray       0  read as something outside the set
  safe        0  all but the paired

glyphs: seven-segment,print

$ halfturn count --pattern '\d{45}'
999999946496547788200983331596402428988577719 cards show all 1000000000000000000000000000000000000000000000 labels

  unreadable  999999892993095576401966643643699615062215193  no reading when turned
  same                            19549105242914940245  read as themselves
  paired       107006904423598033336807195142022844562  read as another label of the set
  stray                                              0  read as something outside the set
  safe        999999892993095576401966663192804857977155438  all but the paired

glyphs: seven-segment,print

$ halfturn count 1..100 --only cards --format json
! error: --only prints one bare number, and --format json prints every count: give one of them
[exit 2]

"#]]);
}

#[test]
fn a_serif_one_does_not_turn() {
    shows(str![[r#"
$ halfturn count 1..100 -g serif
96 cards show all 100 labels

  unreadable   85  no reading when turned
  same          4  read as themselves
  paired        8  read as another label of the set
  stray         3  read as something outside the set
  safe         92  all but the paired

glyphs: serif

$ halfturn list 1..100 -g serif --only paired
6
9
66
68
86
89
98
99

$ halfturn turn -g serif 806 MHz 16 lo
908
zHW


! '16' is unreadable: '1' has no reading (glyphs: serif)
! 'lo' is unreadable: 'l' has no reading (glyphs: serif)
[exit 1]

"#]]);
}
