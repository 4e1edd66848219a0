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

$ printf '1-500\n' | halfturn list 1 --issued -
1
! warning: --issued removes nothing from the set; its first label is '1-500'

"#]]);
}

#[test]
fn a_label_in_use_is_never_offered_in_another_spelling() {
    shows(str![[r#"
$ printf '1234\n86\n' | halfturn list 0085..0087 --issued -
! error: standard input, line 2: '86' is in use, and the set would offer it again as '0086'
!   if the file lost its zeros:  --width 4
[exit 2]

$ printf '86\n' | halfturn list 0085..0087 --issued - --width 4
0085
0087

$ printf '086\n' | halfturn list 85..87 --issued -
! error: standard input, line 1: '086' is in use, and the set would offer it again as '86'
!   write the set with 3 digits, or leave the label out:  --except 86
[exit 2]

$ printf 'tag\n"1,098"\n' | halfturn list 1098 --issued - --issued-column tag
! warning: standard input: column 'tag' has 1 odd cell, read unchanged
!   line 2:  1,098
! error: standard input, line 2: '1,098' is in use, and the set would offer it again as '1098'
!   save the file with no thousands separators
[exit 2]

$ printf '#13\n14\n' | halfturn list 13..14 --issued -
13
! warning: standard input, line 1: '#13' is in use, and the set would offer it again as '13'
!   marks tell labels apart: spell the file's as the set's

$ printf 'a1\n' | halfturn list A1..A2 --issued -
A1
A2
! warning: standard input, line 1: 'a1' is in use, and the set would offer it again as 'A1'
!   letter case and zeros tell labels apart: spell the file's as the set's
! warning: --issued removes nothing from the set; its first label is 'a1'

$ printf 'A86\n' | halfturn list A086 --issued -
A086
! warning: standard input, line 1: 'A86' is in use, and the set would offer it again as 'A086'
!   letter case and zeros tell labels apart: spell the file's as the set's
! warning: --issued removes nothing from the set; its first label is 'A86'

"#]]);
}
