//! A file or a directory that is removed when this is dropped.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, process};

/// Relative and ASCII, because MinGW is reported to fail on other paths, and the project may be in
/// a home directory with a Chinese name.
const PARENT_DIRECTORY: &str = "target/tmp";

pub struct TempPath {
    pub path: PathBuf,
}

impl TempPath {
    /// Only reserves the path. It is unique, because several checks may run concurrently.
    pub fn new() -> io::Result<TempPath> {
        static PATH_COUNT: AtomicUsize = AtomicUsize::new(0);
        fs::create_dir_all(PARENT_DIRECTORY)?;
        let index = PATH_COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("check-{}-{index}", process::id());
        let temp_path = TempPath { path: Path::new(PARENT_DIRECTORY).join(name) };
        // An interrupted check with the same process ID may have left it.
        temp_path.remove_entry();
        Ok(temp_path)
    }

    /// An entry that remains under `target` is harmless.
    fn remove_entry(&self) {
        let _ = fs::remove_file(&self.path).or_else(|_| fs::remove_dir_all(&self.path));
    }
}

impl Drop for TempPath {
    fn drop(&mut self) {
        self.remove_entry();
    }
}
