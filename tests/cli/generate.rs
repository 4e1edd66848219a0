//! `generate`.

use crate::run;

#[test]
fn generated_files_follow_the_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&format!("generate {shell}")).out.contains("issued-column"), "{shell}");
    }
    let man = run("generate man").out;
    assert!(man.contains(".SH SHEET") && man.contains(r"\-\-start\-at"));
    assert!(run("generate font-license").out.contains("Bitstream"));
}
