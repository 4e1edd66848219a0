//! `resolve --once`, and check digits.

use snapbox::str;

use crate::{Folder, shows};

#[test]
fn each_label_should_be_read_once() {
    shows(str![[r#"
$ printf '301\n302\n302\n307\n' | halfturn resolve --readings - --among 301..305 --once
5 labels: 1 read once, 1 repeated, 3 absent; 1 reading to look into

lines 2, 3: 302 is repeated: one may be 303 (changed, 28%), 304 (changed, 28%), 305 (changed, 28%)
line 4: 307 is near: 303 (changed, 14%), 304 (changed, 14%), 305 (changed, 14%)

absent:
  303, 304, 305

read: 4 readings, 1 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ printf '301\n302\n302\n' | halfturn resolve --readings - --among 301..303 --once --format json
{"reading":"301","status":"ok","candidates":[{"label":"301","how":"as-read","share":0.999}],"at":{"file":"-","line":1,"column":"1"}}
{"reading":"302","status":"repeated","candidates":[{"label":"303","how":"changed","share":0.664},{"label":"302","how":"as-read","share":0.332}],"at":{"file":"-","line":2,"column":"1"}}
{"reading":"302","status":"repeated","candidates":[{"label":"303","how":"changed","share":0.664},{"label":"302","how":"as-read","share":0.332}],"at":{"file":"-","line":3,"column":"1"}}
{"reading":null,"status":"absent","candidates":[{"label":"303","how":"as-read","share":1.0}]}
[exit 1]

$ seq 60 99 | halfturn resolve --readings - --among 60..99 --once
40 labels: 40 read once, 0 repeated, 0 absent

read: 40 readings, 40 ok; 0 missing
glyphs: seven-segment,print

# 68 may be the absent 89, but 66 is not 99, which was read.
$ printf '68\n66\n99\n' | halfturn resolve --readings - --among 66 --among 68 --among 89 --among 99 --once
4 labels: 3 read once, 0 repeated, 1 absent

absent:
  89

on the list and probably right, though their turns are on it too: 68

read: 3 readings, 2 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ echo 5 | halfturn resolve --readings - --among 1..1000000 --once | cut -c1-60
1000000 labels: 1 read once, 0 repeated, 999999 absent

absent:
  1, 2, 3, 4, 6, 7, 8, 9, 10, 11
  12, 13, 14, 15, 16, 17, 18, 19, 20, 21
  22, 23, 24, 25, 26, 27, 28, 29, 30, 31
  32, 33, 34, 35, 36, 37, 38, 39, 40, 41
  42, 43, 44, 45, 46, 47, 48, 49, 50, 51
  52, 53, 54, 55, 56, 57, 58, 59, 60, 61
  62, 63, 64, 65, 66, 67, 68, 69, 70, 71
  72, 73, 74, 75, 76, 77, 78, 79, 80, 81
  82, 83, 84, 85, 86, 87, 88, 89, 90, 91
  92, 93, 94, 95, 96, 97, 98, 99, 100, 101

and 999899 more; --format csv has them all

read: 1 reading, 1 ok; 0 missing
glyphs: seven-segment,print

$ echo 5 | halfturn resolve --readings - --among 1..20000001 --once
! error: --once passes the limit of 20000000 labels; name only those that were given out
[exit 2]

$ halfturn resolve 5 --among 1..9 --once
! error: --once needs all the readings at once; give them with --readings FILE
[exit 2]

"#]]);
}

#[test]
fn each_group_has_its_own_labels() {
    let tubes = "box,tube\nA,11\nA,12\nB,11\nB,#13\nC,14\n";
    Folder::new().with("tubes.csv", tubes).with("seen.csv", "box,tube\nA,11\na,11\nB,13\n,14\n").shows(str![[r#"
$ halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --once 2>/dev/null
5 labels: 1 read once, 1 repeated, 3 absent; 1 reading to look into

lines 2, 3: 11 in box A is repeated: one may be 12 (changed, 65%)
  12  box: A
  11  box: A
line 4: 13 in box B is near: probably #13 (marked, 99%)
  #13  box: B

absent:
  12  box: A
  11  box: B
  #13  box: B

read: 4 readings, 1 ok; 0 missing
glyphs: seven-segment,print
[exit 1]

$ halfturn resolve --readings seen.csv -c tube --issued tubes.csv --issued-column tube --group-by box --once --format csv 2>/dev/null
file,worksheet,line,column,reading,status,label,how,share,group
seen.csv,,2,tube,11,repeated,12,changed,0.654,A
seen.csv,,2,tube,11,repeated,11,as-read,0.327,A
seen.csv,,3,tube,11,repeated,12,changed,0.654,A
seen.csv,,3,tube,11,repeated,11,as-read,0.327,A
seen.csv,,4,tube,13,near,#13,marked,0.992,B
seen.csv,,5,tube,14,ok,14,as-read,0.999,
tubes.csv,,3,tube,,absent,12,as-read,1,A
tubes.csv,,4,tube,,absent,11,as-read,1,B
tubes.csv,,5,tube,,absent,#13,as-read,1,B
[exit 1]

"#]]);
}

#[test]
fn a_check_digit_tells_a_wrong_reading() {
    Folder::new().with("a.txt", "5724\n5725\n").shows(str![[r#"
$ halfturn resolve 5724 5274 --among 5000..5999 --check-digit
5724 is ok
5274 is near: 5724 (swapped, 41%), 5214 (changed, 16%), 5272 (changed, 16%), 5574 (changed, 16%)

glyphs: seven-segment,print
[exit 1]

$ halfturn resolve 5725 --issued a.txt --check-digit
5725 is ok

glyphs: seven-segment,print
! warning: 1 of the labels in use fails the check, such as '5725' (line 2); they still count as labels

$ halfturn list A100..A119 --except A101 --check-digit
A117

$ halfturn sheet --labels a.txt --check-digit -o a.pdf
! error: --check-digit works on a set, but --labels prints a file as it stands
!   for a part of the file, use --skip and --take
[exit 2]

"#]]);
}

#[test]
fn one_label_for_two_captions_is_named() {
    shows(str![[r#"
$ printf 'bib,name\n37,One\n37,Two\n38,Three\n38,three\n' | halfturn sheet --labels - -c bib --caption name -o a.pdf
! warning: 1 label stands on rows with different captions
!   37: 'One', 'Two' (lines 2, 3)
! wrote a.pdf: 4 labels on 1 page (glyphs: seven-segment,print)

"#]]);
}

#[test]
fn the_list_of_those_in_use_gives_no_false_all_clear() {
    let check = "printf \"$1\" > a.csv; printf \"$2\" | halfturn resolve --readings - -c bib --issued a.csv --issued-column bib --once $3 | head -n 1";
    Folder::new().with("s", check).shows(str![[r#"
$ sh s 'bib,name\n101,One\n101,Two\n' 'bib\n101\n'
1 label: 1 read once, 0 repeated, 0 absent
! warning: --issued lists some labels again, such as '101' (line 3); each is expected only once

$ sh s 'bib,club\n101,Harriers\n117,Run 365\n125,Striders\n' 'bib\n101\n117\n125\n'
3 labels: 3 read once, 0 repeated, 0 absent

$ sh s 'wave,bib\nA,101\nB,117\n' 'wave,bib\nA,101\nB,117\nB,101\n' '--group-by wave --among 101..101'
2 labels: 1 read once, 1 repeated, 0 absent

"#]]);
}
