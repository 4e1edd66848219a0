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
$ halfturn count 1..70 60..100 1-500 501-600 001-050 A1-A9 B1-B9 9-3 9-3 --only same
28

"#]]);
}
