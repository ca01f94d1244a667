//! Runs the binary on every sample. The variable `SAMPLES` selects another directory.

// Public because this entry point uses only part of it.
pub mod support;

use std::io::{self, Write};
use std::path::Path;
use support::process::BINARY_PATH;
use support::samples::{Samples, get_sample_directory};

#[test]
fn solves_every_sample() {
    let directory = get_sample_directory();
    let samples = Samples::from_directory(&directory).unwrap_or_else(|error| panic!("\n{error}\n"));
    samples.check_program(Path::new(BINARY_PATH)).unwrap_or_else(|error| panic!("\n{error}\n"));
    let sample_count = samples.iter_input_paths().count();
    let mut report = format!("\nsamples passed: {sample_count} in {}\n", directory.display());
    for path in samples.ignored_paths {
        report += &format!("not a sample, so not checked: {}\n", path.display());
    }
    // Unlike `eprint!`, this bypasses the test harness's output capture.
    io::stderr().write_all(report.as_bytes()).unwrap();
}
