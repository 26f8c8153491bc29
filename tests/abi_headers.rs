//! The committed C headers are the ones that the Rust sources generate.
#![cfg(feature = "abi-headers")]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

const CONCEPTS: &str = "cocos_rs/abi";

fn headers(include: &Path) -> BTreeMap<PathBuf, String> {
    let concepts = fs::read_dir(include.join(CONCEPTS)).unwrap();
    let names = concepts.map(|entry| Path::new(CONCEPTS).join(entry.unwrap().file_name()));
    names
        .chain(["cocos_rs.h".into()])
        .map(|name| (name.clone(), fs::read_to_string(include.join(name)).unwrap()))
        .collect()
}

#[test]
fn committed_headers_are_current() {
    let include = Path::new(env!("CARGO_MANIFEST_DIR")).join("include");
    let (generated, committed) = (headers(&Path::new(env!("OUT_DIR")).join("include")), headers(&include));
    let names = generated.keys().chain(committed.keys().filter(|name| !generated.contains_key(*name)));
    let stale: Vec<_> = names.filter(|name| generated.get(*name) != committed.get(*name)).collect();
    if env::var_os("UPDATE_ABI_HEADERS").is_none() {
        return assert!(stale.is_empty(), "run scripts/update-abi-headers for {stale:?}");
    }
    for name in stale {
        match generated.get(name) {
            Some(text) => fs::write(include.join(name), text).unwrap(),
            None => fs::remove_file(include.join(name)).unwrap(),
        }
    }
}
