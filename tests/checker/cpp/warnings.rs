//! What may fail on a judge, although it changes no verdict here.

use super::compiler::{Build, Compiler};
use crate::checker::excerpt::indent_lines;
use crate::checker::program::format_mib;
use crate::support::judge_limits::MEMORY_LIMIT_BYTES;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The part of `-Wall` that indicates undefined behavior.
pub const WARNING_FLAGS: [&str; 3] = ["-Wreturn-type", "-Wuninitialized", "-Warray-bounds"];
/// Those warnings have one of these in their `[-W...]` tag. GCC uses the last for a loop that
/// exceeds an array's bounds.
const WARNING_TAGS: [&str; 4] = ["return-type", "uninitialized", "array-bounds", "aggressive-loop"];
const MAX_WARNING_COUNT: usize = 5;

pub fn describe_compiler_warnings(build: &Build) -> Option<String> {
    let is_selected = |line: &&str| {
        line.rsplit_once("[-W")
            .is_some_and(|(_, tag)| WARNING_TAGS.iter().any(|name| tag.contains(name)))
    };
    let lines = indent_lines(build.messages.lines().filter(is_selected).take(MAX_WARNING_COUNT));
    (!lines.is_empty()).then(|| format!("Compiler warnings:\n{lines}"))
}

pub fn describe_optimize_pragma(source: &Path) -> Option<String> {
    let text = String::from_utf8_lossy_owned(fs::read(source).ok()?);
    let is_pragma = |line: &str| line.replace([' ', '\t'], "").starts_with("#pragmaGCCoptimize");
    let line_number = 1 + text.trim_prefix('\u{feff}').lines().position(is_pragma)?;
    Some(format!(
        "Warning: line {line_number} has #pragma GCC optimize, which Luogu rejects. Remove it."
    ))
}

/// Returns `None` also if the toolchain has no `size` program.
pub fn describe_static_data(compiler: &Compiler, build: &Build) -> Option<String> {
    let size_program = Path::new(&compiler.name).with_file_name("size");
    let output = Command::new(size_program).arg(&build.output_path).output().ok()?;
    // A header line, and then the bytes of code, of initialized data and of zeroed data.
    let table = String::from_utf8_lossy_owned(output.stdout);
    let data_columns = table.lines().nth(1)?.split_whitespace().skip(1).take(2);
    let data_bytes = data_columns.flat_map(str::parse::<usize>).sum();
    (data_bytes > MEMORY_LIMIT_BYTES).then(|| {
        format!(
            "Warning: the static data takes {}, and the memory limit is {}. Memory that is never \
             used does not count here, but it does on a judge that limits the address space.",
            format_mib(data_bytes),
            format_mib(MEMORY_LIMIT_BYTES)
        )
    })
}
