//! The files that a failure leaves: its input, and the program's stdout and stderr on that input.

use super::verdict::JudgedRun;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Artifacts {
    pub input_path: PathBuf,
    pub stdout_path: PathBuf,
    pub stderr_path: PathBuf,
}

impl Artifacts {
    /// The extension `.out` is avoided, because it marks the expected output of a sample.
    pub fn new(directory: &Path) -> Artifacts {
        Artifacts {
            input_path: directory.join("failing.in"),
            stdout_path: directory.join("failing.stdout"),
            stderr_path: directory.join("failing.stderr"),
        }
    }

    pub fn save_result(&self, result: &JudgedRun) -> Result<(), String> {
        save_file(&self.input_path, result.case.to_text().as_bytes())?;
        save_file(&self.stdout_path, &result.run.stdout)?;
        save_file(&self.stderr_path, &result.run.stderr)
    }

    pub fn remove_files(&self) -> Result<(), String> {
        for path in [&self.input_path, &self.stdout_path, &self.stderr_path] {
            if path.exists() {
                fs::remove_file(path)
                    .map_err(|error| format!("Cannot remove {}: {error}", path.display()))?;
            }
        }
        Ok(())
    }
}

fn save_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::create_dir_all(path.parent().expect("a file has a parent directory"))
        .and_then(|()| fs::write(path, bytes))
        .map_err(|error| format!("Cannot save {}: {error}", path.display()))
}
