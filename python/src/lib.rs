//! `halfturn._native`: the jobs, for the Python package around it.
//!
//! The package makes its keywords plain. Here they become a request, the job runs
//! beside the interpreter, and its report becomes the package's dataclasses.

mod audits;
mod inputs;
mod keywords;
mod messages;
mod reports;
mod saving;
mod sets;
mod sheet;
mod work;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use halfturn::cli;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        audits::{Findings, Resolver, check},
        inputs::{ends_as_table, named_fields, named_file},
        messages::message,
        saving::{format, save},
        sets::{Labels, count, explain, labels, turn},
        sheet::{Pages, stocks},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit status.
    #[pyfunction]
    fn run(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| cli::run(arguments))
    }
}
