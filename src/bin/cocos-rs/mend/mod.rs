//! The measures that make old sources compile. They change a copy, and keep every line at its number.
//!
//! Those that can be told from the text are taken at once. `repairs` answers what the compiler then says.

pub mod clashes;
pub mod includes;
mod platforms;
pub mod prelude;
pub mod repairs;
mod spellings;

use std::path::{Path, PathBuf};

use crate::cpp::Edits;
use crate::disk::has_extension;
use crate::project::{Project, Source};
use includes::Includes;

/// Where a source's copy goes, with no character that a build tool would take for its own.
pub fn copy_of(path: &Path) -> PathBuf {
    Path::new("src").join(path.to_string_lossy().replace(|c: char| c.is_control() || ";[]|$\"\\:#".contains(c), "_"))
}

/// The text of the copy.
pub fn mended(project: &Project, includes: &Includes, source: &Source) -> String {
    let mut edits = Edits::new(&source.code);
    includes.mend(&source.path, &mut edits);
    if !has_extension(&source.path, &["c"]) {
        spellings::mend(project, &mut edits);
    }
    edits.apply().unwrap_or_else(|| source.code.text.clone())
}

/// A string literal of C++.
pub fn literal(text: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | b'?' | ..b' ' | 127.. => format!("\\{byte:03o}"),
        _ => char::from(byte).to_string(),
    };
    format!("\"{}\"", text.bytes().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;

    use super::*;
    use crate::cpp::declarations::{Reach, declared};
    use crate::property::{damaged, seeded};
    use crate::settings::Settings;

    const HEADER: &str = include_str!("../../../../tests/legacy/early-3x/Classes/AppDelegate.h");
    const SOURCES: [&[u8]; 4] = [
        include_bytes!("../../../../tests/legacy/early-3x/Classes/AppDelegate.cpp"),
        include_bytes!("../../../../tests/legacy/late-4x/Classes/AppDelegate.cpp"),
        include_bytes!("../../../../tests/legacy/windows-2x/Classes/Scenes/Pond.cpp"),
        include_bytes!("../../../../tests/legacy/windows-2x/proj.win32/main.cpp"),
    ];
    const BUILD_FILE: &str = include_str!("../../../../tests/legacy/early-3x/CMakeLists.txt");

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn a_damaged_source_keeps_its_lines(source in damaged(SOURCES), build_file in damaged([BUILD_FILE])) {
            let folder = tempfile::tempdir()?;
            fs::create_dir(folder.path().join("Classes"))?;
            fs::write(folder.path().join("Classes/AppDelegate.h"), HEADER)?;
            fs::write(folder.path().join("Classes/AppDelegate.cpp"), source)?;
            fs::write(folder.path().join("CMakeLists.txt"), build_file)?;
            let project = Project::open(folder.path(), Settings::default()).unwrap();
            for code in project.codes() {
                prop_assert!(declared(code, Reach::Global).iter().all(|(_, name)| code.text.contains(name)));
                let mut edits = Edits::new(code);
                spellings::mend(&project, &mut edits);
                prop_assert!(edits.apply().is_none_or(|text| text.matches('\n').eq(code.text.matches('\n'))));
            }
        }
    }
}
