//! Runs the mode that the arguments select.

mod arguments;

use arguments::{Arguments, HELP, Mode, USAGE, quote_argument};
use huarongdao::{ParseError, Puzzle};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

const IO_EXIT_CODE: u8 = 1;
const USAGE_EXIT_CODE: u8 = 2;

enum CliError {
    Arguments(String),
    Input(String),
    Output(io::Error),
}

fn main() -> ExitCode {
    let (message, exit_code) = match run_cli() {
        Ok(()) => return ExitCode::SUCCESS,
        // The consumer, such as `head`, closed the pipe because it needs no more output.
        Err(CliError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(CliError::Output(error)) => (format!("cannot write the output: {error}"), IO_EXIT_CODE),
        Err(CliError::Input(message)) => (message, IO_EXIT_CODE),
        Err(CliError::Arguments(message)) => (format!("{message}\n{USAGE}"), USAGE_EXIT_CODE),
    };
    write_stderr(&message);
    ExitCode::from(exit_code)
}

fn run_cli() -> Result<(), CliError> {
    let arguments = Arguments::parse(std::env::args_os().skip(1)).map_err(CliError::Arguments)?;
    let path = arguments.path.as_deref();
    let result = match arguments.mode {
        Mode::Answers => huarongdao::write_answers(&load_puzzle(path)?, io::stdout().lock()),
        Mode::Moves => huarongdao::write_moves(&load_puzzle(path)?, io::stdout().lock()),
        Mode::Explain(number) => {
            let puzzle = load_puzzle(path)?;
            let index = number.to_index(puzzle.queries.len()).map_err(CliError::Arguments)?;
            write_stdout(&huarongdao::explain_query(&puzzle, index))
        }
        Mode::Submission => write_stdout(&huarongdao::bundle_submission()),
        Mode::Help => write_stdout(HELP),
        Mode::Version => write_stdout(concat!("huarongdao ", env!("CARGO_PKG_VERSION"), "\n")),
    };
    result.map_err(CliError::Output)
}

/// Reads stdin if `path` is `None`.
fn load_puzzle(path: Option<&Path>) -> Result<Puzzle, CliError> {
    let result = match path {
        Some(path) => File::open(path)
            .map_err(ParseError::Io)
            .and_then(|mut file| huarongdao::parse_puzzle(&mut file)),
        None if io::stdin().is_terminal() => {
            write_stderr(
                "paste or type the input, and press Enter after the last query (Ctrl-C quits)",
            );
            huarongdao::parse_terminal_input(io::stdin())
        }
        None => huarongdao::parse_puzzle(&mut io::stdin()),
    };
    result.map_err(|error| match error {
        ParseError::Io(error) => {
            let name =
                path.map_or("the input".into(), |path| quote_argument(&path.to_string_lossy()));
            CliError::Input(format!("cannot read {name}: {error}"))
        }
        error => CliError::Input(error.to_string()),
    })
}

fn write_stdout(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

fn write_stderr(message: &str) {
    // If stderr fails too, the exit code still reports the error.
    let _ = writeln!(io::stderr(), "huarongdao: {message}");
}
