//! Arguments that make a sound set, but hardly the one that was meant.

use snapbox::str;

use crate::Folder;
use crate::transcript::shows;

#[test]
fn a_table_in_place_of_a_label_is_refused() {
    Folder::new().with("ids.csv", "7\n").with("IDS.XLSX", "").with("12", "").shows(str![[r#"
$ halfturn sheet ids.csv -o a.pdf
! error: 'ids.csv' is a file, but would be read as one label
!   to print its labels:  --labels ids.csv
[exit 2]

$ halfturn count 1..9 IDS.XLSX
! error: 'IDS.XLSX' is a file, but would be read as one label
!   to leave out its labels:  --issued IDS.XLSX
!   to find pairs in it:      halfturn check IDS.XLSX
[exit 2]

$ halfturn list 1..9 --except ids.csv
! error: 'ids.csv' is a file, but would be read as one label
!   to leave out its labels:  --issued ids.csv
[exit 2]

$ halfturn resolve 7 --among ids.csv
! error: 'ids.csv' is a file, but would be read as one label
!   to say that its labels exist:  --issued ids.csv
[exit 2]

$ halfturn resolve ids.csv --among 1..9
! error: 'ids.csv' is a file, but would be read as one label
!   to take the readings from it:  --readings ids.csv
[exit 2]

$ halfturn turn ./ids.csv
! error: './ids.csv' is a file, but would be read as one label
!   to turn each of its lines:  halfturn turn < ./ids.csv
[exit 2]

# Neither a file that is no table, nor a table that is not there.
$ halfturn list 12 other.csv
12
other.csv

"#]]);
}

#[test]
fn dash_ranges_that_overlap_get_a_warning() {
    shows(str![[r#"
$ halfturn count 23-104 5-9 23-107 --only same,paired,stray,unreadable
90
! warning: '23-104' and '23-107' are read as ranges, and overlap
!   for one label, write 23-104..23-104; a sheet can print a list of them, from --labels FILE

$ halfturn resolve A7 --among A1-A50 --among A50–A60 --format json
{"reading":"A7","status":"ok","candidates":[{"label":"A7","how":"as-read","share":0.998}]}
! warning: 'A1-A50' and 'A50–A60' are read as ranges, and overlap
!   for one label, write A1-A50..A1-A50; a sheet can print a list of them, from --labels FILE

# Dots leave no doubt, and these others share no label.
$ halfturn count 1..70 60..100 1-500 501-600 001-050 A1-A9 B1-B9 T-3 T-3 --only same
28

"#]]);
}

#[test]
fn a_range_that_would_be_odd_labels_is_named() {
    shows(str![[r#"
$ halfturn list 1 to 50
! error: '1 to 50' would be read as the labels '1', 'to', '50'
!   for a range:  1..50
[exit 2]

$ halfturn list -- 1 -50
! error: '1 -50' would be read as the labels '1', '-50'
!   for a range:  1..50
[exit 2]

$ halfturn list A01 到 A09
! error: 'A01 到 A09' would be read as the labels 'A01', '到', 'A09'
!   for a range:  A01..A09
[exit 2]

$ halfturn list 1..6 --except 2 to 4
! error: 'to 4' would be read as the labels 'to', '4'
!   for a range:  1..500
[exit 2]

$ halfturn list A01~50 00至99号
00至99号
A01~50
! warning: 'A01~50' is read as one label; for a range, write A01..A50
! warning: '00至99号' is read as one label; for a range, write 00号..99号

$ halfturn list '1;2;3'
! error: '1;2;3' holds a semicolon
!   put spaces between labels and ranges:  1 2 3
[exit 2]

$ halfturn list 500-1 2024-013 9-3..9-3
9-3
500-1
2024-013
! warning: '500-1' is read as one label; for a range, write 1..500

$ halfturn list 1..3 --except 3-2
1
2
3
! warning: '3-2' is read as one label; for a range, write 2..3
! warning: --except '3-2' removes nothing from the set

"#]]);
}

#[test]
fn other_zeros_than_the_sets_are_refused() {
    shows(str![[r#"
$ halfturn list 011..014 --except 13
! error: --except '13' is not spelled as the set's labels are
!   write it as the set does:  --except 013
[exit 2]

$ halfturn list A001..A200 --except A0..A150
! error: --except 'A0..A150' is not spelled as the set's labels are
!   write it as the set does:  --except A000..A150
[exit 2]

$ halfturn list 020..050 --except 1..99
! error: --except '1..99' is not spelled as the set's labels are
!   write it as the set does:  --except 001..099
[exit 2]

$ halfturn list 1..200 --except 007
! error: --except '007' is not spelled as the set's labels are
!   write it as the set does:  --except 7
[exit 2]

$ halfturn list 001..999 --from 65 --take 2
! error: --from '65' is not spelled as the set's labels are
!   write it as the set does:  --from 065
[exit 2]

$ halfturn list 001..040 060..099 --from 50
! error: --from '50' is not spelled as the set's labels are
!   write it as the set does:  --from 050
[exit 2]

$ halfturn list 1..999 --from 065
! error: --from '065' is not spelled as the set's labels are
!   write it as the set does:  --from 65
[exit 2]

$ halfturn list A01..A05 --from a02
! error: --from 'a02' is not spelled as the set's labels are
!   write it as the set does:  --from A02
[exit 2]

$ halfturn list 01..05 --except ０３
! error: --except '０３' is not spelled as the set's labels are
!   write it as the set does:  --except 03
[exit 2]

# These spell their labels as the set does.
$ halfturn list 12..13 012..013 --except 13 --except 0..20
012
013

$ halfturn list 8..9 100 --from 50
100
! warning: no label has the length of --from '50', and labels are ordered by length first; write it as the set does

"#]]);
}
