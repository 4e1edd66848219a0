//! The shapes that real errors have, each in a small table of plants.

use snapbox::str;

use crate::Folder;

/// Forty plants, 1001 to 1040, in eight plots and at six visits. `sh search RULE FLAG…` changes their
/// table by a rule of awk, and searches it.
fn plants() -> Folder {
    let mut table = "visit,tag,plot,height,seen\n".to_owned();
    for visit in 1..=6 {
        for plant in 1..=40 {
            let height = 20 + plant * 37 % 41 * 3 + visit * 2 + (plant + visit) % 3;
            let seen = if visit == 1 { "no" } else { "yes" };
            table +=
                &format!("{visit},{},{},{height},{seen}\n", 1000 + plant, plant * plant % 17 % 8);
        }
    }
    let script = r#"rule=$1; shift
        awk -F, -v OFS=, "$rule; {print}" plants.csv | halfturn suspects - -c tag --when visit "$@" | grep -v -e '^$' -e ^read -e ^glyphs"#;
    Folder::new().with("plants.csv", table).with("search", script)
}

#[test]
fn each_shape_is_found() {
    plants().shows(str![[r#"
$ sh search 0 --match plot --match height
no suspects
  looked for a label on two individuals, a new label that is out of order, and records that fit
  another label better: turned, or with a glyph changed, swapped, dropped or added

# One record.
$ sh search '$1==3 && $2==1013 {$2=1018}' --match plot
1 suspect: 1 likely, 0 possible
likely (8.8): 1018 is probably 1013 with one glyph changed
  1018: line 94; 1013: lines 14, 54, 134, 174 and 1 more
  in order: 1013 1013 [1018] 1013 1013 1013
  - same plot (0) as 1013
  - 1013 is missing at visit 3, and recorded before and after
  - 1018 has other records, one of them at visit 3 too, with plot 1 (here 0): lines 19, 59, 99, 139 and 2 more

# A run.
$ sh search '$1>=4 && $2==1024 {$2=1029}' --match plot
1 suspect: 1 likely, 0 possible
likely (9.7): 1029 is probably 1024 with one glyph changed
  1029: lines 145, 185, 225; 1024: lines 25, 65, 105
  in order: 1024 1024 1024 [1029] [1029] [1029]
  - same plot (7) as 1024
  - 1024 stops at visit 3, and 1029 follows at visit 4
  - 1029 has other records, one of them at visit 4 too, with plot 0 (here 7): lines 30, 70, 110, 150 and 2 more

# Listed twice.
$ sh search '$1>=3 && $1<=5 && $2==1035 {print; $2=1039}' --match plot --match height
1 suspect: 1 likely, 0 possible
likely (7.6): 1039 is probably 1035 with one glyph changed
  1039: lines 117, 158, 199; 1035: lines 36, 76, 116, 157 and 2 more
  in order: 1035 1035 1035 [1039] 1035 [1039] 1035 [1039] 1035
  - same plot (1) and height (100) as 1035
  - 1039 has other records, one of them at visit 3 too, with plot 0 (here 1) and height 50 (here 100): lines 40, 80, 121, 162 and 2 more
  - but 1035 is also recorded at visit 3, so one individual would be listed twice

# The right tag is nowhere in the table.
$ sh search '$1>=5 && $2==1017 {print; $2=1033; $3=9; $4=7}' --match plot --match height
1 suspect: 1 likely, 0 possible
likely (4.0): 1033 is probably wrong
  1033: lines 179, 220
  in order: … 1033 1033 1033 1033 [1033] 1033 [1033]
  - 1033 has other records, one of them at visit 5 too, with plot 1 (here 9) and height 125 (here 7): lines 34, 74, 114, 154 and 2 more

# Two tags are exchanged.
$ sh search '$1==3 && $2==1013 {$2=1018; print; next} $1==3 && $2==1018 {$2=1013}' --match plot --match height | grep -e ^likely -e ^possible
likely (5.3): 1013 is probably 1018 with one glyph changed
likely (5.0): 1018 is probably 1013 with one glyph changed

# A tag far outside the series, and one on six plants.
$ sh search '$1==6 && $2==1013 {$2=77342}' --match plot | head -2
1 suspect: 0 likely, 1 possible
possible (1.2): 77342 is probably wrong

$ sh search '$1==2 && $2>1034 {$2=5555}' --match plot --match height | head -2
5 suspects: 1 likely, 4 possible
likely (3.6): 5555 is probably wrong

# An odd spelling is the wrong one, though it comes first.
$ sh search 'NR>1 && $1<4 && $2==1013 {$2="01013"}' --match plot | head -2
1 suspect: 1 likely, 0 possible
likely (10.6): 01013 is probably 1013 but for leading zeros

# A recapture with no first capture.
$ sh search '$1==4 && $2==1001 {print; $2=4777; $4=55}' --match plot --recapture seen
1 suspect: 1 likely, 0 possible
likely (8.1): 4777 is probably wrong
  4777: line 123
  in order: [4777]
  - 4777 has no other record
  - 4777 lies outside the runs of numbers in use
  - seen is yes, as for a recapture, with no first capture

"#]]);
}

#[test]
fn where_the_table_cannot_tell_the_reasons_say_so() {
    plants().shows(str![[r#"
$ sh search '$2==1017 {$2=1033}' --match plot --match height
1 suspect: 1 likely, 0 possible
likely (4.0): 1033 is probably wrong
  1033: lines 18, 34, 58, 74 and 8 more
  in order: [1033] [1033] [1033] [1033] [1033] [1033] [1033] [1033] [1033] [1033] [1033] [1033]
  - 1033 has other records, one of them at visit 1 too, with plot 1 (here 0) and height 119 (here 64): lines 34, 74, 114, 154 and 2 more
  - but the table can't tell which of the two individuals has 1033 rightly, so both are listed

$ sh search '$1==5 && $2==1001 {print; $2=7254; $3=9} $1==6 && $2==1001 {print; $2=7524; $3=9}' --match plot
1 suspect: 1 likely, 0 possible
likely (9.2): 7524 is probably 7254 with two glyphs swapped
  7524: line 204; 7254: line 163
  in order: 7254 [7524]
  - same plot (9) as 7254
  - 7254 stops at visit 5, and 7524 follows at visit 6
  - 7524 has no other record
  - 7524 lies outside the runs of numbers in use
  - but the table can't tell whether 7524 or 7254 is the wrong one

"#]]);
}

#[test]
fn heights_are_compared_by_nearness_and_plots_are_not() {
    plants().shows(str![[r#"
$ sh search '$1==3 && $2==1013 {$2=1018}' --match height
1 suspect: 1 likely, 0 possible
likely (10.8): 1018 is probably 1013 with one glyph changed
  1018: line 94; 1013: lines 14, 54, 134, 174 and 1 more
  in order: 1013 1013 [1018] 1013 1013 1013
  - close to 1013 in height (117 and 114)
  - 1013 is missing at visit 3, and recorded before and after
  - 1018 has other records, one of them at visit 3 too, with height 56 (here 117): lines 19, 59, 99, 139 and 2 more

# Plots weigh the same under any names.
$ sh search '$1==3 && $2==1024 {$2=1204; $3+=1}' --match plot --match height
1 suspect: 1 likely, 0 possible
likely (8.8): 1204 is probably 1024 with two glyphs swapped
  1204: line 105; 1024: lines 25, 65, 145, 185 and 1 more
  in order: 1024 1024 [1204] 1024 1024 1024
  - same height (107) as 1024
  - 1024 is missing at visit 3, and recorded before and after
  - 1204 has no other record
  - 1204 lies outside the runs of numbers in use
  - but plot is 8 here and 7 for 1024

$ sh search '$1==3 && $2==1024 {$2=1204; $3+=1} NR>1 {$3="p" $3}' --match plot --match height
1 suspect: 1 likely, 0 possible
likely (8.8): 1204 is probably 1024 with two glyphs swapped
  1204: line 105; 1024: lines 25, 65, 145, 185 and 1 more
  in order: 1024 1024 [1204] 1024 1024 1024
  - same height (107) as 1024
  - 1024 is missing at visit 3, and recorded before and after
  - 1204 has no other record
  - 1204 lies outside the runs of numbers in use
  - but plot is p8 here and p7 for 1024

"#]]);
}

#[test]
fn a_placeholder_is_on_many_individuals_and_not_just_on_many_rows() {
    plants().shows(str![[r#"
$ sh search '$1==2 && $2>1028 {$2=9999} NR>1 && $1>4 && $2>1036 {$2="none"}' --match plot --match height --format json
! warning: standard input: column 'tag' has 8 odd cells, read unchanged
!   line 198:  none   8 times
! warning: set aside, as on too many individuals to be a label: '9999', 'none'
!   if that means "no tag", say so with --missing 9999 --missing none
[exit 1]

$ sh search '$1==2 && $2>1028 {$2=9999}' --match plot --match height --format json --missing 9999
[exit 1]

$ sh search '$1==1 && $2==1016 {for (i=0; i<9; i++) print} $1==3 && $2==1016 {$2=9101}' --match plot | head -2
1 suspect: 1 likely, 0 possible
likely (15.7): 9101 is probably 1016 upside down

"#]]);
}
