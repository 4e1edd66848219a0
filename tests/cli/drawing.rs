//! `explain`, `sheet` and `generate`. The geometry is tested beside the layout.

use std::path::Path;

use crate::{Folder, ROOT, run};

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

fn labels_in(svg: &str) -> Vec<&str> {
    svg.split("fill=\"none\">").skip(1).map(|rest| rest.split_once("</text>").unwrap().0).collect()
}

/// With `REMAKE=1`, this writes the pictures instead.
#[test]
fn pictures_are_fresh() {
    let folder = Folder::new();
    folder.run("explain -o explain.svg").prints(0, "");
    folder.run("sheet 0000..9999 --only cards --from 0150 --take 21 -o sheet.svg").prints(0, "");
    let paper = ">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\" stroke=\"#999\"/>\n";
    for (name, svg) in [
        ("explain.svg", text(&folder, "explain.svg")),
        ("sheet.svg", text(&folder, "sheet.svg").replacen(">\n", paper, 1)),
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

#[test]
fn explain_shows_the_steps_of_the_bag_method() {
    let turn = halfturn::Turn::print();
    let mut bag = Vec::from_iter((1..=100).map(|n: u32| n.to_string()));
    let (mut steps, mut card) = (Vec::new(), 0);
    while !bag.is_empty() {
        let side_a = bag.remove(0);
        card += 1;
        if let Some(at) = bag.iter().position(|label| turn.label(&side_a).as_ref() == Some(label)) {
            let side_b = bag.remove(at);
            steps.push(format!("{card} {side_a} {side_b} {}", bag.len()));
        }
    }
    let told = run("explain 1..100 -g print --steps 50").out;
    let words = Vec::from_iter(told.split_whitespace()).join(" ");
    assert!(
        words.contains(&format!("labels left {} Cards that take two labels: 7", steps.join(" "))),
        "{told}"
    );
    assert!(words.contains("100 labels − 7 pairs = 93 cards") && !told.contains('\x1b'));
}

#[test]
fn explain_takes_any_set() {
    let none = run("explain 30..34").out;
    assert!(none.contains("no pair") && none.contains("No reading when turned: 3 4\n"));
    assert!(run("explain 1 --except 1").out.contains("the set has no labels"));
    let huge = run(r"explain --pattern [\d一-龥]{1000}").out;
    assert!(
        huge.lines().count() < 60
            && huge.lines().filter(|line| line.chars().count() > 80).count() == 2
    );

    let folder = Folder::new();
    folder.run("explain --pattern [<&上]{2} -g <,&,上 -o a.svg").prints(0, "");
    assert!(text(&folder, "a.svg").contains("&amp;&lt; reads &lt;&amp;"));
}

#[test]
fn svg_pages_are_numbered_files() {
    let folder = Folder::new();
    folder
        .run("sheet 1..2 --pattern <a& --stock avery-5160 --start-at 28 --copies 2 -o a.svg")
        .says("a-1.svg to a-2.svg");
    assert_eq!(folder.names(), ["a-1.svg", "a-2.svg"]);
    assert_eq!(labels_in(&text(&folder, "a-1.svg")), ["1", "1", "2"]);
    assert_eq!(labels_in(&text(&folder, "a-2.svg")), ["2", "&lt;a&amp;", "&lt;a&amp;"]);
    folder.run("sheet 1 -o a.svg").says("not from this run: 'a-1.svg', 'a-2.svg'");
}

#[test]
fn the_offset_moves_every_label() {
    let folder = Folder::new();
    let pen = |offset: &str| {
        folder
            .run(&format!("sheet 7 --size 2x1in --page letter --offset {offset} -o a.svg"))
            .prints(0, "");
        let svg = text(&folder, "a.svg");
        let parts = Vec::from_iter(svg.split_once("<text ").unwrap().1.split('"'));
        [1, 3].map(|i| parts[i].parse::<f32>().unwrap())
    };
    let ([x, y], [u, v]) = (pen("0,0"), pen("-0.1in,2.54mm"));
    assert!((x - u - 7.2).abs() < 0.02 && (v - y - 7.2).abs() < 0.02);
}

#[test]
fn the_pdf_is_small_and_repeats() {
    let folder = Folder::new();
    for (only, pages) in [("-g print", 154), ("--only cards", 136)] {
        for name in ["a.pdf", "b.pdf"] {
            folder
                .run(&format!("sheet 0000..9999 {only} --stock avery-l7651 -o {name}"))
                .prints(0, "");
        }
        let pdf = folder.read("a.pdf");
        assert!(pdf == folder.read("b.pdf") && pdf.len() < 500_000);
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.contains(&format!("/Count {pages}\n")) && pdf.contains("/FontFile2"));
    }
}

#[test]
fn a_failed_run_leaves_the_older_file() {
    let folder = Folder::new().with("a.pdf", "older").with("b-1.svg", "older");
    for (arguments, cause) in [
        ("1..1000000000", "limit of 10000 pages"),
        ("1 --copies 4000000000", "limit of 10000 pages"),
        ("1 --pattern W{60}", "legibly"),
        ("1 上", "U+4E0A"),
        ("1 --except 1", "no labels"),
        ("1 --start-at 22", "21"),
        ("1 --size 63x38", "63x38mm"),
        ("1 --size 1x1e9in", "larger than the page"),
        ("1 --offset 30,0", "off the page"),
        ("1 --only cards --mark dot", "no mark"),
    ] {
        folder.run(&format!("sheet {arguments} -o a.pdf")).refuses(cause);
    }
    folder.run("sheet 1..5 --take 6 -o a.pdf").prints(1, "").says("nothing was written");
    folder.run("sheet 1 -o a.png").refuses(".pdf or .svg");
    folder.run("sheet 1 -o none/a.pdf").refuses("no folder none");
    // The second page can't be written, so the first must not be.
    std::fs::create_dir(folder.path().join("b-2.svg")).unwrap();
    folder.run("sheet 1..30 -o b.svg").refuses("b-2.svg");
    assert_eq!(folder.names(), ["a.pdf", "b-1.svg", "b-2.svg"]);
    assert_eq!([text(&folder, "a.pdf"), text(&folder, "b-1.svg")], ["older"; 2]);
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_only_the_older_file() {
    let folder = Folder::new().with("a-00001.svg", "older");
    let mut child = folder.command("sheet 1..210000 -o a.svg").spawn().unwrap();
    while folder.names().len() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!((folder.names().len(), text(&folder, "a-00001.svg").as_str()), (1, "older"));
}

#[test]
fn generated_files_follow_the_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&format!("generate {shell}")).out.contains("issued-column"), "{shell}");
    }
    let man = run("generate man").out;
    assert!(man.contains(".SH SHEET") && man.contains(r"\-\-start\-at"));
    assert!(run("generate font-license").out.contains("Bitstream"));
}
