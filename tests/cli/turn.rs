//! `turn`.

use snapbox::str;

use crate::shows;

#[test]
fn lines_stay_aligned() {
    shows(str![[r#"
$ halfturn turn 0159 10 69
6510
01
69

# A byte order mark, Windows line ends, an empty line, and no last line end.
$ printf '\357\273\27768\r\n\r\n37\r\n16' | halfturn turn
89


91
! '37' is unreadable: '3' has no reading (glyphs: seven-segment,print)
[exit 1]

"#]]);
}

#[test]
fn input_that_is_no_label_is_refused() {
    shows(str![[r#"
$ printf '%09000d' 6 | halfturn turn
! error: standard input, line 1: '00000000000000000000…' passes the limit of 1000 characters in a label
[exit 2]

$ halfturn turn "$(printf '%01001d' 6)"
! error: '00000000000000000000…' passes the limit of 1000 characters in a label
[exit 2]

$ printf '68\nn\351\n' | halfturn turn
89
! error: standard input, line 2: 'n�' is not UTF-8; convert the input to that
[exit 2]

$ halfturn turn < .
! error: standard input: Is a directory (os error 21)
[exit 2]

"#]]);
}
