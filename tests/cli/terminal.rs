//! The program on a pseudo-terminal, where it escapes, colours and shows progress.
#![cfg(unix)]

use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

use snapbox::str;

use crate::Folder;
use crate::pty::{Terminal, terminal_shows};

#[test]
fn labels_are_escaped_for_a_terminal_and_exact_for_a_program() {
    terminal_shows(str![[r#"
$ halfturn list --pattern '\x1bc|\x9b1|\u202e1'
\u{1b}c
\u{9b}1
\u{202e}1

$ halfturn list --pattern '\x1bc|\x9b1|\u202e1' | cat
‹1b›c
‹9b›1
‹202e›1

$ halfturn list --pattern '\x1bc|\x9b1|\u202e1' --format csv
label,turned,class
\u{1b}c,,unreadable
\u{9b}1,,unreadable
\u{202e}1,,unreadable

$ halfturn list --pattern '\x1bc' --format json
{"label":"\u001bc","turned":null,"class":"unreadable"}

$ printf '6\033\n' | halfturn turn -g "$(printf '6=9,\033')"
\u{1b}9

$ printf '6\033\n' | halfturn turn -g "$(printf '6=9,\033')" | cat
‹1b›9

"#]]);
}

#[test]
fn json_escapes_c1_and_direction_controls_for_a_terminal() {
    terminal_shows(str![[r#"
$ halfturn list --pattern '\x9b1|\u202e1' --format json
{"label":"\u009b1","turned":null,"class":"unreadable"}
{"label":"\u202e1","turned":null,"class":"unreadable"}

$ printf 'tag,site\n68,a\302\233\n89,a\302\233\n' | halfturn check - -c tag --group-by site --format json
{"cells":2,"skipped":0,"distinct":2,"pairs":[{"a":"68","b":"89","group":"a\u009b","a_at":[{"file":"-","line":2,"column":"tag"}],"b_at":[{"file":"-","line":3,"column":"tag"}]}],"zero_pairs":[]}
[exit 1]

"#]]);
}

#[test]
fn reports_and_messages_are_escaped() {
    terminal_shows(str![[r#"
$ printf '\033[2J\n' | halfturn turn
'\u{1b}[2J' is unreadable: '\u{1b}' has no reading (glyphs: seven-segment,print)

[exit 1]

$ halfturn count "$(printf '\033[2J..1')"
error: '\u{1b}[2J..1' is not a range: its ends must differ in one run of digits, as in A001..A999
  or a pattern, as in:  --pattern '[A-Z]\d{1,3}'
[exit 2]

$ halfturn count 1 --format "$(printf '\033[2J\007')"
error: invalid value '' for '--format <FORMAT>'
  [possible values: text, json]

For more information, try '--help'.
[exit 2]

$ halfturn count 1 -g "$(printf '\033')"
1 card shows the 1 label

  unreadable  1  no reading when turned
  same        0  read as themselves
  paired      0  read as another label of the set
  stray       0  read as something outside the set
  safe        1  all but the paired

glyphs: \u{1b}

$ halfturn check "$(printf '\033[2J')"
error: \u{1b}[2J: No such file or directory; check the name and the folder
[exit 2]

$ printf 'tag,site\n68,\033[2J\n89,\033[2J\n1\033,a\n' | halfturn check - -c tag --group-by site -g print
warning: standard input: column 'tag' has 1 odd cell, read unchanged
  line 4:  1\u{1b}
1 pair of labels can be taken for each other

  68 ↔ 89   site \u{1b}[2J   line 2 ↔ line 3

read: 3 labels in 3 cells, starting with '68'; 0 missing
glyphs: print
[exit 1]

$ halfturn resolve "$(printf '6\033')" --pattern '6\x07' -g print
6\u{1b} is near: 6\u{7} (dropped, 78%)

glyphs: print
[exit 1]

$ halfturn sheet 1 -o "$(printf '\033[2J.pdf')"
wrote \u{1b}[2J.pdf: 1 label on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn explain_is_coloured_unless_told_not_to_be() {
    terminal_shows(str![[r#"
$ halfturn explain 6 9 -g 6=9
A bag holds 2 labels. A card shows one label on side A and, turned half way
round, may show another on side B. How few cards show them all?

‹1b›[1m1. Number mapping: what each glyph becomes‹1b›[0m

   ‹1b›[33m ┏━╸  ┏━┓‹1b›[0m
   ‹1b›[33m ┣━┓  ┗━┫‹1b›[0m
   ‹1b›[33m ┗━┛  ╺━┛‹1b›[0m
     ↓    ↓
   ‹1b›[36m ┏━┓  ┏━╸‹1b›[0m
   ‹1b›[36m ┗━┫  ┣━┓‹1b›[0m
   ‹1b›[36m ╺━┛  ┗━┛‹1b›[0m

‹1b›[1m2. Position mapping: the order reverses‹1b›[0m

    side A      side B
   ╭─────╮     ╭─────╮
   │ ‹1b›[33m┏━╸ ‹1b›[0m│     │ ‹1b›[36m┏━┓ ‹1b›[0m│
   │ ‹1b›[33m┣━┓ ‹1b›[0m│  ↻  │ ‹1b›[36m┗━┫ ‹1b›[0m│
   │ ‹1b›[33m┗━┛ ‹1b›[0m│     │ ‹1b›[36m╺━┛ ‹1b›[0m│
   ╰─────╯     ╰─────╯
      1           1

   Turned half way round, 6 reads 9.

‹1b›[1m3. The bag: a card for the lowest label left takes out both its sides‹1b›[0m

   The first cards that take two labels; those before and between take one.

   card   side A   side B   labels left
   1      6        9        0

   Cards that take two labels: 1 in all. Any other takes one.

‹1b›[1m4. The count: why 1?‹1b›[0m

     2   labels that turn into a label of the bag
   − 0   those that turn into themselves
   = 2   those that turn into another
   ÷ 2   labels to a pair
   = 1   pair, which saves a card

2 labels − 1 pair = 1 card
‹1b›[1m1 card shows all 2 labels‹1b›[0m

glyphs: 6=9

$ NO_COLOR=1 halfturn explain --pattern '\x1bc' -g "$(printf '\033,c')"
A bag holds 1 label. A card shows one label on side A and, turned half way
round, may show another on side B. How few cards show them all?

1. Number mapping: what each glyph becomes

   
   \u{1b}  c
   
     ↓    ↓
   
   \u{1b}  c
   

2. Position mapping: the order reverses

      side A          side B
   ╭─────────╮     ╭─────────╮
   │         │     │         │
   │ \u{1b} c  │  ↻  │  c  \u{1b}│
   │         │     │         │
   ╰─────────╯     ╰─────────╯
      1   2           2   1

   Turned half way round, \u{1b}c reads c\u{1b}.

3. The bag: a card for the lowest label left takes out both its sides

   This set has no pair: no label turns into another, so each needs its own
   card.

4. The count: why 1?

     0   labels that turn into a label of the bag
   − 0   those that turn into themselves
   = 0   those that turn into another
   ÷ 2   labels to a pair
   = 0   pairs, each of which saves a card

1 label − 0 pairs = 1 card
1 card shows the 1 label

glyphs: \u{1b},c

"#]]);
}

/// What the terminal gets while a list goes into a pipe that is left unread for `stall`.
fn progress_of(arguments: &str, stall: Duration, most_bytes: u64) -> String {
    let folder = Folder::new();
    let terminal = Terminal::new();
    let mut child = terminal.start(folder.command(arguments), Stdio::piped());
    let mut list = child.stdout.take().unwrap();
    list.read_exact(&mut [0]).unwrap();
    std::thread::sleep(stall);
    std::io::copy(&mut list.take(most_bytes), &mut std::io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
    terminal.close()
}

/// Longer than a run may take and show no bar. A full pipe holds the program for that long,
/// however fast the machine is.
const LONG: Duration = Duration::from_millis(600);
const CLEAR_LINE: &str = "\r\x1b[2K";

/// The words of the bar as it is first drawn, with `N` for those that vary from run to run.
fn first_frame(screen: &str) -> String {
    let frame = screen.split(CLEAR_LINE).find(|frame| !frame.is_empty()).unwrap_or_default();
    let words = frame.split_whitespace().map(|word| match word {
        "1000000" => word,
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => "N",
        _ if word.starts_with(['█', '░']) => "BAR",
        _ => word,
    });
    Vec::from_iter(words).join(" ")
}

#[test]
fn a_long_list_shows_a_bar_and_clears_it() {
    for format in ["text", "json"] {
        let screen = progress_of(&format!("list 1..1000000 --format {format}"), LONG, u64::MAX);
        assert_eq!(first_frame(&screen), "BAR N of 1000000 labels, N left", "{screen:?}");
        assert!(screen.ends_with(CLEAR_LINE), "{screen:?}");
    }
}

#[test]
fn a_list_with_no_end_in_sight_shows_a_count() {
    let screen = progress_of(r"list --pattern \d{30}", LONG, 4 << 20);
    assert_eq!(first_frame(&screen), "N labels in N", "{screen:?}");
}

#[test]
fn a_short_list_shows_no_bar() {
    assert_eq!(progress_of("list 1..100", Duration::ZERO, u64::MAX), "");
}
