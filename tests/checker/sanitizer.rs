//! The options and the output of AddressSanitizer and UndefinedBehaviorSanitizer.
//! `cpp/ubsan_handlers.cpp` prints the same format.

use std::env;
use std::fmt::{self, Display, Formatter};
use std::process::Command;

pub const CPP_EXTENSIONS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];

/// A judge ignores leaks. A small quarantine keeps freed memory from causing MLE. The run continues
/// after an error if it can. The other options add a stack trace to `abort` and to undefined
/// behavior inside a library header.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:halt_on_error=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const ASAN_MARKER: &str = "ERROR: AddressSanitizer: ";
const UBSAN_MARKER: &str = ": runtime error: ";
pub const ABORT_MESSAGE: &str = "AddressSanitizer: ABRT";
/// The standard library prints the reason for an `abort` with one of these.
const ABORT_REASONS: [&str; 3] = ["Assertion ", "assertion ", "terminate called "];
/// The headers and the runtime libraries of a toolchain have one of these in their paths.
const LIBRARY_PATH_PARTS: [&str; 5] =
    ["/include/c++/", "\\include\\c++\\", "libsanitizer", "compiler-rt", "libstdc++"];

/// Every run gets them, because a student may pass an executable that has the sanitizers. Later
/// options take precedence, so the user's own are appended.
pub fn set_sanitizer_options(command: &mut Command) {
    for (name, options) in OPTIONS {
        command.env(name, format!("{options}:{}", env::var(name).unwrap_or_default()));
    }
}

pub struct Diagnostic {
    /// `NAME:LINE` in the student's code, if it is known.
    pub location: Option<String>,
    pub message: String,
}

impl Diagnostic {
    /// Returns `true` for the reason of an `abort` that no stack trace has located.
    pub fn is_abort_reason(&self) -> bool {
        self.location.is_none() && find_abort_reason(&self.message).is_some()
    }

    /// Without a location, only the message identifies a diagnostic.
    pub fn is_same_line(&self, other: &Diagnostic) -> bool {
        self.location == other.location
            && (self.location.is_some() || self.message == other.message)
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.location {
            Some(location) => write!(f, "{location}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

pub fn is_sanitizer_header(line: &str) -> bool {
    line.contains(ASAN_MARKER) || line.contains(UBSAN_MARKER)
}

pub fn has_library_path(text: &str) -> bool {
    LIBRARY_PATH_PARTS.iter().any(|part| text.contains(part))
}

/// Returns the first diagnostic for each line of the source, in the order of `stderr`.
pub fn parse_diagnostics(stderr: &str) -> Vec<Diagnostic> {
    let lines: Vec<_> = stderr.lines().collect();
    let mut diagnostics = Vec::<Diagnostic>::new();
    for section in lines.chunk_by(|_, next| parse_header(next).is_none()) {
        let Some(mut diagnostic) = parse_header(section[0]) else { continue };
        if let Some(frame) = find_student_frame(section)
            // Debug output with no line end can precede the file name in the header.
            && diagnostic.location.as_ref().is_none_or(|location| location.ends_with(&frame))
        {
            diagnostic.location = Some(frame);
        }
        if diagnostic.message == ABORT_MESSAGE
            && let Some(reason) = diagnostics.pop_if(|last| last.is_abort_reason())
        {
            diagnostic.message = reason.message;
        }
        if !diagnostics.iter().any(|earlier| earlier.is_same_line(&diagnostic)) {
            diagnostics.push(diagnostic);
        }
    }
    diagnostics
}

/// Returns `None` unless `line` is the first of a diagnostic.
fn parse_header(line: &str) -> Option<Diagnostic> {
    if let Some((position, message)) = line.split_once(UBSAN_MARKER) {
        return Some(Diagnostic { location: parse_location(position), message: message.into() });
    }
    let message = match line.split_once(ASAN_MARKER) {
        // The addresses after " on " differ between runs, and mean nothing to a student.
        Some((_, rest)) => format!("AddressSanitizer: {}", rest.split(" on ").next()?),
        None => find_abort_reason(line)?.into(),
    };
    Some(Diagnostic { location: None, message })
}

fn find_abort_reason(line: &str) -> Option<&str> {
    ABORT_REASONS.iter().find_map(|reason| Some(&line[line.find(reason)?..]))
}

/// Returns the innermost location in a C++ source file. Library headers have other extensions.
fn find_student_frame(section: &[&str]) -> Option<String> {
    // Later traces show where the memory was allocated, and not where the error occurred.
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let trace = section.iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let is_in_source = |location: &String| {
        let location = location.to_lowercase();
        CPP_EXTENSIONS.iter().any(|extension| location.contains(&format!(".{extension}:")))
    };
    // A frame is `#0 ADDRESS in FUNCTION PATH:LINE`. Only a path with a directory can have spaces.
    let mut positions = trace.filter_map(|&frame| match frame.contains(['/', '\\']) {
        true => Some(frame),
        false => frame.rsplit(' ').next(),
    });
    positions.find_map(|position| parse_location(position).filter(is_in_source))
}

/// Converts `DIRECTORY/NAME:LINE:COLUMN` to `NAME:LINE`. Returns `None` for a library's file.
fn parse_location(position: &str) -> Option<String> {
    let mut fields = position.rsplit(['/', '\\']).next()?.split(':');
    let (name, line_number) = (fields.next()?, fields.next()?);
    (!has_library_path(position)).then(|| format!("{name}:{line_number}"))
}
