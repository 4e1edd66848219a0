//! The header that is offered before any column is named.

use halfturn::job::{self, Input, Source};

fn columns(source: Source) -> String {
    job::preview(source, []).unwrap()[0].columns().join(",")
}

fn file(text: &str) -> Source {
    Source::new([Input::bytes("a.csv", text)])
}

#[test]
fn the_header_is_found_under_titles_and_beside_remarks() {
    for (text, header) in [
        (",tag,sex,plot\n0,886,F,A\n1,988,M,A\n", ",tag,sex,plot"),
        ("\"\",\"tag\"\n\"1\",886\n\"2\",988\n", ",tag"),
        ("site,tag,,\nwood,886,,checked twice\nwood,988,,\n", "site,tag,,"),
        ("site,tag,,checked twice\nwood,886,,\nwood,988,,\n", "site,tag,,checked twice"),
        ("Voles,of the,north,wood\nsite,tag,,\nwood,886,,\nwood,988,,\nfen,12,,\n", "site,tag,,"),
        ("Plot,12\nYear,2024\nsite,tag\nwood,886\nwood,988\n", "site,tag"),
        ("Survey,,\nsite,tag,weight\n,,g\nwood,886,20\nwood,988,21\n", "site,tag,weight"),
        ("site,tag,note\nwood,lost,torn\nwood,886,\nwood,988,\n", "site,tag,note"),
        ("tag,2023,2024,2025\n886,1,2,3\nlost,1,2,3\n988,1,2,3\n", "tag,2023,2024,2025"),
        ("word,kind,note\nHIS,a,\nSIH,b,\n", "word,kind,note"),
    ] {
        assert_eq!(columns(file(text)), header, "{text}");
    }
}

#[test]
fn its_line_can_be_chosen() {
    let source = || file("place,number\nsite,tag\nwood,886\n");
    assert_eq!(columns(source()), "place,number");
    assert_eq!(columns(source().header_line(2)), "site,tag");
}
