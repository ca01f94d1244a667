//! Runs a program on a directory of `NAME.in` files, each with a `NAME.out` or `NAME.ans`.
//! Windows hides letter case and a final `.txt`, so both are ignored. Subdirectories are included.

use super::comparison::compare_output;
use super::process::run_with_stdin;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The statement's sample. It is a literal, because a checkout's files may have CRLF line ends.
pub const SAMPLE: &str = "3 4 2\n0 1 1 1\n0 1 1 0\n0 1 0 0\n3 2 1 2 2 2\n1 2 2 2 3 2\n";
pub const SAMPLE_ANSWERS: &str = "2\n-1\n";

/// Returns `$SAMPLES`, or else `samples/`.
pub fn get_sample_directory() -> PathBuf {
    env::var_os("SAMPLES").unwrap_or_else(|| "samples".into()).into()
}

#[derive(Default)]
pub struct Samples {
    /// Keyed by the path without its extensions.
    by_stem: BTreeMap<PathBuf, Sample>,
    /// Files that are neither an input nor an answer.
    pub ignored_paths: Vec<PathBuf>,
}

#[derive(Default)]
struct Sample {
    input_paths: Vec<PathBuf>,
    answer_paths: Vec<PathBuf>,
}

impl Samples {
    pub fn from_directory(directory: &Path) -> Result<Samples, String> {
        let mut samples = Samples::default();
        samples.add_directory(directory)?;
        if samples.by_stem.is_empty() {
            return Err(format!("{}: no .in files", directory.display()));
        }
        Ok(samples)
    }

    fn add_directory(&mut self, directory: &Path) -> Result<(), String> {
        let format_error = |error: io::Error| format!("{}: {error}", directory.display());
        for entry in fs::read_dir(directory).map_err(format_error)? {
            let path = entry.map_err(format_error)?.path();
            let visible_name =
                if get_extension(&path) == "txt" { path.with_extension("") } else { path.clone() };
            let stem = visible_name.with_extension("");
            match get_extension(&visible_name).as_str() {
                _ if path.file_name().unwrap().to_string_lossy().starts_with('.') => {}
                _ if path.ends_with("README.md") => {}
                _ if path.is_dir() => self.add_directory(&path)?,
                "in" => self.by_stem.entry(stem).or_default().input_paths.push(path),
                "out" | "ans" => self.by_stem.entry(stem).or_default().answer_paths.push(path),
                _ => self.ignored_paths.push(path),
            }
        }
        Ok(())
    }

    pub fn iter_input_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.by_stem.values().flat_map(|sample| &sample.input_paths)
    }

    /// The error has one line for each file that fails.
    pub fn check_program(&self, program: &Path) -> Result<(), String> {
        let mut errors = Vec::new();
        for Sample { input_paths, answer_paths } in self.by_stem.values() {
            if input_paths.is_empty() {
                errors.extend(
                    answer_paths.iter().map(|path| format!("{}: no .in file", path.display())),
                );
            }
            for input_path in input_paths {
                if let Err(error) = check_sample(program, input_path, answer_paths) {
                    errors.push(format!("{}: {error}", input_path.display()));
                }
            }
        }
        errors.is_empty().ok_or_else(|| errors.join("\n"))
    }
}

/// Returns the extension in lower case.
pub fn get_extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn check_sample(program: &Path, input_path: &Path, answer_paths: &[PathBuf]) -> Result<(), String> {
    answer_paths.first().ok_or("no .out or .ans file")?;
    let input = fs::read(input_path).map_err(|error| error.to_string())?;
    let output = run_with_stdin(&mut Command::new(program), input);
    if !output.status.success() {
        let stderr = String::from_utf8_lossy_owned(output.stderr);
        return Err(format!("{}: {}", output.status, stderr.trim_end()));
    }
    let actual = String::from_utf8_lossy_owned(output.stdout);
    for path in answer_paths {
        let name = path.file_name().unwrap().display();
        let expected = fs::read_to_string(path)
            .map_err(|error| format!("{name}: {error}; save it as UTF-8"))?;
        compare_output(&actual, expected.trim_prefix('\u{feff}'))
            .map_err(|mismatch| format!("{name}: {mismatch}"))?;
    }
    Ok(())
}
