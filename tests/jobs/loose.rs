//! Labels that stand out of their place, and what each job makes of them.

use halfturn::job::{self, Check, Input, List, Resolve, Set, Source, Status, Suspects};
use halfturn::{ErrorKind, Turn};
use snapbox::{IntoData, assert_data_eq, str};

use crate::books::{Sheet, in_every_format};
use crate::{each, pairs, said, tags};

#[track_caller]
fn is_doubtful(request: Check) -> bool {
    match job::check(request, &mut Vec::new()) {
        Ok(audit) => {
            assert_eq!(pairs(&audit), [""; 0]);
            false
        }
        Err(error) => error.kind() == ErrorKind::Doubtful,
    }
}

/// In each file, `@` is 988 beside an 886, and then a label that makes no pair.
#[test]
fn a_loose_label_is_doubtful_only_if_it_would_pair() {
    for file in [
        // In a label's cell.
        "tag\n886\n@/101\n",
        "tag\n886\n101 or @?\n",
        "tag\n886?\n#@\n",
        "tag\n886\n@丢失\n",
        "tag,site\n\"101\n@\",a\n886,b\n",
        "tag\n886\n@tag\n101\n",
        // From the heading upward.
        "@,a\ntag,site\n886,a\n",
        "@\nsite,tag\nwood,886\n",
        "id,site,grams\n@,wood,20\nsite,grams,tag,note\nwood,21,886,\n",
        // In a row of another width.
        "plot,tag,grams\n12,886,20\n14,301,21\n@,21\n",
        "grams,tag,note\n20,886,\n21,5,@,lost\n",
        "grams,tag,sex\n640,886,F\n710,301,M\n@,F\n",
        "site,tag,grams\nwood,886,640\nfen,301,710\nwood, north,@,700\n",
        "site,tag,grams\nwood,886,20\nwood,301,20,@\nfen,302,19\n",
        "site,day,tag\na,1,886\nb;1;@\nb;2;301\n",
        // Beside the label.
        "site,tag,note\nwood,886,\nwood,301,was @\n",
        "site,tag,\n,left,right\nwood,886,@\nwood,301,302\n",
        // In a row with no label.
        "tag,sex,grams\n886,F,20\n,,@\n",
        "site,tag,grams\nwood,886,20\nfen,301,22\nwood,,@\n",
        "id,tag,day\n1,886,1\n2,301,1\n3,302,2\n4,303,2\n5,304,2\n@,,3\n",
        "year,tag,sex\n2024,886,F\n2025,301,M\n@,F,\n",
        "site,grams,tag\nwood,20,886\n@,21,wood\n301,22,wood\n",
        // Under a header that can't be followed.
        "plot,tag,grams\n1,886,20\nid,cage,grams\n@,1,21\n701,2,22\n702,2,22\n",
        "tag,site,sex\n886,wood,F\n301,wood,M\n,site,ID\n0,fen,@\n1,fen,302\n",
        "tag,name,age\n886,Al,30\nPlace,Runner,Race No,5k split\n1,Cy,@,20:01\n",
        // Where the rows of another width are the most.
        "site,tag,sex\nwood,886,F\n@,20\n303,21\n305,22\n307,22\n",
        "tag,sex\n886,F\n0,@,F\n1,303,F\n2,305,F\n",
        // A record that holds the column's name.
        "site,tag,sex\nwood,886,F\n@,tag,F\n",
    ] {
        assert!(is_doubtful(Check::new(tags(file.replace('@', "988")))), "{file}");
        assert!(!is_doubtful(Check::new(tags(file.replace('@', "737")))), "{file}");
    }
}

#[test]
fn so_is_a_label_that_would_pair_but_for_its_spelling() {
    for labels in [
        &["H86", "98h"][..],
        &["h86", "98h"],
        &["b86", "98Q"],
        &["886", "９８８"],
        &["H-86", "98–H"],
        &["H86", "98\u{41d}"],
        &["1,098", "8601"],
        &["66", "37", "099"],
        &["886 988 12"],
    ] {
        assert!(is_doubtful(Check::new(Source::labels(labels))), "{labels:?}");
    }
    for labels in
        [&["B86", "98Q"][..], &["066", "037", "099", "12"], &["88", "88?"], &["h86", "H86"]]
    {
        assert!(!is_doubtful(Check::new(Source::labels(labels))), "{labels:?}");
    }
}

#[test]
fn what_has_its_own_place_in_the_table_is_no_label() {
    let series = String::from_iter((980..990).map(|number| format!("B-{number}\n")));
    for file in [
        "tag,grams\n16,91\n17,88.5\n,19\n61,34\n",
        "Plot 91 survey\nTrap,91\ntag,site,sex\n16,wood,F\n",
        "tag,note\n10,\n66,\n90,6.5\n-1,\n-99,\n7.1E+06,\n",
        "site,tag,trap,grams\nwood,86,4,20\nwood,escaped,none,none\nwood,61,5,19\n",
        "site,tag,grams\nwood,61,20\nwood,31,21\nfen,32,19,\n",
        ",tag\n90,16\n91,17\n",
        "tag,day,note\n90,,\n31,2024-06-09\n32,6/9/24,\n",
        "tag,grams,note\n16,91,\n17,88,\n30,35\n31,36,\n,,trap 91 was sprung\n",
        &format!("tag\n886\n{series}"),
        // A column of numbers, however few, and with whatever else among them.
        "tag,grams\n16,91\n",
        "tag,grams\n16,91\n17,n.d.\n30,88\n31,-\n32,-\n",
        "tag,grams\n16,88\n17,90/91\n30,85\n",
        "tag,grams\n16,88\nescaped,91\n30,85\n",
        "grams,tag,note\n88,16\n91,escaped\n85,30\n86,31,torn\n",
        "left,tag\n,886\n988,\n701,\n",
        // Sentences and totals.
        "tag,note\n886,seen again with 988\n301,\n",
        "site,tag,grams\nwood,886,300\nfen,301,288\nfen,302,400\nTotal,,988\n",
    ] {
        assert!(!is_doubtful(Check::new(tags(file))), "{file}");
    }
}

/// The labels of 1..999 that a table keeps from being offered, where none turns.
fn in_use(file: impl Into<Vec<u8>>) -> Vec<u32> {
    let set = Set::new(["1..999"]).glyphs("-".parse::<Turn>().unwrap()).issued(tags(file));
    let free = Vec::from_iter(job::list(List::new(set), &mut Vec::new()).unwrap().labels());
    (1..1000).filter(|number| !free.contains(&number.to_string())).collect()
}

#[test]
fn a_label_that_slips_among_row_numbers_breaks_their_count() {
    let row = |n: usize| if n == 30 { "101,F".to_owned() } else { format!("{n},500,M") };
    let rows = Vec::from_iter((1..=120).map(row)).join("\n");
    assert_eq!(in_use(format!("id,tag,sex\n{rows}\n")), [101, 500]);
}

#[test]
fn row_numbers_are_never_labels() {
    // Each `#` is the row's number. The odd row stands at each place in turn.
    for (header, usual, odd) in [
        ("id,site,species,tag", "#,wood,vole,500", "#,wood,shrew,"),
        ("id,tag,note", "#,500,", "#,,no tag"),
        ("id,tag,note", "#,500,", "#,escaped,"),
        ("id,tag,note", "#,500,", "#,escaped"),
        ("id,tag,note", "#,500,", "#,500"),
        ("id,tag,note", "#,500", "#,500,torn"),
        ("id,tag,note", "#,500,", "#"),
        ("tag,id,note", "500,#,", "500,#,torn, left"),
        ("tag,,note", "500,#,", ",#,"),
        ("id,site,tag", "#,wood,500", "second,day,rain"),
    ] {
        for odd_row in [1, 2, 10, 99, 100, 120] {
            let row =
                |n: usize| if n == odd_row { odd } else { usual }.replace('#', &n.to_string());
            let file = format!("{header}\n{}\n", Vec::from_iter((1..=120).map(row)).join("\n"));
            assert_eq!(in_use(file), [500], "{odd} in row {odd_row} under {header}");
        }
    }
}

#[test]
fn nor_are_those_of_another_table() {
    let rows = |cell: &str| String::from_iter((1..=300).map(|n| format!("{n},{cell}\n")));
    assert_eq!(in_use(format!("site,tag\nwood,500\n,site\n{}", rows("fen"))), [500]);
    let later = String::from_iter((4..300).map(|n| format!("{n},fen\n")));
    assert_eq!(in_use(format!("id,tag\n1,500\n2,500\n3,500\nid,site\n{later}")), [500]);
    let numbers = Vec::from_iter((1..=300).map(|n| n.to_string()));
    let sheets = [
        Sheet::new("tags", [["site", "tag"], ["wood", "500"]]),
        Sheet::new("weather", numbers.iter().map(|number| [number.as_str(), "rain"])),
    ];
    for file in in_every_format(&sheets) {
        assert_eq!(in_use(file), [500]);
    }
}

#[test]
fn a_column_is_judged_by_all_of_its_cells() {
    // The weights pass 100 only after the first thousand rows, and the header is repeated.
    let light = "500,40\n".repeat(1200);
    let file = format!("tag,grams\n{light},110\n,120\ntag,grams\n,130\n");
    assert_eq!(in_use(file), [500]);
    assert_eq!(in_use(format!("tag,grams\n{light},301\n{light}")), [301, 500]);
    assert_eq!(in_use(format!("tag,sex\n,301\n{}", "500,F\n".repeat(1200))), [301, 500]);
}

#[test]
fn a_series_of_labels_with_hyphens_is_not_split() {
    let rows = |row: fn(u32) -> String| format!("tag\n{}", String::from_iter((1..=12).map(row)));
    assert_eq!(in_use(rows(|n| format!("794-{n}\n"))), [0; 0]);
    assert_eq!(in_use(rows(|n| format!("{}/{n}\n", 700 + n))).len(), 24);
}

#[test]
fn a_loose_label_keeps_its_group_if_that_can_be_trusted() {
    let by_site = |file: &str| is_doubtful(Check::new(tags(file)).group_by(["site"]));
    assert!(by_site("site,tag\nwood,886\nwood,988?\n"));
    assert!(by_site("site,tag\nwood,886\n,988\n"));
    assert!(by_site("tag,note,site\n886,,wood\n988,torn, left,wood\n"));
    assert!(!by_site("site,tag\nwood,886\nfen,988?\n"));
    assert!(!by_site("site,tag,note\nwood,886,\nfen,301,was 988\n"));
    assert!(!by_site("site,tag,note\nwood,886,\nfen,988\nfen,301,\n"));
}

#[test]
fn the_message_names_the_few_rows_that_matter() {
    let others = String::from_iter((3000..3300).map(|number| format!("{number}?\n")));
    assert_data_eq!(
        said(Check::new(tags(format!("tag\n68\n89\n886\n{others}988?\n89?\n")))),
        str![[r#"
a label may have gone unread in 1 row
  a.csv, line 305:  '988' would pair with '886'; write it as the labels are, in their column, or else take it out
["68/89"], 305 read, 0 missing
"#]].raw()
    );
}

#[test]
fn a_second_header_is_followed() {
    let files = [
        "site,tag,grams\nwood,886,20site,tag,grams\nwood,988,21\n",
        "site,tag,note\nwood,886,site,tag,note\nwood,988,\n",
        "site,tag\nwood,886\ntag\n988\n",
        "site,tag\nwood,886\nyear,site,tag\n2025,wood,988\n",
        "site,tag,grams\nwood,886,20\nsite,sex,tag,grams\nwood,F,988,21\n",
    ];
    assert_data_eq!(each(&files, Check::new), str![[r#"
"site,tag,grams\nwood,886,20site,tag,grams\nwood,988,21\n"
a.csv: more cells than the header in 1 row, first on line 2; name every column, and quote a cell that holds the separator
["886/988"], 2 read, 0 missing

"site,tag,note\nwood,886,site,tag,note\nwood,988,\n"
a.csv: more cells than the header in 1 row, first on line 2; name every column, and quote a cell that holds the separator
["886/988"], 2 read, 0 missing

"site,tag\nwood,886\ntag\n988\n"
["886/988"], 2 read, 0 missing

"site,tag\nwood,886\nyear,site,tag\n2025,wood,988\n"
["886/988"], 2 read, 0 missing

"site,tag,grams\nwood,886,20\nsite,sex,tag,grams\nwood,F,988,21\n"
["886/988"], 2 read, 0 missing

"#]].raw());
}

#[test]
fn titles_and_words_that_resemble_a_header_do_no_harm() {
    for file in [
        "Site,North\nYear,2024\nsite,tag\nwood,886\nwood,988\n",
        "Tag,left ear\n\nsite,tag\nwood,886\nwood,988\n",
        "tag,number on the ear\ngrams,weight\nsite,tag,grams\nwood,886,20\nwood,988,21\n",
        "site,tag,lost\nwood,886,\nwood,NA,tag\nwood,988,\n",
        "tag,mark,band\n886,tag,band\n988,band,\n",
        "site,tag\nwood,886\n2025\nwood,988\n",
        "tag;grams;note\n886;20,5\n988;21,5\n",
        "plot,tag,grams\n1,886,20\n2,988,21,\n",
    ] {
        let said = said(Check::new(tags(file)));
        assert!(said.starts_with(r#"["886/988"], 2 read, "#), "{file}{said}");
    }
}

#[test]
fn a_worksheet_that_was_passed_over_counts_unless_others_were_named() {
    let sheets = [
        Sheet::new("2024", [["tag", "grams"], ["886", "91"], ["301", "20"]]),
        Sheet::new("2025", [["ID", "grams"], ["988", "16"], ["302", "21"]]),
    ];
    for file in in_every_format(&sheets) {
        assert!(is_doubtful(Check::new(tags(file.clone()).all_worksheets(true))));
        assert!(!is_doubtful(Check::new(tags(file.clone()).worksheet(["2024"]))));
        let free = job::list(List::new(Set::new(["300..303"]).issued(tags(file))), &mut Vec::new());
        assert_eq!(Vec::from_iter(free.unwrap().labels()), ["300", "303"]);
    }
}

/// The warnings of `suspects`, and then its error or its first suspect.
fn said_by_suspects(file: &str) -> String {
    let mut warnings = Vec::new();
    let end = match job::suspects(Suspects::new(tags(file)).when(["day"]), &mut warnings) {
        Ok(findings) => {
            let first = findings.suspects().next().map(|it| (it.label(), it.probably()));
            format!("{first:?}, {} loose, {} doubtful", findings.loose(), findings.doubtful())
        }
        Err(error) => format!("{:?} error: {error}", error.kind()),
    };
    String::from_iter(warnings.iter().map(|warning| format!("{warning}\n"))) + &end
}

#[test]
fn suspects_reads_a_cell_as_its_one_loose_label_and_says_so() {
    let file =
        "day,tag,note\n1,98,\n1,97,\n2,86*,\n2,97,was 35\n3,98,\n3,595-85409,\n3,shrub near 97,\n";
    assert_data_eq!(
        said_by_suspects(file),
        str![[r#"
a.csv: column 'tag' has 2 odd cells, read unchanged
  line 7:  595-85409
  line 8:  shrub near 97
a label was read out of other text in 1 cell
  a.csv, line 4:  '86*' as 86
what may be a label was not read as one in 1 row
  a.csv, line 5, column 'note':  35
Some(("shrub near 97", Some("97"))), 1 loose, 0 doubtful
"#]]
        .raw()
    );
}

#[test]
fn suspects_gives_no_all_clear_with_a_label_out_of_its_column() {
    let file = "site,tag,day\nw,886,1\nw,886,2\nw,301,1\nw,301,2\n988,,3\n";
    assert_data_eq!(
        said_by_suspects(file),
        str![[r#"
a label may have gone unread in 1 row
  a.csv, line 6, column 'site':  '988' is outside the labels' column; move it there, or take it out
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
"#]]
        .raw()
    );
}

#[test]
fn a_warning_names_the_column_of_a_loose_label() {
    let file = "site,tag,sex\nwood,886,F\nwood,,988\n";
    assert_data_eq!(said(Check::new(tags(file))), str![[r#"
a label may have gone unread in 1 row
  a.csv, line 3, column 'sex':  '988' would pair with '886'; write it as the labels are, in their column, or else take it out
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
"#]].raw());
    let mut warnings = Vec::new();
    job::count(Set::new(["900..999"]).issued(tags(file)), &mut warnings).unwrap();
    assert_data_eq!(
        warnings[0].to_string(),
        str![[r#"
taken to be in use, though out of place or spelled otherwise: 1 label
  a.csv, line 3, column 'sex':  988
"#]]
        .raw()
    );
}

#[test]
fn for_resolve_a_loose_label_is_never_ok_and_one_with_no_group_is_in_each() {
    let table = |text: &str| Source::new([Input::bytes("a.csv", text)]).column(["tag"]);
    let request = Resolve::new()
        .issued(table("site,tag\nwood,300\nwood,301/302\n,303\nfen,#304\n"))
        .readings(table("site,tag\nwood,302\nwood,303\nfen,304\nwood,304\n"))
        .group_by(["site"]);
    let resolver = job::resolve(request, &mut Vec::new()).unwrap();
    let are_ok = Vec::from_iter(resolver.answers().map(|answer| answer.status() == Status::Ok));
    assert_eq!(are_ok, [false, true, false, false]);
}

#[test]
fn a_reading_out_of_its_place_is_doubtful() {
    let resolve = |file: &str| {
        let request = Resolve::new().among(["300..309"]).readings(tags(file));
        job::resolve(request, &mut Vec::new()).map(drop).map_err(|error| error.kind())
    };
    assert_eq!(resolve("tag,name\n300,A\n,301\n"), Err(ErrorKind::Doubtful));
    assert_eq!(resolve("name,tag,fee\nA,300,50\nTotal,,305\nPage 301 of 302\n"), Ok(()));
    assert_eq!(resolve("tag,name\n300,A\n302,for 301\n"), Ok(()));
}

#[test]
fn short_rows_do_not_pay_for_a_wide_header() {
    // Were each row compared with each name, this would take many minutes.
    let header = String::from_iter((0..100_000).map(|n| format!(",c{n}")));
    let file = format!("tag{header}\n{}", "A3,x;y\n".repeat(50_000));
    assert_eq!(said(Check::new(tags(file))), "[], 50000 read, 0 missing");
}
