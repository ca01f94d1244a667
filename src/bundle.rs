//! Bundles `judge/` into one source file: its `mod.rs`, with each `mod name;` expanded to
//! `mod name { }`. Only the header comment is kept, so that comments in the source never count
//! against a judge's size limit. The modules are not indented, which would use a tenth of it.

/// Pairs each module name with the text of its file.
macro_rules! include_modules {
    ($($name:ident),*) => {
        [$((stringify!($name), include_str!(concat!("judge/", stringify!($name), ".rs")))),*]
    };
}

pub fn bundle_submission() -> String {
    let modules = include_modules![
        batches,
        biconnected,
        blank_bfs,
        blank_to_neighbours,
        board,
        compressed_graph,
        cost,
        deepening,
        delay_queue,
        fixed_vec,
        index,
        junction_edges,
        lanes,
        manhattan,
        queue,
        read,
        spfa,
        state_graph,
        turns
    ];
    let root = include_str!("judge/mod.rs");
    let mut source = join_lines(root.lines().take_while(|line| is_comment(line)));
    source.push('\n');
    for line in strip_comments(root).lines() {
        match modules.iter().find(|(name, _)| line.ends_with(&format!("mod {name};"))) {
            Some((_, text)) => {
                let declaration = line.trim_suffix(';');
                source += &format!("{declaration} {{\n{}}}\n", strip_comments(text));
            }
            None => source += &format!("{line}\n"),
        }
    }
    source
}

/// In `judge/`, no comment shares a line with code. A test enforces that.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

fn strip_comments(text: &str) -> String {
    let lines = text.lines().filter(|line| !is_comment(line));
    join_lines(lines.skip_while(|line| line.is_empty()))
}

/// Ends each line with LF, even if the checkout has CRLF.
fn join_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}
