//! The shapes that real errors have, each in a small table of plants.

use snapbox::str;

use crate::Folder;

/// Forty plants, 1001 to 1040, in eight plots and at six visits. `sh search RULE FLAG…` changes their
/// table by a rule of awk, and searches it.
pub fn plants() -> Folder {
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
  looked for a label whose records differ, a new label that is out of order, and records that fit
  another label better: turned, or with a character changed, swapped, dropped or added
measurements, which make no conflict: height

# One record.
$ sh search '$1==3 && $2==1013 {$2=1018}' --match plot
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (14.6): 1018 is probably 1013 with one digit changed
  +15.9  1013 is missing at visit 3, and recorded before and after
  +10.3  plot is 0 here, and 1 in its 6 other records; 1018 has another record at visit 3
   +1.7  same plot (0) as 1013
   -5.9  but about 1 misread of 1013 in 60 gives 1018
   -7.4  but few labels are wrong: about 1 record in 170 here
  if it is wrong, it may be: 1013 (changed, 99%)
  in order: 1013 1013 [1018] 1013 1013 1013
     tag   visit  plot
     1018  1      1     line 19
     1013  2      0     line 54
     1018  2      1     line 59
  >  1018  3      0     line 94
     1018  3      1     line 99
     1013  4      0     line 134
     1018  4      1     line 139
     1013  5      0     line 174

# A run.
$ sh search '$1>=4 && $2==1024 {$2=1029}' --match plot
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (11.3): 1029 is probably 1024 with one digit changed
  +13.8  plot is 7 here, and 0 in its 6 other records; 1029 has another record at visit 4
   +9.0  1024 stops at visit 3, and 1029 follows at visit 4
   +3.3  same plot (7) as 1024
   -1.6  but the same error would be in all 3 records
   -5.9  but about 1 misread of 1024 in 60 gives 1029
   -7.3  but few labels are wrong: about 1 record in 170 here
  if it is wrong, it may be: 1024 (changed, 99%)
  in order: 1024 1024 1024 [1029] [1029] [1029]
     tag   visit  plot
     1024  1      7     line 25
     1029  1      0     line 30
     1024  2      7     line 65
     1024  3      7     line 105
     1029  3      0     line 110
  >  1029  4      7     line 145
     1029  4      0     line 150
  >  1029  5      7     line 185
     1029  5      0     line 190
  >  1029  6      7     line 225

# Listed twice.
$ sh search '$1>=3 && $1<=5 && $2==1035 {print; $2=1039}' --match plot --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (10.5): 1039 is probably 1035 with one digit changed
  +13.8  plot is 1 here, and 0 in its 6 other records; height is 100 here, and 50 in its nearest other record; 1039 has another record at visit 3
   +6.8  same plot (1) and height (100) as 1035
   +4.7  it fits the times of 1035, though that is recorded at visit 3 too
   -1.6  but the same error would be in all 3 records
   -5.9  but about 1 misread of 1035 in 60 gives 1039
   -7.3  but few labels are wrong: about 1 record in 170 here
  if it is wrong, it may be: 1035 (changed, 98%)
  in order: 1035 1035 1035 [1039] 1035 [1039] 1035 [1039] 1035
     tag   visit  plot  height
     1039  1      0     47      line 40
     1035  2      1     97      line 76
     1039  2      0     50      line 80
     1035  3      1     100     line 116
  >  1039  3      1     100     line 117
     1039  3      0     50      line 121
     1035  4      1     100     line 157
  >  1039  4      1     100     line 158
     1039  4      0     53      line 162
  >  1039  5      1     103     line 199
measurements, which make no conflict: height

# The right tag is nowhere in the table.
$ sh search '$1>=5 && $2==1017 {print; $2=1033; $3=9; $4=7}' --match plot --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (4.3): 1033 is probably wrong
  +13.3  plot is 9 here, and 1 in its 6 other records; height is 7 here, and 125 in its nearest other record; 1033 has another record at visit 5
   -1.6  but no other label fits it well
   -7.4  but few labels are wrong: about 1 record in 170 here
  in order: … 1033 1033 1033 1033 [1033] 1033 [1033]
     tag   visit  plot  height
     1033  1      1     119     line 34
     1033  4      1     125     line 154
  >  1033  5      9     7       line 179
     1033  5      1     128     line 195
  >  1033  6      9     7       line 220
     1033  6      1     128     line 236
measurements, which make no conflict: height

# Two tags are exchanged.
$ sh search '$1==3 && $2==1013 {$2=1018; print; next} $1==3 && $2==1018 {$2=1013}' --match plot --match height | grep -e ^likely -e ^possible
likely (12.3): 1013 is probably 1018 with one digit changed
likely (10.5): 1018 is probably 1013 with one digit changed

# A tag far outside the series, and one on six plants.
$ sh search '$1==6 && $2==1013 {$2=77342}' --match plot | head -2
1 suspect: 0 likely, 0 conflicts, 1 possible
possible (-2.4): 77342 may be wrong

$ sh search '$1==2 && $2>1034 {$2=5555}' --match plot --match height | head -2
6 suspects: 0 likely, 5 conflicts, 1 possible
conflict (-3.7): the records of 5555 differ in plot

# An odd spelling is the wrong one, though it comes first.
$ sh search 'NR>1 && $1<4 && $2==1013 {$2="01013"}' --match plot | head -2
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (10.8): 01013 is probably 1013 but for leading zeros

# A recapture with no first capture.
$ sh search '$1==4 && $2==1001 {print; $2=4777; $4=55}' --match plot --recapture seen
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (6.3): 4777 is probably wrong
  +13.0  4777 lies where only about 1 number in 8200 is in use
   +5.6  seen is yes, as for a recapture, with no first capture
   +3.5  4777 has no other record, and a new label like it is unusual at visit 4
   -7.4  but few labels are wrong: about 1 record in 170 here
   -8.4  but no other label fits it well
     tag   visit  plot  seen
  >  4777  4      1     yes   line 123

"#]]);
}

#[test]
fn where_the_table_cannot_tell_the_reasons_say_so() {
    plants().shows(str![[r#"
$ sh search '$2==1017 {$2=1033}' --match plot --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (4.4): 1033 is probably wrong
  +12.5  plot is 0 here, and 1 in its 6 other records; height is 64 here, and 119 in its nearest other record; 1033 has another record at visit 1
   -0.7  but no other label fits it well
   -7.4  but few labels are wrong: about 1 record in 170 here
         but the table can't tell which of the individuals 1033 belongs to
  in order: 1033 [1033] 1033 [1033] 1033 [1033] 1033 [1033] 1033 [1033] 1033 [1033]
     tag   visit  plot  height
  >  1033  1      0     64      line 18
     1033  1      1     119     line 34
  >  1033  2      0     67      line 58
     1033  2      1     122     line 74
  >  1033  3      0     70      line 98
     1033  3      1     122     line 114
  and 3 more rows like those marked >
measurements, which make no conflict: height

$ sh search '$1==5 && $2==1001 {print; $2=7254; $3=9} $1==6 && $2==1001 {print; $2=7524; $3=9}' --match plot
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (17.7): 7524 is probably 7254 with two digits swapped
  +10.9  7524 lies where only about 1 number in 1900 is in use
   +8.5  7254 stops at visit 5, and 7524 follows at visit 6
   +6.9  same plot (9) as 7254
   +3.3  7524 has no other record, and a new label like it is unusual at visit 6
   -4.5  but about 1 misread of 7254 in 23 gives 7524
   -7.4  but few labels are wrong: about 1 record in 170 here
         but the table can't tell whether 7524 or 7254 is the wrong one
  if it is wrong, it may be: 7254 (swapped, 99%)
  in order: 7254 [7524]
     tag   visit  plot
     7254  5      9     line 163
  >  7524  6      9     line 204

"#]]);
}

#[test]
fn heights_are_compared_by_nearness_and_plots_are_not() {
    plants().shows(str![[r#"
$ sh search '$1==3 && $2==1013 {$2=1018}' --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (15.7): 1018 is probably 1013 with one digit changed
  +15.9  1013 is missing at visit 3, and recorded before and after
   +9.4  height is 117 here, and 56 in its nearest other record; 1018 has another record at visit 3
   +3.7  close to 1013 in height (117 and 114)
   -5.9  but about 1 misread of 1013 in 60 gives 1018
   -7.4  but few labels are wrong: about 1 record in 170 here
  if it is wrong, it may be: 1013 (changed, 99%)
  in order: 1013 1013 [1018] 1013 1013 1013
     tag   visit  height
     1013  2      114     line 54
     1018  2      56      line 59
  >  1018  3      117     line 94
     1018  3      56      line 99
     1013  4      120     line 134
     1018  4      59      line 139
     1013  5      120     line 174
measurements, which make no conflict: height

# Plots weigh the same under any names.
$ sh search '$1==3 && $2==1024 {$2=1204; $3+=1}' --match plot --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (12.4): 1204 is probably 1024 with two digits swapped
  +15.9  1024 is missing at visit 3, and recorded before and after
   +9.0  1204 lies where only about 1 number in 520 is in use
   +5.5  same height (107) as 1024
   +3.5  1204 has no other record, and a new label like it is unusual at visit 3
   -4.5  but about 1 misread of 1024 in 23 gives 1204
   -7.3  but few labels are wrong: about 1 record in 170 here
   -9.7  but plot is 8 here and 7 for 1024
  if it is wrong, it may be: 1024 (swapped, 99%)
  in order: 1024 1024 [1204] 1024 1024 1024
     tag   visit  plot  height
     1024  2      7     107     line 65
  >  1204  3      8     107     line 105
     1024  4      7     110     line 145
     1024  5      7     113     line 185
measurements, which make no conflict: height

$ sh search '$1==3 && $2==1024 {$2=1204; $3+=1} NR>1 {$3="p" $3}' --match plot --match height
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (12.4): 1204 is probably 1024 with two digits swapped
  +15.9  1024 is missing at visit 3, and recorded before and after
   +9.0  1204 lies where only about 1 number in 520 is in use
   +5.5  same height (107) as 1024
   +3.5  1204 has no other record, and a new label like it is unusual at visit 3
   -4.5  but about 1 misread of 1024 in 23 gives 1204
   -7.3  but few labels are wrong: about 1 record in 170 here
   -9.7  but plot is p8 here and p7 for 1024
  if it is wrong, it may be: 1024 (swapped, 99%)
  in order: 1024 1024 [1204] 1024 1024 1024
     tag   visit  plot  height
     1024  2      p7    107     line 65
  >  1204  3      p8    107     line 105
     1024  4      p7    110     line 145
     1024  5      p7    113     line 185
measurements, which make no conflict: height

"#]]);
}

#[test]
fn neighbours_with_the_same_slip_do_not_vouch_for_each_other() {
    plants().shows(str![[r#"
$ sh search '$1==6 && $2>=1011 && $2<=1016 {$2=9 $2}' --match plot --match height | grep -e ^likely -e ^possible
likely (11.1): 91015 is probably 1015 with one digit added
likely (9.8): 91012 is probably 1012 with one digit added
likely (8.7): 91011 is probably 1011 with one digit added
likely (8.0): 91016 is probably 1016 with one digit added
likely (7.9): 91013 is probably 1013 with one digit added
likely (7.7): 91014 is probably 1014 with one digit added

"#]]);
}

#[test]
fn a_doubled_record_beside_a_gap_weighs_more_in_a_tidier_census() {
    let score = |tags: u32| {
        let row =
            |year, tag| format!("{year},{}\n", if (year, tag) == (3, 305) { 306 } else { tag });
        let rows = (1..=6).flat_map(|year| (300..300 + tags).map(move |tag| row(year, tag)));
        let table = format!("year,tag\n{}", String::from_iter(rows));
        let suspect = crate::pipe(table, "suspects - -c tag --when year --format json").json();
        assert_eq!([&suspect["label"], &suspect["probably"]], ["306", "305"]);
        suspect["score"].as_f64().unwrap()
    };
    assert!(3.0 < score(40) && score(40) + 2.0 < score(600));
}

#[test]
fn a_label_that_was_read_twice_or_marked_as_new_is_the_right_one() {
    plants().shows(str![[r#"
$ sh search '$2==1016 && $1>3 {next} $2==1016 {$2=($1<3 ? 2890 : 2880)}' --match plot --match height | grep -e ^likely -e ^possible
likely (16.1): 2880 is probably 2890 with one digit changed

$ sh search '$2==1016 && $1>2 {next} $2==1016 {$2=($1<2 ? 2890 : 2880)}' --match plot --match height --recapture seen | grep -e ^likely -e ^possible
likely (23.7): 2880 is probably 2890 with one digit changed

"#]]);
}

#[test]
fn a_placeholder_is_on_many_individuals_and_not_just_on_many_rows() {
    plants().shows(str![[r#"
$ sh search '$1==2 && $2>1028 {$2=9999} NR>1 && $1>4 && $2>1031 {$2="none"}' --match plot --match height --format json
! warning: standard input: column 'tag' has 18 odd cells, read unchanged
!   line 193:  none   18 times
! warning: these are on too many individuals to be labels, and are ignored: '9999', 'none'
!   if that means "no tag", say so with --missing 9999 --missing none
[exit 1]

$ sh search '$1==2 && $2>1028 {$2=9999}' --match plot --match height --format json --missing 9999
[exit 1]

$ sh search '$1==1 && $2==1016 {for (i=0; i<9; i++) print} $1==3 && $2==1016 {$2=9101}' --match plot | head -2
1 suspect: 1 likely, 0 conflicts, 0 possible
likely (20.1): 9101 is probably 1016 upside down

"#]]);
}
