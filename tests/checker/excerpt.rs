//! Text from a program, a compiler or the command line, shortened and escaped for a report.

use super::sanitizer::find_diagnostic;
use huarongdao::{escape_text, quote_text};
use std::env;
use std::ffi::OsStr;
use std::path::Path;

const MAX_PATH_LENGTH: usize = 200;
const MAX_LINE_LENGTH: usize = 400;
/// Shown from each end of stderr, because Rust and Java print the error first, and Python last.
const STDERR_END_LINE_COUNT: usize = 10;

pub fn quote_path(path: impl AsRef<OsStr>) -> String {
    quote_text(&path.as_ref().to_string_lossy(), MAX_PATH_LENGTH)
}

/// Cargo runs the checker in the project's directory, which may not be the user's current one.
pub fn describe_missing_file(path: &Path) -> String {
    let name = quote_path(path);
    match env::current_dir() {
        Ok(directory) if path.is_relative() => {
            format!("Cannot find {name} in {}", quote_path(directory))
        }
        _ => format!("Cannot find {name}"),
    }
}

pub fn indent_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let indent =
        |line: &str| format!("    {}", escape_text(&line.replace('\t', " "), MAX_LINE_LENGTH));
    lines.into_iter().map(|line| indent(line.as_ref())).collect::<Vec<_>>().join("\n")
}

/// Returns both ends of `stderr`, or `None` if it is blank. A sanitizer's output is reduced to its
/// first diagnostic.
pub fn excerpt_stderr(stderr: &str) -> Option<String> {
    let (mut lines, diagnostic_lines) = match find_diagnostic(stderr) {
        Some(diagnostic) => (diagnostic.preceding_lines.clone(), diagnostic.list_lines()),
        None => (stderr.lines().collect(), Vec::new()),
    };
    // AddressSanitizer begins with a separator line.
    lines.retain(|line| !line.trim().trim_matches('=').is_empty());
    if lines.len() > 2 * STDERR_END_LINE_COUNT {
        lines.splice(STDERR_END_LINE_COUNT..lines.len() - STDERR_END_LINE_COUNT, ["..."]);
    }
    lines.extend(diagnostic_lines.iter().map(String::as_str));
    (!lines.is_empty()).then(|| indent_lines(lines))
}
