//! `suspects`: what it says of small tables.

mod conflicts;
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
1 suspect: 1 likely, 0 conflicts, 0 possible

likely (5.5): in plot north, 86 is probably 98 upside down
   +5.6  98 is missing on 2024-07-16, and recorded before and after
   +4.4  86 lies where only about 1 number in 21 is in use
   +1.3  same species (bank vole) as 98
   +0.6  86 has no other record in its group
         98 is easily misread as 86
   -6.4  but few labels are wrong: about 1 record in 85 here
  if it is wrong, it may be: 98 (turned, 99%)
  in order: 98 98 [86] 98 98

     tag  date        species
     98   2024-06-18  bank vole  line 10
  >  86   2024-07-16  bank vole  line 14
     98   2024-08-13  bank vole  line 20
     98   2024-09-17  bank vole  line 24

read: 23 records, starting with '66'; 0 missing
glyphs: seven-segment,print
[exit 1]

$ halfturn suspects voles.csv -c tag --match species --match sex --when date --format json
{"label":"86","probably":"98","how":"turned","level":"likely","score":5.6,"group":null,"at":[{"file":"voles.csv","line":14,"column":"tag"}],"probably_at":[{"file":"voles.csv","line":5,"column":"tag"},{"file":"voles.csv","line":10,"column":"tag"},{"file":"voles.csv","line":20,"column":"tag"},{"file":"voles.csv","line":24,"column":"tag"}],"reasons":["98 is missing on 2024-07-16, and recorded before and after","86 lies where only about 1 number in 10 is in use","same species (bank vole) and sex (F) as 98","86 has no other record, and a new label like it is unusual on 2024-07-16","98 is easily misread as 86","but few labels are wrong: about 1 record in 85 here"],"history":"98 98 [86] 98 98","weights":[5.3,3.3,2.2,1.3,0.0,-6.5],"conflicts":[],"other_at":[],"candidates":[{"label":"98","how":"turned","share":0.997}]}
[exit 1]

$ halfturn suspects voles.csv -c tag --match species --when date --group-by plot --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons
voles.csv,,14,tag,86,98,turned,likely,5.5,north,"98 is missing on 2024-07-16, and recorded before and after; 86 lies where only about 1 number in 21 is in use; same species (bank vole) as 98; 86 has no other record in its group; 98 is easily misread as 86; but few labels are wrong: about 1 record in 85 here"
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
likely (6.1): 099 is probably 660 upside down

$ sh misread 660 99
likely (6.0): 99 is probably 660 upside down but for leading zeros

$ sh misread 99 660
likely (5.6): 660 is probably 99 upside down but for leading zeros

$ sh misread 211 112
likely (5.6): 112 is probably 211 upside down

$ sh misread 211 112 '-g print'
likely (5.1): 112 is probably 211 upside down but for one digit

$ sh misread 049 640
likely (4.8): 640 is probably 049 upside down but for one digit

$ sh misread 49 640
possible (2.8): 640 may be 49 upside down but for one digit

$ sh misread 768 892
likely (5.4): 892 is probably 768 upside down but for one digit

$ sh misread NO6 9ON
likely (3.6): 9ON is probably NO6 upside down

# A plain slip does as well as a turn.
$ sh misread 818 848
likely (4.4): 848 is probably 818 with one digit changed

$ sh misread 698 689
likely (5.5): 689 is probably 698 with two digits swapped

$ sh misread 1027 127
likely (3.8): 127 is probably 1027 with one digit dropped

$ sh misread 127 1277
possible (2.1): 1277 may be 127 with one digit added

$ sh misread 086 86
likely (6.6): 86 is probably 086 but for leading zeros

$ sh misread 127 '1?7'
likely (9.7): 1?7 is probably 127 with a part unread

$ sh misread 127 '127*'
no suspects

$ sh misread 98 '86?'
likely (5.8): 86 is probably 98 upside down

$ sh misread B-601 B-109
likely (6.1): 109 is probably 601 upside down

# Two slips are not traced.
$ sh misread 473 958
no suspects

"#]]);
}

#[test]
fn labels_that_are_seen_side_by_side_are_no_suspects() {
    shows(str![[r#"
$ printf 'day,tag,kind\n1,68,vole\n1,89,vole\n2,68,vole\n2,89,vole\n3,68,vole\n3,89,vole\n' | halfturn suspects - -c tag --match kind --when day
no suspects
  looked for a label whose records differ, a new label that is out of order, and records that fit
  another label better: turned, or with a character changed, swapped, dropped or added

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
!   if you have no such columns, `halfturn check` finds the labels that could be confused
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
1 suspect: 0 likely, 0 conflicts, 1 possible

possible (-0.5): in kind @1\u{1b}[2J, 86 may be 98 upside down
   +6.1  86 lies where only about 1 number in 67 is in use
   +0.7  98 is missing at day 2, and recorded before and after
   +0.3  86 has no other record in its group
   +0.1  it could also be another label than 98
         98 is easily misread as 86
   -7.7  but few labels are wrong: about 1 record in 200 here
  if it is wrong, it may be: 98 (turned, 92%)
  in order: 98 [86] 98

     tag  day  kind
     98   1    @1\u{1b}[2J  line 2
  >  86   2    @1\u{1b}[2J  line 3
     98   3    @1\u{1b}[2J  line 4

read: 3 records, starting with '98'; 0 missing
glyphs: seven-segment,print

$ printf 'day,tag,kind\n1,98,@1\n2,86,@1\n3,98,@1\n' | halfturn suspects - -c tag --group-by kind --when day --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons
-,,3,tag,86,98,turned,possible,-0.5,'@1,"86 lies where only about 1 number in 67 is in use; 98 is missing at day 2, and recorded before and after; 86 has no other record in its group; it could also be another label than 98; 98 is easily misread as 86; but few labels are wrong: about 1 record in 200 here"

"#]]);
}
