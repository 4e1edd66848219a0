//! `suspects --corrections`, and the file that `--format corrections` starts.

use snapbox::str;

use crate::Folder;
use crate::books::{Sheet, xlsx};

/// `s` is the search, with any more flags.
fn voles() -> Folder {
    let search =
        "halfturn suspects voles.csv -c tag --match species --match plot --when date \"$@\"";
    Folder::copy_of("docs/samples").with("s", search)
}

const PADDED: &str = "\
tag,plot,date,level
0098,north,2024-06-18,high
0086,north,2024-07-16,high
0098,north,2024-08-13,high
0068,east,2024-07-16,
0068,east,2024-07-16,low
0099,east,2024-06-18,low
";

/// Files like this one are kept for years, so it must always give the same.
#[test]
fn a_stored_file_keeps_opening() {
    let stored = include_str!("../fixtures/corrections.csv");
    Folder::new().with("a.csv", PADDED).with("c.csv", stored).shows(str![[r#"
$ halfturn suspects a.csv -c tag --when date --corrections c.csv -o b.csv | grep corrections; cut -d, -f1-7 b.csv | tr -d '\r'
corrections: 1 record corrected, 1 confirmed
﻿tag,plot,date,level,was,why,probably
0098,north,2024-06-18,high,,,
0098,north,2024-07-16,high,0086,"field sheet, p. 13"
0098,north,2024-08-13,high,,,
0068,east,2024-07-16,,,two voles after all,
0068,east,2024-07-16,low,,,
0099,east,2024-06-18,low,,,
! wrote b.csv

"#]]);
}

#[test]
fn a_correction_that_does_not_fit_is_named() {
    voles().shows(str![[r#"
$ printf 'tag,plot,correct\n86,south,98\n87,,98\n' > c.csv; sh s --corrections c.csv
! error: 2 corrections do not fit the records
!   c.csv, line 2: no record of 86 has plot south; give the table that has it too, or mend the row
!   c.csv, line 3: no record has the label 87; give the table that has it too, or spell it as the table does
[exit 2]

$ printf 'tag,correct,records\n98,68,1\n' > c.csv; sh s --corrections c.csv
! error: 1 correction does not fit the records
!   c.csv, line 2: it selects 4 records of 98 (lines 5, 10, 20, 24), not 1; add a column that tells them apart, or change 'records'
[exit 2]

$ printf 'tag,correct\n86,68\n' > c.csv; sh s --corrections corrections.csv --corrections c.csv
! error: 1 correction does not fit the records
!   c.csv, line 2: it makes 86 (line 14) 68, but corrections.csv, line 2 makes it 98; keep one
[exit 2]

$ printf 'tag,correct\n86,yes\n' > c.csv; sh s --corrections c.csv
! error: 1 correction does not fit the records
!   c.csv, line 2: 'yes' under 'correct' looks like no label
!     give the right label, or 86 to confirm it, or (blank) if it is wrong and unknown
!     if it is a label, type an apostrophe before it
[exit 2]

$ printf 'tag,correct,checked by\n86,98,me\n' > c.csv; sh s --corrections c.csv
! error: voles.csv: no column is named 'checked by'
!   line 1 has:  'date', 'tag', 'species', 'sex', 'plot'
!   each filled column of the corrections says which records are meant; put notes under 'why'
[exit 2]

$ printf 'ear,correct\n86,98\n' > c.csv; sh s --corrections c.csv
! error: c.csv: line 1: no column is named 'tag'; give the column of wrong labels the same name as in the table
[exit 2]

$ printf 'tag,right\n86,98\n' > c.csv; sh s --corrections c.csv
! error: c.csv: no column is named 'correct'
!   line 1 has:  'tag', 'right'
[exit 2]

$ printf 'tag,plot,correct\n,north,98\n' > c.csv; sh s --corrections c.csv
! error: c.csv: line 2: fill in the label as it was written down, under just one of 'tag'
[exit 2]

$ printf 'tag,records,correct\n86,one,98\n' > c.csv; sh s --corrections c.csv
! error: c.csv: line 2: 'records' is 'one'; give a whole number, or leave it blank
[exit 2]

$ sh s --corrections corrections.csv -o corrections.csv
! error: can't write corrections.csv: that would replace an input (corrections.csv); choose another name
[exit 2]

"#]]);
}

#[test]
fn corrections_apply_at_once_and_as_people_save_them() {
    voles().shows(str![[r##"
# Two labels change places.
$ printf 'tag,correct\n66,99\n99,66\n' > c.csv; sh s --corrections c.csv -o a.csv | grep corrections; grep ^2024-05 a.csv | cut -d, -f2,3,6
corrections: 7 records corrected, 0 confirmed
99,wood mouse,66
67,bank vole,
68,wood mouse,
98,bank vole,
66,field vole,99
! wrote a.csv

# A title, semicolons, capitals, a blank row and an American date.
$ printf 'Mended in 2024\n\nTAG;Date;Correct\n;;\n86.0;7/16/2024; 98\n' > c.csv; sh s --corrections c.csv | grep corrections
corrections: 1 record corrected, 0 confirmed

# Typed on a Chinese keyboard.
$ printf 'tag,correct\n86,９８\n' > c.csv; sh s --corrections c.csv -o a.csv >/dev/null; grep ,86, a.csv | cut -d, -f1,2,6
2024-07-16,98,86
! wrote a.csv

# As R writes it, and then next season's rows under their own header.
$ printf '"","tag","plot","correct"\n"1",86,NA,98\n"2",66,NA,NA\ncorrect,tag\n67,67\n' > c.csv; sh s --corrections c.csv | grep corrections
corrections: 1 record corrected, 4 confirmed

# A confirmed record is no suspect.
$ printf 'tag,correct\n86,86\n' > c.csv; sh s --corrections c.csv --format corrections
tag,date,correct,why,probably,level,records,reasons
98,2024-05-14,,,86,possible,1,"98 is recorded on 2024-06-18, and 86 starts on 2024-07-16; same species (bank vole) and plot (north) as 86; 98 lies where only about 1 number in 2 is in use; 86 is easily misread as 98; but 98 has no records but these; but the same error would be in all 4 records; but few labels are wrong: about 1 record in 220 here"
98,2024-06-18,,,86,possible,1,"98 is recorded on 2024-06-18, and 86 starts on 2024-07-16; same species (bank vole) and plot (north) as 86; 98 lies where only about 1 number in 2 is in use; 86 is easily misread as 98; but 98 has no records but these; but the same error would be in all 4 records; but few labels are wrong: about 1 record in 220 here"
98,2024-08-13,,,86,possible,1,"98 is recorded on 2024-06-18, and 86 starts on 2024-07-16; same species (bank vole) and plot (north) as 86; 98 lies where only about 1 number in 2 is in use; 86 is easily misread as 98; but 98 has no records but these; but the same error would be in all 4 records; but few labels are wrong: about 1 record in 220 here"
98,2024-09-17,,,86,possible,1,"98 is recorded on 2024-06-18, and 86 starts on 2024-07-16; same species (bank vole) and plot (north) as 86; 98 lies where only about 1 number in 2 is in use; 86 is easily misread as 98; but 98 has no records but these; but the same error would be in all 4 records; but few labels are wrong: about 1 record in 220 here"

$ printf 'tag,day\n1,2024-03-04\n1,2024-04-03\n' > a.csv; printf 'tag,day,correct\n1,3/4/2024,7\n' > c.csv; halfturn suspects a.csv -c tag --when day --corrections c.csv
! error: c.csv, line 2: its date selects other records if day and month change places; write it as in 2024-07-16
[exit 2]

"##]]);
}

#[test]
fn with_a_suspect_confirmed_the_other_side_is_weighed_again() {
    let row = |(month, n): (usize, usize)| {
        let tag = if (month, n) == (7, 6) { 991 } else { 100 + 11 * n };
        format!("2024-{month:02}-10,{tag},kind {},plot {}\n", n % 7, n / 7)
    };
    let visits = (4..10).flat_map(|month| (0..42).map(move |n| (month, n)));
    let table = format!("date,tag,species,plot\n{}", String::from_iter(visits.map(row)));
    let search = "halfturn suspects a.csv -c tag --match species --match plot --when date \"$@\" | grep -e ' is probably' -e '^no '";
    Folder::new().with("a.csv", table).with("s", search).shows(str![[r#"
$ sh s
likely (23.7): 991 is probably 166 upside down

$ printf 'tag,correct\n991,991\n' | sh s --corrections -
likely (9.9): 166 is probably 991 upside down

"#]]);
}

#[test]
fn dropped_zeros_do_no_silent_harm() {
    let search = "printf \"$1\" | halfturn suspects $2 -c tag --when date --corrections - -o b.csv >/dev/null; grep -s . b.csv | cut -d, -f1,5 | grep ',[0-9]'; rm -f b.csv";
    let mixed = format!("{PADDED}86,south,2024-07-16,low\n98,south,2024-06-18,low\n");
    let folder = Folder::new().with("padded.csv", PADDED).with("mixed.csv", mixed);
    folder.with("s", search).shows(str![[r#"
$ sh s 'tag,correct\n86,98\n99,97\n' padded.csv
0098,0086
0097,0099
! warning: these numbers in the corrections are read as the table spells its labels
!   standard input, line 2:  98 is read as 0098
!   standard input, line 3:  97 is read as 0097
! wrote b.csv

$ sh s 'tag,correct\n0086,86\n' padded.csv
86,0086
! wrote b.csv

$ sh s 'tag,correct\n86,98\n' mixed.csv
! error: 1 correction does not fit the records
!   standard input, line 2: 86 may be any of '0086', '86', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant

$ sh s 'tag,plot,correct\n86,north,98\n' mixed.csv
! error: 1 correction does not fit the records
!   standard input, line 2: 98 may be any of '0098', '98', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant

$ sh s 'tag,plot,correct\n86,south,86\n' mixed.csv
! error: 1 correction does not fit the records
!   standard input, line 2: 86 may be any of '0086', '86', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant

$ sh s 'tag,correct\n86,0086\n' mixed.csv
0086,86
! wrote b.csv

$ sh s "tag,correct\n'86,'98\n" mixed.csv
98,86
! wrote b.csv

"#]]);
}

#[test]
fn the_copy_changes_just_the_label() {
    let search = "halfturn suspects a.csv --when day --corrections c.csv -o b.csv \"$@\" >/dev/null; tr -d '\\r' < b.csv | cut -d, -f1-5 | tail -n +2";
    Folder::new().with("s", search).shows(str![[r#"
# The ditto mark stood for the label as it was.
$ printf 'day,tag\n1,86\n2,〃\n3,#86\n' > a.csv; printf 'tag,day,correct\n86,1,98\n#86,,86\n' > c.csv; sh s -c tag | cut -d, -f1-3
1,98,86
2,86,
3,86,#86
! warning: a label was read out of other text in 1 cell
!   a.csv, line 4:  '#86' as 86
! wrote b.csv

$ printf 'day,tag\n1,24-R86\n' > a.csv; printf 'tag,correct,why\n86,98,=1+1\n' > c.csv; sh s -c tag --extract 'R(\d+)'
1,24-R98,24-R86,'=1+1,
! warning: in the copy, 1 cell got an apostrophe in front, so that no spreadsheet runs the text as a formula; an .xlsx needs none
! wrote b.csv

$ printf 'day,tag\n1,86\n' > a.csv; printf 'tag,correct\n0086,0098\n' > c.csv; sh s -c tag --width 4
1,98,86,,
! wrote b.csv

$ printf 'day,left,right\n1,86,86\n' > a.csv; printf 'left,right,correct\n,86,98\n' > c.csv; sh s -c left -c right
1,86,98,right 86,
! wrote b.csv

"#]]);
}

#[test]
fn what_a_spreadsheet_would_spoil_is_guarded_or_refused() {
    let search = "printf \"$1\" > a.csv; printf \"$2\" > c.csv; shift 2; halfturn suspects a.csv -c tag --when day --corrections c.csv \"$@\" -o b.csv >/dev/null && cut -d, -f1-3 b.csv | tr -d '\\r' | tail -n +2";
    voles().with("t", search).shows(str![[r#"
$ sh t 'day,tag\n1,3.1\n1,3.10\n2,3.19\n' 'tag,correct\n3.19,3.1\n'
! error: 1 correction does not fit the records
!   c.csv, line 2: 3.1 may be any of '3.1', '3.10', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant
[exit 2]

$ (seq -f '1,%04g' 10 30; echo 2,103) > all; sh t "day,tag\n$(cat all)\n" 'tag,correct\n103,103\n'
! error: 1 correction does not fit the records
!   c.csv, line 2: 103 may be any of '103', '0103', as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant
[exit 2]

$ sed -E 's,2024-(..)-.(.),\2/\1/2024,' voles.csv | halfturn suspects - -c tag --match species --when date --date-order dmy --format corrections | cut -d, -f1-2
tag,date
86,'6/07/2024

# A label is named as it is on the tag, or as its cell has it.
$ sh t 'day,tag\n1,24198\n2,24197\n3,〃\n4,24196\n' 'tag,day,correct\n197,2,198\n24196,,24198\n' --extract '^..(.+)'
1,24198,
2,24198,24197
3,24197,
4,24198,24196
! wrote b.csv

$ sh t 'day,tag\n1,V86\n' 'tag,correct\n86,see p. 13\n' --extract '\d+'
! error: 1 correction does not fit the records
!   c.csv, line 2: 'see p. 13' under 'correct' looks like no label
!     give the right label, or 86 to confirm it, or (blank) if it is wrong and unknown
!     if it is a label, type an apostrophe before it
[exit 2]

$ sh t 'day,tag\n1,0098\n1,67\n2,0089\n' 'tag,correct\n0089,0098\n' --width 4
1,0098,
1,67,
2,0098,0089
! wrote b.csv

# A note that is not used need not be UTF-8.
$ sh t 'day,tag\n1,86\n' 'tag,correct,reasons\n86,98,R\366tel\n'
1,98,86
! wrote b.csv

# 99 is another animal.
$ printf 'tag,correct\n86,99\n' > c.csv; sh s --corrections c.csv >/dev/null
! warning: these records look wrong as they were corrected; see whether the correction has a slip
!   line 14:  the records of 99 differ in species and plot

"#]]);
}

#[test]
fn a_correction_changes_only_what_its_writer_saw() {
    let apply = "printf \"$1\" > a.csv; printf \"$2\" > c.csv; shift 2; rm -f b.csv
        halfturn suspects a.csv --when day --corrections c.csv -o b.csv \"$@\" > /dev/null; [ ! -f b.csv ] || cut -d, -f1-3 b.csv | sed 1d | xargs";
    Folder::new().with("s", apply).shows(str![[r##"
# Of equal rows, some are meant: the next in order, or those that `@nth` names.
$ sh s 'tag,day\n886,2\n886,2\n886,2\n' 'tag,day,correct,records\n886,2,988,1\n886,2,986,1\n' -c tag
988,2,886 986,2,886 886,2,
! wrote b.csv

$ sh s 'tag,day\n886,2\n886,2\n886,2\n' 'tag,@nth,correct\n886,2,988\n886,2,988\n' -c tag
886,2, 988,2,886 886,2,
! wrote b.csv

$ sh s 'tag,day\n886,2\n886,2\n' 'tag,@nth,correct\n886,3,988\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: it selects 2 records of 886 (lines 2, 3), not 3; add a column that tells them apart, or change 'records'

# A time that is given in full is no whole minute.
$ sh s 'tag,day\n86,10:05:00\n86,10:05:40\n86,10:05:40.5\n' 'tag,day,correct\n86,10:05:00,1\n86,10:05:40,2\n' -c tag
1,10:05:00,86 2,10:05:40,86 86,10:05:40.5,
! wrote b.csv

# The spreadsheet took the zero from `correct`, and the apostrophe kept it in `tag`.
$ sh s 'tag,day\n1.10,1\n' "tag,correct\n'1.10,1.1\n" -c tag
1.10,1,
! wrote b.csv

$ sh s 'tag,day,sex\n886,2,F\n886,2,M\n' 'tag,day,correct,records\n886,2,988,1\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: it selects 2 records of 886 (lines 2, 3), not 1; add a column that tells them apart, or change 'records'

# The other ear tells two rows apart.
$ sh s 'left,right,day\n86,11,2\n86,12,2\n' 'left,right#2,correct\n86,12,98\n' -c left -c right
86,11,2 98,12,2
! wrote b.csv

$ sh s 'tag,day\n86,4/3/2024\n86,15/3/2024\n' 'tag,day,correct\n86,3/4/2024,89\n' -c tag --date-order dmy
! error: 1 correction does not fit the records
!   c.csv, line 2: no record of 86 has day 3/4/2024; give the table that has it too, or mend the row

$ sh s 'tag,day\n86,1\n86,2\n86,NA\n' 'tag,day,correct\n86,NA,77\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: 'NA' under 'day' may mean any value or none, and the two select different records
!     for any value, leave the cell empty
!     for no value, write (blank)

$ sh s 'tag,day\n86,1\n86,2\n86,NA\n' 'tag,day,correct,records\n86,NA,77,1\n' -c tag
86,1, 86,2, 77,NA,86
! wrote b.csv

$ sh s 'tag,day\n86,1\n33,1\n' 'tag,correct\n86,(Blank)\n' -c tag
,1,86 33,1,
! wrote b.csv

# No label is made up.
$ sh s 'tag,day\nRGB,1\nRBG,2\n' 'tag,correct\nRBG,Yes\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: 'Yes' under 'correct' looks like no label
!     give the right label, or RBG to confirm it, or (blank) if it is wrong and unknown
!     if it is a label, type an apostrophe before it

$ sh s 'tag,day\nYES,1\nYSE,2\n' 'tag,correct\nYSE,YES\n' -c tag
YES,1, YES,2,YSE
! wrote b.csv

$ sh s 'tag,day\n5/13,1\n5/18,2\n' 'tag,correct\n5/18,13-May\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: '13-May' under 'correct' looks like no label
!     give the right label, or 5/18 to confirm it, or (blank) if it is wrong and unknown
!     if it is a label, type an apostrophe before it

$ sh s 'tag,day\n1394E2,1\n1394F2,2\n' 'tag,correct\n1394F2,139400\n' -c tag
1394E2,1, 1394E2,2,1394F2
! warning: these numbers in the corrections are read as the table spells its labels
!   c.csv, line 2:  139400 is read as 1394E2
! wrote b.csv

$ sh s 'tag,day\n982000123456789017,1\n77,2\n' 'tag,correct\n77,982000123456789000\n' -c tag
! error: 1 correction does not fit the records
!   c.csv, line 2: '982000123456789000' under 'correct' may have lost its last digits, since a spreadsheet keeps only 15; type the label with an apostrophe before it

"##]]);
}

#[test]
fn the_export_marks_what_a_spreadsheet_would_retype() {
    Folder::new().shows(str![[r#"
$ printf '%s\n' 1394E2 982000123456789017 5/13 1.10 10% 0086 A7 | halfturn resolve --readings - --among ZZZZ --format corrections -o c.csv; cut -d, -f1 c.csv | sed 1d | tr '\n' ' '; echo
'1394E2 '982000123456789017 '5/13 '1.10 '10% 0086 A7 
! wrote c.csv

"#]]);
}

#[test]
fn an_export_replaces_no_decisions() {
    voles().shows(str![[r#"
$ sh s --format corrections -o c.csv; sh s --format corrections -o c.csv; sh s --format corrections -o corrections.csv
! wrote c.csv
! wrote c.csv
! error: can't write corrections.csv: it has decisions under 'correct', which would be lost; choose another name
[exit 2]

$ sh s --format corrections -o c.xlsx
! error: corrections are written as CSV; give 'c.xlsx' the ending .csv
[exit 2]

"#]]);
}

#[test]
fn corrections_for_one_worksheet_do_not_fit_another() {
    let plot = |name| Sheet::new(name, [["day", "tag"], ["1", "98"], ["2", "86"], ["3", "98"]]);
    let search = "halfturn suspects plots.xlsx -c tag --when day \"$@\"";
    Folder::new()
        .with("plots.xlsx", xlsx(&[plot("north"), plot("south")]))
        .with("s", search)
        .shows(str![[r#"
$ sh s --worksheet north --format corrections | cut -d, -f1-4 | sed '2s/$/98/' | tee c.csv
tag,day,'@worksheet,correct
86,2,north,98

$ sh s --worksheet south --corrections c.csv
! error: 1 correction does not fit the records
!   c.csv, line 2: no record of 86 has day 2, @worksheet north; give the table that has it too, or mend the row
[exit 2]

"#]]);
}
