//! Files that were joined, sorted or typed on, and the harmless ones that resemble them.

use halfturn::job::Check;
use snapbox::{IntoData, assert_data_eq, str};

use crate::{each, said, tags};

#[test]
fn data_above_the_header_is_doubtful() {
    let files = [
        "886,a\n101,b\ntag,site\n988,a\n",
        "886\n101\nsite,tag\nwood,988\n",
        "tag\n886\nsite,tag\nwood,988\n",
        "site,id\nwood,886\n\nsite,tag\nwood,988\n",
        "id,site,grams\n886,wood,20\nsite,grams,tag,note\nwood,21,988,\n",
    ];
    assert_data_eq!(each(&files, Check::new), str![[r#"
"886,a\n101,b\ntag,site\n988,a\n"
a.csv: a label may have gone unread in 2 rows
  lines 1, 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 2 doubtful rows; mend the lines that the warning names

"886\n101\nsite,tag\nwood,988\n"
a.csv: a label may have gone unread in 2 rows
  lines 1, 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 2 doubtful rows; mend the lines that the warning names

"tag\n886\nsite,tag\nwood,988\n"
a.csv: a label may have gone unread in 1 row
  line 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,id\nwood,886\n\nsite,tag\nwood,988\n"
a.csv: a label may have gone unread in 1 row
  line 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"id,site,grams\n886,wood,20\nsite,grams,tag,note\nwood,21,988,\n"
a.csv: a label may have gone unread in 1 row
  line 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"#]].raw());
    let lacks_group = tags("tag,grams\n886,20\ntag,grams,site\n988,21,wood\n");
    assert_data_eq!(
        said(Check::new(lacks_group).group_by(["site"])),
        str![[r#"
a.csv: a label may have gone unread in 1 row
  line 2:  data above the header; move the header up, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
"#]]
        .raw()
    );
}

#[test]
fn a_second_header_is_followed_or_doubtful() {
    let files = [
        "site,tag,grams\nwood,886,20site,tag,grams\nwood,988,21\n",
        "site,tag,note\nwood,886,site,tag,note\nwood,988,\n",
        "site,tag\nwood,886site,tag\nwood,988\n",
        "site,tag,grams\nwood,886,20grams,site,tag\n21,wood,988\n",
        "tag\n886tag\n988\n",
        "site,tag\nwood,886\ntag\n988\n",
        "site,tag,grams\nwood,886,20\nsite,day,ID,grams\nwood,1,988,21\n",
    ];
    assert_data_eq!(each(&files, Check::new), str![[r#"
"site,tag,grams\nwood,886,20site,tag,grams\nwood,988,21\n"
["886/988"], 2 read, 0 missing

"site,tag,note\nwood,886,site,tag,note\nwood,988,\n"
["886/988"], 2 read, 0 missing

"site,tag\nwood,886site,tag\nwood,988\n"
a.csv: a label may have gone unread in 1 row
  line 2:  a header at the end of a row, where files were joined; break the line, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,tag,grams\nwood,886,20grams,site,tag\n21,wood,988\n"
a.csv: a label may have gone unread in 1 row
  line 2:  a header at the end of a row, where files were joined; break the line, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"tag\n886tag\n988\n"
a.csv: a label may have gone unread in 1 row
  line 2:  a header at the end of a row, where files were joined; break the line, or give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,tag\nwood,886\ntag\n988\n"
a.csv: a label may have gone unread in 2 rows
  line 3:  a second header with other names; give each part as a file
  line 4:  a label alone in its row, outside its column; move it there
Doubtful error: there can be no all-clear with 2 doubtful rows; mend the lines that the warning names

"site,tag,grams\nwood,886,20\nsite,day,ID,grams\nwood,1,988,21\n"
a.csv: more cells than the header in 1 row, first on line 4; name every column, and quote a cell that holds the separator
a.csv: a label may have gone unread in 1 row
  line 3:  a second header with other names; give each part as a file
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"#]].raw());
}

#[test]
fn a_label_out_of_its_place_is_doubtful() {
    let files = [
        "site,tag\nwood,886\n988\n",
        "site,tag,note\nwood,886\nwood, north,988\n",
        "site,tag,\n,left,right\nwood,886,988\n",
    ];
    assert_data_eq!(
        each(&files, Check::new),
        str![[r#"
"site,tag\nwood,886\n988\n"
a.csv: a label may have gone unread in 1 row
  line 3:  a label alone in its row, outside its column; move it there
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,tag,note\nwood,886\nwood, north,988\n"
a.csv: a label may have gone unread in 1 row
  line 3:  a separator that may have pushed a cell aside; quote a cell that holds one
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"site,tag,\n,left,right\nwood,886,988\n"
a.csv: a label may have gone unread in 1 row
  line 3:  a label in the next column, which has no name; give it one, and read it too
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names

"#]]
        .raw()
    );
    let pushed_group = tags("tag,note,site\n886,,wood\n988,torn, left,wood\n");
    assert_data_eq!(said(Check::new(pushed_group).group_by(["site"])), str![[r#"
a.csv: more cells than the header in 1 row, first on line 3; name every column, and quote a cell that holds the separator
a.csv: a label may have gone unread in 1 row
  line 3:  more cells than the header; name every column, and quote a cell that holds the separator
Doubtful error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
"#]].raw());
}

#[test]
fn what_only_resembles_those_is_read_in_silence() {
    for file in [
        "Site,North\nYear,2024\nsite,tag\nwood,886\nwood,988\n",
        "Plot,101\nTraps,120\nsite,tag,grams\nwood,886,20\nwood,988,21\n",
        "Tag,left ear\n\nsite,tag\nwood,886\nwood,988\n",
        "tag,number on the ear\ngrams,weight\nsite,tag,grams\nwood,886,20\nwood,988,21\n",
        "site,tag,lost\nwood,886,\nwood,NA,tag\nwood,988,\n",
        "tag,mark,band\n886,tag,band\n988,band,\n",
        "site,tag\nwood,886\n2025\nwood,988\n",
        "site,tag\nwood,886\nyear,site,tag\n2025,wood,988\n",
        "site,tag,grams\nwood,886,20\nsite,sex,tag,grams\nwood,F,988,21\n",
        "tag;grams;note\n886;20,5\n988;21,5\n",
        "tag\tnote\tsex\n886\tticks 1,2,3\n988\n",
        "plot,tag,grams\n1,886,20\n2,988,21,\n",
    ] {
        let said = said(Check::new(tags(file)));
        assert!(said.starts_with(r#"["886/988"], 2 read, "#), "{file}{said}");
    }
    let files = [
        "site,tag,mark\nwood,red,tag\nwood,mark,band\n",
        "tag\n===\n101\n102\n",
        "site,tag\nwood,red\nfen\n",
        "a;b;tag\n1;2;886\n3,5;4,5\n",
    ];
    assert_data_eq!(
        each(&files, Check::new),
        str![[r#"
"site,tag,mark\nwood,red,tag\nwood,mark,band\n"
[], 2 read, 0 missing

"tag\n===\n101\n102\n"
a.csv: column 'tag' has 1 odd cell, read unchanged
  line 2:  ===
[], 3 read, 0 missing

"site,tag\nwood,red\nfen\n"
[], 1 read, 1 missing

"a;b;tag\n1;2;886\n3,5;4,5\n"
[], 1 read, 1 missing

"#]]
        .raw()
    );
}

#[test]
fn short_rows_do_not_pay_for_a_wide_header() {
    // Were each row compared with each name, this would take many minutes.
    let header = String::from_iter((0..100_000).map(|n| format!(",c{n}")));
    let file = format!("tag{header}\n{}", "A3,x;y\n".repeat(50_000));
    assert_eq!(said(Check::new(tags(file))), "[], 50000 read, 0 missing");
}
