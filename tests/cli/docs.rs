//! Every example in the docs and in `--help` is run, among the files of `docs/samples`.
#![cfg(unix)]

use std::path::Path;

use crate::{Folder, ROOT, run};

/// Runs a line in the shell. Returns its exit status, and all that it wrote.
fn shell(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let line = line.replace("cargo run --release --", "halfturn");
    let output = folder.shell(&format!("exec 2>&1\n{line}")).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_docs_show_what_happens() {
    let root = Path::new(ROOT);
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in docs
        .filter(|path| path.is_file())
        .chain(["README.md", "README.zh.md"].map(|name| root.join(name)))
    {
        let (text, folder) =
            (std::fs::read_to_string(&page).unwrap(), Folder::copy_of("docs/samples"));
        for block in
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0)
        {
            for example in block.split("\n$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
                assert_eq!(
                    shell(&folder, line).1.trim_end(),
                    expected.trim_end(),
                    "{}: {line}",
                    page.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples > 30);
}

#[test]
fn each_help_opens_with_examples_that_run() {
    let folder = Folder::copy_of("docs/samples");
    for command in [
        "",
        "count ",
        "turn ",
        "list ",
        "check ",
        "suspects ",
        "resolve ",
        "sheet ",
        "explain ",
        "generate ",
    ] {
        let help = run(&format!("{command}--help")).out;
        let examples = help.split("\n\n").nth(1).unwrap().strip_prefix("Examples:\n").unwrap();
        for line in examples.lines().map(|line| line.trim().split("  ").next().unwrap()) {
            let (code, output) = shell(&folder, line);
            assert!(matches!(code, Some(0 | 1)), "{line}: {output}");
        }
    }
}

/// With `REMAKE=1`, this writes the pictures instead.
#[test]
fn pictures_are_fresh() {
    let folder = Folder::new();
    folder.run("explain -o explain.svg").prints(0, "");
    folder.run("sheet 0000..9999 --only cards --from 0150 --take 21 -o sheet.svg").prints(0, "");
    let paper = ">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\" stroke=\"#999\"/>\n";
    for (name, svg) in [
        ("explain.svg", folder.text("explain.svg")),
        ("sheet.svg", folder.text("sheet.svg").replacen(">\n", paper, 1)),
    ] {
        let path = Path::new(ROOT).join("docs/images").join(name);
        if std::env::var_os("REMAKE").is_some() {
            std::fs::write(&path, &svg).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == svg,
            "{name} is stale: REMAKE=1 cargo test pictures"
        );
    }
}
