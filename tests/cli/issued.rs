//! `--issued`.

use snapbox::str;

use crate::shows;

#[test]
fn issued_labels_and_their_turns_are_left_out() {
    shows(str![[r#"
$ printf '660\n12\n' | halfturn list 098..100 659..661 --issued -
098
100
659
661

$ printf 'id\n68\n' | halfturn count 1..100 -g print --issued - --issued-column id --only paired
12

$ printf '1-500\n' | halfturn list 600 --issued -
600
! warning: --issued removes nothing from the set; its first label is '1-500'

$ printf '1-500\n' | halfturn list 1..9 --issued -
! error: a label may have gone unread in 1 row
!   standard input, line 1:  '1-500' may be a range; give each of its labels a row
[exit 2]

$ printf '#4-6 lost\n' | halfturn list 1..9 --issued -
! error: a label may have gone unread in 1 row
!   standard input, line 1:  '#4-6 lost' may be a range; give each of its labels a row
[exit 2]

$ echo 301 > b; printf 'site,tag\nwood,300\n' | halfturn list 300..302 --issued - --issued b --issued-column tag
302

"#]]);
}

#[test]
fn a_label_in_use_counts_though_the_set_was_narrowed() {
    // 2100 turns into 0012.
    shows(str![[r#"
$ echo 12 | halfturn list 0001..0020 2099..2101 --except 0001..0020 --issued -
2099
2101
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  0012

$ echo 12 | halfturn list 0012 2100 --check-digit --issued -
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  0012

"#]]);
}

#[test]
fn a_label_in_use_is_never_offered_in_another_spelling() {
    shows(str![[r#"
$ printf '1234\n86\n' | halfturn list 0085..0087 --issued -
0085
0087
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 2:  0086

$ printf '86\n' | halfturn list 0085..0087 --issued - --width 4
0085
0087

$ printf '086\n' | halfturn list 85..87 --issued -
85
87
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  86

$ printf 'tag\n"1,098"\n' | halfturn list 1098 --issued - --issued-column tag
! warning: standard input: column 'tag' has 1 odd cell, read unchanged
!   line 2:  1,098
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 2:  1098

$ printf '#13\n14\n' | halfturn list 13..14 --issued -
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  13

$ printf 'a1\n' | halfturn list A1..A2 --issued -
A2
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  A1

$ printf 'T–8\nt 09\nＴ１０\n' | halfturn list T-7..T-11 --issued -
T-7
T-11
! warning: standard input: column '1' has 2 odd cells, read unchanged
!   line 1:  T–8      with U+2013
!   line 3:  Ｔ１０   with U+FF34
! warning: taken to be in use, though out of place or spelled otherwise: 3 labels
!   standard input, line 1:  T-8
!   standard input, line 2:  T-9
!   standard input, line 3:  T-10

$ printf 'abc\n1-23\n' | halfturn list abc ABC 12-3..12-3 1-23..1-23 23 --issued -
23
ABC
12-3

$ printf '300\n988 lost\n302/303\nh86\n' | halfturn list 300..304 886 988 98H --issued -
301
304
! warning: standard input: column '1' has 1 odd cell, read unchanged
!   line 2:  988 lost
! warning: taken to be in use, though out of place or spelled otherwise: 4 labels
!   standard input, line 2:  988
!   standard input, line 3:  302
!   standard input, line 3:  303
!   standard input, line 4:  H86

$ printf 'A86\n' | halfturn list A086 --issued -
! warning: taken to be in use, though out of place or spelled otherwise: 1 label
!   standard input, line 1:  A086

"#]]);
}
