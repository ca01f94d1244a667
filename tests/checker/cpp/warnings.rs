//! What may fail on a judge, although it changes no verdict here.

use super::compiler::{Build, Compiler};
use crate::checker::excerpt::indent_lines;
use crate::checker::program::format_mib;
use crate::checker::sanitizer::has_library_path;
use crate::support::judge_limits::MEMORY_LIMIT_BYTES;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The part of `-Wall` that indicates an error.
pub const WARNING_FLAGS: [&str; 5] =
    ["-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wformat", "-Wparentheses"];
/// The tags of undefined behavior begin with these. GCC uses the last for a loop that exceeds an
/// array's bounds.
const CERTAIN_TAGS: [&str; 6] = [
    "[-Wreturn-type",
    "[-Wuninitialized",
    "[-Warray-bounds",
    "[-Wformat=",
    "[-Wformat]",
    "[-Waggressive-loop",
];
/// Correct programs get these too, so they are shown only after a failure. The phrases select from
/// `-Wparentheses`, which also reports idioms such as `a && b || c` and `l + r >> 1`.
const UNCERTAIN_TEXTS: [&str; 6] = [
    "[-Wmaybe-uninitialized",
    "[-Wsometimes-uninitialized",
    "assignment used as truth value",
    "assignment as a condition",
    "around comparison in operand",
    "do not have their mathematical meaning",
];
const MAX_WARNING_COUNT: usize = 5;

pub fn describe_compiler_warnings(build: &Build, has_failed: bool) -> Option<String> {
    let is_selected = |line: &&str| {
        let contains_any = |texts: &[&str]| texts.iter().any(|text| line.contains(text));
        let is_suspect = has_failed && contains_any(&UNCERTAIN_TEXTS);
        (contains_any(&CERTAIN_TAGS) || is_suspect) && !has_library_path(line)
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
