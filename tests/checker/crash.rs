//! An unsuccessful exit status, and its description.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    ExitCode(i32),
    /// On Unix.
    Signal(i32),
    /// An `NTSTATUS` value, on Windows.
    Exception(u32),
}

/// The program did not even load.
pub const MISSING_DLL: Crash = Crash::Exception(0xc000_0135);

/// Windows uses an `NTSTATUS` error in this range as the exit code of a crashed process.
const EXCEPTION_RANGE: Range<u32> = 0xc000_0000..0xd000_0000;
/// A shell exits with this plus the signal that killed its child.
const SHELL_SIGNAL_OFFSET: i32 = 128;

/// These signals have the same numbers on Linux and macOS.
const DESCRIPTIONS: [(Crash, &str); 12] = [
    (Crash::Signal(4), "SIGILL: an illegal instruction"),
    (Crash::Signal(5), "SIGTRAP: a trap instruction"),
    (Crash::Signal(6), "SIGABRT: abort, as after a failed assertion or an uncaught exception"),
    (Crash::Signal(8), "SIGFPE: an arithmetic error, such as integer division by zero"),
    (Crash::Signal(9), "SIGKILL: killed by the system or by another process"),
    (Crash::Signal(11), "SIGSEGV: an invalid memory access or a stack overflow"),
    (Crash::Exception(0xc000_0005), "an invalid memory access"),
    (Crash::Exception(0xc000_001d), "an illegal instruction"),
    (Crash::Exception(0xc000_0094), "integer division by zero"),
    (Crash::Exception(0xc000_00fd), "a stack overflow"),
    (Crash::Exception(0xc000_0374), "heap corruption"),
    (MISSING_DLL, "a required DLL is missing"),
];

impl Crash {
    pub fn from_exit_status(status: ExitStatus) -> Crash {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Crash::Signal(signal);
        }
        Crash::from_exit_code(status.code().expect("a process has a signal or an exit code"))
    }

    pub fn from_exit_code(code: i32) -> Crash {
        match code.cast_unsigned() {
            value if EXCEPTION_RANGE.contains(&value) => Crash::Exception(value),
            _ => Crash::ExitCode(code),
        }
    }

    fn find_description(self) -> Option<&'static str> {
        DESCRIPTIONS.iter().find(|(crash, _)| *crash == self).map(|&(_, description)| description)
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Crash::Signal(signal) => write!(f, "signal {signal}")?,
            Crash::Exception(value) => write!(f, "exception {value:#010x}")?,
            Crash::ExitCode(code) => {
                write!(f, "exit code {code}")?;
                let signal = Crash::Signal(code.saturating_sub(SHELL_SIGNAL_OFFSET));
                if signal.find_description().is_some() {
                    write!(f, ", which a shell returns for {signal}")?;
                }
            }
        }
        match self.find_description() {
            Some(description) => write!(f, " ({description})"),
            None => Ok(()),
        }
    }
}
