//! Where a game's resources and saves are unless it says otherwise.

use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::{env, fs};

use super::name::{as_folder, path_of};
use crate::host::{Dialect, dialect};
use crate::{platform, replay};

static CHOSEN_WRITABLE_FOLDER: RwLock<Option<Vec<u8>>> = RwLock::new(None);

fn executable() -> PathBuf {
    env::current_exe().unwrap_or_else(|_| "./game".into())
}

/// 2.x games hand their paths to the C library as they are.
fn folder_for(dialect: Dialect, folder: &Path) -> Vec<u8> {
    let name = as_folder(&platform::name_of(folder));
    if dialect == Dialect::V2 { platform::name_for_c(&name) } else { name }
}

/// `Resources` beside the executable, or else where the original looked.
pub(super) fn resource_root(dialect: Dialect) -> Vec<u8> {
    let beside = Some(executable().with_file_name("Resources")).filter(|beside| beside.is_dir());
    folder_for(dialect, &beside.unwrap_or_else(|| platform::other_resource_folder(&executable(), dialect)))
}

/// The system's place for the executable's saves, or the game's choice. It is created if it is missing.
pub fn writable_folder() -> Vec<u8> {
    let chosen = CHOSEN_WRITABLE_FOLDER.read().unwrap_or_else(PoisonError::into_inner).clone();
    let folder = chosen.unwrap_or_else(|| {
        let folder = replay::writable_folder().cloned().unwrap_or_else(|| platform::saves_folder(&executable()));
        folder_for(dialect(), &folder)
    });
    if let Err(error) = fs::create_dir_all(path_of(&folder)) {
        log::error!("cannot create the folder for saves, {}: {error}", path_of(&folder).display());
    }
    folder
}

/// `None` restores the default.
pub fn set_writable_folder(folder: Option<&[u8]>) {
    *CHOSEN_WRITABLE_FOLDER.write().unwrap_or_else(PoisonError::into_inner) = folder.map(as_folder);
}
