//! The reader: finding the column, and warnings about its cells.

use snapbox::str;

use crate::files::TABLE;
use crate::{Folder, pipe, shows};

#[test]
fn a_column_that_is_not_found_has_the_others_listed() {
    Folder::new().with("tags.csv", TABLE).shows(str![[r#"
$ { echo Survey; cat tags.csv; } | halfturn check - -c ear
! error: standard input: no column is named 'ear'
!   line 2 has:  'site', 'Tag', 'grams'
[exit 2]

$ halfturn check tags.csv
! error: tags.csv: it has several columns; name the one with labels, with -c NAME
!   line 1 has:  'site', 'Tag', 'grams'
!   if that is no header, use --field N
[exit 2]

$ halfturn list 1 --issued tags.csv
! error: tags.csv: it has several columns; name the one with labels, with --issued-column NAME
!   line 1 has:  'site', 'Tag', 'grams'
!   if that is no header, add one
[exit 2]

$ printf '68\n89\n' | halfturn check - -c tag
! error: standard input: no column is named 'tag'
!   line 1 has:  '68'
!   for a plain list with no header, leave out -c
[exit 2]

$ printf 'id,id\n1,68\n2,89\n' | halfturn check - -c id
! error: standard input: line 1 has 2 columns named 'id'
!   choose one:  'id#1', 'id#2'
[exit 2]

$ printf 'tag,plot\n1,68,3\n2,89,3\n' | halfturn check - -c tag
! error: standard input: it has more cells than the header in 2 rows, first on line 2; name every column, and quote a cell that holds the separator
[exit 2]

$ halfturn check tags.csv --field 0
! error: invalid value '0' for '--field <N>': give a whole number from 1 to 4294967295
! 
! For more information, try '--help'.
[exit 2]

"#]]);
}

#[test]
fn columns_are_found_by_name_or_number() {
    for (text, flags) in [
        ("id,id\n1,68\n2,89\n", " -c ID#2"),
        ("1,5;68\n2,5;89\n", " --field 2"),
        ("68\ta, b\n89\tc, d\n12\te, f\tg\n", " --field 1"),
        ("68,\"a;b\"\n89,\"c;d\"\n", " --field 1"),
        ("68,,\n\n89,,\n", ""),
    ] {
        let ran = pipe(text, &format!("check - --format json{flags}"));
        assert_eq!((ran.pairs("pairs").as_str(), ran.err.as_str()), ("68/89", ""), "{text}");
    }
}

#[test]
fn odd_cells_are_read_and_named() {
    Folder::new().with("many.txt", "7?\n".repeat(22) + &"7\n".repeat(30)).shows(str![[r#"
$ printf 'tag\n68\n1,098\n89\n88?\n12\n1.2E+15\n13\n' | halfturn check - -c tag -g print
1 pair of labels can be taken for each other

  68 ↔ 89   line 2 ↔ line 4

read: 7 labels in 7 cells, starting with '68'; 0 missing
glyphs: print
! warning: standard input: column 'tag' has 3 odd cells, read unchanged
!   line 3:  1,098
!   line 5:  88?
!   line 7:  1.2E+15
[exit 1]

$ printf 'tag site\n886 a\n988 b\n' | halfturn check - -g print
no pairs found: no label turns into another

read: 3 labels in 3 cells, starting with 'tag site'; 0 missing
glyphs: print
! warning: standard input: column '1' has 2 odd cells, read unchanged
!   line 2:  886 a   2 cells like it

$ halfturn check many.txt -g print
no pairs found: no label turns into another

read: 2 labels in 52 cells, starting with '7?'; 0 missing
glyphs: print
! warning: many.txt: column '1' has 22 odd cells, read unchanged
!   line 1:  7?   22 times

"#]]);
}

#[test]
fn odd_rows_are_named() {
    shows(str![[r#"
$ printf 'tag,plot\n68,1\n1,098,1\n' | halfturn check - -c tag -g print
no pairs found: no label turns into another

read: 2 labels in 2 cells, starting with '68'; 0 missing
glyphs: print
! warning: standard input: more cells than the header in 1 row, first on line 3; name every column, and quote a cell that holds the separator

$ printf 'tag,note\n886,"\n988,"\n660,x\n' | halfturn check - -c tag -g print
! warning: a label may have gone unread in 1 row
!   standard input, line 2:  ditto marks (") pair up as quotes; write out what they stand for
! error: there can be no all-clear with 1 doubtful row; mend the lines that the warning names
[exit 2]

$ printf 'site,tag\nwood,68\nTOTAL,89\n' | halfturn check - -c tag -g print
1 pair of labels can be taken for each other

  68 ↔ 89   line 2 ↔ line 3

read: 2 labels in 2 cells, starting with '68'; 0 missing
glyphs: print
! warning: standard input: a total in 1 row, first on line 3; it is read as a label, so take the row out
[exit 1]

$ printf '68,\n89,\n12,lost\n' | halfturn check - -g print
1 pair of labels can be taken for each other

  68 ↔ 89   line 1 ↔ line 2

read: 3 labels in 3 cells, starting with '68'; 0 missing
glyphs: print
! warning: standard input: cells beside the list in 1 row, first on line 3; they are not read
[exit 1]

"#]]);
}

#[test]
fn an_empty_column_allows_a_finding_but_no_all_clear() {
    shows(str![[r#"
$ printf 'a,b\n68,\n89,\n' | halfturn check - -c a -c b -g print
1 pair of labels can be taken for each other

  68 ↔ 89   a line 2 ↔ a line 3

read: 2 labels in 2 cells, starting with '68'; 2 missing
glyphs: print
! warning: standard input: column 'b' holds no label
[exit 1]

$ printf 'a,b\n68,\n12,\n' | halfturn check - -c a -c b -g print
! warning: standard input: column 'b' holds no label
! error: a column with no label leaves the check incomplete; leave it out, or name the right one
[exit 2]

"#]]);
}

#[test]
fn a_column_is_read_under_a_new_name() {
    let folder = Folder::new()
        .with("a.csv", "site,tag\nwood,886\n")
        .with("b.csv", "Ear No;place\n988;wood\n");
    folder.shows(str![[r#"
$ halfturn check a.csv b.csv -c tag --group-by site --rename 'ear no=tag' --rename place=site --format csv
file,worksheet,line,column,label,other,kind,group
a.csv,,2,tag,886,988,pair,wood
b.csv,,2,Ear No,988,886,pair,wood
[exit 1]

$ printf 'tag,site\n886,wood\near,place\n988,wood\n' | halfturn check - -c tag --rename ear=tag --format csv
file,worksheet,line,column,label,other,kind,group
-,,2,tag,886,988,pair,
-,,4,ear,988,886,pair,
[exit 1]

$ halfturn list 985..989 --issued b.csv --issued-column tag --rename 'Ear No=tag'
985
986
987
989

$ printf 'tag,ear\n886,988\n' | halfturn check - -c tag --rename ear=tag
! error: standard input: line 1 has 2 columns named 'tag'
!   choose one:  'tag#1', 'tag#2'
[exit 2]

$ halfturn check a.csv -c tag --rename ear
! error: 'ear' does not give two names
!   the file's name, then yours:  --rename OLD=NEW
[exit 2]

$ halfturn check a.csv -c tag --rename ear=tag --rename Ear=site
! error: 'Ear' can't be read as both 'tag' and 'site'; keep one
[exit 2]

"#]]);
}
