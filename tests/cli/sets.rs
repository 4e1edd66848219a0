//! Ranges, patterns and glyph tables, as every command takes them.

use snapbox::str;

use crate::{run, shows};

#[test]
fn spellings() {
    for (set, labels) in [
        ("8..=10", "8 9 10"),
        ("8-10 9–11", "8 9 10 11"),
        ("8␣-␣10", "8 9 10"),
        ("8~9 10～11 12到13 14至15 16␣to␣17", "8 9 10 11 12 13 14 15 16 17"),
        (
            "８..９ １０－１１ 12。。13 １４．．１５ 16……17 18——19",
            "8 9 10 11 12 13 14 15 16 17 18 19",
        ),
        ("Ａ－０８～Ａ－０９ （甲）1到（甲）2", "A-08 A-09 （甲）1 （甲）2"),
        ("８６ a~b ９８..９８", "８６ ９８ a~b"),
        ("008..10", "008 009 010"),
        ("9..010", "009 010"),
        ("A09b-A10b", "A09b A10b"),
        ("2024-009-2024-010", "2024-009 2024-010"),
        ("T-7 2024-013 5-5 12-34..12-34", "5-5 T-7 12-34 2024-013"),
        (r"--pattern ^6$|^[\d&&[8-9]]Ж$", "6 8Ж 9Ж"),
        ("--pattern (?i)k", "K k"),
        ("1..5 --except 2..3 --except 5", "1 4"),
    ] {
        run(&format!("list {set}")).prints(0, labels);
    }
}

#[test]
fn a_refused_range_shows_a_way_out() {
    shows(str![[r#"
$ halfturn list 01..100
! error: '01..100' can be read two ways
!   3 digits throughout:  001..100
!   2 digits, then more:  01..99 100
[exit 2]

$ halfturn list 01-100
! error: '01-100' can be read two ways
!   3 digits throughout:  001..100
!   2 digits, then more:  01..99 100
!   one label:            01-100..01-100
[exit 2]

$ halfturn list 001..0500
! error: '001..0500' can be read two ways
!   4 digits throughout:  0001..0500
!   3 digits throughout:  001..500
[exit 2]

$ halfturn list 1..10,000
! error: '1..10,000' holds a comma
!   numbers have no separators:  1..10000
[exit 2]

$ halfturn list 1..1,00,000
! error: '1..1,00,000' holds a comma
!   numbers have no separators:  1..100000
[exit 2]

$ halfturn list 1,2,3
! error: '1,2,3' holds a comma
!   put spaces between labels and ranges:  1 2 3
[exit 2]

$ halfturn list A500..A1
! error: 'A500..A1' runs backwards
!   lowest first:  A1..A500
[exit 2]

$ halfturn list 1...5
! error: '1...5' has too many dots: a range has two, and no step
!   as in:  1..5
[exit 2]

$ halfturn list 1..100..5
! error: '1..100..5' has too many dots: a range has two, and no step
!   as in:  1..100
[exit 2]

$ halfturn list 2024-001..500
! error: '2024-001..500' has ends that differ in more than their digits
!   write both in full:  2024-001..2024-500
[exit 2]

$ halfturn list A1..B9
! error: 'A1..B9' is not a range: its ends must differ in one run of digits, as in A001..A999
!   or a pattern, as in:  --pattern '[A-B]\d'
[exit 2]

$ halfturn list 1..
! error: '1..' lacks an end
!   name both, as in:  1..500
[exit 2]

$ halfturn list ' '
! error: '' is empty, and names no label
!   a range, as in:  1..500
[exit 2]

$ halfturn list "$(printf '1\n2')"
! error: '1\n2' holds a line break
!   give each line by itself, as in:  1
[exit 2]

$ halfturn list 1..9 --except 3,4
! error: '3,4' holds a comma
!   put spaces between labels and ranges:  3 4
!   give each range or label its own --except
[exit 2]

$ halfturn list -g print
! error: no set is named
!   a range, as in:    0000..9999
!   a pattern, as in:  --pattern '[A-Z]\d{3}'
[exit 2]

$ halfturn count "1..$(printf '%01001d' 9)"
! error: '1..000000000000000000000000000000000000000000000000000000000…000000000000000000000000000000000000000000000000000000000009' passes the limit of 1000 characters in a label
[exit 2]

"#]]);
}

#[test]
fn a_refused_pattern_shows_a_way_out() {
    shows(str![[r#"
$ halfturn list --pattern '\d+'
! error: '\d+' has no longest match
!   bound each repeat, as in:  \d{1,6}
[exit 2]

$ halfturn list --pattern '\d?'
! error: '\d?' matches the empty string, which is no label
!   ask for a character or more, as in:  \d{1,4}
[exit 2]

$ halfturn list --pattern '[a&&b]?'
! error: '[a&&b]?' matches the empty string, which is no label
!   ask for a character or more, as in:  \d{1,4}
[exit 2]

$ halfturn list --pattern '(?i)ж'
! error: '(?i)ж' ignores case beyond ASCII, where the rules hold surprises
!   name both cases, as in:  [Жж]
[exit 2]

$ halfturn list --pattern '\w'
! error: '\w' holds '\w', which spans all of Unicode
!   name the characters, as in:  [A-HJ-NP-Z]
[exit 2]

$ halfturn list --pattern '[^IO]'
! error: '[^IO]' holds '[^IO]', which spans all of Unicode
!   name the characters, as in:  [A-HJ-NP-Z]
[exit 2]

$ halfturn list --pattern '[1[^2]]'
! error: '[1[^2]]' holds '[^2]', which spans all of Unicode
!   name the characters, as in:  [A-HJ-NP-Z]
[exit 2]

$ halfturn list --pattern 1.5
! error: '1.5' holds '.', which spans all of Unicode
!   name the characters, as in:  [A-HJ-NP-Z]
!   a full stop:                 \.
[exit 2]

$ halfturn list --pattern '1^2'
! error: '1^2' has an anchor inside a label
!   leave it out, or for the character itself:  \^ or \$
[exit 2]

$ halfturn list --pattern '1\n2'
! error: '1\n2' matches a line break, which no label may hold
!   name the characters, as in:  [A-Z0-9]
[exit 2]

$ halfturn list --pattern '(1'
! error: '(1' is not a pattern: a bracket is not closed
!   one that works:  [A-Z]{2}\d{3}
[exit 2]

$ halfturn list --pattern '(\d{500}){3}'
! error: '(\d{500}){3}' passes the limit of 1000 characters in a label
[exit 2]

$ halfturn list --pattern '[01]{0,300}1[01]{200}1[01]{0,300}'
! error: the set is too intricate: it passes the limit of 1000000 states
!   use fewer or simpler patterns, with fewer parts of varying length
[exit 2]

# Each automaton is small here, but their product is not.
$ halfturn list --pattern '[0-3]{0,40}[01][0-3]{10}[02][0-3]{0,40}'
! error: the set is too intricate: it passes the limit of 1000000 states
!   use fewer or simpler patterns, with fewer parts of varying length
[exit 2]

"#]]);
}

#[test]
fn a_refused_table_shows_a_way_out() {
    shows(str![[r#"
$ halfturn list 1 -g prnt
! error: 'prnt' is no preset, glyph or swap
!   the presets:                   seven-segment, print, serif, none
!   glyphs that stay, and a swap:  0,1,8,6=9
[exit 2]

$ halfturn list 1 -g 6=9,6
! error: '6=9,6' gives '6' two readings, '9' and '6'
!   name each glyph once, as in:  0,1,8,6=9,2=5
[exit 2]

"#]]);
}

#[test]
fn likely_slips_are_named() {
    shows(str![[r#"
$ halfturn count 001..009 --except 5 --only cards
! error: --except '5' is not spelled as the set's labels are
!   write it as the set does:  --except 005
[exit 2]

$ halfturn list 1..9 --except 1..9

$ halfturn list 1..9 --except 2..8 --except 5 --except 8..9
1
! warning: --except '5' removes nothing from the set

$ halfturn list '\d{3}'
\d{3}
! warning: '\d{3}' is read as one label; a pattern needs --pattern, and several labels no quotes

$ halfturn list 1 --width 4
1
! warning: --width pads only labels from files; a range sets its own, as in 0001..0500

$ halfturn list 1 --encoding utf-8
1
! warning: --encoding does nothing where no file is named

"#]]);
}
