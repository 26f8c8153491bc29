//! `COCOS_RS_CHECK`: a ledger of the C++ objects, which stops the game at a misuse of one and lists those that leak.
//!
//! A freed object's memory is held back for a while. Its header says that it is freed, and every virtual function of
//! its vtable reports the call.

mod place;

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::ffi::c_void;
use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{process, ptr};

use rustc_hash::FxHashMap;

use super::class_name::VtablePrefix;
use super::object::Fate;
use super::{Object, at_exit};
use place::Place;

/// How many freed objects are held back.
const QUARANTINE: usize = 200_000;
/// More than any class has.
const VIRTUAL_FUNCTIONS: usize = 2048;
const SHOWN_LEAKS: usize = 20;

#[derive(Default)]
struct Record {
    /// As last seen between the constructors and the destructors.
    vtable: usize,
    created: Place,
    freed: Option<Place>,
    was_left_to_the_pool: bool,
    is_held_back: bool,
}

#[derive(Default)]
struct Ledger {
    records: FxHashMap<usize, Record>,
    /// Each object that is held back, and the start of its block.
    quarantine: VecDeque<(usize, usize)>,
}

static IS_ON: AtomicBool = AtomicBool::new(false);
// The object whose last destructor has just run, and its block, which is freed next if it is on the heap.
thread_local!(static DESTRUCTED: Cell<Option<(usize, usize)>> = const { Cell::new(None) });

fn ledger() -> MutexGuard<'static, Ledger> {
    static LEDGER: LazyLock<Mutex<Ledger>> = LazyLock::new(Mutex::default);
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn address(object: &Object) -> usize {
    ptr::from_ref(object) as usize
}

impl Record {
    fn prefix(&self) -> Option<VtablePrefix> {
        // SAFETY: It was read from an object of C++.
        unsafe { VtablePrefix::of(self.vtable as *const c_void) }
    }

    fn class(&self) -> String {
        let seen = self.prefix().and_then(VtablePrefix::class_name);
        seen.or_else(|| self.freed.as_ref()?.destructed_class()).unwrap_or("an object".into())
    }
}

pub fn start() {
    IS_ON.store(true, Ordering::Relaxed);
    at_exit(list_leaks);
    if !Place::here().has_names() {
        log::warn!("the game is stripped, so no place can be named, and the engine's singletons will count as leaks");
    }
}

#[inline]
fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed)
}

#[inline]
pub fn constructed(object: &Object) {
    if is_on() {
        let record = Record { created: Place::here(), ..Record::default() };
        DESTRUCTED.set(None);
        ledger().records.insert(address(object), record);
    }
}

/// Before the game releases or autoreleases an object. The pools' references are not the game's to give up.
#[inline]
pub fn giving_up(object: &Object) {
    if is_on() && object.fate.get() != Fate::Destroying {
        note(object, false);
        if object.fate.get() == Fate::Freed || object.owner_count() == 0 {
            stop(address(object), "was released once too often");
        }
    }
}

/// Before an object's destructors run.
#[inline]
pub(super) fn destroying(object: &Object) {
    if is_on() {
        note(object, false);
    }
}

#[inline]
pub(super) fn leaving_pool(object: &Object) {
    if is_on() && object.reference_count() == 1 {
        note(object, true);
    }
}

#[cold]
fn note(object: &Object, is_left_to_the_pool: bool) {
    if let Some(record) = ledger().records.get_mut(&address(object)).filter(|record| record.freed.is_none()) {
        record.vtable = object.vtable() as usize;
        record.was_left_to_the_pool |= is_left_to_the_pool;
    }
}

#[inline]
pub fn destructed(object: &Object) {
    if is_on() {
        note_destructed(address(object));
    }
}

#[cold]
fn note_destructed(object: usize) {
    if let Some(record) = ledger().records.get_mut(&object) {
        record.freed = Some(Place::here());
        let block = object.wrapping_add_signed(record.prefix().map_or(0, |prefix| prefix.offset_to_top));
        DESTRUCTED.set(Some((object, block)));
    }
}

/// Takes a block that C++ is about to free, and gives the one to free in its place, or null.
///
/// # Safety
/// The caller owns the block.
pub unsafe fn exchange_block(block: *mut c_void) -> *mut c_void {
    let Some((object, _)) = DESTRUCTED.take().filter(|(_, expected)| *expected == block as usize) else { return block };
    // SAFETY: The header is in the block, which is now ours.
    let header = unsafe { &*(object as *const Object) };
    header.mark_freed(reporting_vtable(header));
    let Ledger { records, quarantine } = &mut *ledger();
    records.entry(object).and_modify(|record| record.is_held_back = true);
    quarantine.push_back((object, block as usize));
    let Some((oldest, block)) = (quarantine.len() > QUARANTINE).then(|| quarantine.pop_front()).flatten() else {
        return ptr::null_mut();
    };
    records.remove(&oldest);
    block as *mut c_void
}

/// It has the type of a destructed object, which is the root class, so that `dynamic_cast` still works.
fn reporting_vtable(destructed: &Object) -> *const c_void {
    // A function that returns a class takes the result's address before `this`.
    extern "C" fn report(first: usize, second: usize) {
        stop_if_freed(first);
        stop_at_use(second);
    }
    static VTABLE: OnceLock<Vec<usize>> = OnceLock::new();
    let vtable = VTABLE.get_or_init(|| {
        // SAFETY: C++ made the object.
        let type_info = unsafe { VtablePrefix::of(destructed.vtable()) }.map_or(0, |prefix| prefix.type_info as usize);
        [0, type_info].into_iter().chain([report as *const () as usize; VIRTUAL_FUNCTIONS]).collect()
    });
    vtable[2..].as_ptr().cast()
}

/// Reads nothing at the address.
pub fn stop_if_freed(object: usize) {
    let is_freed = ledger().records.get(&object).is_some_and(|record| record.is_held_back);
    if is_freed {
        stop_at_use(object);
    }
}

#[cold]
pub(super) fn stop_at_use(object: usize) -> ! {
    stop(object, "was used after it was freed")
}

/// For a misuse that the engine otherwise survives.
pub fn stop_if_on(object: &Object, fault: &str) {
    if is_on() {
        stop(address(object), fault);
    }
}

/// Aborts, so that a debugger stops at the fault.
#[cold]
fn stop(object: usize, fault: &str) -> ! {
    let (ledger, here) = (ledger(), Place::here());
    let record = ledger.records.get(&object);
    let class = record.map_or("an object".into(), Record::class);
    let mut report = format!("{class} {fault}\n  here:\n{here}");
    if let Some(record) = record {
        write!(report, "  created:\n{}", record.created).ok();
        match &record.freed {
            _ if record.was_left_to_the_pool => report += "  freed by the autorelease pool: nothing had retained it",
            Some(place) => report += &format!("  freed:\n{place}"),
            None => {}
        }
    }
    // SAFETY: Null asks for every stream, so that the game's own last words are not lost.
    unsafe { libc::fflush(ptr::null_mut()) };
    log::error!("{}", report.trim_end());
    process::abort()
}

extern "C" fn list_leaks() {
    let mut alike = FxHashMap::<(usize, &Place), usize>::default();
    let ledger = ledger();
    for (&object, record) in ledger.records.iter().filter(|(_, record)| record.freed.is_none()) {
        // SAFETY: It has not been destructed.
        let vtable = unsafe { &*(object as *const Object) }.vtable();
        *alike.entry((vtable as usize, &record.created)).or_default() += 1;
    }
    let mut leaks = BTreeMap::<(String, String), usize>::new();
    for ((vtable, place), count) in alike.into_iter().filter(|((_, place), _)| !place.is_in_a_singleton_of_the_engine())
    {
        *leaks.entry((Record { vtable, ..Record::default() }.class(), place.to_string())).or_default() += count;
    }
    let mut leaks = Vec::from_iter(leaks);
    leaks.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let mut report = format!("objects that leaked: {}\n", leaks.iter().map(|(_, count)| count).sum::<usize>());
    for ((class, place), count) in leaks.iter().take(SHOWN_LEAKS) {
        write!(report, "  {count} of {class}, created:\n{place}").ok();
    }
    if leaks.len() > SHOWN_LEAKS {
        write!(report, "  and fewer at each of {} other places", leaks.len() - SHOWN_LEAKS).ok();
    }
    log::info!("{}", report.trim_end());
}
