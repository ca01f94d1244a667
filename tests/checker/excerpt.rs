//! Text from a program, a compiler or the command line, shortened and escaped for a report.

use super::sanitizer::{is_sanitizer_header, parse_diagnostics};
use huarongdao::{escape_text, quote_text};
use std::env;
use std::ffi::OsStr;
use std::path::Path;

const MAX_PATH_LENGTH: usize = 200;
const MAX_LINE_LENGTH: usize = 400;
/// Shown from each end of stderr, because Rust and Java print the error first, and Python last.
const STDERR_END_LINE_COUNT: usize = 10;
/// The first errors are the most useful, because later ones often follow from them.
const MAX_COMPILER_LINE_COUNT: usize = 40;
/// The lines before the first error may say where a template was instantiated.
const ERROR_CONTEXT_LINE_COUNT: usize = 10;

pub fn quote_path(path: impl AsRef<OsStr>) -> String {
    quote_text(&path.as_ref().to_string_lossy(), MAX_PATH_LENGTH)
}

/// Returns `path` as an argument for bash, PowerShell and cmd.
pub fn format_shell_argument(path: &Path) -> String {
    let is_literal = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    match path.to_str() {
        Some(text) if text.chars().all(is_literal) => escape_text(text, MAX_PATH_LENGTH),
        _ => quote_path(path),
    }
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
    let mut lines: Vec<_> = stderr.lines().take_while(|line| !is_sanitizer_header(line)).collect();
    let has_sanitizer_output = stderr.lines().any(is_sanitizer_header);
    // AddressSanitizer begins with a separator line.
    lines.retain(|line| !line.trim().trim_matches('=').is_empty());
    if lines.len() > 2 * STDERR_END_LINE_COUNT {
        lines.splice(STDERR_END_LINE_COUNT..lines.len() - STDERR_END_LINE_COUNT, ["..."]);
    }
    let diagnostics = if has_sanitizer_output { parse_diagnostics(stderr) } else { Vec::new() };
    let diagnostic = diagnostics.first().map(ToString::to_string);
    lines.extend(diagnostic.as_deref());
    (!lines.is_empty()).then(|| indent_lines(lines))
}

/// Starts shortly before the first error, so that earlier warnings cannot hide it.
pub fn excerpt_compiler_errors(messages: &str) -> String {
    let lines: Vec<_> = messages.lines().collect();
    let error_index = lines.iter().position(|line| line.contains(" error: ")).unwrap_or(0);
    let start = error_index.saturating_sub(ERROR_CONTEXT_LINE_COUNT);
    let end = lines.len().min(start + MAX_COMPILER_LINE_COUNT);
    let excerpt = indent_lines(&lines[start..end]);
    match lines.len() - (end - start) {
        0 => excerpt,
        omitted_count => format!("{excerpt}\n\nThe compiler printed {omitted_count} more lines."),
    }
}
