//! Audits of lists and frames, and what a front end needs of a job.

use halfturn::ErrorKind;
use halfturn::job::{self, Check, Input, Resolve, Source};
use serde_json::json;

use crate::{pairs, tags};

#[test]
fn a_list_of_strings_has_places_from_zero() {
    let audit =
        job::check(Check::new(Source::labels(["886", "", "101", "988"])), &mut Vec::new()).unwrap();
    let at = |row: u32| json!([{"file": "labels", "line": row + 1, "column": "1", "row": row}]);
    let pair = json!({"a": "886", "b": "988", "group": null, "a_at": at(0), "b_at": at(3)});
    assert_eq!(json!(audit)["pairs"], json!([pair]));
}

#[test]
fn a_frame_is_read_as_its_csv_is() {
    let rows = [["P", "A", "68"], ["p", "a", "89.0"], ["P", "B", "99"], ["P", "A", "66"]];
    let frame = Source::new([Input::table("frame", ["plot", "row", "tag"], rows)]).column(["tag"]);
    let csv = String::from_iter(rows.map(|row| row.join(",") + "\n"));
    for source in [frame, tags(format!("plot,row,tag\n{csv}"))] {
        let audit =
            job::check(Check::new(source).group_by(["plot", "row"]), &mut Vec::new()).unwrap();
        assert_eq!(pairs(&audit), ["68/89"]);
        assert_eq!(audit.pairs().next().unwrap().group(), Some("P/A"));
    }
}

#[test]
fn a_preview_shows_the_rows_around_a_line() {
    let rows = String::from_iter((2..100).map(|line| format!("A,B,{line}\n")));
    let tables = job::preview(tags(format!("row,row,tag\n{rows}")), [50, 3]).unwrap();
    assert_eq!(tables[0].columns(), ["row#1", "row#2", "tag"]);
    let lines = Vec::from_iter(tables[0].rows().iter().map(|row| row.cells()[2].as_str()));
    assert_eq!(lines, ["2", "3", "4", "5", "48", "49", "50", "51", "52"]);
}

#[test]
fn readings_are_not_all_ok_while_one_is_unread() {
    let request = Resolve::new().among(["300..399"]).readings(tags("tag\n343\n#REF!\n"));
    assert_eq!(job::resolve(request, &mut Vec::new()).unwrap_err().kind(), ErrorKind::Doubtful);
}
