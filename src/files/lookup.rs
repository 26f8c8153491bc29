//! The process's one [`Search`], and its cache. No lock is held while a probe or a provider runs game code.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use rustc_hash::FxHashMap;

use super::name::{FileName, is_absolute, path_of};
use super::{LoadError, Probe, Search, places};
use crate::host::{Dialect, dialect};

/// Stands between the engine and the disk, as a game's own `FileUtils` does to decrypt or unpack its resources.
pub trait Provider: Send + Sync {
    fn resolve(&self, name: &[u8]) -> Option<PathBuf>;
    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError>;
}

struct Lookup {
    search: Arc<Search>,
    /// Misses are not kept, since games create files and then look for them.
    found: FxHashMap<Box<[u8]>, Arc<Path>>,
    provider: Option<Arc<dyn Provider>>,
}

static LOOKUP: LazyLock<RwLock<Lookup>> = LazyLock::new(|| {
    RwLock::new(Lookup { search: Arc::new(default_search()), found: FxHashMap::default(), provider: None })
});
static GENERATION: AtomicU64 = AtomicU64::new(0);

fn default_search() -> Search {
    Search::new(&places::resource_root(dialect()))
}

fn lookup() -> RwLockReadGuard<'static, Lookup> {
    LOOKUP.read().unwrap_or_else(PoisonError::into_inner)
}

fn lookup_mut() -> RwLockWriteGuard<'static, Lookup> {
    LOOKUP.write().unwrap_or_else(PoisonError::into_inner)
}

fn change(edit: impl FnOnce(&mut Lookup)) {
    let mut lookup = lookup_mut();
    edit(&mut lookup);
    lookup.found.clear();
    GENERATION.fetch_add(1, Ordering::Relaxed);
}

/// Changes whenever a name may come to stand for another file, so that callers can keep results until then.
#[inline]
pub fn generation() -> u64 {
    GENERATION.load(Ordering::Relaxed)
}

pub fn search() -> Arc<Search> {
    lookup().search.clone()
}

pub fn configure(edit: impl FnOnce(&mut Search)) {
    change(|lookup| edit(Arc::make_mut(&mut lookup.search)));
}

pub fn purge() {
    change(|_| {});
}

/// Goes back to how the process started.
pub fn reset() {
    change(|lookup| (lookup.search, lookup.provider) = (Arc::new(default_search()), None));
    places::set_writable_folder(None);
}

pub fn set_provider(provider: Arc<dyn Provider>) {
    change(|lookup| lookup.provider = Some(provider));
}

pub(super) fn provider() -> Option<Arc<dyn Provider>> {
    lookup().provider.clone()
}

/// The relative names that have been found, with their paths.
pub fn cached() -> Vec<(Box<[u8]>, Arc<Path>)> {
    let lookup = lookup();
    lookup
        .found
        .iter()
        .filter(|(name, _)| !is_absolute(name))
        .map(|(name, path)| (name.clone(), path.clone()))
        .collect()
}

/// Like [`resolve`](super::resolve). A repeated lookup is one hash probe, with no allocation.
pub fn resolve_shared(name: impl FileName) -> Option<Arc<Path>> {
    let name = name.name_bytes();
    if let Some(provider) = provider() {
        return provider.resolve(name).map(Arc::from);
    }
    // 2.x opens a name that it cannot find as it stands, from the working folder.
    let as_it_stands = || (dialect() == Dialect::V2 && path_of(name).is_file()).then(|| path_of(name).into());
    find_cached(name, |search| search.find_file(name, search)).or_else(as_it_stands)
}

/// Searches with a probe of the caller's, and without the provider, which is built on this.
pub fn find(name: &[u8], probe: &impl Probe) -> Option<Arc<Path>> {
    find_cached(name, |search| search.find_file(name, probe))
}

fn find_cached(name: &[u8], find: impl FnOnce(&Search) -> Option<PathBuf>) -> Option<Arc<Path>> {
    if let Some(path) = lookup().found.get(name) {
        return Some(path.clone());
    }
    let started = generation();
    let path = Arc::<Path>::from(find(&search())?);
    // The game may yet create an absolute path that it spelled otherwise than the disk.
    let is_lasting = !is_absolute(name) || path.name_bytes() == name;
    let mut lookup = lookup_mut();
    if is_lasting && generation() == started {
        lookup.found.insert(name.into(), path.clone());
    }
    Some(path)
}
