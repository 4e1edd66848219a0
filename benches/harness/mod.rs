//! Running a command and its peer in turns, in a scratch folder.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const SEQ: &str = "seq 100000000 199999999";
pub const TRUE: &str = "/bin/true";

/// Slow work stops after this time, once it has had so many runs.
const LONG_ENOUGH: Duration = Duration::from_secs(20);
const FEWEST_RUNS: usize = 5;

pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Bench {
        Bench(tempfile::tempdir().unwrap())
    }

    fn shell(&self, line: &str) -> Command {
        let folder = Path::new(env!("CARGO_BIN_EXE_halfturn")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.0.path());
        shell.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
        // Cargo's library path would slow the start of every program.
        shell.env_remove("LD_LIBRARY_PATH");
        shell
    }

    pub fn output(&self, line: &str) -> String {
        String::from_utf8(self.shell(line).output().unwrap().stdout).unwrap().trim().to_owned()
    }

    #[track_caller]
    pub fn expect(&self, line: &str, answer: impl ToString) {
        assert_eq!(self.output(line), answer.to_string(), "{line:.200}");
    }

    fn seconds(&self, line: &str) -> f64 {
        let (mut shell, start) = (self.shell(line), Instant::now());
        let status = shell.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{line:.200}");
        start.elapsed().as_secs_f64()
    }

    /// Prints the median of our time over the peer's, and the most that it should be.
    pub fn compare(&self, name: &str, ours: &str, peer: &str, most: Option<f64>) {
        let runs = match peer {
            TRUE => 301,
            SEQ => 7,
            _ => 31,
        };
        let start = Instant::now();
        let runs =
            (0..runs).take_while(|&done| done < FEWEST_RUNS || start.elapsed() < LONG_ENOUGH);
        let pairs = Vec::from_iter(runs.map(|_| (self.seconds(ours), self.seconds(peer))));
        let median = |of: fn(&(f64, f64)) -> f64| {
            let mut values = Vec::from_iter(pairs.iter().map(of));
            values.sort_by(f64::total_cmp);
            values[pairs.len() / 2]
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

    pub fn memory(&self, name: &str, line: &str) {
        let kilobytes =
            self.output(&format!("env time -q -f %M -o peak {line} >/dev/null; cat peak"));
        println!(
            "{name:48} {:7.1} MB at peak",
            kilobytes.parse::<f64>().expect("GNU time is installed") / 1e3
        );
    }

    pub fn write(&self, name: &str, lines: impl Iterator<Item = String>) {
        std::fs::write(self.0.path().join(name), String::from_iter(lines)).unwrap();
    }
}

/// Numbers below `end`, the same in every run (SplitMix64).
pub fn random(end: u64) -> impl Iterator<Item = u64> {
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
