//! The rigs that have been loaded, by name, and the files that they came from.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::file::{self, PositionScales};
use super::rig::{RigFile, without_extension};
use super::{Rig, RigDisplayKind, RigPicture};
use crate::files::{self, LoadError, logged};
use crate::host::{Counted, Cx, Dialect, Retained, dialect, engine_state};
use crate::replay;
use crate::sheet::{self, FrameCache, SheetTexture, SpriteFrame};
use crate::{hosting, plist};

#[derive(Default)]
pub struct RigLibrary {
    pub rigs: BTreeMap<String, Rc<Rig>>,
    pub pictures: BTreeMap<String, Rc<RigPicture>>,
    pub position_scale: Option<f32>,
    /// Whether the last file that was asked for loads its own sheets.
    pub loads_sheets: bool,
    files: BTreeMap<Vec<u8>, LoadedFile>,
    requests: VecDeque<RigRequest>,
    /// How many requests have been answered since there were last none.
    answered: usize,
}
engine_state!(RigLibrary);

#[derive(Default)]
struct LoadedFile {
    is_read: bool,
    rigs: Vec<String>,
    pictures: Vec<String>,
    sheets: Vec<Vec<u8>>,
    /// Held so that they do not count as unused before the first armature is made.
    frames: Vec<Retained<SpriteFrame>>,
}

/// Who loads the sprite sheets of a file.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RigSheets {
    NamedInFile,
    LoadedByGame,
}

type RigProgressReport = Box<dyn FnOnce(&mut Cx, f32)>;

struct RigRequest {
    file: Vec<u8>,
    sheets: RigSheets,
    outcome: Receiver<Result<RigFile, LoadError>>,
    report: RigProgressReport,
}

impl RigLibrary {
    pub fn picture_for(&self, display_name: &str) -> Option<&Rc<RigPicture>> {
        self.pictures.get(without_extension(display_name))
    }

    pub fn files(&self) -> Vec<Vec<u8>> {
        self.files.keys().cloned().collect()
    }

    fn has_read(&self, file: &[u8]) -> bool {
        self.files.get(file).is_some_and(|loaded| loaded.is_read)
    }

    fn scales(&self) -> PositionScales {
        let scale = self.position_scale.unwrap_or(1.0);
        PositionScales { json: if dialect() == Dialect::V3 { scale } else { 1.0 }, flash: scale }
    }

    fn progress(&self) -> f32 {
        if self.requests.is_empty() { 1.0 } else { self.answered as f32 / (self.answered + self.requests.len()) as f32 }
    }
}

/// A file is read once. Its rigs stay loaded even if one of its sheets cannot be.
pub fn load(cx: &mut Cx, name: &[u8], sheets: RigSheets) -> Result<(), LoadError> {
    let library = cx.state::<RigLibrary>();
    library.loads_sheets = sheets == RigSheets::NamedInFile;
    if library.has_read(name) {
        return Ok(());
    }
    let content = file::read(name, library.scales())?;
    shelve(cx, name, content, sheets)
}

pub(super) fn shelve(cx: &mut Cx, name: &[u8], content: RigFile, sheets: RigSheets) -> Result<(), LoadError> {
    let library = cx.state::<RigLibrary>();
    let loaded = library.files.entry(name.to_vec()).or_default();
    loaded.is_read = true;
    loaded.rigs.extend(content.rigs.iter().map(|rig| rig.name.clone()));
    loaded.pictures.extend(content.pictures.iter().map(|picture| picture.name.clone()));
    library.rigs.extend(content.rigs.into_iter().map(|rig| (rig.name.clone(), Rc::new(rig))));
    library.pictures.extend(content.pictures.into_iter().map(|picture| (picture.name.clone(), Rc::new(picture))));

    let mut outcome = Ok(());
    for stem in content.sheets.iter().filter(|_| sheets == RigSheets::NamedInFile) {
        let (list, image) = (format!("{stem}.plist"), format!("{stem}.png"));
        // The editor lists the files of particle systems among the sheets.
        let is_particles = || plist::load(&list).is_ok_and(|root| root.get("particleLifespan").is_some());
        let added = add_sheet(cx, name, list.as_bytes(), image.as_bytes());
        outcome = outcome.and(added.or_else(|error| if is_particles() { Ok(()) } else { Err(error) }));
    }
    hold_frames(cx, name);
    outcome
}

/// Loads a sheet that is to go when the armature file is forgotten.
pub fn add_sheet(cx: &mut Cx, file: &[u8], list: &[u8], image: &[u8]) -> Result<(), LoadError> {
    sheet::try_load(cx, list, SheetTexture::File(image))?;
    let sheets = &mut cx.state::<RigLibrary>().files.entry(file.to_vec()).or_default().sheets;
    if !sheets.iter().any(|other| other == list) {
        sheets.push(list.to_vec());
    }
    hold_frames(cx, file);
    Ok(())
}

fn hold_frames(cx: &mut Cx, file: &[u8]) {
    let RigLibrary { files, rigs, .. } = cx.state::<RigLibrary>();
    let names = files.get(file).into_iter().flat_map(|loaded| &loaded.rigs);
    let rigs: Vec<_> = names.filter_map(|name| rigs.get(name).cloned()).collect();
    let displays = rigs.iter().flat_map(|rig| &rig.bones).flat_map(|bone| &bone.displays);
    let cache = cx.state::<FrameCache>();
    let skins = displays.filter(|display| display.kind == RigDisplayKind::Skin);
    let frames = skins.filter_map(|skin| Some(cache.get(frame_name(&skin.name).as_bytes())?.retain())).collect();
    if let Some(loaded) = cx.state::<RigLibrary>().files.get_mut(file) {
        loaded.frames = frames;
    }
}

/// The editor packs every picture as a PNG, whatever it was.
pub(super) fn frame_name(display_name: &str) -> String {
    match without_extension(display_name) {
        "" => String::new(),
        stem => format!("{stem}.png"),
    }
}

/// Armatures that have been made from the file play on.
pub fn forget_file(cx: &mut Cx, name: &[u8], with_sheets: bool) {
    let library = cx.state::<RigLibrary>();
    let Some(loaded) = library.files.remove(name) else { return };
    loaded.rigs.iter().for_each(|name| _ = library.rigs.remove(name));
    loaded.pictures.iter().for_each(|name| _ = library.pictures.remove(name));
    for list in loaded.sheets.iter().filter(|_| with_sheets).filter_map(|list| logged(plist::load(list))) {
        sheet::remove_frames_listed(cx, &list);
    }
}

/// Reads on another thread. `report` gets the share of all waiting files that is done, even if this one fails.
pub fn load_in_background(cx: &mut Cx, name: &[u8], sheets: RigSheets, report: impl FnOnce(&mut Cx, f32) + 'static) {
    let library = cx.state::<RigLibrary>();
    library.loads_sheets = sheets == RigSheets::NamedInFile;
    if library.has_read(name) || library.requests.iter().any(|request| request.file == name) {
        let progress = library.progress();
        return report(cx, progress);
    }
    let ((reply, outcome), file, scales) = (mpsc::channel(), name.to_vec(), library.scales());
    library.requests.push_back(RigRequest { file: file.clone(), sheets, outcome, report: Box::new(report) });
    files::background::run(move || _ = reply.send(file::read(&file, scales)));
    answer_in_next_frame(cx);
}

fn answer_in_next_frame(cx: &mut Cx) {
    if let Some(scheduler) = hosting::with_director(cx, |_, director| director.scheduler.get()) {
        scheduler.mailbox().post(answer_oldest);
    }
}

fn answer_oldest(cx: &mut Cx) {
    let library = cx.state::<RigLibrary>();
    let content = match library.requests.front().map(|request| replay::receive(&request.outcome)) {
        None => return,
        Some(Err(TryRecvError::Empty)) => return answer_in_next_frame(cx),
        Some(outcome) => outcome.ok().and_then(logged),
    };
    let Some(request) = library.requests.pop_front() else { return };
    let more_wait = !library.requests.is_empty();
    library.answered = if more_wait { library.answered + 1 } else { 0 };
    let progress = library.progress();
    if let Some(content) = content {
        logged(shelve(cx, &request.file, content, request.sheets));
    }
    if more_wait {
        answer_in_next_frame(cx);
    }
    (request.report)(cx, progress);
}
