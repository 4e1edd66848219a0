//! `--when`: the order that times give, and those that give none.

use snapbox::str;

use crate::Folder;

/// `sh times A B C [FLAG…]` shows the history of a tag that is read as 98, 86 and 98 at those times.
fn folder() -> Folder {
    let script = r#"printf 'time;tag\n%s;98\n%s;86\n%s;98\n' "$1" "$2" "$3" > t.csv
        shift 3
        halfturn suspects t.csv -c tag --when time "$@" | grep -e 'in order' -e '98 is missing' -e '98 st' -e whether | sed 's,^ *[-+0-9.]*  ,  ,'"#;
    Folder::new().with("times", format!("{script}\ntrue"))
}

#[test]
fn times_are_put_in_order() {
    folder().shows(str![[r#"
$ sh times 9 10 11
  98 is missing at time 10, and recorded before and after
  in order: 98 [86] 98

$ sh times T9 T10 T11
  98 is missing at time T10, and recorded before and after
  in order: 98 [86] 98

$ sh times Mar april 5
  98 is missing at time april, and recorded before and after
  in order: 98 [86] 98

$ sh times 30-Dec-99 2000-01-02 'Jan 3, 2000'
  98 is missing on 2000-01-02, and recorded before and after
  in order: 98 [86] 98

# A spreadsheet's numbers for days, among dates and with times of day.
$ sh times 2017-08-30 42978 1-Sep-17
  98 is missing on 42978, and recorded before and after
  in order: 98 [86] 98

$ printf 'time,tag\n42977.3,98\n42978.3,9?\n42978.4,98\n42979,98\n' | halfturn suspects - -c tag --when time 2>&1 | grep also
[exit 1]

$ sh times 2010-11 2011-12 2012-13
  98 is missing on 2011-12, and recorded before and after
  in order: 98 [86] 98

$ sh times 30/1/2024 1/2/2024 2/2/2024
  98 is missing on 1/2/2024, and recorded before and after
  in order: 98 [86] 98

$ sh times 1/30/2024 2/1/2024 2/2/2024
  98 is missing on 2/1/2024, and recorded before and after
  in order: 98 [86] 98

$ sh times '2024-05-01 11:00' '2024-05-01 1:30 PM' '2024-05-01 14:00'
  98 is missing on 2024-05-01 1:30 PM, and recorded before and after
  in order: 98 [86] 98

$ printf 'y,m,d,tag\n2023,Dec,30,98\n2024,Jan,2,86\n2024,Jan,10,98\n' | halfturn suspects - -c tag --when y --when m --when d | grep -e 'in order' -e missing.at
   +0.7  98 is missing at y 2024 m Jan d 2, and recorded before and after
  in order: 98 [86] 98

"#]]);
}

#[test]
fn dates_with_no_separators_are_no_plain_numbers() {
    folder().shows(str![[r#"
$ sh times 112719 122019 010520
  98 is missing on 122019, and recorded before and after
  in order: 98 [86] 98

# A spreadsheet drops the leading zero.
$ sh times 110119 120119 10120 --date-order mdy
  98 is missing on 120119, and recorded before and after
  in order: 98 [86] 98

$ sh times 110119 120119 10120
! error: the dates in column 'time' don't tell the day from the month, as in '110119' (t.csv, line 2)
!   day first:    --date-order dmy
!   month first:  --date-order mdy

# These are in order as numbers.
$ sh times 42977 42978 43001 --date-order mdy
  98 is missing on 42978, and recorded before and after
  in order: 98 [86] 98

$ sh times 191127 191220 200105
  98 is missing at time 191220, and recorded before and after
  in order: 98 [86] 98

$ sh times 210503 210704 220503
! error: the dates in column 'time' may start with their year, as in '210503' (t.csv, line 2)
!   day first:    --date-order dmy
!   month first:  --date-order mdy
!   year first:   --date-order ymd

$ sh times 11.2016 12.2016 01.2017
  98 is missing on 12.2016, and recorded before and after
  in order: 98 [86] 98

$ sh times 201011 201012 201101
  98 is missing at time 201012, and recorded before and after
  in order: 98 [86] 98

"#]]);
}

#[test]
fn an_unclear_order_is_asked_for() {
    folder().shows(str![[r#"
$ sh times 1/2/2024 2/1/2024 3/3/2024
! error: the dates in column 'time' don't tell the day from the month, as in '1/2/2024' (t.csv, line 2)
!   day first:    --date-order dmy
!   month first:  --date-order mdy

$ sh times 1/2/2024 2/1/2024 3/3/2024 --date-order mdy
  98 is missing on 2/1/2024, and recorded before and after
  in order: 98 [86] 98

$ sh times 30/1/2024 1/31/2024 2/2/2024
! error: the dates in column 'time' have the day first in some rows and the month first in others, as in '30/1/2024' (t.csv, line 2)
!   day first:    --date-order dmy
!   month first:  --date-order mdy

$ sh times 17-08-29 17-08-30 17-09-01
! error: the dates in column 'time' may start with their year, as in '17-08-29' (t.csv, line 2)
!   day first:    --date-order dmy
!   month first:  --date-order mdy
!   year first:   --date-order ymd

$ sh times 17-08-29 17-08-30 17-09-01 --date-order ymd
  98 is missing on 17-08-30, and recorded before and after
  in order: 98 [86] 98

$ printf 'm,y,tag\n12,2023,98\n1,2024,86\n' | halfturn suspects - -c tag --when m --when y
! error: column 'y' holds years, so it must come first; give --when in the order year, month, day
[exit 2]

"#]]);
}

#[test]
fn a_year_among_dates_is_its_middle() {
    folder().shows(str![[r#"
$ sh times 2024-06-30 2024 2024-07-03 | grep 'in order'
  in order: 98 [86] 98

$ sh times 2023 2024 30/8/2024 | grep 'in order'
  in order: 98 [86] 98

"#]]);
}

#[test]
fn files_and_worksheets_are_times_in_the_order_given() {
    let season = |tag| format!("tag,kind\n{tag},vole\n33,mouse\n");
    let files = [("spring.csv", 98), ("summer.csv", 86), ("autumn.csv", 98)];
    let folder = files.iter().fold(Folder::new(), |it, (name, tag)| it.with(name, season(tag)));
    folder.shows(str![[r#"
$ halfturn suspects spring.csv summer.csv autumn.csv -c tag --match kind --when @file | grep -e 'in order' -e 'is missing'
   +2.7  98 is missing in summer.csv, and recorded before and after
  in order: 98 [86] 98

$ mkdir old; mv summer.csv old/spring.csv

$ halfturn suspects ./spring.csv old/spring.csv ./autumn.csv -c tag --match kind --when @FILE --format corrections | cut -d, -f1-5
tag,'@FILE,correct,why,probably
86,old/spring.csv,,,98

$ halfturn check spring.csv old/spring.csv -c tag --group-by @file | head -1
no pairs found: no label turns into another of its group

$ halfturn suspects spring.csv -c tag --when @worksheet
! error: column '@worksheet' holds no time beside any label
[exit 2]

"#]]);
}

#[test]
fn an_unreadable_time_is_named_with_its_line() {
    folder().shows(str![[r#"
$ sh times 2024-02-27 2024-02-28 2024-02-30
  but 98 stops on 2024-02-27, and 86 follows on 2024-02-28
  but the table can't tell whether 86 or 98 is the wrong one
  in order: 98 [86]
! warning: column 'time': no time can be read for 1 record, so the column is ignored there: '2024-02-30' (t.csv, line 4)

$ sh times 2024-02-27 2024-02-28 7
  but 98 stops on 2024-02-27, and 86 follows on 2024-02-28
  but the table can't tell whether 86 or 98 is the wrong one
  in order: 98 [86]
! warning: column 'time': no time can be read for 1 record, so the column is ignored there: '7' (t.csv, line 4)

$ sh times spring summer autumn
! error: most of column 'time' can't be read as times, such as 'spring' (t.csv, line 2)
!   a time is a number, a month or a date: 3, Aug, 2017-08-30, 30-Aug-17, 8/30/2017

$ sh times '' NA ''
! error: column 'time' holds no time beside any label

# A row with no label may hold anything.
$ printf 'day,tag\n1,98\nrain,\n' | halfturn suspects - -c tag --when day --format json

"#]]);
}
