//! The fate of each kind of row: read, missing or doubtful.

use halfturn::job::{self, Check, Input, List, Set, Source};
use snapbox::{IntoData, assert_data_eq, str};

use crate::{each, said, tags};

#[test]
fn ordinary_untidiness_passes_without_a_word() {
    let files = [
        "site,tag,note\na,886\nb\nc,102,\n\nchecked in June\n",
        "site;tag\na;886\nb;102\nChecked on June 3, 2024\n",
        "tag,note\n886,\"seen with\n988, and others\"\n102,\"\ntorn, left\n\"\n",
        "note,tag\n\"a, \"\"b\"\"\",886\ntag,102\n\",\",101\n",
        "site,North\nyear,2024\n\nsite,tag\na,886\n",
    ];
    assert_data_eq!(
        each(&files, Check::new),
        str![[r#"
"site,tag,note\na,886\nb\nc,102,\n\nchecked in June\n"
[], 2 read, 2 missing

"site;tag\na;886\nb;102\nChecked on June 3, 2024\n"
[], 2 read, 1 missing

"tag,note\n886,\"seen with\n988, and others\"\n102,\"\ntorn, left\n\"\n"
[], 2 read, 0 missing

"note,tag\n\"a, \"\"b\"\"\",886\ntag,102\n\",\",101\n"
[], 3 read, 0 missing

"site,North\nyear,2024\n\nsite,tag\na,886\n"
[], 1 read, 0 missing

"#]]
        .raw()
    );
}

#[test]
fn what_can_be_read_rightly_is() {
    let files = [
        "site,tag\nwood,886\ntag,site\n988,wood\n",
        "tag,site\n886,wood\nyear,Site,TAG\n7,wood,988\n",
        "site,tag\nwood,H86\nwood,98\u{200b}H\n",
        "site,tag\nNorth wood,886\nnorth\u{a0} wood,988\n",
        "site,tag\nForêt,886\nFore\u{302}t,988\n",
        "site,tag\nｗｏｏｄ,886\n”,988\n",
        "site,Tag,tag\nwood,1,886\nwood,2,988\n",
    ];
    assert_data_eq!(
        each(&files, |source| Check::new(source).group_by(["site"])),
        str![[r#"
"site,tag\nwood,886\ntag,site\n988,wood\n"
["886/988"], 2 read, 0 missing

"tag,site\n886,wood\nyear,Site,TAG\n7,wood,988\n"
["886/988"], 2 read, 0 missing

"site,tag\nwood,H86\nwood,98\u{200b}H\n"
["98H/H86"], 2 read, 0 missing

"site,tag\nNorth wood,886\nnorth\u{a0} wood,988\n"
["886/988"], 2 read, 0 missing

"site,tag\nForêt,886\nFore\u{302}t,988\n"
["886/988"], 2 read, 0 missing

"site,tag\nｗｏｏｄ,886\n”,988\n"
["886/988"], 2 read, 0 missing

"site,Tag,tag\nwood,1,886\nwood,2,988\n"
["886/988"], 2 read, 0 missing

"#]]
        .raw()
    );
}

#[test]
fn a_doubtful_row_rules_out_an_all_clear() {
    let files = [
        "site,tag\nwood,886\n\",988\n\",101\n",
        "site,plot,tag\nwood,A,886\n\",\",988\n",
        "tag\n886\n=A2+102\nErr:502\n#NAME?\n",
        "tag\n886\n988\n#REF!\n",
    ];
    assert_data_eq!(each(&files, Check::new), str![[r#"
"site,tag\nwood,886\n\",988\n\",101\n"
a label may have gone unread in 1 row
  a.csv, line 3:  ditto marks (") pair up as quotes; write out what they stand for
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,plot,tag\nwood,A,886\n\",\",988\n"
a label may have gone unread in 1 row
  a.csv, line 3:  ditto marks (") pair up as quotes; write out what they stand for
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"tag\n886\n=A2+102\nErr:502\n#NAME?\n"
a label may have gone unread in 3 rows
  a.csv, line 3:  a formula was never calculated; open the file in a spreadsheet and save it
  a.csv, line 4:  'Err:502' is a spreadsheet's error; mend the cell or clear it
  a.csv, line 5:  '#NAME?' is a spreadsheet's error; mend the cell or clear it
Doubtful error: there can be no all-clear with 3 doubtful rows; mend the lines that the warning names

"tag\n886\n988\n#REF!\n"
a label may have gone unread in 1 row
  a.csv, line 4:  '#REF!' is a spreadsheet's error; mend the cell or clear it
["886/988"], 2 read, 0 missing

"#]].raw());
}

#[test]
fn a_quoted_cell_keeps_its_text() {
    let file = "site, tag\n\"a, \"\"b\"\"\", \"68\"\n\"a, \"\"b\"\"\",89\n";
    let audit = job::check(Check::new(tags(file)).group_by(["site"]), &mut Vec::new()).unwrap();
    assert_eq!(audit.pairs().next().unwrap().group(), Some("a, \"b\""));
}

#[test]
fn a_part_of_each_cell_can_be_the_label() {
    let file = "tag\nLAB.X1.R1806\nLAB.X2.R9081\nblank\n";
    assert_data_eq!(said(Check::new(tags(file))), str!["[], 3 read, 0 missing"].raw());
    assert_data_eq!(
        said(Check::new(tags(file.replace("blank\n", "")))),
        str![[r#"
no label turns, since all start with 'LAB.X'; if the tags show only their end, add extract(\d+$)
[], 2 read, 0 missing
"#]]
        .raw()
    );
    assert_data_eq!(
        said(Check::new(tags(file).extract(r"R(\d+)$"))),
        str![[r#"["1806/9081"], 2 read, 1 missing"#]].raw()
    );
    assert_data_eq!(
        said(Check::new(tags(file).extract(r"X1\.R(\d+)"))),
        str![[r#"
a label may have gone unread in 1 row
  a.csv, line 3:  '9081' would pair with '1806'; write it as the labels are, in their column, or else take it out
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
"#]]
        .raw()
    );
    assert_data_eq!(
        said(Check::new(tags(file).extract("R("))),
        str![[r#"
Request error: 'R(' is not a regular expression: a bracket is not closed
  one that works:  extract(R(\d+)$)
"#]]
        .raw()
    );
}

#[test]
fn odd_cells_are_named_by_shape_and_a_second_kind_of_tag_is_not() {
    let numbers = (3000..3400).map(|number| format!("{number}\n"));
    let chips = (0..200).map(|number| format!("F{:05X}\n", 5237 * number));
    let odd = "-1\n-1\n-1\n7.00E+20\n1.50E+17\n37?\n".to_owned();
    let file = String::from_iter(["tag\n".to_owned(), odd].into_iter().chain(numbers).chain(chips));
    assert_data_eq!(
        said(Check::new(tags(file))),
        str![[r#"
a.csv: column 'tag' has 6 odd cells, read unchanged
  line 7:  37?
  line 5:  7.00E+20   2 cells like it
  line 2:  -1         3 times
[], 606 read, 0 missing
"#]]
        .raw()
    );
    assert_data_eq!(
        said(Check::new(tags("tag\nH-86\nH-87\nH-12\n98–H\n21-Н\n"))),
        str![[r#"
a.csv: column 'tag' has 2 odd cells, read unchanged
  line 5:  98–H   with U+2013
  line 6:  21-Н   with U+041D
a label may have gone unread in 2 rows
  a.csv, line 5:  '98–H' would pair with 'H-86'; write it as the labels are, in their column, or else take it out
  a.csv, line 6:  '21-Н' would pair with 'H-12'; write it as the labels are, in their column, or else take it out
Doubtful error: there can be no all-clear with 2 doubtful rows; mend the lines that the warning names
"#]]
        .raw()
    );
}

#[test]
fn a_text_that_the_set_holds_is_in_use_as_it_stands() {
    let free = |set: Set, issued: &str| {
        let set = set.issued(Source::new([Input::bytes("issued", issued)]));
        Vec::from_iter(job::list(List::new(set), &mut Vec::new()).unwrap().labels())
    };
    assert_eq!(free(Set::new(["NA", "NB"]), "NA\n"), ["NB"]);
    assert_eq!(free(Set::new(["24.0..24.2"]), "24.0\n24.1\n"), ["24.2"]);
    assert_eq!(free(Set::new(["23..24", "24.0"]), "24.0\n"), ["23"]);
}

#[test]
fn too_many_rows_are_refused() {
    let search =
        job::Suspects::new(tags("tag,day\n".to_owned() + &"1,1\n".repeat(4_000_001))).when(["day"]);
    let refusal = job::suspects(search, &mut Vec::new()).unwrap_err().to_string();
    assert!(refusal.contains("the limit of 4000000 records"), "{refusal}");
    assert_data_eq!(
        said(Check::new(tags("1\n".repeat(20_000_002)))),
        str![
            "Limit error: a.csv: it passes the limit of 20000000 rows; split it, as by site or year"
        ]
        .raw()
    );
    assert_data_eq!(
        said(Check::new(tags(",".repeat(9 << 20)))),
        str!["Limit error: a.csv: a line passes the limit of 4 MiB; give each label or row a line"]
            .raw()
    );
}
