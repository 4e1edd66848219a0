//! `list`.

use std::io::{BufRead, BufReader};

use num_bigint::BigUint;
use snapbox::str;

use crate::{Folder, run, shows};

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
fn csv_and_json_add_the_turn_and_the_class() {
    shows(str![[r#"
$ halfturn list 6..11 -g print --format csv
label,turned,class
6,9,paired
7,,unreadable
8,8,same
9,6,paired
10,01,stray
11,11,same

$ halfturn list 6..11 -g print --format json
{"label":"6","turned":"9","class":"paired"}
{"label":"7","turned":null,"class":"unreadable"}
{"label":"8","turned":"8","class":"same"}
{"label":"9","turned":"6","class":"paired"}
{"label":"10","turned":"01","class":"stray"}
{"label":"11","turned":"11","class":"same"}

$ halfturn list 1 --except 1 --format csv
label,turned,class

"#]]);
}

#[test]
fn text_stays_text() {
    shows(str![[r#"
$ halfturn list --pattern '=1|-6|6-|a,"|@|1;|\\|\t1|上' --format csv
label,turned,class
'@,,unreadable
\,,unreadable
上,,unreadable
"'‹09›1",,unreadable
'-6,9-,stray
"1;",,unreadable
6-,'-9,stray
'=1,,unreadable
"a,""",,unreadable

$ halfturn list --pattern '=1|-6|6-|a,"|@|1;|\\|\t1|上' --format json
{"label":"@","turned":null,"class":"unreadable"}
{"label":"\\","turned":null,"class":"unreadable"}
{"label":"上","turned":null,"class":"unreadable"}
{"label":"\t1","turned":null,"class":"unreadable"}
{"label":"-6","turned":"9-","class":"stray"}
{"label":"1;","turned":null,"class":"unreadable"}
{"label":"6-","turned":"-9","class":"stray"}
{"label":"=1","turned":null,"class":"unreadable"}
{"label":"a,\"","turned":null,"class":"unreadable"}

"#]]);
}

#[test]
fn a_part_is_chosen() {
    shows(str![[r#"
$ halfturn list 1..9 --from 7 --skip 1 --take 3
8
9
! --take asks for 3, but the selection has only 2 labels
[exit 1]

$ halfturn list 001..002 --from 2
! error: --from '2' is not spelled as the set's labels are
!   write it as the set does:  --from 002
[exit 2]

$ halfturn list 1 --only cards,safe
! error: 'cards,safe' combines 'cards', which stands alone
!   the deck:                cards
!   several classes, as in:  paired,stray
[exit 2]

$ halfturn list 1 --only card
! error: 'card' is no class or selection
!   the words:  cards, safe, unreadable, same, paired, stray
[exit 2]

$ halfturn list 1 --skip 1e6
! error: '1e6' is not a count
!   write digits alone, as in:  1000000
[exit 2]

$ halfturn list 1 --take -1
! error: '-1' is not a count
!   write digits alone, as in:  1000000
[exit 2]

"#]]);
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
