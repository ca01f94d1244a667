//! A process with all its descendants, on Linux and macOS. They are killed when this is dropped,
//! and on Ctrl-C.
//!
//! `wait4` gives the exact usage at the exit. The samples before it serve to kill a program that
//! computes or allocates without end.

use super::usage::Usage;
use crate::support::judge_limits::MEMORY_LIMIT_BYTES;
use std::ffi::{c_int, c_long, c_ulong};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

const WNOHANG: c_int = 1;
const SIGABRT: c_int = 6;
const RLIMIT_STACK: c_int = 3;
const RUSAGE_SELF: c_int = 0;
const NEW_PROCESS_GROUP: i32 = 0;
const ABORT_TIMEOUT: Duration = Duration::from_secs(5);
const ABORT_POLL_INTERVAL: Duration = Duration::from_millis(10);
const KIB: usize = 1 << 10;
/// The unit of `ru_maxrss`.
const MAX_RSS_UNIT_BYTES: usize = if cfg!(target_os = "macos") { 1 } else { KIB };

/// `struct timeval`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct TimeValue {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: TimeValue,
    system_time: TimeValue,
    max_rss: c_long,
    other_counters: [c_long; 13],
}

/// `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: c_ulong,
    hard: c_ulong,
}

unsafe extern "C" {
    fn wait4(id: c_int, status: &mut c_int, options: c_int, usage: &mut ResourceUsage) -> c_int;
    fn kill(id: c_int, signal: c_int) -> c_int;
    fn getrusage(who: c_int, usage: &mut ResourceUsage) -> c_int;
    fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
}

/// The tree is a process group, so that one signal kills it. But Ctrl-C reaches only the checker's
/// own group. So a watchdog shell in the new group waits for EOF on its stdin, which occurs however
/// the checker exits, and then sends that signal.
pub struct ProcessTree {
    root: Child,
    /// After `wait4` has returned the root's status, its ID may belong to another process.
    has_exited: bool,
    watchdog: Child,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<ProcessTree> {
        let watchdog = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .process_group(NEW_PROCESS_GROUP)
            .spawn()?;
        let root = command.process_group(watchdog.id().cast_signed()).spawn()?;
        Ok(ProcessTree { root, has_exited: false, watchdog })
    }

    /// Returns the root's exit status if it has exited, and the usage so far. Requires that no
    /// earlier call has returned a status.
    pub fn poll_status(&mut self) -> io::Result<(Option<ExitStatus>, Usage)> {
        let id = self.root.id().cast_signed();
        let mut status = 0;
        let mut usage = ResourceUsage::default();
        // SAFETY: `id` is a child that has not been reaped, and `usage` is a `struct rusage`.
        if check_result(unsafe { wait4(id, &mut status, WNOHANG, &mut usage) })? == 0 {
            return Ok((None, sampling::sample_usage(id).unwrap_or_default()));
        }
        self.has_exited = true;
        Ok((Some(ExitStatus::from_raw(status)), convert_child_usage(&usage)?))
    }

    /// Sends SIGABRT, and waits until the root has printed its stack trace and exited. Requires
    /// that `poll_status` has returned no status.
    pub fn abort_root(&mut self) -> io::Result<()> {
        // SAFETY: the call takes no pointer, and the ID is that of a child that has not been
        // reaped.
        check_result(unsafe { kill(self.root.id().cast_signed(), SIGABRT) })?;
        let deadline = Instant::now() + ABORT_TIMEOUT;
        while !self.has_exited && Instant::now() < deadline {
            thread::sleep(ABORT_POLL_INTERVAL);
            self.poll_status()?;
        }
        Ok(())
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // `wait` closes the watchdog's stdin first.
        let _ = self.watchdog.wait();
        if !self.has_exited {
            // The root may have left the group.
            let _ = self.root.kill();
            let _ = self.root.wait();
        }
    }
}

fn check_result(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Judges let the stack grow to the memory limit. This uses the hard limit if that is lower.
pub fn set_stack_limit(command: &mut Command) {
    // SAFETY: `set_own_stack_limit` makes only system calls, so it takes no lock after `fork`.
    unsafe { command.pre_exec(set_own_stack_limit) };
}

fn set_own_stack_limit() -> io::Result<()> {
    let mut limit = ResourceLimit::default();
    // SAFETY: `limit` is a `struct rlimit`.
    check_result(unsafe { getrlimit(RLIMIT_STACK, &mut limit) })?;
    limit.soft = limit.hard.min(MEMORY_LIMIT_BYTES as c_ulong);
    // SAFETY: `limit` is a `struct rlimit`. If the call fails, the inherited limit applies.
    unsafe { setrlimit(RLIMIT_STACK, &limit) };
    Ok(())
}

/// On Linux, a child's `ru_maxrss` includes the checker's memory that it had between `fork` and
/// `exec`. So it counts only if it exceeds the checker's own. Below that, the samples count.
fn convert_child_usage(usage: &ResourceUsage) -> io::Result<Usage> {
    let mut own_usage = ResourceUsage::default();
    // SAFETY: `own_usage` is a `struct rusage`.
    check_result(unsafe { getrusage(RUSAGE_SELF, &mut own_usage) })?;
    let to_duration = |time: TimeValue| {
        Duration::from_secs(time.seconds as u64) + Duration::from_micros(time.microseconds as u64)
    };
    let peak_bytes = usage.max_rss as usize * MAX_RSS_UNIT_BYTES;
    Ok(Usage {
        cpu_time: to_duration(usage.user_time) + to_duration(usage.system_time),
        peak_bytes: (usage.max_rss > own_usage.max_rss).then_some(peak_bytes),
    })
}

#[cfg(not(target_os = "macos"))]
mod sampling {
    use super::{Duration, KIB, Usage, c_int};
    use std::fs;

    /// The unit of times in `/proc`.
    const CLOCK_TICK: Duration = Duration::from_millis(10);
    /// In `/proc/ID/stat`, `utime`, `stime`, `cutime` and `cstime` follow this many other fields
    /// after the name.
    const TIME_FIELD_OFFSET: usize = 11;
    const TIME_FIELD_COUNT: usize = 4;

    /// Includes the descendants, so that a wrapper script does not hide the program. Returns `None`
    /// if the process has exited.
    pub fn sample_usage(id: c_int) -> Option<Usage> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let (_, fields) = stat.rsplit_once(") ")?;
        let time_fields = fields.split(' ').skip(TIME_FIELD_OFFSET).take(TIME_FIELD_COUNT);
        let tick_count: u32 = time_fields.flat_map(str::parse::<u32>).sum();
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let peak_field = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        let peak_kib: usize = peak_field.trim_suffix("kB").trim().parse().ok()?;
        let mut usage =
            Usage { cpu_time: CLOCK_TICK * tick_count, peak_bytes: Some(peak_kib * KIB) };
        for thread in fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            let child_ids = children.split_whitespace().flat_map(str::parse);
            usage = child_ids.filter_map(sample_usage).fold(usage, Usage::add_process);
        }
        Some(usage)
    }
}

#[cfg(target_os = "macos")]
mod sampling {
    use super::{Duration, Usage, c_int};

    const RUSAGE_INFO_V0: c_int = 0;
    /// Further children of one process are not sampled.
    const MAX_CHILD_COUNT: usize = 64;

    /// `struct rusage_info_v0`. Its times are in ticks.
    #[repr(C)]
    #[derive(Default)]
    struct UsageInfo {
        uuid: [u8; 16],
        user_time: u64,
        system_time: u64,
        event_counters: [u64; 3],
        wired_bytes: u64,
        resident_bytes: u64,
        other_fields: [u64; 3],
    }

    /// `struct mach_timebase_info`: the nanoseconds in one tick, as a fraction.
    #[repr(C)]
    #[derive(Default)]
    struct Timebase {
        numerator: u32,
        denominator: u32,
    }

    unsafe extern "C" {
        fn proc_pid_rusage(id: c_int, flavor: c_int, info: &mut UsageInfo) -> c_int;
        fn proc_listchildpids(id: c_int, ids: *mut c_int, byte_count: c_int) -> c_int;
        fn mach_timebase_info(timebase: &mut Timebase) -> c_int;
    }

    /// Includes the descendants, so that a wrapper script does not hide the program. Returns `None`
    /// if the process has exited.
    pub fn sample_usage(id: c_int) -> Option<Usage> {
        let mut info = UsageInfo::default();
        // SAFETY: `info` is the struct that `RUSAGE_INFO_V0` selects.
        super::check_result(unsafe { proc_pid_rusage(id, RUSAGE_INFO_V0, &mut info) }).ok()?;
        let mut timebase = Timebase::default();
        // SAFETY: `timebase` is a `struct mach_timebase_info`.
        unsafe { mach_timebase_info(&mut timebase) };
        let scaled_ticks = (info.user_time + info.system_time) * u64::from(timebase.numerator);
        let cpu_time = Duration::from_nanos(scaled_ticks).checked_div(timebase.denominator)?;
        let usage = Usage { cpu_time, peak_bytes: Some(info.resident_bytes as usize) };
        let mut child_ids = [0; MAX_CHILD_COUNT];
        let byte_count = size_of_val(&child_ids) as c_int;
        // SAFETY: the call writes at most `byte_count` bytes to `child_ids`.
        unsafe { proc_listchildpids(id, child_ids.as_mut_ptr(), byte_count) };
        let child_ids = child_ids.into_iter().take_while(|&child_id| child_id != 0);
        Some(child_ids.filter_map(sample_usage).fold(usage, Usage::add_process))
    }
}
