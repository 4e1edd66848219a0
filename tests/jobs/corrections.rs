//! The round trip of corrections, on studies with wrong tags: export, decide in a spreadsheet, and apply.

use std::collections::BTreeMap;

use halfturn::job::{self, Findings, Input, Source, Suspects};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEADER: [&str; 6] = ["date", "tag", "plot", "grams", "why", "trap"];

/// Forty animals at six visits. Each slip gives one record another animal's tag, or nobody's.
fn study(slips: &[(usize, usize)], width: usize) -> Vec<[String; 6]> {
    let record = |number: usize| {
        let (visit, animal) = (number / 40, number % 40);
        let slip = slips.iter().find(|slip| slip.0 == number);
        let tag = 80 + slip.map_or(animal, |slip| slip.1);
        let note = if number.is_multiple_of(3) { "torn ear, left" } else { "" };
        [
            format!("2024-{:02}-{}", 4 + visit, 13 + visit),
            format!("{tag:0width$}"),
            format!("{:02}", animal % 9),
            format!("{}.50", 15 + animal % 11),
            note.to_owned(),
            format!("T{number}"),
        ]
    };
    (0..240).map(record).collect()
}

fn search(rows: &[[String; 6]], corrections: Option<Input>) -> Findings {
    let source = Source::new([Input::table("study", HEADER, rows)]).column(["tag"]);
    let request = Suspects::new(source).r#match(["plot", "grams"]).when(["date"]);
    job::suspects(request.corrections(corrections), &mut Vec::new()).unwrap()
}

fn cells(csv: &[u8]) -> Vec<Vec<String>> {
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
    records.map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// A cell as an American spreadsheet saves it again.
fn saved(cell: &str) -> String {
    match Result::<Vec<u32>, _>::from_iter(cell.split('-').map(str::parse)).as_deref() {
        Ok([year, month, day]) => format!("{month}/{day}/{year}"),
        _ => cell.parse::<f64>().map_or(cell.to_owned(), |number| number.to_string()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn just_the_suspects_are_corrected(
        slips in prop::collection::vec((0..240usize, 0..60usize), 4..10),
        width in prop_oneof![Just(0), Just(4)],
    ) {
        let mut rows = study(&slips, width);
        let findings = search(&rows, None);
        prop_assume!(findings.suspects().len() > 0);
        let mut file = cells(findings.corrections_csv().unwrap().as_bytes());
        let [correct, probably] = ["correct", "probably"].map(|name| file[0].iter().position(|it| it == name).unwrap());
        for row in &mut file[1..] {
            row[correct] = row[if row[probably].is_empty() { 0 } else { probably }].clone();
            row.iter_mut().for_each(|cell| *cell = saved(cell));
        }
        let right = BTreeMap::from_iter(findings.suspects().flat_map(|suspect| {
            let label = suspect.probably().unwrap_or(suspect.label());
            suspect.at().map(move |at| (format!("T{}", at.row().unwrap()), label))
        }));

        // Next season the rows are sorted otherwise, and each wrong tag has a later record.
        rows.reverse();
        let later = findings.suspects().map(|it| ["2025-04-20", it.label(), "1", "20", "", "new"].map(str::to_owned));
        rows.extend(later);
        let corrected = search(&rows, Some(Input::table("decided", &file[0], &file[1..])));
        prop_assert_eq!(corrected.corrected() + corrected.confirmed(), right.len());
        let copy = cells(&corrected.flagged_csv(&mut Vec::new()).unwrap());
        prop_assert_eq!(&copy[0][6..8], ["was", "why_2"]);
        for (row, copied) in rows.iter().zip(&copy[1..]) {
            let mut expected = row.to_vec();
            let label = right.get(&row[5]).filter(|label| **label != row[1]);
            expected.push(label.map_or(String::new(), |_| row[1].clone()));
            expected[1] = label.map_or(row[1].clone(), |label| (*label).to_owned());
            prop_assert_eq!(&copied[..7], &expected[..]);
            prop_assert!(!right.contains_key(&row[5]) || copied[9].is_empty(), "doubted again: {:?}", copied);
        }
    }
}

#[test]
fn a_clash_takes_a_further_column_to_tell_its_records_apart() {
    let findings = search(&study(&[(83, 13)], 0), None);
    let file = cells(findings.corrections_csv().unwrap().as_bytes());
    assert_eq!(file[0][..4], ["tag", "date", "plot", "correct"]);
    assert_eq!(file[1][..3], ["93", "2024-06-15", "03"]);
}

/// A cell as a spreadsheet saves it that also makes dates of `5/13`, and rounds long numbers.
fn retyped(cell: &str) -> String {
    match cell.split_once('/').map(|(month, day)| (month.parse::<u8>(), day.parse::<u8>())) {
        Some((Ok(1..=12), Ok(day))) => format!("{day}-May"),
        _ => saved(cell),
    }
}

/// Ways in which people number their tags.
const NUMBERINGS: [fn(usize) -> String; 6] = [
    |n| n.to_string(),
    |n| format!("{n:04}"),
    |n| format!("13{n}E2"),
    |n| format!("5/{}", n - 79),
    |n| format!("1.{n}"),
    |n| format!("9820001234567890{n}"),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..ProptestConfig::default() })]

    /// A record may get another animal's tag, and nothing else tells the rows apart, so some are equal.
    #[test]
    fn just_the_accepted_records_change(
        slips in prop::collection::vec((0..100usize, 0..20usize), 3..12),
        numbering in 0..NUMBERINGS.len(),
        is_accepted in prop::collection::vec(any::<bool>(), 100),
    ) {
        let tag = |animal: usize| NUMBERINGS[numbering](80 + animal);
        let record = |number: usize| {
            let (visit, animal) = (number / 20, number % 20);
            let written = slips.iter().find(|slip| slip.0 == number).map_or(animal, |slip| slip.1);
            vec![format!("2024-06-{}", 13 + visit), tag(written), ["F", "M"][animal % 2].to_owned()]
        };
        let mut rows = Vec::from_iter((0..100).map(record));
        let search = |rows: &[Vec<String>], corrections: Option<Input>| {
            let source = Source::new([Input::table("study", ["date", "tag", "sex"], rows)]).column(["tag"]);
            let request = Suspects::new(source).r#match(["sex"]).when(["date"]).corrections(corrections);
            job::suspects(request, &mut Vec::new()).unwrap()
        };
        let findings = search(&rows, None);
        let mut file = cells(findings.corrections_csv().unwrap().as_bytes());
        let column = |name| file[0].iter().position(|it| it == name).unwrap();
        let [correct, probably, records] = ["correct", "probably", "records"].map(column);

        // The rows of the file follow the suspects, and together they count each one's records.
        let mut undecided = file[1..].iter_mut();
        let mut expected = rows.clone();
        for (suspect, &is_accepted) in findings.suspects().zip(&is_accepted) {
            let mut left = suspect.at().len();
            while left > 0 {
                let row = undecided.next().unwrap();
                left -= row[records].parse::<usize>().unwrap();
                if is_accepted {
                    row[correct] = if row[probably].is_empty() { "(blank)".to_owned() } else { row[probably].clone() };
                }
                row.iter_mut().for_each(|cell| *cell = retyped(cell));
            }
            for at in suspect.at().filter(|_| is_accepted) {
                expected[at.row().unwrap() as usize][1] = suspect.probably().unwrap_or_default().to_owned();
            }
        }
        rows.reverse();
        let corrected = search(&rows, Some(Input::table("decided", &file[0], &file[1..])));
        let copy = cells(&corrected.flagged_csv(&mut Vec::new()).unwrap());
        let mut copied = Vec::from_iter(copy[1..].iter().map(|row| row[..3].to_vec()));
        copied.sort();
        expected.sort();
        prop_assert_eq!(copied, expected);
    }
}
