//! Speed as ratios to peers, in paired runs: `cargo bench`.
//!
//! It needs `sh`, GNU coreutils and GNU `time`. Each answer is checked first.

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use halfturn::Turn;
use num_bigint::BigUint;

const SEQ: &str = "seq 100000000 199999999";
const TRUE: &str = "/bin/true";

struct Bench(tempfile::TempDir);

impl Bench {
    fn shell(&self, line: &str) -> Command {
        let folder = Path::new(env!("CARGO_BIN_EXE_halfturn")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.0.path());
        shell.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
        // Cargo's library path would slow the start of every program.
        shell.env_remove("LD_LIBRARY_PATH");
        shell
    }

    fn output(&self, line: &str) -> String {
        String::from_utf8(self.shell(line).output().unwrap().stdout).unwrap().trim().to_owned()
    }

    #[track_caller]
    fn expect(&self, line: &str, answer: impl ToString) {
        assert_eq!(self.output(line), answer.to_string(), "{line:.200}");
    }

    fn seconds(&self, line: &str) -> f64 {
        let (mut shell, start) = (self.shell(line), Instant::now());
        let status = shell.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{line:.200}");
        start.elapsed().as_secs_f64()
    }

    /// Prints the median of our time over the peer's, and the most that it should be.
    fn compare(&self, name: &str, ours: &str, peer: &str, most: Option<f64>) {
        let runs = match peer {
            TRUE => 301,
            SEQ => 7,
            _ => 31,
        };
        let pairs = Vec::from_iter((0..runs).map(|_| (self.seconds(ours), self.seconds(peer))));
        let median = |of: fn(&(f64, f64)) -> f64| {
            let mut values = Vec::from_iter(pairs.iter().map(of));
            values.sort_by(f64::total_cmp);
            values[runs / 2]
        };
        let ratio = median(|pair| pair.0 / pair.1);
        let words = |ratio: f64| {
            if ratio <= 1.0 {
                format!("{:.1}× as fast", 1.0 / ratio)
            } else {
                format!("{ratio:.1}× as long")
            }
        };
        let goal = most.map(|most| {
            format!("goal {}{}", words(most), if ratio > most { ": MISSED" } else { "" })
        });
        let (ours, peer) = (1e3 * median(|pair| pair.0), 1e3 * median(|pair| pair.1));
        println!(
            "{name:48} {ours:7.1} ms, peer {peer:7.1} ms  {:>15}  {}",
            words(ratio),
            goal.unwrap_or_default()
        );
    }

    fn memory(&self, name: &str, line: &str) {
        let kilobytes =
            self.output(&format!("env time -q -f %M -o peak {line} >/dev/null; cat peak"));
        println!(
            "{name:48} {:7.1} MB at peak",
            kilobytes.parse::<f64>().expect("GNU time is installed") / 1e3
        );
    }

    fn write(&self, name: &str, lines: impl Iterator<Item = String>) {
        std::fs::write(self.0.path().join(name), String::from_iter(lines)).unwrap();
    }
}

/// Numbers below `end`, the same in every run (SplitMix64).
fn random(end: u64) -> impl Iterator<Item = u64> {
    (1..).map(move |i: u64| {
        let mix = |z: u64, shift: u32, factor: u64| (z ^ z >> shift).wrapping_mul(factor);
        mix(
            mix(
                mix(i.wrapping_mul(0x9E37_79B9_7F4A_7C15), 30, 0xBF58_476D_1CE4_E5B9),
                27,
                0x94D0_49BB_1331_11EB,
            ),
            31,
            1,
        ) % end
    })
}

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
        ("100000000..109999999 --format csv", 10_000_001, None),
    ] {
        bench.expect(&format!("halfturn list {arguments} | wc -l"), lines);
        bench.compare(
            &format!("list {arguments:.43}"),
            &format!("halfturn list {arguments}"),
            SEQ,
            most,
        );
    }
    bench.memory("list, 10^8 labels", "halfturn list 100000000..199999999 --only cards");
    bench.memory("list, 10^9 labels", "halfturn list 1000000000..1999999999 --only cards");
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
    bench.compare("check, 10^6 tags in order", &check, &peer, Some(1.0));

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
    bench.memory(
        "sheet, 10,000 pages of cards",
        "halfturn sheet 000000..999999 --only cards --take 800000 --stock avery-5167 -o a.pdf",
    );
}

fn main() {
    let bench = Bench(tempfile::tempdir().unwrap());
    for part in [counting, listing, auditing, printing] {
        part(&bench);
    }
}
