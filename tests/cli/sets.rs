//! `count`, `turn` and `list`.

use std::io::{BufRead, BufReader};

use num_bigint::BigUint;

use crate::{Folder, pipe, run};

#[test]
fn published_values() {
    for (arguments, count) in [
        ("0000..9999 --only cards", "8824"),                // the puzzle
        ("000000..999999 -g print --only cards", "992250"), // OEIS A036258
        ("1..1000000000 -g print --only paired,stray", "1950627"), // LeetCode 1088
        ("100000..12345678900000000 -g print --only same", "718650"), // Codewars, Upside down numbers
    ] {
        run(&format!("count {arguments}")).prints(0, count);
    }
    // Rosetta Code, Upside-down numbers
    run("list 1..9999999999 -g 1=9,2=8,3=7,4=6,5 --only same --skip 4999 --take 1")
        .prints(0, "56546545");
}

#[test]
fn a_thousand_digits_agree_with_the_closed_forms() {
    let power = |base: u8, exponent: u32| BigUint::from(base).pow(exponent);
    let cards = power(10, 1000) - (power(7, 1000) - power(7, 500)) / 2u8;
    run(r"count --pattern \d{1000} --only cards").prints(0, &cards.to_string());

    // Without padding, the first and last digits of a paired label are not 0.
    let mutual = |len: u32| if len == 1 { 6u8.into() } else { 36u8 * power(7, len - 2) };
    let same = |len: u32| {
        if len == 1 {
            4u8.into()
        } else {
            6u8 * power(7, len / 2 - 1) * if len % 2 == 1 { 5u8 } else { 1 }
        }
    };
    let paired: BigUint = (1..=1000).map(|len| mutual(len) - same(len)).sum();
    run(&format!("count 1..{} --only paired", "9".repeat(1000))).prints(0, &paired.to_string());
}

#[test]
fn one_long_repeat_is_within_the_limit() {
    let letters: BigUint =
        run(r"count --pattern \p{L} --only safe,paired").out.trim().parse().unwrap();
    let labels: BigUint = (1..=200).map(|len| letters.pow(len)).sum();
    run(r"count --pattern \p{L}{1,200} --only safe --only paired").prints(0, &labels.to_string());
}

#[test]
fn jumps_and_sparse_classes_need_no_walk() {
    let zeros = "0".repeat(39);
    run("list --pattern [01]{80} --only same --skip 1 --take 1")
        .prints(0, &format!("{zeros}11{zeros}"));
    // Every label that starts with 1 is the later one of its pair.
    let last = (BigUint::from(2u8).pow(80) - 1u8).to_string();
    run(&format!(
        "list --pattern 0[01]{{80}}1|1[01]{{80}}0 7{zeros}{zeros}0000 --only cards --skip {last}"
    ))
    .prints(0, &format!("0{} 7{zeros}{zeros}0000", "1".repeat(81)));
    // A card's place, as `count` gives it for the labels before it, leads back to it.
    let (first, card) = ("0".repeat(1000), "6125".repeat(250));
    let cards = run(&format!("count {first}..{card} -g 0,1,2,5,8,6=9,3=7,4 --only cards")).out;
    let before = cards.trim().parse::<BigUint>().unwrap() - 1u8;
    let found = run(&format!(
        r"list --pattern \d{{1000}} -g 0,1,2,5,8,6=9,3=7,4 --only cards --skip {before} --take 1"
    ))
    .out;
    let back =
        run(&format!("count {first}..{} -g 0,1,2,5,8,6=9,3=7,4 --only cards", found.trim())).out;
    assert!(found.trim() <= card.as_str() && back == cards);
}

#[test]
fn spellings() {
    for (set, labels) in [
        ("8..=10", "8 9 10"),
        ("8-10 9–11", "8 9 10 11"),
        ("8␣-␣10", "8 9 10"),
        ("008..10", "008 009 010"),
        ("9..010", "009 010"),
        ("A09b-A10b", "A09b A10b"),
        ("2024-009-2024-010", "2024-009 2024-010"),
        ("T-7 2024-013 5-5 12-34..12-34", "5-5 T-7 12-34 2024-013"),
        (r"--pattern ^6$|^[\d&&[8-9]]Ж$", "6 8Ж 9Ж"),
        ("--pattern (?i)k", "K k"),
        ("1..5 --except 2..3 --except 5", "1 4"),
    ] {
        run(&format!("list {set}")).prints(0, labels);
    }
}

#[test]
fn a_refusal_shows_each_reading() {
    let refusal = run("count 01..100").prints(2, "");
    assert_eq!(
        refusal.err,
        "\
error: '01..100' can be read two ways
  3 digits throughout:  001..100
  2 digits, then more:  01..99 100
"
    );
}

#[test]
fn refusals_show_a_way_out() {
    for (arguments, way_out) in [
        ("1..10,000", "1..10000"),
        ("1,2,3", "1 2 3"),
        ("A500..A1", "A1..A500"),
        ("01-100", "001..100"),
        ("001..0500", "0001..0500"),
        ("1...5", "1..5"),
        ("1..100..5", "1..100"),
        ("2024-001..500", "2024-001..2024-500"),
        ("1..1,00,000", "1..100000"),
        ("1..9 --except 3,4", "its own --except"),
        ("--pattern [a&&b]?", "empty"),
        ("--pattern (?i)ж", "both cases"),
        ("1..", "1..500"),
        ("␣", "1..500"),
        ("A1..B9", r"--pattern '[A-B]\d'"),
        ("-g print", "0000..9999"),
        ("1 -g prnt", "print"),
        ("1 -g 6=9,6", "two readings"),
        ("1 --only cards,safe", "stands alone"),
        ("1 --only card", "cards"),
        ("1 --skip 1e6", "1000000"),
        (r"--pattern \d+", "{1,6}"),
        (r"--pattern \d?", "empty"),
        (r"--pattern \w", "[A-HJ-NP-Z]"),
        (r"--pattern [1[^2]]", "[A-HJ-NP-Z]"),
        ("--pattern 1.5", r"\."),
        ("--pattern 1^2", "anchor"),
        ("--pattern (1", "unclosed"),
        (r"--pattern (\d{500}){3}", "limit of 1000 "),
        ("--pattern [01]{0,300}1[01]{200}1[01]{0,300}", "limit of 1000000 states"),
        // Each automaton is small here, but their product is not.
        ("--pattern [0-3]{0,40}[01][0-3]{10}[02][0-3]{0,40}", "limit of 1000000 states"),
    ] {
        run(&format!("list {arguments}")).refuses(way_out);
    }
    run(&format!("count 1..{}", "9".repeat(1001))).refuses("limit of 1000 ");
}

#[test]
fn an_exclusion_that_removes_nothing_is_named() {
    run("count 001..009 --except 5 --only cards").prints(0, "9").says("'5' removes nothing");
    run("list 1..9 --except 1..9").prints(0, "");
}

#[test]
fn likely_slips_are_named() {
    run("list 001..002 --from 2").prints(0, "001 002").says("length counts first");
    run(r"list \d{3}").prints(0, r"\d{3}").says("--pattern");
    run("list 1 --width 4").prints(0, "1").says("0001..0500");
}

#[test]
fn a_short_take_lists_what_remains() {
    run("list 1..9 --from 7 --skip 1 --take 3").prints(1, "8 9").says("only 2 labels");
}

#[test]
fn turn_keeps_lines_aligned() {
    let turned = pipe("\u{feff}68\r\n\r\n37\r\n16", "turn").says("'3' has no reading");
    assert_eq!((turned.code, turned.out.as_str()), (1, "89\n\n\n91\n"));
    pipe("6".repeat(9000), "turn").refuses("limit of 1000 ");
}

#[test]
fn text_stays_text() {
    run(r#"list --pattern =1|-6|a,"|@ --format csv"#).prints(
        0,
        r#"label,turned,class '@,,unreadable '-6,9-,stray '=1,,unreadable "a,""",,unreadable"#,
    );
    for arguments in [
        "turn \x1b[2J",
        "count \x1b[2J..1",
        "count 1 --format \x1b[2J",
        "explain \x1b[2J -g \x1b",
        "check \x1b[2J",
    ] {
        let ran = run(arguments);
        assert!(!(ran.out + &ran.err).contains('\x1b'), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "csv", "json"] {
        let folder = Folder::new();
        let mut child = folder
            .command(&format!("list 1..1000000000000000000000000 --format {format}"))
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
