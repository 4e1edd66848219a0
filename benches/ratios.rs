//! Speed as ratios to peers, in paired runs: `cargo bench`, or one part, as in
//! `cargo bench -- listing`.
//!
//! It needs `sh`, GNU coreutils and GNU `time`. Each answer is checked first.

mod harness;
mod joining;
mod suspects;

use std::collections::HashSet;

use halfturn::Turn;
use num_bigint::BigUint;

use harness::{Bench, SEQ, TRUE, random};

fn counting(bench: &Bench) {
    bench.expect("halfturn count 0000..9999 --only cards", 8824);
    bench.compare("count 0000..9999", "halfturn count 0000..9999", TRUE, Some(2.0));

    let digits = String::from_iter(random(10).take(1998).map(|digit| digit.to_string()));
    let (low, high) = (format!("1{}", &digits[..999]), format!("8{}", &digits[999..]));
    let labels = high.parse::<BigUint>().unwrap() - low.parse::<BigUint>().unwrap() + 1u8;
    bench.expect(&format!("halfturn count {low}..{high} --only safe,paired"), labels);
    bench.compare(
        "count, ends of 1,000 digits",
        &format!("halfturn count {low}..{high}"),
        TRUE,
        Some(10.0),
    );

    let all = format!("halfturn count 1..{}", "9".repeat(1000));
    // Seven digits have a reading, and six of them may stand first.
    bench.expect(&format!("{all} --only same,paired,stray"), BigUint::from(7u8).pow(1000) - 1u8);
    bench.compare("count 1 to 1,000 nines", &all, SEQ, Some(1.0 / 4.0));
}

/// Ranges that do not overlap are the hardest, since none hides another's ends.
fn many_ranges(bench: &Bench) {
    let command = |ranges: usize, excepted: bool| {
        let mut ends = Vec::from_iter(random(90_000_000).take(2 * ranges).map(|n| n + 10_000_000));
        ends.sort_unstable();
        ends.dedup();
        let mut ranges = Vec::from_iter(ends.as_chunks().0.iter().map(|&[low, high]| low..=high));
        let inside: u64 = ranges.iter().map(|range| range.end() - range.start() + 1).sum();
        let labels = if excepted { 90_000_000 - inside } else { inside };
        let holds = |number: u64| {
            let range = ranges.get(ranges.partition_point(|range| *range.end() < number));
            range.is_some_and(|range| range.contains(&number)) != excepted
        };
        let cards = labels - pairs_by_walking(holds);

        // By their last digits, which is no order at all.
        ranges.sort_by_key(|range| range.start() % 1000);
        let (whole, flag) = if excepted { ("10000000..99999999", "--except=") } else { ("", "") };
        let name = format!("ranges{flag}{}", ranges.len());
        let spelled =
            ranges.iter().map(|range| format!("{flag}{}..{}\n", range.start(), range.end()));
        bench.write(&name, spelled);
        let count = format!("halfturn count --only cards {whole} $(cat {name})");
        bench.expect(&count, cards);
        count
    };
    let ranges = command(4_000, false);
    bench.compare("count, 4,000 ranges", &ranges, SEQ, Some(1.0 / 2.0));
    bench.compare("count, 4,000 ranges excepted", &command(4_000, true), SEQ, Some(1.0 / 2.0));
    bench.compare("count, 4,000 ranges against 400", &ranges, &command(400, false), Some(12.0));
}

/// The pairs in a set of eight-digit numbers, by trying each number that can be turned.
fn pairs_by_walking(holds: impl Fn(u64) -> bool) -> u64 {
    const DIGITS: [u64; 7] = [0, 1, 2, 5, 6, 8, 9];
    const TURNED: [u64; 7] = [0, 1, 2, 5, 9, 8, 6];
    let is_later = |&choice: &usize| {
        let picks = (0..8).map(|position| choice / 7usize.pow(position) % 7);
        let number = picks.clone().fold(0, |number, pick| 10 * number + DIGITS[pick]);
        let turned = picks.rev().fold(0, |number, pick| 10 * number + TURNED[pick]);
        (10_000_000..number).contains(&turned) && holds(number) && holds(turned)
    };
    (0..7usize.pow(8)).filter(is_later).count() as u64
}

fn listing(bench: &Bench) {
    // A label that starts with 1 is paired only if it ends so too.
    let paired = |glyphs: u64, middles: u64| glyphs.pow(7) - glyphs.pow(3) * middles;
    let (cards, safe) = (100_000_000 - paired(7, 5) / 2, 100_000_000 - paired(5, 3));
    for (arguments, lines, most) in [
        ("100000000..199999999 --only cards", cards, Some(1.0 / 8.0)),
        ("100000000..199999999 -g print --only safe", safe, Some(1.0 / 8.0)),
        ("--pattern '1[0-9]{8}' --only cards", cards, Some(1.0 / 8.0)),
        ("--pattern '[0125689]{10}' --only cards --take 100000000", 100_000_000, None),
        ("--pattern '\\d{20}' -g print --only same", 5u64.pow(10), None),
    ] {
        bench.expect(&format!("halfturn list {arguments} | wc -l"), lines);
        bench.compare(
            &format!("list {arguments:.43}"),
            &format!("halfturn list {arguments}"),
            SEQ,
            most,
        );
    }
    let checked = "halfturn list 1000000000..1999999999 --check-digit";
    bench.expect(&format!("{checked} | wc -l"), 100_000_000);
    bench.compare("list, 10^8 labels with a check digit", checked, SEQ, Some(1.0));
    bench.memory("list, 10^8 labels", "halfturn list 100000000..199999999 --only cards");
    bench.memory("list, 10^9 labels", "halfturn list 1000000000..1999999999 --only cards");
}

fn rows(bench: &Bench) {
    let numbers = bench.output("seq 10000000 19999999 | cksum");
    for labels in ["csv | tail -n +2 | cut -d, -f1", "json | cut -d'\"' -f4"] {
        bench.expect(
            &format!("halfturn list 10000000..19999999 --format {labels} | cksum"),
            &numbers,
        );
    }
    // Of `10000000..19999999`, a label is in the set when turned only if it ends in 1.
    let range = ("10000000..19999999", 7u64.pow(6) - 7u64.pow(3), Some(1.0 / 2.0));
    let all_turn = ("--pattern '[0125689]{8}'", 7u64.pow(8) - 7u64.pow(4), None);
    for (set, paired, most) in [range, all_turn] {
        for format in ["csv", "json"] {
            let list = format!("halfturn list {set} --format {format}");
            bench.expect(&format!("{list} | grep -c paired"), paired);
            bench.compare(&format!("list {set} as {format}"), &list, SEQ, most);
        }
    }
}

fn auditing(bench: &Bench) {
    let table = |name: &str, tags: Vec<String>| {
        let rows = tags.iter().enumerate().map(|(i, tag)| format!("{},{tag},north\n", i % 97));
        bench.write(name, ["plot,tag,site\n".to_owned()].into_iter().chain(rows));
        let (tags, turn) = (HashSet::<&String>::from_iter(&tags), Turn::default());
        let pairs = tags.iter().filter(|&&tag| {
            turn.label(tag).is_some_and(|turned| turned > *tag && tags.contains(&turned))
        });
        let check = format!("halfturn check {name} -c tag");
        bench.expect(&format!("{check} | head -1 | cut -d' ' -f1"), pairs.count());
        (check, format!("cut -d, -f2 {name} | LC_ALL=C sort -u"))
    };
    let drawn = |rows: usize, end: u64| random(end).take(rows).map(|tag| tag.to_string()).collect();
    let (check, peer) = table("random.csv", drawn(1_000_000, 100_000_000));
    bench.compare("check, 10^6 random tags", &check, &peer, Some(1.0));
    bench.memory("check, 10^6 random tags", &check);
    bench.compare(
        "check, 10^7 rows against 10^6",
        &table("large.csv", drawn(10_000_000, 100_000_000)).0,
        &check,
        Some(12.0),
    );
    let (check, peer) = table("repeats.csv", drawn(1_000_000, 10_000));
    bench.compare("check, 10^6 rows of 10^4 tags", &check, &peer, Some(1.0));
    let (check, peer) =
        table("sorted.csv", (0..1_000_000).map(|tag| format!("{tag:06}")).collect());
    bench.compare("check, 10^6 tags in order", &check, &peer, None);

    bench.write("issued.txt", random(100_000_000).take(100_000).map(|tag| format!("{tag:08}\n")));
    let list = "halfturn list 00000000..99999999 --issued issued.txt --only safe";
    bench.expect(&format!("{list} --take 1000000 | grep -cxFf issued.txt"), 0);
    bench.compare(
        "list --issued, 10^5 in use, first label",
        &format!("{list} --take 1"),
        SEQ,
        None,
    );
}

fn printing(bench: &Bench) {
    let sheet = "halfturn sheet 0000..9999 -g print --stock avery-l7651 -o a.pdf";
    bench.expect(&format!("{sheet} && grep -ac '/Type /Page$' a.pdf"), 10_000u32.div_ceil(65));
    bench.compare("sheet, 10,000 labels", sheet, SEQ, Some(1.0 / 4.0));
    println!("{:48} {:>7} bytes", "sheet, 10,000 labels", bench.output("wc -c < a.pdf"));

    // Captions of up to 26 characters, so that about half of them have to shrink.
    let row = |(i, tag): (usize, u64)| format!("{tag:06},Sample {}\n", "x".repeat(i % 20));
    let rows = random(1_000_000).take(10_000).enumerate().map(row);
    bench.write("tubes.csv", ["tube,note\n".to_owned()].into_iter().chain(rows));
    let tubes = "halfturn sheet --labels tubes.csv -c tube --caption note --stock lcry-1700 -o";
    bench.expect(
        &format!(
            "{tubes} a.pdf && {tubes} b.pdf && cmp a.pdf b.pdf && grep -ac '/Type /Page$' a.pdf"
        ),
        10_000u32.div_ceil(85),
    );
    bench.compare(
        "sheet, 10,000 captioned labels",
        &format!("{tubes} a.pdf"),
        SEQ,
        Some(1.0 / 4.0),
    );
    bench.memory(
        "sheet, 10,000 pages of cards",
        "halfturn sheet 000000..999999 --only cards --take 800000 --stock avery-5167 -o a.pdf",
    );
}

type Part = fn(&Bench);

fn main() {
    let bench = Bench::new();
    let parts: [(&str, Part); 8] = [
        ("counting", counting),
        ("counting-ranges", many_ranges),
        ("listing", listing),
        ("listing-rows", rows),
        ("auditing", auditing),
        ("suspects", suspects::suspecting),
        ("joining", joining::joining),
        ("printing", printing),
    ];
    // Cargo adds a flag of its own, `--bench`.
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let chosen = Vec::from_iter(parts.iter().filter(|(name, _)| name.contains(&filter)));
    assert!(
        !chosen.is_empty(),
        "no part is named '{filter}': try {:?}",
        parts.map(|(name, _)| name)
    );
    for (_, part) in chosen {
        part(&bench);
    }
}
