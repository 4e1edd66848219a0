//! `bindgen FILE.wasm FOLDER`: what the command `wasm-bindgen` does. Built here, it is
//! always of the version that the jobs were compiled with.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen FILE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("jobs")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
