//! The timelines of .csb files, each read once.

use rustc_hash::FxHashMap;

use super::SceneSource;
use crate::action::Action;
use crate::files::LoadError;
use crate::host::{Counted, Cx, Pinned, Retained, engine_state};
use crate::timeline::{TimelineClass, TimelinePlan};

pub fn read_timeline(source: SceneSource<'_>) -> Result<TimelinePlan, LoadError> {
    Ok(source.read()?.timeline)
}

/// Games play copies of these.
#[derive(Default)]
pub struct TimelineCache(pub FxHashMap<Vec<u8>, Retained<Action>>);
engine_state!(TimelineCache);

impl TimelineCache {
    pub fn load(
        cx: &mut Cx,
        source: SceneSource<'_>,
        class: &'static TimelineClass,
    ) -> Result<Pinned<Action>, LoadError> {
        if let Some(known) = cx.state::<Self>().0.get(source.name) {
            return Ok(known.pin());
        }
        let timeline = read_timeline(source)?.build(cx, Some(class));
        cx.state::<Self>().0.insert(source.name.into(), timeline.clone());
        Ok(timeline.pin())
    }
}
