//! `suspects`: what it says of small tables.

mod evidence;
mod planting;
mod seeded;
mod shapes;
mod study;
mod times;

use snapbox::str;

use crate::{Folder, shows};

#[test]
fn the_three_formats() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ halfturn suspects voles.csv -c tag --match species --when date --group-by plot
1 suspect: 1 likely, 0 possible

likely (4.7): in plot north, 86 is probably 98 upside down
  86: line 14; 98: lines 5, 10, 20, 24
  in order: 98 98 [86] 98 98
  - same species (bank vole) as 98
  - 98 is missing on 2024-07-16, and recorded before and after
  - 86 has no other record in its group

read: 23 records, starting with '66'; 0 missing
glyphs: seven-segment,print
[exit 1]

$ halfturn suspects voles.csv -c tag --match species --match sex --when date --format json
{"label":"86","probably":"98","how":"turned","level":"likely","score":4.8,"group":null,"at":[{"file":"voles.csv","line":14,"column":"tag"}],"probably_at":[{"file":"voles.csv","line":5,"column":"tag"},{"file":"voles.csv","line":10,"column":"tag"},{"file":"voles.csv","line":20,"column":"tag"},{"file":"voles.csv","line":24,"column":"tag"}],"reasons":["same species (bank vole) and sex (F) as 98","98 is missing on 2024-07-16, and recorded before and after","86 has no other record"],"history":"98 98 [86] 98 98","weights":[2.1,2.1,4.3]}
[exit 1]

$ halfturn suspects voles.csv -c tag --match species --when date --group-by plot --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons
voles.csv,,14,tag,86,98,turned,likely,4.7,north,"same species (bank vole) as 98; 98 is missing on 2024-07-16, and recorded before and after; 86 has no other record in its group"
[exit 1]

"#]]);
}

#[test]
fn each_way_of_misreading_in_ten_rows() {
    // `sh misread REAL READ` searches a table in which the vole REAL is once written down as READ.
    let table = "day,tag,kind,sex\\n1,$1,vole,F\\n1,333,mouse,M\\n1,334,shrew,M\\n2,$2,vole,F\\n2,333,mouse,M\\n\
                 2,334,shrew,M\\n3,$1,vole,F\\n3,333,mouse,M\\n4,$1,vole,F\\n4,334,shrew,M\\n";
    let script = format!(
        "printf \"{table}\" | halfturn suspects - -c tag --match kind --match sex --when day $3 2>&1 | grep -e ^likely -e ^possible -e ^no"
    );
    Folder::new().with("misread", script).shows(str![[r#"
$ sh misread 660 099
likely (5.8): 099 is probably 660 upside down

$ sh misread 660 99
likely (5.6): 99 is probably 660 upside down but for leading zeros

$ sh misread 99 660
likely (5.4): 660 is probably 99 upside down but for leading zeros

$ sh misread 211 112
likely (3.7): 112 is probably 211 upside down

$ sh misread 211 112 '-g print'
possible (2.6): 112 is probably 211 upside down but for one glyph

$ sh misread 049 640
likely (4.4): 640 is probably 049 upside down but for one glyph

$ sh misread 49 640
possible (2.3): 640 is probably 49 upside down but for one glyph

$ sh misread 768 892
possible (2.9): 892 is probably 768 upside down but for one glyph

$ sh misread NO6 9ON
likely (3.6): 9ON is probably NO6 upside down

# A plain slip does as well as a turn.
$ sh misread 818 848
possible (-2.4): 848 may be 818 with one glyph changed

$ sh misread 698 689
possible (-2.9): 689 may be 698 with two glyphs swapped

$ sh misread 1027 127
possible (2.2): 127 is probably 1027 with one glyph dropped

$ sh misread 127 1277
possible (2.0): 1277 is probably 127 with one glyph added

$ sh misread 086 86
likely (6.3): 86 is probably 086 but for leading zeros

$ sh misread 127 '1?7'
likely (9.6): 1?7 is probably 127 with a part unread

$ sh misread 127 '127*'
no suspects

$ sh misread 98 '86?'
possible (2.8): 86 is probably 98 upside down

$ sh misread B-601 B-109
likely (5.8): 109 is probably 601 upside down

# Two slips are not traced.
$ sh misread 473 958
possible (-4.0): 958 may be wrong

"#]]);
}

#[test]
fn labels_that_are_seen_side_by_side_are_no_suspects() {
    shows(str![[r#"
$ printf 'day,tag,kind\n1,68,vole\n1,89,vole\n2,68,vole\n2,89,vole\n3,68,vole\n3,89,vole\n' | halfturn suspects - -c tag --match kind --when day
no suspects
  looked for a label on two individuals, a new label that is out of order, and records that fit
  another label better: turned, or with a glyph changed, swapped, dropped or added

read: 6 records, starting with '68'; 0 missing
glyphs: seven-segment,print

# Nor are those of different groups.
$ printf 'site,day,tag\nA,1,98\nB,2,86\nA,3,98\n' | halfturn suspects - -c tag --when day --group-by site --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons

$ printf 'day,tag\n1,98\n' | halfturn suspects - -c tag --when day --format json

"#]]);
}

#[test]
fn it_needs_evidence() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ halfturn suspects voles.csv -c tag
! error: labels alone can't show which were misread; name other columns as evidence
!   what stays the same, such as species or sex:  --match NAME
!   the census, year or date:                     --when NAME
!   line 1 has:  'date', 'tag', 'species', 'sex', 'plot'
[exit 2]

$ halfturn suspects voles.csv -c tag --match colour
! error: voles.csv: no column is named 'colour'
!   line 1 has:  'date', 'tag', 'species', 'sex', 'plot'
[exit 2]

$ halfturn suspects tags.txt
! error: labels alone can't show which were misread; name other columns as evidence
!   what stays the same, such as species or sex:  --match NAME
!   the census, year or date:                     --when NAME
!   where there are none, `halfturn check` finds the labels that could be confused
[exit 2]

$ printf 'day,left,right\n1,98,\n2,97,\n' | halfturn suspects - -c left -c right --when day
! warning: standard input: column 'right' holds no label
! error: a column with no label leaves the check incomplete; leave it out, or name the right one
[exit 2]

"#]]);
}

#[test]
fn a_doubtful_row_rules_out_an_all_clear() {
    shows(str![[r#"
$ printf 'day,tag\n1,98\n2,#REF!\n3,98\n' | halfturn suspects - -c tag --when day
! warning: a label may have gone unread in 1 row
!   standard input, line 3:  '#REF!' is a spreadsheet's error; mend the cell or clear it
! error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
[exit 2]

$ printf 'day,tag\n1,98\n2,86\n2,#REF!\n3,98\n' | halfturn suspects - -c tag --when day
! warning: a label may have gone unread in 1 row
!   standard input, line 4:  '#REF!' is a spreadsheet's error; mend the cell or clear it
! error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
[exit 2]

"#]]);
}

#[test]
fn users_text_stays_text() {
    shows(str![[r#"
$ printf 'day,tag,kind\n1,98,@1\033[2J\n2,86,@1\033[2J\n3,98,@1\033[2J\n' | halfturn suspects - -c tag --match kind --group-by kind --when day
1 suspect: 0 likely, 1 possible

possible (-3.5): in kind @1\u{1b}[2J, 86 may be 98 upside down
  86: line 3; 98: lines 2, 4
  in order: 98 [86] 98
  - same kind (@1\u{1b}[2J) as 98
  - 98 is missing at day 2, and recorded before and after
  - 86 has no other record in its group

read: 3 records, starting with '98'; 0 missing
glyphs: seven-segment,print

$ printf 'day,tag,kind\n1,98,@1\n2,86,@1\n3,98,@1\n' | halfturn suspects - -c tag --group-by kind --when day --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons
-,,3,tag,86,98,turned,possible,-3.5,'@1,"98 is missing at day 2, and recorded before and after; 86 has no other record in its group"

"#]]);
}
