//! Where a game's resources and saves are unless it says otherwise.

use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::{env, fs};

use super::name::{FileName, as_folder, path_of};
use crate::host::Dialect;
use crate::replay;

static CHOSEN_WRITABLE_FOLDER: RwLock<Option<Vec<u8>>> = RwLock::new(None);

fn executable() -> PathBuf {
    env::current_exe().unwrap_or_else(|_| "./game".into())
}

/// `Resources` beside the executable. 2.x's makefiles put the executable three folders further down, so there it is
/// looked for above, unless it is here.
pub(super) fn resource_root(dialect: Dialect) -> Vec<u8> {
    let beside = executable().with_file_name("Resources");
    let root = match dialect {
        Dialect::V2 if !beside.is_dir() => executable().with_file_name("../../../Resources"),
        _ => beside,
    };
    as_folder(root.name_bytes())
}

/// `$XDG_CONFIG_HOME/<executable>/`, or the game's choice. It is created if it is missing.
pub fn writable_folder() -> Vec<u8> {
    let chosen = CHOSEN_WRITABLE_FOLDER.read().unwrap_or_else(PoisonError::into_inner).clone();
    let chosen = chosen.or_else(|| Some(as_folder(replay::writable_folder()?.name_bytes())));
    let folder = chosen.unwrap_or_else(|| {
        let configured = env::var_os("XDG_CONFIG_HOME").filter(|folder| !folder.is_empty());
        let base = configured.map_or_else(|| env::home_dir().unwrap_or_default().join(".config"), PathBuf::from);
        as_folder(base.join(executable().file_name().map_or(Path::new(""), Path::new)).name_bytes())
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
