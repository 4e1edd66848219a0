//! What `--match` columns and a row's other label weigh.

use snapbox::str;

use crate::Folder;

#[test]
fn a_wrong_value_weighs_against_and_a_missing_one_does_not() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ sed 's/86,bank vole,F/86,Bank Vole,M/' voles.csv | halfturn suspects - -c tag --match species --match sex --match plot --when date
1 suspect: 0 likely, 0 conflicts, 1 possible

possible (-1.4): 86 may be 98 upside down
   +5.3  98 is missing on 2024-07-16, and recorded before and after
   +3.3  86 lies where only about 1 number in 10 is in use
   +2.7  same species (bank vole) and plot (north) as 98
   +1.3  86 has no other record, and a new label like it is unusual on 2024-07-16
   +0.2  it could also be another label than 98
         98 is easily misread as 86
   -6.4  but sex is M here and F for 98
   -7.8  but few labels are wrong: about 1 record in 220 here
  if it is wrong, it may be: 98 (turned, 88%)
  in order: 98 98 [86] 98 98

     tag  date        species    sex  plot
     98   2024-06-18  bank vole  F    north  line 10
  >  86   2024-07-16  Bank Vole  M    north  line 14
     98   2024-08-13  bank vole  F    north  line 20
     98   2024-09-17  bank vole  F    north  line 24

read: 23 records, starting with '66'; 0 missing
glyphs: seven-segment,print

$ sed 's/86,bank vole,F/86,bank vole,NA/' voles.csv | halfturn suspects - -c tag --match species --match sex --match plot --when date
1 suspect: 1 likely, 0 conflicts, 0 possible

likely (6.2): 86 is probably 98 upside down
   +5.3  98 is missing on 2024-07-16, and recorded before and after
   +3.3  86 lies where only about 1 number in 10 is in use
   +2.7  same species (bank vole) and plot (north) as 98
   +1.3  86 has no other record, and a new label like it is unusual on 2024-07-16
         98 is easily misread as 86
   -6.4  but few labels are wrong: about 1 record in 84 here
  if it is wrong, it may be: 98 (turned, 99%)
  in order: 98 98 [86] 98 98

     tag  date        species    sex  plot
     98   2024-06-18  bank vole  F    north  line 10
  >  86   2024-07-16  bank vole       north  line 14
     98   2024-08-13  bank vole  F    north  line 20
     98   2024-09-17  bank vole  F    north  line 24

read: 23 records, starting with '66'; 0 missing
glyphs: seven-segment,print
[exit 1]

"#]]);
}

#[test]
fn a_column_that_repeats_another_adds_next_to_nothing() {
    let score = |matches: &str| {
        let table = Folder::copy_of("docs/samples").text("voles.csv");
        let with_copy = |line: &str| format!("{line},{}\n", line.split(',').nth(2).unwrap());
        let table = String::from_iter(table.lines().map(with_copy)).replacen(
            "plot,species",
            "plot,genus",
            1,
        );
        let run =
            crate::pipe(table, &format!("suspects - -c tag --when date --format json {matches}"));
        let best: serde_json::Value =
            serde_json::from_str(run.out.lines().next().unwrap()).unwrap();
        best["score"].as_f64().unwrap()
    };
    assert!((score("--match species --match genus") - score("--match species")).abs() < 0.5);
    assert!(score("--match species --match plot") > score("--match species") + 0.5);
}

#[test]
fn one_record_a_label() {
    // Each plant has a subplot of its own, but for a second 86 where 98 stands.
    let plants = String::from_iter((60..100).map(|tag| format!("{tag},s{tag}\n")));
    Folder::new().with("plants.csv", format!("tag,subplot\n{plants}")).shows(str![[r#"
$ halfturn suspects plants.csv -c tag --match subplot --format json

$ (cat plants.csv; echo 86,s98) | halfturn suspects - -c tag --match subplot
1 suspect: 1 likely, 0 conflicts, 0 possible

likely (3.6): 86 is probably 98 upside down
   +9.6  subplot is s98 here, and s86 in its other record
   +4.3  same subplot (s98) as 98
   +0.1  it could also be another label than 98
         98 is easily misread as 86
   -3.8  but it would be a further record of 98
   -6.6  but few labels are wrong: about 1 record in 95 here
  if it is wrong, it may be: 98 (turned, 90%)

     tag  subplot
     86   s86      line 28
     98   s98      line 40
  >  86   s98      line 42

read: 41 records, starting with '60'; 0 missing
glyphs: seven-segment,print
[exit 1]

"#]]);
}

#[test]
fn the_other_ear_is_evidence_and_a_placeholder_is_not() {
    let mut ears = "day,left,right\n".to_owned();
    for day in 1..=3 {
        ears += &String::from_iter(
            (650..670).step_by(2).map(|tag| format!("{day},{tag},{}\n", tag + 1)),
        );
        ears += &String::from_iter((700..710).map(|tag| format!("{day},{tag},0\n")));
    }
    Folder::new().with("ears.csv", ears).shows(str![[r#"
$ sed 's/2,660,661/2,099,661/' ears.csv | halfturn suspects - -c left -c right --when day
1 suspect: 1 likely, 0 conflicts, 0 possible

likely (17.2): 099 is probably 660 upside down
  +10.3  660 is missing at day 2, and recorded before and after
   +6.5  099 lies where only about 1 number in 91 is in use
   +4.3  same other label (661) as 660
   +2.8  099 has no other record, and a new label like it is unusual at day 2
         660 is easily misread as 099
   -6.7  but few labels are wrong: about 1 record in 110 here
  if it is wrong, it may be: 660 (turned, 99%)
  in order: 660 [099] 660

     left  right  day
     660   661    1    left line 7
  >  099   661    2    left line 27
     660   661    3    left line 47

read: 120 records, starting with '650'; 0 missing
glyphs: seven-segment,print
! warning: these are on too many individuals to be labels, and are ignored: '0'
!   if that means "no tag", say so with --missing 0
[exit 1]

# The ears may change places, and both may be turned.
$ sed 's/2,660,661/2,199,099/' ears.csv | halfturn suspects - -c left -c right --when day
2 suspects: 2 likely, 0 conflicts, 0 possible

likely (9.9): 199 is probably 661 upside down
   +8.9  661 is missing at day 2, and recorded before and after
   +6.1  199 lies where only about 1 number in 67 is in use
   +1.1  199 has no other record, and a new label like it is unusual at day 2
         661 is easily misread as 199
   -6.2  but few labels are wrong: about 1 record in 67 here
  if it is wrong, it may be: 661 (turned, 99%)
  in order: 661 [199] 661

     left  right  day
     660   661    1    right line 7
  >  199   099    2    left line 27
     660   661    3    right line 47

likely (9.8): 099 is probably 660 upside down
   +8.9  660 is missing at day 2, and recorded before and after
   +6.1  099 lies where only about 1 number in 68 is in use
   +0.9  099 has no other record
         660 is easily misread as 099
   -6.1  but few labels are wrong: about 1 record in 67 here
  if it is wrong, it may be: 660 (turned, 99%)
  in order: 660 [099] 660

     left  right  day
     660   661    1    left line 7
  >  199   099    2    right line 27
     660   661    3    left line 47

read: 120 records, starting with '650'; 0 missing
glyphs: seven-segment,print
! warning: these are on too many individuals to be labels, and are ignored: '0'
!   if that means "no tag", say so with --missing 0
[exit 1]

"#]]);
}

#[test]
fn hundreds_of_columns_do_not_overflow() {
    let row =
        |day: u32, tag: u32, own: u32| format!("{day},{tag}{}\n", format!(",{own}").repeat(300));
    let names = Vec::from_iter((0..300).map(|locus| format!("locus{locus}")));
    let mut table = format!("day,tag,{}\n", names.join(","));
    for day in 1..=3 {
        table.extend(
            (60..100).map(|tag| row(day, if (day, tag) == (2, 98) { 86 } else { tag }, tag)),
        );
    }
    let flags = format!("-c tag --when day --match {}", names.join(" --match "));
    let run = crate::pipe(table, &format!("suspects - {flags} --format csv"));
    assert!(run.out.lines().nth(1).unwrap().starts_with("-,,80,tag,86,98,turned,likely,"));
}

#[test]
fn a_value_that_could_not_be_told_is_no_evidence() {
    crate::shows(str![[r#"
$ printf 'day,tag,sex\n1,98,F\n2,86,?\n3,98,Unknown\n' | halfturn suspects - -c tag --match sex --when day | grep -c -e 'same sex' -e 'sex is'
0
[exit 1]

$ printf 'day,tag,sex\n1,98,\n2,86,NA\n3,98,\n' | halfturn suspects - -c tag --match sex
! warning: column 'sex' holds no value, so it is no evidence
! error: labels alone can't show which were misread; name other columns as evidence
!   what stays the same, such as species or sex:  --match NAME
!   the census, year or date:                     --when NAME
!   line 1 has:  'day', 'tag', 'sex'
[exit 2]

"#]]);
}

/// Three days' captures of 160 to 199, each with one number on both ears.
fn both_ears() -> Folder {
    let day = |day| (160..200).map(move |tag| format!("{day},{tag},{tag}\n"));
    Folder::new()
        .with("ears.csv", format!("day,left,right\n{}", String::from_iter((1..=3).flat_map(day))))
}

#[test]
fn one_number_on_both_ears_is_one_record() {
    both_ears().shows(str![[r#"
$ halfturn suspects ears.csv -c left -c right --when day --format json

$ sed 's/2,191,191/2,161,191/' ears.csv | halfturn suspects - -c left -c right --when day --format csv | cut -d, -f3-6,8
line,column,label,probably,level
73,left,161,191,likely

$ sed 's/2,174,174/2,874,874/' ears.csv | halfturn suspects - -c left -c right --when day --format csv | cut -d, -f3-6,8
line,column,label,probably,level
56,left,874,174,likely
56,right,874,174,likely

# Two ears are not taken for each other.
$ sed '/3,191,191/d; s/3,161,161/3,161,191/' ears.csv | halfturn suspects - -c left -c right --when day --format csv | cut -d, -f3-6,8
line,column,label,probably,level
83,right,191,161,possible
83,left,161,191,possible

"#]]);
}

#[test]
fn a_column_may_be_lacking_in_some_files_and_a_value_not_known() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ head -11 voles.csv > a.csv; sed '1s/date/caught/; 2,11d' voles.csv | cut -d, -f1-3,5 > b.csv

$ halfturn suspects a.csv b.csv -c tag --match species --match sex --match plot --when date --rename caught=date | grep -e ' same '
   +2.7  same species (bank vole) and plot (north) as 98
! warning: b.csv: no column is named 'sex', so this table is compared without it
!   line 1 has:  'caught', 'tag', 'species', 'plot'
!   if it has another name:  --rename OLD=sex

$ halfturn suspects a.csv b.csv -c tag --match species --when date
! error: b.csv: no column is named 'date'
!   line 1 has:  'caught', 'tag', 'species', 'plot'
[exit 2]

$ sed 's/,F,/,Not Noted,/; s/,67,/,-99.0,/' voles.csv | halfturn suspects - -c tag --match species --match sex --when date --missing 'not noted' --missing -99 | grep -e ' same ' -e ^read
   +1.9  same species (bank vole) as 98
read: 19 records, starting with '66'; 4 missing

"#]]);
}
