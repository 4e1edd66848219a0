//! Classes in brackets: a finite one is accepted, however it is written.

use halfturn::LabelSet;

/// The characters of a class, or the first line of its refusal.
fn glyphs(pattern: &str) -> String {
    match LabelSet::pattern(pattern) {
        Ok(set) => String::from_iter(set.glyphs()),
        Err(error) => error.to_string().lines().next().unwrap().to_owned(),
    }
}

#[test]
fn a_class_narrowed_to_what_it_names_is_accepted() {
    for (pattern, expected) in [
        ("[A-Z&&[^IO]]", "ABCDEFGHJKLMNPQRSTUVWXYZ"),
        ("[[^IO]&&A-Z]", "ABCDEFGHJKLMNPQRSTUVWXYZ"),
        ("[A-Z--[IO]]", "ABCDEFGHJKLMNPQRSTUVWXYZ"),
        ("[[:upper:]&&[^C-Z]]", "AB"),
        (r"[\w&&[A-F]]", "ABCDEF"),
        (r"[\d&&[^25]]", "01346789"),
        (r"[\D&&[8-9A٣]]", "A٣"),
        (r"[A-C.--\W]", "ABC"),
        (r"[\P{L}&&[1A]]", "1"),
        (r"[^\D]", "0123456789"),
        ("[^[^AB]]", "AB"),
        ("[[^A]--[^A-C]]", "BC"),
        ("[[^A]~~[^B]]", "AB"),
        ("[А-Д&&[^В]]", "АБГД"),
        ("(?i)[H-K&&[^I]]", "HJKhjk"),
        (r"(?i)[\w&&[a-b]]", "ABab"),
    ] {
        assert_eq!(glyphs(pattern), expected, "{pattern}");
    }
}

#[test]
fn a_class_that_spans_unicode_is_refused_by_the_part_at_fault() {
    for (pattern, part) in [
        ("[^IO]", "[^IO]"),
        ("[1[^2]]", "[^2]"),
        ("[[^A]&&[^B]]", "[^A]"),
        ("[A~~[^B]]", "[^B]"),
        ("[[:^alpha:]]", "[:^alpha:]"),
        ("(?i)[^a]", "[^a]"),
        (r"[\w--\d]", r"\w"),
        (r"[\w&&[^_]]", r"\w"),
        (r"[^\W]", r"[^\W]"),
        (r"[\s]", r"\s"),
        (r"\D", r"\D"),
        (r"[\P{L}]", r"\P{L}"),
        (r"[[A-Z&&[^IO]]\w]", r"\w"),
        ("[A-Z&&[^IO]].", "."),
    ] {
        let refusal = format!("'{pattern}' holds '{part}', which spans all of Unicode");
        assert_eq!(glyphs(pattern), refusal);
    }
}

#[test]
fn case_is_ignored_in_ascii_only() {
    for pattern in [r"(?i)\xC3\xA9", r"(?i)[\xE9]", r"(?i)[a-\xFF&&[^b]]", r"(?i)[\p{L}&&[^a]]"] {
        let refusal =
            format!("'{pattern}' ignores case beyond ASCII, where the rules hold surprises");
        assert_eq!(glyphs(pattern), refusal);
    }
}
