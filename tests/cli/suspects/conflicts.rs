//! Labels whose records differ in a `--match` column are always reported.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::Value;
use snapbox::str;

use super::shapes::plants;
use crate::{Folder, pipe};

/// A year, a tag, a species and a plot. An empty value is missing.
type Row = (u32, u32, String, String);

/// A census of `plants` tags over four years. The tags in `again` were also put on another plant, in some years.
fn census(plants: u32, again: &[(u32, u8)], blanks: &[usize]) -> Vec<Row> {
    let mut rows = Vec::new();
    for year in 0..4 {
        let plant = |tag: u32| (year, 1000 + tag, format!("s{}", tag % 3), (tag / 10).to_string());
        rows.extend((0..plants).map(plant));
        for &(tag, years) in again.iter().filter(|(_, years)| years >> year & 1 == 1) {
            let species = format!("s{}", (tag + u32::from(years)) % 4);
            rows.push((year, 1000 + tag % plants, species, (u32::from(years) % 7).to_string()));
        }
    }
    let count = rows.len();
    blanks.iter().for_each(|row| rows[row % count].2.clear());
    rows
}

/// The owner's own script: each tag and column with more than one value.
fn by_script<'a>(rows: impl Iterator<Item = &'a Row>) -> BTreeSet<(String, String)> {
    let mut values = BTreeMap::<_, BTreeSet<_>>::new();
    for (_, tag, species, plot) in rows {
        for (column, value) in [("species", species), ("plot", plot)] {
            let seen = values.entry((tag.to_string(), column.to_owned())).or_default();
            seen.extend(Some(value).filter(|value| !value.is_empty()));
        }
    }
    values.into_iter().filter(|(_, seen)| seen.len() > 1).map(|(key, _)| key).collect()
}

/// A strip of tags that was given out twice, or tags from anywhere. Each comes with its years, as bits.
fn tags_used_again() -> impl Strategy<Value = Vec<(u32, u8)>> {
    let strip = (0..300_u32, 0..200_u32, 1..16_u8)
        .prop_map(|(first, count, years)| (first..first + count).map(|tag| (tag, years)).collect());
    prop_oneof![strip, proptest::collection::vec((0..300_u32, 1..16_u8), 0..200)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_conflict_is_reported_however_many_there_are(
        plants in 5..300_u32,
        again in tags_used_again(),
        blanks in proptest::collection::vec(0..2000_usize, 0..40),
        when in proptest::sample::select(vec![" --when year", ""]),
    ) {
        let rows = census(plants, &again, &blanks);
        let lines = rows.iter().map(|(year, tag, species, plot)| format!("{year},{tag},{species},{plot}\n"));
        let table = format!("year,tag,species,plot\n{}", String::from_iter(lines));
        let run = pipe(table, &format!("suspects - -c tag --match species --match plot --format json{when}"));

        let mut reported = BTreeSet::<(String, String)>::new();
        for line in run.out.lines() {
            let suspect: Value = serde_json::from_str(line).unwrap();
            let list = |key: &str| suspect[key].as_array().unwrap().iter();
            let own = list("at").map(|place| &rows[place["line"].as_u64().unwrap() as usize - 2]);
            prop_assert!(by_script(own).is_empty(), "two individuals in {suspect}");
            for column in list("conflicts") {
                prop_assert_ne!(&suspect["level"], "possible");
                reported.insert([&suspect["label"], column].map(|it| it.as_str().unwrap().to_owned()).into());
            }
        }
        prop_assert!(reported.is_empty() || run.code == 1, "{}", run.err);
        prop_assert_eq!(reported, by_script(rows.iter()));
    }
}

#[test]
fn an_odd_value_is_a_conflict_unless_it_may_vary_or_is_confirmed() {
    plants().shows(str![[r#"
$ sh search '$1==3 && $2==1013 {$3=9}' --match plot --match height
1 suspect: 0 likely, 1 conflict, 0 possible
conflict (-21.4): the records of 1013 differ in plot
  -12.1  plot is 9 here, and 0 in its 5 other records
   -0.5  but no other label fits it well
   -8.8  but few labels are wrong: about 1 record in 440 here
  in order: 1013 1013 [1013] 1013 1013 1013
     tag   visit  plot  height
     1013  1      0     114     line 14
     1013  2      0     114     line 54
  >  1013  3      9     117     line 94
     1013  4      0     120     line 134
     1013  5      0     120     line 174
measurements, which make no conflict: height

$ sh search '$1==3 && $2==1013 {$3=9}' --match plot --varies plot --match height | head -2
no suspects
  looked for a label whose records differ, a new label that is out of order, and records that fit

$ printf 'tag,visit,correct\n1013,3,1013\n' > c.csv; sh search '$1==3 && $2==1013 {$3=9}' --match plot --corrections c.csv | grep -c -e ^likely -e ^conflict
0
[exit 1]

# The records that are not confirmed still differ among themselves.
$ sh search '$1==3 && $2==1013 {$3=9} $1==5 && $2==1013 {$3=8}' --match plot --corrections c.csv | sed -n 2,3p
conflict (-20.1): the records of 1013 differ in plot
  -11.0  plot is 8 here, and 0 in 4 of its other records

"#]]);
}

#[test]
fn a_value_that_many_labels_mix_up_is_not_blamed_on_them() {
    plants().shows(str![[r#"
$ sh search '$1==3 && $3==1 {print; $3=9}' --match plot | head -3
10 suspects: 0 likely, 10 conflicts, 0 possible
conflict (-7.1): the records of 1031 differ in plot
   -2.1  plot is 9 here, and 1 in its 6 other records; 1031 has another record at visit 3; 10 labels differ in just this way, so it may be the value that is wrong

"#]]);
}

#[test]
fn conflicts_past_the_first_suspects_are_listed_and_counted() {
    let line =
        |plot, tag| format!("{tag},p{plot},{}\n", ["F", "M"][usize::from(plot == 2 && tag < 104)]);
    let table =
        String::from_iter((1..=2).flat_map(|plot| (101..=250).map(move |tag| line(plot, tag))));
    Folder::new().with("t.csv", format!("tag,plot,sex\n{table}")).shows(str![[r#"
$ halfturn suspects t.csv -c tag --match plot --match sex | sed -n '1p; /more; --format csv/,$p'
150 suspects: 0 likely, 150 conflicts, 0 possible
and 130 more; --format csv has them all

3 labels with a conflict in sex, all shown above
150 labels with a conflict in plot, of which 130 not shown above:
  104, 105, 106, 107, 108, 109, 110, 111, 112, 113
  114, 115, 116, 117, 118, 119, 120, 122, 123, 124
  130, 131, 133, 134, 135, 136, 137, 138, 139, 140
  143, 144, 145, 146, 147, 148, 149, 150, 151, 152
  154, 155, 156, 157, 158, 159, 160, 162, 163, 164
  165, 167, 168, 169, 170, 173, 174, 175, 176, 177
  178, 179, 180, 181, 182, 184, 185, 186, 187, 188
  189, 190, 191, 192, 193, 194, 195, 196, 197, 198
  199, 200, 201, 204, 205, 210, 213, 215, 217, 218
  220, 224, 230, 231, 232, 234, 240, 241, 242, 243
  and 30 more
so many conflicts may not all be errors
  if each site or plot has its own series of labels:  --group-by NAME keeps them apart
  if plot can change, or tags are used again:         --varies plot makes it evidence only

read: 300 records, starting with '101'; 0 missing
glyphs: seven-segment,print

$ halfturn suspects t.csv -c tag --match sex --group-by plot | head -1
no suspects

"#]]);
}

#[test]
fn whole_numbers_are_measurements_only_if_they_drift_from_record_to_record() {
    plants().shows(str![[r#"
$ sh search 0 --match plot --match height | grep ^measurements
measurements, which make no conflict: height

# Subplots with a decimal point are few, and stay the same.
$ sh search 'NR>1 {$3=$3%4 ".1"} $1==3 && $2==1013 {$3=1.2}' --match plot | sed -n 2p
conflict (-18.0): the records of 1013 differ in plot

# So do plots among which many plants seem to move, if most do not.
$ sh search 'NR>1 && $1>2 {next} $1==2 && $2<1017 {$3+=1}' --match plot | head -1
16 suspects: 0 likely, 16 conflicts, 0 possible

# With one record for most labels, nothing shows a drift.
$ sh search 'NR>1 && $1>1 && $2!=1013 {next}' --match height | grep -c '^conflict.*height'
3

"#]]);
}
