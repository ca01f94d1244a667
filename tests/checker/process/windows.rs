//! A process with all its descendants, on Windows: a job object. They are killed when this is
//! dropped, and however the checker exits.

use super::usage::Usage;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

/// `BOOL`: 0 means failure.
type Bool = i32;

const CREATE_SUSPENDED: u32 = 0x4;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// A crash ends the process, and shows no dialog.
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_INFORMATION: u32 = 0x400;
const SYNCHRONIZE: u32 = 0x10_0000;
const KILL_EXIT_CODE: u32 = 1;
const KILL_WAIT_MILLISECONDS: u32 = 5000;
/// The unit of a `FILETIME`.
const NANOSECONDS_PER_TICK: u64 = 100;
/// Further processes of one job are killed, but not measured.
const MAX_PROCESS_COUNT: usize = 32;

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    time_limits: [i64; 2],
    flags: u32,
    working_set_limits: [usize; 2],
    process_limit: u32,
    affinity: usize,
    scheduling_classes: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory_limits_and_peaks: [usize; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
#[derive(Default)]
struct ProcessIdList {
    assigned_count: u32,
    listed_count: u32,
    ids: [usize; MAX_PROCESS_COUNT],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    struct_bytes: u32,
    page_fault_count: u32,
    peak_working_set_bytes: usize,
    other_counters: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        limits: &ExtendedLimits,
        byte_count: u32,
    ) -> Bool;
    fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> Bool;
    fn QueryInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        list: &mut ProcessIdList,
        byte_count: u32,
        written_count: Option<&mut u32>,
    ) -> Bool;
    fn TerminateJobObject(job: BorrowedHandle, exit_code: u32) -> Bool;
    fn OpenProcess(access: u32, is_inherited: Bool, id: u32) -> HandleOrNull;
    fn WaitForSingleObject(handle: BorrowedHandle, milliseconds: u32) -> u32;
    fn GetProcessTimes(
        process: BorrowedHandle,
        creation_time: &mut u64,
        exit_time: &mut u64,
        kernel_time: &mut u64,
        user_time: &mut u64,
    ) -> Bool;
    fn K32GetProcessMemoryInfo(
        process: BorrowedHandle,
        counters: &mut MemoryCounters,
        byte_count: u32,
    ) -> Bool;
}

// `ResumeThread` needs the handle of the main thread, which `Child` does not expose.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: BorrowedHandle) -> i32;
}

pub struct ProcessTree {
    root: Child,
    job: OwnedHandle,
    /// By process ID. An open handle keeps the usage of a process readable after its exit.
    descendants: BTreeMap<u32, OwnedHandle>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<ProcessTree> {
        let job = create_job()?;
        // The root is suspended until it is in the job, so that every descendant is in it too.
        let root = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let tree = ProcessTree { root, job, descendants: BTreeMap::new() };
        let (job, root) = (tree.job.as_handle(), tree.root.as_handle());
        // SAFETY: both handles are open.
        check_result(unsafe { AssignProcessToJobObject(job, root) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(root) } {
            0.. => Ok(tree),
            status => Err(io::Error::other(format!("NtResumeProcess returned {status:#x}"))),
        }
    }

    /// Returns the root's exit status if it has exited, and the usage so far. The descendants are
    /// included, so that a launcher such as `py` does not hide the program.
    pub fn poll_status(&mut self) -> io::Result<(Option<ExitStatus>, Usage)> {
        let exit_status = self.root.try_wait()?;
        self.open_descendants();
        let mut usage = read_usage(self.root.as_handle())?;
        for descendant in self.descendants.values() {
            usage = usage.add_process(read_usage(descendant.as_handle())?);
        }
        Ok((exit_status, usage))
    }

    /// Windows has no signal that makes another process print a stack trace, so this only kills it.
    pub fn abort_root(&mut self) -> io::Result<()> {
        self.root.kill()
    }

    fn open_descendants(&mut self) {
        let (job, class) = (self.job.as_handle(), JOB_OBJECT_BASIC_PROCESS_ID_LIST);
        let mut list = ProcessIdList::default();
        let byte_count = size_of_val(&list) as u32;
        // SAFETY: `list` is the struct that `class` selects, and has `byte_count` bytes. After a
        // failure it is empty or partial, which only omits processes.
        unsafe { QueryInformationJobObject(job, class, &mut list, byte_count, None) };
        for id in list.ids.iter().take(list.listed_count as usize).map(|&id| id as u32) {
            if id == self.root.id() || self.descendants.contains_key(&id) {
                continue;
            }
            let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE;
            // SAFETY: the call takes no pointer. It returns null if the process has exited.
            if let Ok(handle) = unsafe { OpenProcess(access, false.into(), id) }.try_into() {
                self.descendants.insert(id, handle);
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_handle(), KILL_EXIT_CODE) };
        // The root is not in the job if `spawn` failed.
        let _ = self.root.kill();
        let _ = self.root.wait();
        // Termination is asynchronous.
        for descendant in self.descendants.values() {
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(descendant.as_handle(), KILL_WAIT_MILLISECONDS) };
        }
    }
}

fn check_result(result: Bool) -> io::Result<()> {
    (result != 0).ok_or_else(io::Error::last_os_error)
}

fn create_job() -> io::Result<OwnedHandle> {
    // SAFETY: null pointers select the default attributes, and no name.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = ExtendedLimits::default();
    limits.basic.flags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, byte_count) = (JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, size_of_val(&limits) as u32);
    // SAFETY: `limits` is the struct that `class` selects, and has `byte_count` bytes.
    check_result(unsafe { SetInformationJobObject(job.as_handle(), class, &limits, byte_count) })?;
    Ok(job)
}

fn read_usage(process: BorrowedHandle) -> io::Result<Usage> {
    let [mut creation, mut exit, mut kernel, mut user] = [0; 4];
    // SAFETY: the handle is open, and a `u64` has the layout of a `FILETIME`.
    check_result(unsafe {
        GetProcessTimes(process, &mut creation, &mut exit, &mut kernel, &mut user)
    })?;
    let struct_bytes = size_of::<MemoryCounters>() as u32;
    let mut counters = MemoryCounters { struct_bytes, ..MemoryCounters::default() };
    // SAFETY: the handle is open, and `counters` has `struct_bytes` bytes. After a failure the peak
    // is 0, as it is under Wine after the exit.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, struct_bytes) };
    Ok(Usage {
        cpu_time: Duration::from_nanos((kernel + user) * NANOSECONDS_PER_TICK),
        peak_bytes: Some(counters.peak_working_set_bytes).filter(|&peak_bytes| peak_bytes > 0),
    })
}
