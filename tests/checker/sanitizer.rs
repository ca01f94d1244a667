//! The options and the output of AddressSanitizer and UndefinedBehaviorSanitizer.

use std::env;
use std::process::Command;

pub const CPP_EXTENSIONS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];

/// A judge ignores leaks. A small quarantine keeps freed memory from causing MLE. The other options
/// add a stack trace to `abort` and to undefined behavior inside a library header.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const ASAN_MARKER: &str = "ERROR: AddressSanitizer: ";
const UBSAN_MARKER: &str = ": runtime error: ";
/// The C++ sources of the runtime libraries have one of these in their paths.
const RUNTIME_DIRECTORIES: [&str; 3] = ["libsanitizer", "compiler-rt", "libstdc++"];

/// Every run gets them, because a student may pass an executable that has the sanitizers. Later
/// options take precedence, so the user's own are appended.
pub fn set_sanitizer_options(command: &mut Command) {
    for (name, options) in OPTIONS {
        command.env(name, format!("{options}:{}", env::var(name).unwrap_or_default()));
    }
}

pub struct Diagnostic<'a> {
    /// The lines of stderr before it.
    pub preceding_lines: Vec<&'a str>,
    message: &'a str,
    /// The innermost stack frame in the student's source, unless `message` has that location.
    frame: Option<&'a str>,
}

impl Diagnostic<'_> {
    pub fn list_lines(&self) -> Vec<String> {
        let frame = self.frame.map(|frame| format!("in {frame}"));
        [self.message.to_string()].into_iter().chain(frame).collect()
    }
}

/// Returns the first diagnostic in `stderr`.
pub fn find_diagnostic(stderr: &str) -> Option<Diagnostic<'_>> {
    let lines: Vec<_> = stderr.lines().collect();
    let index =
        lines.iter().position(|line| line.contains(ASAN_MARKER) || line.contains(UBSAN_MARKER))?;
    let message = match lines[index].split_once("ERROR: ") {
        // The addresses after " on " differ between runs, and mean nothing to a student.
        Some((_, rest)) => rest.split(" on ").next()?,
        None => lines[index],
    };
    // Later traces show where the memory was allocated, and not where the error occurred.
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let trace = lines[index..].iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let mut frames = trace.filter_map(|line| Some(line.split_once(" in ")?.1));
    let frame =
        frames.find(|frame| has_student_location(frame)).filter(|_| !has_student_location(message));
    Some(Diagnostic { preceding_lines: lines[..index].to_vec(), message, frame })
}

/// Library headers have no source extension, so `NAME.cpp:` is the student's file or the runtime's.
fn has_student_location(text: &str) -> bool {
    let text = text.to_lowercase();
    CPP_EXTENSIONS.iter().any(|extension| text.contains(&format!(".{extension}:")))
        && !RUNTIME_DIRECTORIES.iter().any(|directory| text.contains(directory))
}
