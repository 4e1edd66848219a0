//! `resolve` with a whole table and its list: the joined table, the evidence, and corrections.

use snapbox::str;

use crate::Folder;
use crate::books::{Sheet, xlsx};

const RUNNERS: &str = "bib,name,time\n101,One,pb\n117,Two,\n130,Three,\n949,Four,\n";
const FINISH: &str = "bib,time\n117,40:01\n136,40:05\n101,41:30\n";

/// `r` compares the finish list with the runners, and `show` prints the joined table.
fn race() -> Folder {
    Folder::new()
        .with("runners.csv", RUNNERS)
        .with("finish.csv", FINISH)
        .with("r", "halfturn resolve -c bib --issued runners.csv --issued-column bib \"$@\"")
        .with("show", "tail -c +4 out.csv | tr -d '\\r'")
}

#[test]
fn each_row_gets_its_label_and_the_lists_columns() {
    race().shows(str![[r#"
$ sh r --readings finish.csv --once -o out.csv; sh show
4 labels: 2 read once, 0 repeated, 2 absent; 1 reading to look into

line 3: 136 is near: probably 130 (changed, 96%)
  130  name: Three

absent:
  130  name: Three
  949  name: Four

the typo may also be in the list: nobody read 130, so perhaps it should be 136

read: 3 readings, 2 ok; 0 missing
glyphs: seven-segment,print
bib,time,label,status,probably,share,name,time_2
117,40:01,117,ok,,,Two,
136,40:05,,near,130,0.963,,
101,41:30,101,ok,,,One,pb
,,130,absent,,,Three,
,,949,absent,,,Four,
! wrote out.csv

$ sh r --readings finish.csv --accept 0.8 -o out.csv; echo $?; sh show
line 3: 136 is accepted: it is taken for 130 (changed, 96%)
  130  name: Three

read: 3 readings, 2 ok, 1 accepted; 0 missing
glyphs: seven-segment,print
0
bib,time,label,status,probably,share,name,time_2
117,40:01,117,ok,,,Two,
136,40:05,130,accepted,130,0.963,Three,
101,41:30,101,ok,,,One,pb
! wrote out.csv

# A plain list gets a header, and a blank line of a scanner's gets its row.
$ printf '1O1\n\n"\n' > a.txt; halfturn resolve --readings a.txt --among 101 --ocr -o out.csv > /dev/null; sh show
reading,label,status,probably,share
1O1,,near,101,0.999
,,unknown,,
"""",,unknown,,
! wrote out.csv

# Seasons with other columns are joined by name, and a row that is no label on purpose has no status.
$ printf 'note,bib\nlate,130\nsweeper,none\nno bib,\n' > b.csv; sh r --readings finish.csv b.csv --missing none -o out.csv > /dev/null; sh show
bib,time,note,label,status,probably,share,name,time_2
117,40:01,,117,ok,,,Two,
136,40:05,,,near,130,0.692,,
101,41:30,,101,ok,,,One,pb
130,,late,130,ok,,,Three,
none,,sweeper,,,,,,
,,no bib,,unknown,,,,
! wrote out.csv

# No row is doubled.
$ echo '101,Five,pb' >> runners.csv; sh r --readings finish.csv -o out.csv > /dev/null; sh show | grep ^101
101,41:30,101,ok,,,,pb
! warning: --issued has several rows for 1 label, such as '101' (lines 2, 6); where those differ in 'name', the joined table is blank
! wrote out.csv

"#]]);
}

#[test]
fn a_label_that_is_read_once_is_accepted_only_once() {
    race().shows(str![[r#"
$ printf 'bib\n136\n131\n101\n107\n117\n' | sh r --readings - --once --accept 0.1 -o out.csv > /dev/null; sh show | cut -d, -f1-3
bib,label,status
136,130,accepted
131,,near
101,101,ok
107,,near
117,117,ok
,949,absent
! wrote out.csv

$ sh r --readings finish.csv --accept 90
! error: --accept 90 is no share; give a number above 0 and up to 1, such as 0.9
[exit 2]

$ sh r --readings finish.csv -c time -o out.csv
! error: a joined row has one label, so give -c once
!   where the files name that column differently:  --rename OLD=NEW
[exit 2]

$ halfturn resolve 136 --among 130 -o out.csv
! error: --output needs all the readings at once; give them with --readings FILE
[exit 2]

"#]]);
}

#[test]
fn corrections_go_out_and_come_back() {
    race().with("finish.csv", "bib,time\n117,40:01\n117,40:05\n,41:00\n777,42:00\n").shows(str![[r#"
$ sh r --readings finish.csv --once --format corrections -o c.csv; cat c.csv
bib,time,correct,why,probably,level,records,reasons
117,'40:01,,,117,repeated,1,"line 2: 117 is repeated; 117  name: Two"
117,'40:05,,,117,repeated,1,"line 3: 117 is repeated; 117  name: Two"
(blank),,,,,unknown,1,line 4: a blank is unknown
777,,,,,unknown,1,line 5: 777 is unknown
! wrote c.csv

$ printf 'bib,time,correct\n117,40:05,130\n(blank),,101\n777,,777\n' > c.csv; sh r --readings finish.csv --once --corrections c.csv -o out.csv; sh show
4 labels: 3 read once, 0 repeated, 1 absent; 1 reading to look into

line 5: 777 is unknown

absent:
  949  name: Four

corrections: 2 records corrected, 1 confirmed
read: 4 readings, 3 ok; 1 missing
glyphs: seven-segment,print
bib,time,label,status,probably,share,name,time_2
117,40:01,117,ok,,,Two,
117,40:05,130,ok,,,Three,
,41:00,101,ok,,,One,pb
777,42:00,,unknown,,,,
,,949,absent,,,Four,
! wrote out.csv

$ sh r --readings finish.csv --once --corrections c.csv --format corrections
bib,correct,why,probably,level,records,reasons
[exit 1]

"#]]);
}

#[test]
fn other_columns_choose_among_candidates_and_show_conflicts() {
    let list = "id,sex,site\nAB1234,F,fen\nAB1235,M,fen\nQ77,F,wood\n86,M,wood\n98,F,fen\n";
    let seen = "id,sex,site\nAB1236,M,fen\nQ77,M,fen\n86,M,wood\n98,,\n";
    let resolve =
        "halfturn resolve --readings seen.csv -c id --issued list.csv --issued-column id \"$@\"";
    Folder::new().with("list.csv", list).with("seen.csv", seen).with("r", resolve).shows(str![[r#"
$ sh r --match sex --varies site
line 2: AB1236 is near: AB1235 (changed, 79%), AB1234 (changed, 2%)
  AB1235  sex: M, site: fen
line 3: Q77 is a conflict
  sex is M here, and F on the list
  Q77  sex: F, site: wood

the typo may also be in the list: nobody read AB1235, so perhaps it should be AB1236
on the list and probably right, though their turns are on it too: 98

read: 4 readings, 1 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ sh r --match sex --match site --format json | grep Q77
{"reading":"Q77","status":"conflict","candidates":[{"label":"Q77","how":"as-read","share":0.992}],"conflicts":["sex","site"],"at":{"file":"seen.csv","line":3,"column":"id"}}

$ sh r --match age
! error: list.csv: no column is named 'age'
!   line 1 has:  'id', 'sex', 'site'
[exit 2]

"#]]);
}

#[test]
fn the_whole_table_weighs() {
    Folder::new().shows(str![[r#"
# AB1535 can only be AB1235, which leaves AB1237.
$ printf 'AB1236\nAB1535\n' | halfturn resolve --readings - --among AB1235 --among AB1237 --once | grep near
line 2: AB1535 is near: probably AB1235 (changed, 97%)
line 1: AB1236 is near: AB1237 (changed, 32%), AB1235 (changed, 1%)

# Two slips lead only to a label that nobody read.
$ printf 'KQZ5218\nMTB7790\nMTB7745\n' | halfturn resolve --readings - --among KQZ5138 --among MTB7790
line 1: KQZ5218 is near: probably KQZ5138 (two-slips, 97%)
line 3: MTB7745 is unknown

read: 3 readings, 1 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

# Another rack's tubes are no typos, though each is one digit from a tube that is absent.
$ seq 5520100 5520139 | halfturn resolve --readings - --among 5510100..5510139 --once --accept 0.5 | head -n 3
40 labels: 0 read once, 0 repeated, 40 absent; 40 readings to look into

line 1: 5520100 is near: 5510100 (changed, under 1%)
! warning: 40 of the 40 readings are not on the list; it may be the wrong list, or too short a one

# Labels that are all spelled otherwise are on the list all the same.
$ seq -f 'pop a %g' 1 30 | halfturn resolve --readings - --pattern 'Pop-A-\d\d' --accept 0.9 | tail -n 2
read: 30 readings, 0 ok, 30 accepted; 0 missing
glyphs: seven-segment,print

"#]]);
}

#[test]
fn a_tube_in_another_box_says_where_it_belongs() {
    let tubes = "box,tube\nA,1041\nB,1047\nB,1050\n";
    Folder::new().with("tubes.csv", tubes).with("seen.csv", "Box,tube\nB,1041\nB,1050\n").shows(str![[r#"
$ halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --once -o out.csv; tail -c +4 out.csv | tr -d '\r'
3 labels: 2 read once, 0 repeated, 1 absent; 1 reading to look into

line 2: 1041 in box B is misplaced: it belongs in box A
  1041  box: A
  1047  box: B

absent:
  1047  box: B

read: 2 readings, 1 ok; 0 missing
glyphs: seven-segment,print
Box,tube,label,status,probably,share,box_2
B,1041,1041,misplaced,1047,0.0801,A
B,1050,1050,ok,,,B
,,1047,absent,,,B
! wrote out.csv

# To confirm its label does not move it.
$ printf 'tube,correct\n1041,1041\n' | halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --corrections - | head -n 1
line 2: 1041 in box B is misplaced: it belongs in box A

$ halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --format json | head -n 1
{"reading":"1041","status":"misplaced","candidates":[{"label":"1041","how":"as-read","share":0.917,"group":"A"},{"label":"1047","how":"changed","share":0.0801}],"at":{"file":"seen.csv","line":2,"column":"tube"},"group":"B"}

"#]]);
}

#[test]
fn nothing_but_a_listed_label_is_ok() {
    race().shows(str![[r#"
$ printf 'bib,note\n401,\n402,paid 150 cash\n403/404,\n' > runners.csv; printf 'bib\n401\n402\n150\n404\n' | sh r --readings - --once 2> /dev/null
3 labels: 2 read once, 0 repeated, 1 absent; 2 readings to look into

line 5: 404 is near: probably 403/404 (marked, 99%)
line 4: 150 is unknown

absent:
  403/404

read: 4 readings, 2 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

"#]]);
}

#[test]
fn one_workbook_may_hold_both_tables() {
    let start = Sheet::new("start", [["bib", "name"], ["101", "One"], ["117", "Two"]]);
    let finish = Sheet::new("finish", [["bib", "time"], ["117", "40:01"], ["250", "40:05"]]);
    Folder::new().with("race.xlsx", xlsx(&[start, finish])).shows(str![[r#"
$ halfturn resolve --readings race.xlsx -c bib --issued ./race.xlsx --issued-column bib --worksheet finish
! error: worksheet 'finish' is read as both the readings and the list, so it would only agree with itself
!   for the readings:  --worksheet NAME
!   for the list:      --issued-worksheet NAME
[exit 2]

$ halfturn resolve --readings race.xlsx -c bib --issued race.xlsx --issued-column bib --worksheet finish --issued-worksheet start -o out.xlsx > /dev/null; halfturn check out.xlsx -c name --format json
{"cells":1,"skipped":1,"worksheets":[{"file":"out.xlsx","worksheet":"finish"}],"distinct":1,"pairs":[],"zero_pairs":[]}
! wrote out.xlsx

"#]]);
}

#[test]
fn a_correction_means_a_label_of_the_list() {
    let join = "printf \"$1\" > runners.csv; printf \"$2\" > finish.csv; printf \"$3\" > c.csv; rm -f out.csv
        sh r --readings finish.csv --corrections c.csv -o out.csv 2>&1 | grep -e 'may be any' -e 'read as [0-9]'; [ ! -f out.csv ] || sh show | sed 1d";
    race().with("j", join).shows(str![[r#"
$ sh j 'bib,name\n86,One\n086,Two\n' 'bib\n086\n68\n' 'bib,correct\n68,86\n'
086,086,ok,,,Two
68,86,ok,,,One

$ sh j 'bib,name\n86,One\n086,Two\n' 'bib\n86\n068\n' 'bib,correct\n068,86\n'
  c.csv, line 2: 86 may be any of '86', '086', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant

$ sh j 'bib,name\n1394E2,One\n5/13,Two\n' 'bib\nX\nY\n' 'bib,correct\nX,139400\nY,5/13\n'
  c.csv, line 2:  139400 is read as 1394E2
X,1394E2,ok,,,One
Y,5/13,ok,,,Two

"#]]);
}

#[test]
fn equal_readings_keep_their_order() {
    race().with("a.txt", "117\n101\n117\n").shows(str![[r#"
$ halfturn resolve --readings a.txt --among 101 --among 117 --among 130 --once --format corrections | tee c.csv
reading,'@nth,correct,why,probably,level,records,reasons
117,1,,,117,repeated,1,line 1: 117 is repeated
117,2,,,117,repeated,1,line 3: 117 is repeated

$ sed '3s/,,/,130,/' c.csv > d.csv; halfturn resolve --readings a.txt --among 101 --among 117 --among 130 --once --corrections d.csv -o out.csv > /dev/null; sh show
reading,label,status,probably,share
117,117,ok,,
101,101,ok,,
117,130,ok,,
! wrote out.csv

"#]]);
}

#[test]
fn no_fact_is_hidden() {
    let tubes =
        "box,tube,kind\nA,S1029,blood\nA,S2377,hair\nB,S4410,hair\nB,S7556,blood\nB,,hair\n";
    let seen = "box,tube,kind\nA,S1029,blood\nB,S1029,blood\nB,s 2377,hair\nB,s4410,blood\n";
    Folder::new().with("tubes.csv", tubes).with("seen.csv", seen).shows(str![[r#"
$ halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --match kind --once --accept 0.5
4 labels: 2 read once, 0 repeated, 2 absent; 3 readings to look into

line 5: s4410 in box B is near: probably S4410 (spelled, 99%)
  S4410  box: B, kind: hair
line 3: S1029 in box B is unknown
  it is listed in box A
line 4: s 2377 in box B is misplaced: it belongs in box A
  S2377  box: A, kind: hair

absent:
  S4410  box: B, kind: hair
  S7556  box: B, kind: blood

read: 4 readings, 1 ok; 0 missing
glyphs: seven-segment,print
! warning: --issued has no label in 1 row (line 6), and such a row is never called absent
[exit 1]

"#]]);
}
