//! `suspects` on a large study, on one ten times its size, on tags that are used again, and on a label of very many records.

use crate::harness::{Bench, random};

const CAPTURES: u64 = 5;
const CENSUSES: u64 = 400;

struct Capture {
    census: u64,
    tag: String,
    /// The animal's own tag.
    right: String,
    species: u64,
    sex: u64,
}

/// Each animal is caught five times, one to three censuses apart. One value in 50 is a slip, and one record
/// in 1,000 has a wrong digit. `tag_of` gives an animal's number. Tag 0…0168 is once read upside down.
fn study(animals: u64, width: usize, tag_of: impl Fn(u64) -> u64) -> Vec<Capture> {
    let mut numbers = random(u64::MAX);
    let mut below = |end: u64| numbers.next().unwrap() % end;
    let mut captures = Vec::new();
    for animal in 0..animals {
        let mut census = animal * CENSUSES / animals;
        let species = below(6);
        let sex = below(2);
        for capture in 0..CAPTURES {
            let right = format!("{:0width$}", tag_of(animal));
            let mut tag = match (animal, capture) {
                (168, 2) => format!("{:0<width$}", 891),
                _ => right.clone(),
            };
            if below(1000) == 0 {
                let at = below(width as u64) as usize;
                tag.replace_range(at..=at, &below(10).to_string());
            }
            let species = if below(50) == 0 { below(6) } else { species };
            let sex = if below(50) == 0 { below(2) } else { sex };
            captures.push(Capture { census, tag, right, species, sex });
            census += 1 + below(3);
        }
    }
    captures.sort_by_cached_key(|capture| (capture.census, below(u64::MAX)));
    captures
}

/// 98 is seen at every census, but every hundredth time as 86. 97 is seen beside it.
fn long_history(censuses: u64) -> Vec<Capture> {
    let both = |census: u64| {
        let tag = if census % 100 == 50 { "86" } else { "98" };
        [(tag, 0), ("97", 1)].map(|(tag, kind)| Capture {
            census,
            tag: tag.to_owned(),
            right: (98 - kind).to_string(),
            species: kind,
            sex: kind,
        })
    };
    (0..censuses).flat_map(both).collect()
}

/// Writes the table, and gives the command.
fn prepared(bench: &Bench, name: &str, captures: Vec<Capture>) -> String {
    let row = |Capture { census, tag, species, sex, .. }| {
        format!("{census},{tag},species {species},{sex}\n")
    };
    let header = "census,tag,species,sex\n".to_owned();
    bench.write(name, [header].into_iter().chain(captures.into_iter().map(row)));
    format!("halfturn suspects {name} -c tag --match species --match sex --when census")
}

/// The same, and checks that `probably` is named as a turn.
fn checked(bench: &Bench, name: &str, captures: Vec<Capture>, probably: &str) -> String {
    let command = prepared(bench, name, captures);
    bench.expect(&format!("{command} --format csv | grep -c -m1 ,{probably},turned,likely"), 1);
    command
}

/// `right.csv` mends each wrong record, and confirms others to make 1,000 rows.
/// `wrong.csv` spoils 1,000 records, which the search must then weigh too.
fn write_corrections(bench: &Bench, captures: &[Capture]) {
    let header = || ["tag,census,correct\n".to_owned()].into_iter();
    let row = |it: &Capture, correct: &str| format!("{},{},{correct}\n", it.tag, it.census);
    let sample = || captures.iter().step_by(1000);
    let misread = captures.iter().filter(|it| it.tag != it.right);
    let decided = misread.chain(sample().filter(|it| it.tag == it.right)).take(1000);
    bench.write("right.csv", header().chain(decided.map(|it| row(it, &it.right))));
    let spoiled = sample().map(|it| row(it, &format!("9{}", it.tag)));
    bench.write("wrong.csv", header().chain(spoiled));
}

pub fn suspecting(bench: &Bench) {
    let small = checked(bench, "small-study.csv", study(20_000, 5, |animal| animal), "00168");
    let captures = study(200_000, 6, |animal| animal);
    write_corrections(bench, &captures);
    let large = checked(bench, "study.csv", captures, "000168");
    let peer = "cut -d, -f2 study.csv | LC_ALL=C sort -u";
    bench.compare("suspects, 10^6 captures", &large, peer, Some(6.0));
    bench.memory("suspects, 10^6 captures", &large);
    bench.compare("suspects, 10^6 captures against 10^5", &large, &small, Some(12.0));

    for (name, most) in [("right", Some(1.1)), ("wrong", None)] {
        let corrected = format!("{large} --corrections {name}.csv");
        let count = "awk '/^corrections: / { print ($2 + $5 >= 1000) }'";
        bench.expect(&format!("{corrected} | {count}"), 1);
        let work = format!("suspects, 1,000 {name} corrections against none");
        bench.compare(&work, &corrected, &large, most);
    }

    // Every label has all its candidates, and their order says nothing.
    let drawn = Vec::from_iter(random(u64::MAX).take(200_000));
    for width in [4, 5] {
        let tags = 10_u64.pow(width);
        let captures = study(200_000, width as usize, |animal| drawn[animal as usize] % tags);
        let reused = prepared(bench, "reused.csv", captures).replace("--match", "--varies");
        bench.expect(&format!("{reused} | grep -c '^read: 1000000 records'"), 1);
        bench.compare(
            &format!("suspects, 10^{width} tags used again, against in order"),
            &reused,
            &large,
            None,
        );
    }

    let short = checked(bench, "short.csv", long_history(10_000), "98");
    let long = checked(bench, "long.csv", long_history(100_000), "98");
    bench.compare("suspects, 10^5 records a label against 10^4", &long, &short, Some(12.0));
}
