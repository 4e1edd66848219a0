//! `resolve`.

use std::io::{BufRead, BufReader, Write};

use snapbox::str;

use crate::{Folder, shows};

#[test]
fn each_status_has_its_candidates() {
    Folder::new().with("tags", "660\n640\n768\n886\n988\n69\n7\n007\n").shows(str![[r#"
$ halfturn resolve 660 69 7 --issued tags
660 is ok
69 is ok
7 is ok

glyphs: seven-segment,print

$ halfturn resolve 099 --issued tags -g print
099 is turned: probably 660

glyphs: print
[exit 1]

$ halfturn resolve 886 --issued tags -g print
886 is ambiguous: 886 (as-read), 988 (turned)

glyphs: print
[exit 1]

$ halfturn resolve 07 049 892 --issued tags -g print
07 is near: 7 (zeros), 007 (zeros)
049 is near: 640 (turned-but-one), 660 (turned-but-one)
892 is near: 768 (turned-but-one)

glyphs: print
[exit 1]

$ halfturn resolve 822 --issued tags -g print
822 is unknown

glyphs: print
[exit 1]

$ halfturn resolve 660 69 7 099 886 07 049 892 822 --issued tags -g print --format json
{"reading":"660","status":"ok","candidates":[{"label":"660","how":"as-read"}]}
{"reading":"69","status":"ok","candidates":[{"label":"69","how":"as-read"}]}
{"reading":"7","status":"ok","candidates":[{"label":"7","how":"as-read"}]}
{"reading":"099","status":"turned","candidates":[{"label":"660","how":"turned"}]}
{"reading":"886","status":"ambiguous","candidates":[{"label":"886","how":"as-read"},{"label":"988","how":"turned"}]}
{"reading":"07","status":"near","candidates":[{"label":"7","how":"zeros"},{"label":"007","how":"zeros"}]}
{"reading":"049","status":"near","candidates":[{"label":"640","how":"turned-but-one"},{"label":"660","how":"turned-but-one"}]}
{"reading":"892","status":"near","candidates":[{"label":"768","how":"turned-but-one"}]}
{"reading":"822","status":"unknown","candidates":[]}
[exit 1]

"#]]);
}

#[test]
fn a_reading_from_a_file_says_where() {
    Folder::new().with("seen.csv", "day,tag\n1,6?\n2,19\n3,NA\n4,61\n").shows(str![[r#"
$ halfturn resolve --readings seen.csv -c tag --among 19 --pattern '[78]9' -g print
line 2: 6? is near: 19 (turned-but-one), 79 (turned-but-one), 89 (turned-but-one)
line 5: 61 is turned: probably 19

read: 3 readings, 1 ok; 1 missing
glyphs: print
! warning: seen.csv: column 'tag' has 1 odd cell, read unchanged
!   line 2:  6?
[exit 1]

$ halfturn resolve --readings - -c tag --among 19 --pattern '[78]9' --format json < seen.csv
{"reading":"6?","status":"near","candidates":[{"label":"19","how":"turned-but-one"},{"label":"79","how":"turned-but-one"},{"label":"89","how":"turned-but-one"}],"at":{"file":"-","line":2,"column":"tag"}}
{"reading":"19","status":"ok","candidates":[{"label":"19","how":"as-read"}],"at":{"file":"-","line":3,"column":"tag"}}
{"reading":"61","status":"turned","candidates":[{"label":"19","how":"turned"}],"at":{"file":"-","line":5,"column":"tag"}}
! warning: standard input: column 'tag' has 1 odd cell, read unchanged
!   line 2:  6?
[exit 1]

"#]]);
}

#[test]
fn a_pipe_is_answered_line_by_line() {
    let folder = Folder::new();
    let mut child = folder.command("resolve --among 660").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (reading, answer) in [("099\r\n", "099 is turned: probably 660"), ("\n660\n", "660 is ok")]
    {
        input.write_all(reading.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn flags_that_make_no_sense_are_named() {
    shows(str![[r#"
$ halfturn resolve 099
! error: say which labels exist
!   a range, as in:     --among 001..999
!   the labels in use:  --issued FILE
[exit 2]

$ halfturn resolve 099 --issued - -c tag
! error: -c and --field choose a column of --readings FILE
!   for a column of --issued:  --issued-column NAME
[exit 2]

$ echo 660 | halfturn resolve --issued -
! error: standard input can't hold both --issued and the readings; give the readings as arguments, or with --readings FILE
[exit 2]

$ echo 660 | halfturn resolve --issued - --readings -
! error: standard input: it can be read only once; give a file for one '-'
[exit 2]

$ halfturn resolve 7 --among 7 --width 3 --worksheet A -g print
7 is ok

glyphs: print
! warning: --width pads only labels from files; a range sets its own, as in 0001..0500
! warning: --worksheet does nothing where no file is named

"#]]);
}

#[test]
fn look_alikes_are_tried_before_and_after_turning() {
    shows(str![[r#"
$ halfturn resolve O34O ZIOO 0340 O34X --among 0001..1025 --ocr -g print
O34O is near: 0340 (look-alike)
ZIOO is near: 0012 (turned-look-alike)
0340 is ok
O34X is unknown

glyphs: print
[exit 1]

$ halfturn resolve 00G1 --among 0061 --among 1900 --among 1700 --ocr
00G1 is near: 0061 (look-alike), 1900 (turned-look-alike), 1700 (turned-but-one)

glyphs: seven-segment,print
[exit 1]

# The other way round, and only for a character that no label holds.
$ halfturn resolve 805 BOS --among BOS --among BDS --ocr
805 is near: BOS (look-alike), BDS (look-alike)
BOS is ok

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve S37 --among 537 --among S99 --ocr
S37 is unknown

glyphs: seven-segment,print
[exit 1]

$ printf '13\n\n' | halfturn resolve --among 0..99 --ocr --format csv
file,worksheet,line,column,reading,status,label,how
,,,,13,ok,13,as-read
,,,,,unknown,,
[exit 1]

"#]]);
}

#[test]
fn a_reading_is_resolved_within_its_group() {
    let issued = "site,tag\nFern,166\nmoss,730\nmoss,991\n";
    let readings = "site,tag\nfern,991\nmoss,991\nfen,730\n";
    Folder::new().with("issued.csv", issued).with("readings.csv", readings).shows(str![[r#"
$ halfturn resolve --readings readings.csv -c tag --issued issued.csv --issued-column tag --format csv
file,worksheet,line,column,reading,status,label,how
readings.csv,,2,tag,991,ambiguous,991,as-read
readings.csv,,2,tag,991,ambiguous,166,turned
readings.csv,,3,tag,991,ambiguous,991,as-read
readings.csv,,3,tag,991,ambiguous,166,turned
readings.csv,,4,tag,730,ok,730,as-read
[exit 1]

$ halfturn resolve --readings readings.csv -c tag --issued issued.csv --issued-column tag --group-by site
line 2: 991 is turned: probably 166
line 4: 730 is unknown

read: 3 readings, 1 ok; 0 missing
glyphs: seven-segment,print
! warning: --issued has no label in these groups: 'fen'
[exit 1]

$ halfturn resolve 991 --issued issued.csv --issued-column tag --group-by site
! error: --group-by names a column of both --readings FILE and --issued FILE; give both
[exit 2]

"#]]);
}
