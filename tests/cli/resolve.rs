//! `resolve`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Folder, pipe, run};

#[test]
fn each_status_has_its_candidates() {
    let folder = Folder::new().with("tags", "660\n640\n768\n886\n988\n69\n7\n007\n");
    for (reading, status, candidates) in [
        ("660", "ok", vec![("660", "as-read")]),
        ("69", "ok", vec![("69", "as-read")]),
        ("7", "ok", vec![("7", "as-read")]),
        ("099", "turned", vec![("660", "turned")]),
        ("886", "ambiguous", vec![("886", "as-read"), ("988", "turned")]),
        ("07", "near", vec![("7", "zeros"), ("007", "zeros")]),
        ("049", "near", vec![("640", "turned-but-one"), ("660", "turned-but-one")]),
        ("892", "near", vec![("768", "turned-but-one")]),
        ("822", "unknown", vec![]),
    ] {
        let ran = folder.run(&format!("resolve {reading} --issued tags -g print --format json"));
        let candidates = Vec::from_iter(
            candidates.iter().map(|(label, how)| json!({"label": label, "how": how})),
        );
        assert_eq!(
            ran.json(),
            json!({"reading": reading, "status": status, "candidates": candidates})
        );
        assert_eq!(ran.code, i32::from(status != "ok"));
    }
}

#[test]
fn a_reading_from_a_file_says_where() {
    let ran = pipe(
        "day,tag\n1,6?\n",
        "resolve --readings - -c tag --among 19 --pattern [78]9 --format json",
    );
    assert_eq!(ran.json()["at"], json!({"file": "-", "line": 2, "column": "tag"}));
    assert_eq!(ran.json()["candidates"].as_array().unwrap().len(), 3);
}

#[test]
fn a_pipe_is_answered_line_by_line() {
    let folder = Folder::new();
    let mut child = folder.command("resolve --among 660").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (reading, answer) in [("099\r\n", "099 is turned: it was 660"), ("\n660\n", "660 is ok")] {
        input.write_all(reading.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    run("resolve 099").refuses("--among");
    run("resolve 099 --issued x -c tag").refuses("--issued-column");
    pipe("660\n", "resolve --issued -").refuses("standard input");
    pipe("660\n", "resolve --issued - --readings -").refuses("only once");
}
