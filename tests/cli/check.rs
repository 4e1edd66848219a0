//! `check`.

use std::collections::BTreeSet;

use halfturn::Turn;
use proptest::prelude::*;
use snapbox::str;

use crate::{Folder, pipe, shows};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8824),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pairs_are_those_of_a_plain_search(
        rows in proptest::collection::vec(("[01679O]{1,3}", 0..3u8), 1..300),
        table in proptest::sample::select(vec!["print", "0=O,6=9,1", "6=9,1"]),
    ) {
        let turn: Turn = table.parse().unwrap();
        let in_use = BTreeSet::from_iter(rows.iter().map(|(label, group)| (label.len(), label.clone(), *group)));
        let (mut pairs, mut zero_pairs) = (Vec::new(), Vec::new());
        for (_, a, group) in &in_use {
            let Some(turned) = turn.label(a) else { continue };
            for (_, b, _) in in_use.iter().filter(|(_, b, other)| other == group && b != a) {
                if turned == *b && a < b {
                    pairs.push(format!("{a}/{b}"));
                } else if turned != *b && turned.trim_start_matches('0') == b {
                    zero_pairs.push(format!("{a}/{b}"));
                }
            }
        }
        let text = String::from_iter(rows.iter().map(|(label, group)| format!("{label},{group}\n")));
        let ran = pipe(text, &format!("check - --field 1 --group-by 2 -g {table} --format json"));
        prop_assert_eq!(ran.code, i32::from(!pairs.is_empty()));
        prop_assert_eq!([ran.pairs("pairs"), ran.pairs("zero_pairs")], [pairs.join(" "), zero_pairs.join(" ")]);
        prop_assert_eq!(&ran.json()["distinct"], BTreeSet::from_iter(rows.iter().map(|row| &row.0)).len());
    }
}

#[test]
fn the_report() {
    shows(str![[r#"
$ printf '68\n89\n660\n99\nNA\n68\n' | halfturn check -
1 pair of labels can be taken for each other

  68 ↔ 89   lines 1, 6 ↔ line 2

1 zero pair, a risk only where leading zeros are dropped

  660 → 99   line 3 → line 4

read: 4 labels in 5 cells, starting with '68'; 1 missing
glyphs: seven-segment,print
[exit 1]

$ printf '68\n89\n660\n99\nNA\n68\n' | halfturn check - --format json
{"cells":5,"skipped":1,"distinct":4,"pairs":[{"a":"68","b":"89","group":null,"a_at":[{"file":"-","line":1,"column":"1"},{"file":"-","line":6,"column":"1"}],"b_at":[{"file":"-","line":2,"column":"1"}]}],"zero_pairs":[{"a":"660","b":"99","group":null,"a_at":[{"file":"-","line":3,"column":"1"}],"b_at":[{"file":"-","line":4,"column":"1"}]}]}
[exit 1]

$ printf '12\n660\n99\n' | halfturn check - -g print
no pairs found: no label turns into another

1 zero pair, a risk only where leading zeros are dropped

  660 → 99   line 2 → line 3

read: 3 labels in 3 cells, starting with '12'; 0 missing
glyphs: print

$ printf '16\n91\n' | halfturn check - -g serif
no pairs found: no label turns into another

read: 2 labels in 2 cells, starting with '16'; 0 missing
glyphs: serif

"#]]);
}

#[test]
fn files_and_columns_are_pooled_within_groups() {
    let folder = Folder::new()
        .with("a.csv", "plot,L,R\nNorth,68,16\n,19,\n")
        .with("b.csv", "R;L;Plot\n89;;north\n91;7;South\n");
    folder.shows(str![[r#"
$ halfturn check a.csv b.csv a.csv -c l -c r --group-by plot -g print
1 pair of labels can be taken for each other

  68 ↔ 89   plot North   a.csv L line 2 ↔ b.csv R line 2

read: 6 labels in 6 cells, starting with '68'; 2 missing
glyphs: print
! warning: a.csv: no group in 1 row, first on line 3; those labels may belong to any group
[exit 1]

$ halfturn check a.csv b.csv a.csv -c l -c r --group-by plot --format json
{"cells":6,"skipped":2,"distinct":6,"pairs":[{"a":"68","b":"89","group":"North","a_at":[{"file":"a.csv","line":2,"column":"L"}],"b_at":[{"file":"b.csv","line":2,"column":"R"}]}],"zero_pairs":[]}
! warning: a.csv: no group in 1 row, first on line 3; those labels may belong to any group
[exit 1]

$ printf '68,a\n89,b\n' | halfturn check - --field 1 --group-by 2 -g print
no pairs found: no label turns into another of its group

read: 2 labels in 2 cells, starting with '68'; 0 missing
glyphs: print

$ printf '68,\n89,NA\n' | halfturn check - --field 1 --group-by 2 -g print
1 pair of labels can be taken for each other

  68 ↔ 89   no group   line 1 ↔ line 2

read: 2 labels in 2 cells, starting with '68'; 0 missing
glyphs: print
! warning: standard input: no group in 2 rows, first on line 1; those labels may belong to any group
[exit 1]

$ printf '68\n89\n' | halfturn check - --group-by site
! error: standard input: --group-by 'site' needs the labels' column too
!   with a header:  -c NAME --group-by NAME
!   with none:      --field 1 --group-by 2
[exit 2]

"#]]);
}

#[test]
fn a_large_report_stays_readable() {
    let labels = (0..100_000)
        .map(|n| format!("{n:05}\n"))
        .chain(std::iter::repeat_n("00001\n".to_owned(), 500));
    let folder = Folder::new().with("tags", String::from_iter(labels));
    folder.shows(str![[r#"
$ halfturn check tags > report
[exit 1]

# Its start, and all from the hundredth pair on.
$ sed -n '1,4p;102,$p' report
8281 pairs of labels can be taken for each other

  00001 ↔ 10000   lines 2, 100001, 100002, 100003 and 497 more ↔ line 10001
  00002 ↔ 20000   line 3 ↔ line 20001
  00206 ↔ 90200   line 207 ↔ line 90201
  and 8181 more; --format csv has them all

these could be confused; `halfturn suspects` uses other columns to say which probably were

read: 100000 labels in 100500 cells, starting with '00000'; 0 missing
glyphs: seven-segment,print

"#]]);
    assert!(folder.text("report").lines().all(|line| line.chars().count() < 100));
}

#[test]
fn csv_has_a_row_for_each_cell_of_a_pair() {
    let table = "plot,row,tag\nP,=A,68\nP,=A,89\nP,=A,68\nP,B,60\nP,B,9\nP,C,89\n";
    Folder::new().with("a.csv", table).shows(str![[r#"
$ halfturn check a.csv -c tag --group-by row --group-by plot --format csv
file,worksheet,line,column,label,other,kind,group
a.csv,,2,tag,68,89,pair,'=A/P
a.csv,,4,tag,68,89,pair,'=A/P
a.csv,,3,tag,89,68,pair,'=A/P
a.csv,,5,tag,60,9,zero,B/P
a.csv,,6,tag,9,60,zero,B/P
[exit 1]

"#]]);
}

#[test]
fn a_finding_outlasts_a_closed_pipe() {
    let labels = String::from_iter((0..100_000).map(|n| format!("{n:05}\n")));
    Folder::new().with("tags", labels).shows(str![[r#"
$ { halfturn check tags --format json; echo "exit $?" >&2; } | head -c 0
! exit 1

$ { halfturn resolve --readings tags --among 1 --format csv; echo "exit $?" >&2; } | head -c 0
! warning: 99999 of the 100000 readings are not on the list; it may be the wrong list, or too short a one
! exit 1

"#]]);
}

/// The tests of Python and of the page hold these cases too.
#[test]
fn the_verdict_is_that_of_every_front_end() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../fixtures/verdicts.json")).unwrap();
    for case in cases {
        let text = |key: &str| case[key].as_str();
        let job = text("when").map_or("check".to_owned(), |when| format!("suspects --when {when}"));
        let run =
            crate::pipe(text("file").unwrap(), &format!("{job} - -c {}", text("column").unwrap()));
        assert_eq!(
            Some(["clear", "pair", "doubtful"][run.code as usize]),
            text("verdict"),
            "{case}"
        );
    }
}
