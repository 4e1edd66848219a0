//! `resolve`: a table of readings joined to its list.

use crate::harness::{Bench, random};

/// Writes a list of `rows` tags, and the same as readings in another order. One in a hundred
/// has a wrong digit. Returns the command that joins them.
fn prepared(bench: &Bench, rows: usize) -> String {
    let mut tags = Vec::from_iter(random(1_000_000_000).take(rows));
    tags.sort_unstable();
    tags.dedup();
    let [list, sheet] = ["list", "sheet"].map(|name| format!("{name}-{rows}.csv"));
    tags.sort_by_key(|tag| tag % 99_991);
    let listed = tags.iter().map(|tag| format!("{tag:09},k{},s{}\n", tag % 97, tag % 100));
    bench.write(&list, ["tag,kind,site\n".to_owned()].into_iter().chain(listed));
    tags.sort_by_key(|tag| tag % 99_989);
    let read = tags.iter().enumerate().map(|(row, tag)| {
        let written = if row % 100 == 0 { tag / 10 * 10 + (tag + 1) % 10 } else { *tag };
        format!("{written:09},k{},{}.5\n", tag % 97, tag % 89)
    });
    bench.write(&sheet, ["tag,kind,mass\n".to_owned()].into_iter().chain(read));

    let command = format!(
        "halfturn resolve --readings {sheet} -c tag --issued {list} --issued-column tag --match kind -o joined.csv"
    );
    bench.expect(&format!("{command} >/dev/null; wc -l <joined.csv"), tags.len() + 1);
    command
}

pub fn joining(bench: &Bench) {
    let [small, large] = [100_000, 1_000_000].map(|rows| prepared(bench, rows));
    let peer = "export LC_ALL=C; sort sheet-1000000.csv >a; sort list-1000000.csv >b; join -t, -a1 a b >joined.csv";
    bench.compare("resolve -o, 10^6 rows", &large, peer, Some(3.0));
    bench.memory("resolve -o, 10^6 rows", &large);
    bench.compare("resolve -o, 10^6 rows against 10^5", &large, &small, Some(12.0));
}
