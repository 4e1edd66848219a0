//! What `-o` may replace, and what a run leaves behind.
#![cfg(unix)]

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use snapbox::str;

use crate::Folder;

/// Runs a shell line that ends by becoming the program, and signals it once it has a draft.
fn signalled(folder: &Folder, line: &str, signal: &str) -> ExitStatus {
    let before = folder.names().len();
    let mut child = folder.shell(line).spawn().unwrap();
    while folder.names().len() == before && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    folder.shell(&format!("kill -{signal} {}", child.id())).status().unwrap();
    child.wait().unwrap()
}

#[test]
fn an_interrupted_run_leaves_only_the_older_file() {
    for (name, number) in [("HUP", 1), ("TERM", 15)] {
        let folder = Folder::new().with("a-00001.svg", "older");
        // Tests that run under `nohup` hand its deafness down.
        let is_heard = !folder.shell(&format!("kill -{name} $$")).status().unwrap().success();
        if is_heard {
            let status = signalled(&folder, "exec halfturn sheet 1..210000 -o a.svg", name);
            assert_eq!(status.signal(), Some(number));
            assert_eq!(folder.names(), ["a-00001.svg"]);
            assert_eq!(folder.text("a-00001.svg"), "older");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_the_caller_ignores_is_harmless() {
    let folder = Folder::new();
    let line = "trap '' HUP; exec halfturn sheet 1..4200 -o a.svg 2>/dev/null";
    assert!(signalled(&folder, line, "HUP").success());
    assert_eq!(folder.names().len(), 200);
}

#[test]
fn a_read_only_file_is_kept() {
    let folder = Folder::new().with("a.svg", "older");
    folder.shows(str![[r#"
$ chmod a-w a.svg; halfturn sheet 1 -o a.svg
! error: can't write a.svg: that file is read-only; choose another name, or make it writable
[exit 2]

$ ln -s a.svg b.svg; halfturn explain -o b.svg
! error: can't write b.svg: that file is read-only; choose another name, or make it writable
[exit 2]

"#]]);
    assert_eq!(folder.text("a.svg"), "older");
}

#[test]
fn an_input_is_kept_by_whatever_name() {
    let folder = Folder::new().with("a-2.svg", "7\n");
    folder.shows(str![[r#"
$ halfturn explain --issued a-2.svg 1..9 -o ./a-2.svg
! error: can't write ./a-2.svg: that would replace an input (a-2.svg); choose another name
[exit 2]

$ halfturn sheet 1..30 --issued a-2.svg -o a.svg
! error: can't write a-2.svg: that would replace an input (a-2.svg); choose another name
[exit 2]

$ ln -s a-2.svg soft.pdf; halfturn sheet 1..9 --issued a-2.svg -o soft.pdf
! error: can't write soft.pdf: that would replace an input (a-2.svg); choose another name
[exit 2]

$ ln a-2.svg hard.pdf; halfturn sheet 1..9 --issued - -o hard.pdf < a-2.svg
! error: can't write hard.pdf: that would replace an input (standard input); choose another name
[exit 2]

"#]]);
    assert_eq!(folder.names(), ["a-2.svg", "hard.pdf", "soft.pdf"]);
    assert_eq!(folder.text("a-2.svg"), "7\n");
}
