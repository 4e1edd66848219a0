//! `resolve`.

mod seeded;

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
886 is ambiguous: probably 886 (as-read, 98%), 988 (turned, 2%)

glyphs: print
[exit 1]

$ halfturn resolve 07 049 892 --issued tags -g print
07 is near: 007 (zeros, 50%), 7 (zeros, 49%)
049 is near: probably 640 (turned-but-one, 96%), 660 (turned-but-one, 2%)
892 is near: probably 768 (turned-but-one, 99%)

glyphs: print
[exit 1]

$ halfturn resolve 822 --issued tags -g print
822 is unknown

glyphs: print
[exit 1]

$ halfturn resolve 660 69 7 099 886 07 049 892 822 --issued tags -g print --format json
{"reading":"660","status":"ok","candidates":[{"label":"660","how":"as-read","share":0.999}]}
{"reading":"69","status":"ok","candidates":[{"label":"69","how":"as-read","share":0.999}]}
{"reading":"7","status":"ok","candidates":[{"label":"7","how":"as-read","share":0.998}]}
{"reading":"099","status":"turned","candidates":[{"label":"660","how":"turned","share":0.996}]}
{"reading":"886","status":"ambiguous","candidates":[{"label":"886","how":"as-read","share":0.98},{"label":"988","how":"turned","share":0.0196}]}
{"reading":"07","status":"near","candidates":[{"label":"007","how":"zeros","share":0.502},{"label":"7","how":"zeros","share":0.495}]}
{"reading":"049","status":"near","candidates":[{"label":"640","how":"turned-but-one","share":0.969},{"label":"660","how":"turned-but-one","share":0.0242}]}
{"reading":"892","status":"near","candidates":[{"label":"768","how":"turned-but-one","share":0.991}]}
{"reading":"822","status":"unknown","candidates":[]}
[exit 1]

"#]]);
}

#[test]
fn slips_of_the_pen() {
    Folder::new().with("tags", "4f2a91\n77c03e\n001705\nB-601\nB-044\n").shows(str![[r#"
$ halfturn resolve 4f2a71 7c703e 00705 4f22a91 '77??3e' '#001705.' b-601 B-44 4f2b71 --issued tags
4f2a71 is near: probably 4f2a91 (changed, 99%)
7c703e is near: probably 77c03e (swapped, 99%)
00705 is near: probably 001705 (dropped, 99%)
4f22a91 is near: probably 4f2a91 (added, 99%)
77??3e is near: probably 77c03e (unclear, 99%)
#001705. is near: probably 001705 (marked, 99%)
b-601 is near: probably B-601 (spelled, 99%)
B-44 is near: probably B-044 (zeros, 99%)
4f2b71 is unknown

glyphs: seven-segment,print
[exit 1]

# Letters stay in place, and marks hide no other way.
$ halfturn resolve B-109 'B-109?' --issued tags
B-109 is turned: probably B-601
B-109? is turned: probably B-601

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve B-109 ab-01 --among B-109 --among B-601 --among AB-01
B-109 is ambiguous: probably B-109 (as-read, 98%), B-601 (turned, 2%)
ab-01 is near: probably AB-01 (spelled, 99%)

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve 99 '099*' --among 500..700
99 is near: 660 (turned-zeros, 77%), 599 (dropped, 2%), 699 (dropped, 2%)
099* is turned: probably 660

glyphs: seven-segment,print
[exit 1]

# A `?` at an end may be a mark or a glyph.
$ halfturn resolve '86?' --among 86 --among 98 --among 861 --among 500
86? is ambiguous: 86 (marked, 70%), 861 (unclear, 28%), 98 (turned, 1%)

glyphs: seven-segment,print
[exit 1]

# In a range, a slip could be of many labels, and may be of none.
$ halfturn resolve 777 1003 --among 500..700 --among 100..103
777 is near: 577 (changed, 34%), 677 (changed, 34%)
1003 is near: 103 (added, 44%), 100 (added, 22%)

glyphs: seven-segment,print
[exit 1]

"#]]);
}

#[test]
fn other_spellings_and_remarks() {
    let labels = "--among Pop-A-01 --among Pop-B-27 --among 11-2..11-2 --among 4844 --among 90105C --among 6179 \"$@\"";
    Folder::new().with("r", format!("halfturn resolve {labels}")).shows(str![[r#"
$ sh r Pop_A_01 'pop a 1' POPA01 ４８４４ 112 9O1O5C 'pop b 72' | grep near
Pop_A_01 is near: probably Pop-A-01 (spelled, 99%)
pop a 1 is near: probably Pop-A-01 (spelled, 99%)
POPA01 is near: probably Pop-A-01 (spelled, 99%)
４８４４ is near: probably 4844 (spelled, 99%)
112 is near: probably 11-2 (spelled, 99%)
9O1O5C is near: probably 90105C (spelled, 99%)
pop b 72 is near: probably Pop-B-27 (swapped, 97%)

# A separator may be left out, but not moved.
$ sh r 1-12 --format json | grep -c spelled
0
[exit 1]

$ sh r 4844-redo '4844 (red top)' 'tube 4844' 4844重做 '4484 redo' | grep near
4844-redo is near: probably 4844 (marked, 99%)
4844 (red top) is near: probably 4844 (marked, 99%)
tube 4844 is near: probably 4844 (marked, 99%)
4844重做 is near: probably 4844 (marked, 99%)
4484 redo is near: probably 4844 (swapped, 99%)

# The commoner of two ways is named.
$ sh r 6719 -g print | head -n 1
6719 is near: probably 6179 (swapped, 99%)

$ halfturn resolve 0010 0100 9 --among 0001..1025 --among 6 --ocr -g none
0010 is ok
0100 is ok
9 is near: 0009 (zeros, 43%), 6 (changed, 1%)

glyphs: none
[exit 1]

"#]]);
}

#[test]
fn a_set_of_any_size_is_searched_and_not_walked() {
    shows(str![[r#"
$ halfturn resolve '????????????????????' --pattern '\d{20}' --format csv | sed -n '2p;$='
,,,,????????????????????,near,00000000000000000000,unclear,0.00000000000000000001
101

$ halfturn resolve '???????????????????X' --pattern '\d{20}'
???????????????????X is unknown

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve O1Z3OSB8 --pattern '\d{8}' --ocr --format csv | grep -c 01230588
1

$ halfturn resolve AB12345678901234567890123456789S --pattern '[A-Z]{2}\d{30}' --ocr --format csv | sed -n 2p
,,,,AB12345678901234567890123456789S,near,AB123456789012345678901234567895,look-alike,0.497

"#]]);
}

#[test]
fn every_scanned_reading_gets_one_answer() {
    shows(str![[r#"
$ printf '13\n\n"\n=17\nNA\n1,4\n13\n\n' | halfturn resolve --readings - --among 10..19 --ocr
line 6: 1,4 is near: probably 14 (spelled, 99%)
line 4: =17 is near: probably 17 (marked, 99%)
lines 2, 5, 8: a blank is unknown
line 3: " is unknown

read: 8 readings, 2 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ printf 'tag\n13\n""\n\n13\n' | halfturn resolve --readings - -c tag --among 10..19 --ocr
lines 3, 4: a blank is unknown

read: 4 readings, 2 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ printf 'frame,tag\n1,13\n2,\n3,#REF!\n' | halfturn resolve --readings - -c tag --among 10..19 --ocr
line 3: a blank is unknown
line 4: #REF! is unknown

read: 3 readings, 1 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

"#]]);
}

#[test]
fn a_reading_from_a_file_says_where() {
    Folder::new().with("seen.csv", "day,tag\n1,6?\n2,19\n3,NA\n4,61\n").shows(str![[r#"
$ halfturn resolve --readings seen.csv -c tag --among 19 --pattern '[78]9' -g print
line 5: 61 is turned: probably 19
line 2: 6? is near: 89 (turned-but-one, 36%), 79 (turned-but-one, 36%), 19 (turned-but-one, 24%)

read: 3 readings, 1 ok; 1 missing
glyphs: print
! warning: seen.csv: column 'tag' has 1 odd cell, read unchanged
!   line 2:  6?
[exit 1]

$ halfturn resolve --readings - -c tag --among 19 --pattern '[78]9' --format json < seen.csv
{"reading":"6?","status":"near","candidates":[{"label":"89","how":"turned-but-one","share":0.369},{"label":"79","how":"turned-but-one","share":0.368},{"label":"19","how":"turned-but-one","share":0.246}],"at":{"file":"-","line":2,"column":"tag"}}
{"reading":"19","status":"ok","candidates":[{"label":"19","how":"as-read","share":0.999}],"at":{"file":"-","line":3,"column":"tag"}}
{"reading":"61","status":"turned","candidates":[{"label":"19","how":"turned","share":0.994}],"at":{"file":"-","line":5,"column":"tag"}}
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
O34O is near: 0340 (look-alike, 85%)
ZIOO is near: 0017 (turned-look-alike, 47%), 0012 (turned-look-alike, 25%), 0617 (turned-look-alike, 11%), 0612 (turned-look-alike, 6%)
0340 is ok
O34X is near: 0344 (look-alike, 9%), 0343 (look-alike, 9%), 0340 (look-alike, 9%), 0341 (look-alike, 9%), 0342 (look-alike, 9%) and others

glyphs: print
[exit 1]

$ halfturn resolve 00G1 --among 0061 --among 1900 --among 1700 --ocr
00G1 is near: 0061 (look-alike, 82%), 1900 (turned-look-alike, 15%), 1700 (turned-look-alike, 1%)

glyphs: seven-segment,print
[exit 1]

# The other way round.
$ halfturn resolve 805 BOS --among BOS --among BDS --ocr
805 is near: BOS (look-alike, 85%), BDS (turned-look-alike, 13%)
BOS is ok

glyphs: seven-segment,print
[exit 1]

# A scanner's turned 3, 4 and 7, and a glyph that it read twice.
$ halfturn resolve €vS0 Lb£0 O0731 --among 0543 --among 0347 --among 0731 --among 0999 --ocr
€vS0 is near: probably 0543 (turned-look-alike, 99%)
Lb£0 is near: probably 0347 (turned-look-alike, 99%)
O0731 is near: probably 0731 (added, 99%)

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve S37 --among 537 --among S99 --ocr
S37 is near: probably 537 (look-alike, 99%)

glyphs: seven-segment,print
[exit 1]

$ printf '13\n\n' | halfturn resolve --among 0..99 --ocr --format csv
file,worksheet,line,column,reading,status,label,how,share
,,,,13,ok,13,as-read,0.998
,,,,,unknown,,,
[exit 1]

"#]]);
}

#[test]
fn a_reading_is_resolved_within_its_group() {
    let issued = "site,tag\nFern,166\nmoss,730\nmoss,991\n";
    let readings = "site,tag\nfern,991\nmoss,991\nfen,730\n";
    Folder::new().with("issued.csv", issued).with("readings.csv", readings).shows(str![[r#"
$ halfturn resolve --readings readings.csv -c tag --issued issued.csv --issued-column tag --format csv
file,worksheet,line,column,reading,status,label,how,share
readings.csv,,2,tag,991,ambiguous,991,as-read,0.98
readings.csv,,2,tag,991,ambiguous,166,turned,0.0196
readings.csv,,3,tag,991,ambiguous,991,as-read,0.98
readings.csv,,3,tag,991,ambiguous,166,turned,0.0196
readings.csv,,4,tag,730,ok,730,as-read,0.999
[exit 1]

$ halfturn resolve --readings readings.csv -c tag --issued issued.csv --issued-column tag --group-by site
line 2: 991 in site fern is turned: probably 166
  it is listed in site moss
  166  site: Fern
line 4: 730 in site fen is misplaced: it belongs in site moss
  730  site: moss

read: 3 readings, 1 ok; 0 missing
glyphs: seven-segment,print
! warning: --issued has no label in these groups: 'fen'
[exit 1]

$ halfturn resolve 991 --issued issued.csv --issued-column tag --group-by site
! error: --group-by names a column of both --readings FILE and --issued FILE; give both
[exit 2]

"#]]);
}
