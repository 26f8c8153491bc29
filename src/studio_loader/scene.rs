//! Builds the nodes of a .csb file.

use std::path::PathBuf;

use super::apply::{adopt, apply_settings, create_widget, existing, fill_tabs};
use super::csb::{self, ScenePlan};
use super::plan::{NodePlan, Recipe};
use super::{OwnReader, SceneWorkshop};
use crate::armature::{self, ArmatureNode, MovementRequest, RigClockCommand, RigSheets};
use crate::files::{self, LoadError, logged, path_of};
use crate::host::{Counted, Cx, Retained};
use crate::hosting::{NodeKind, host};
use crate::node::Node;
use crate::particle::{Emitter, ParticleSystem, PositionType};
use crate::sheet::{self, SheetTexture};
use crate::timeline::{SkeletonBone, TimelineAction, TimelinePlan};
use crate::ui::{Widget, WidgetKind};

/// A few small files that each hold the next many times would otherwise fill the memory.
const MAX_NODES: usize = 100_000;
const MAX_NESTED_FILES: usize = 16;

/// A file by its name, or its contents if the game has read them itself.
#[derive(Clone, Copy)]
pub struct SceneSource<'a> {
    pub name: &'a [u8],
    pub contents: Option<&'a [u8]>,
}

impl<'a> SceneSource<'a> {
    pub fn file(name: &'a str) -> Self {
        Self { name: name.as_bytes(), contents: None }
    }

    pub(super) fn read(self) -> Result<ScenePlan, LoadError> {
        let plan = match self.contents {
            Some(bytes) => csb::read_scene(bytes),
            None => csb::read_scene(&files::read(self.name)?.bytes),
        };
        plan.map_err(|cause| LoadError::broken(self.name, cause))
    }
}

pub struct SceneBuilder<'a> {
    workshop: &'a dyn SceneWorkshop,
    /// The files that are being built, outermost first.
    open: Vec<PathBuf>,
    nodes_left: usize,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(workshop: &'a dyn SceneWorkshop) -> Self {
        Self { workshop, open: Vec::new(), nodes_left: MAX_NODES }
    }

    /// A picture or a nested file that is missing is logged, and the rest is built without it.
    pub fn load(mut self, cx: &mut Cx, source: SceneSource<'_>) -> Result<Retained<Node>, LoadError> {
        let (root, _) = self.file(cx, source, None)?;
        if self.nodes_left == 0 {
            return Err(LoadError::broken(source.name, format!("it has {MAX_NODES} nodes or more")));
        }
        Ok(root)
    }

    fn file(
        &mut self,
        cx: &mut Cx,
        source: SceneSource<'_>,
        handler: Option<&Node>,
    ) -> Result<(Retained<Node>, TimelinePlan), LoadError> {
        let path = files::resolve(source.name).unwrap_or_else(|| path_of(source.name).into());
        if self.open.contains(&path) {
            return Err(LoadError::broken(source.name, "it is nested inside itself"));
        }
        if self.open.len() == MAX_NESTED_FILES {
            return Err(LoadError::broken(source.name, format!("it is nested inside {MAX_NESTED_FILES} other files")));
        }
        let plan = source.read()?;
        for sheet in &plan.sheets {
            sheet::load(cx, sheet.as_bytes(), SheetTexture::NamedInSheet);
        }
        self.open.push(path);
        let root = self.tree(cx, &plan.root, handler);
        self.open.pop();
        let unmade = || LoadError::broken(source.name, format!("its root, a {}, cannot be made", plan.root.class));
        Ok((root.ok_or_else(unmade)?, plan.timeline))
    }

    fn tree(&mut self, cx: &mut Cx, plan: &NodePlan, handler: Option<&Node>) -> Option<Retained<Node>> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let node = match self.workshop.offer(cx, plan) {
            OwnReader::Made(node) => node,
            OwnReader::Absent => self.node(cx, plan, handler)?,
            OwnReader::Failed => return None,
        };
        if let Some(handler) = handler.filter(|_| Widget::of(&node).is_some()) {
            self.workshop.bind_callback(cx, &node, handler);
        }
        let handler = if self.workshop.is_handler(&node) { Some(&*node) } else { handler };
        for child in &plan.children {
            if let Some(child) = self.tree(cx, child, handler) {
                adopt(cx, &node, &child);
                self.workshop.added(cx, &child);
            }
        }
        Some(node)
    }

    /// One node of the editor's class, without its children.
    pub fn node(&mut self, cx: &mut Cx, plan: &NodePlan, handler: Option<&Node>) -> Option<Retained<Node>> {
        let mut timeline = None;
        let made = match &plan.recipe {
            Recipe::Plain => None,
            Recipe::Sprite => (host().new_node)(cx, NodeKind::Sprite).replace(None),
            Recipe::Widget(kind) => Some(create_widget(cx, *kind)?),
            Recipe::Tabs { .. } => Some(create_widget(cx, WidgetKind::TabControl)?),
            Recipe::Particles(file) => existing(file).and_then(|file| self.workshop.particles(cx, file)),
            Recipe::TileMap(file) => existing(file).and_then(|file| self.workshop.tile_map(cx, file)),
            Recipe::Sound { file, looping } => self.workshop.sound(cx, file, *looping),
            Recipe::Bone { is_skeleton, .. } => self.workshop.bone(cx, *is_skeleton),
            Recipe::Armature { file, .. } => existing(file).and_then(|file| self.armature(cx, file)),
            Recipe::Nested(file, speed) => {
                let nested = existing(file).and_then(|file| logged(self.file(cx, SceneSource::file(file), handler)));
                nested.map(|(root, plan)| {
                    timeline = Some(TimelinePlan { speed: *speed, ..plan });
                    root
                })
            }
            Recipe::Unknown => {
                let file = self.open.last().cloned().unwrap_or_default();
                log::error!(
                    "{}: a node of class {} is left out, as there is no such class",
                    file.display(),
                    plan.class
                );
                return None;
            }
        };
        // A plain node holds the place, and the children, of one whose file is missing.
        let own_size = made.as_ref().map(|node| node.content_size.get());
        let node = made.or_else(|| (host().new_node)(cx, NodeKind::Plain).replace(None))?;
        apply_settings(cx, &node, &plan.settings, self.workshop);
        if let (Recipe::TileMap(_), Some(size)) = (&plan.recipe, own_size) {
            node.dispatch().set_content_size(cx, size);
        }
        self.finish(cx, &node, &plan.recipe, handler);
        if let Some(timeline) = timeline {
            let action = timeline.build(cx, self.workshop.timeline_class());
            (host().action_manager)(cx, &node).pin().add(cx, &action, &node, !node.running.get());
            TimelineAction::of(&action)?.hold(cx, 0);
        }
        Some(node)
    }

    fn finish(&mut self, cx: &mut Cx, node: &Node, recipe: &Recipe, handler: Option<&Node>) {
        match recipe {
            Recipe::Particles(_) => {
                if let Some(ParticleSystem { emitter, .. }) = node.part() {
                    emitter.set(Emitter { position_type: PositionType::GROUPED, ..emitter.get() });
                }
            }
            Recipe::Bone { length, .. } => _ = node.part::<SkeletonBone>().inspect(|bone| bone.length.set(*length)),
            Recipe::Armature { animation, looping, playing, .. } => {
                start_armature(cx, node, animation, *looping, *playing)
            }
            Recipe::Tabs { tabs, selected } => {
                let mut tab = |[header, page]: &[NodePlan; 2]| {
                    Some([self.node(cx, header, None)?, self.tree(cx, page, handler)?])
                };
                let tabs: Vec<_> = tabs.iter().filter_map(&mut tab).collect();
                fill_tabs(cx, node, &tabs, *selected);
            }
            _ => {}
        }
    }

    /// The armature is the one that has its file's name.
    fn armature(&self, cx: &mut Cx, file: &str) -> Option<Retained<Node>> {
        logged(armature::load(cx, file.as_bytes(), RigSheets::NamedInFile))?;
        let name = file.rsplit(['/', '\\']).next()?;
        self.workshop.armature(cx, name.rsplit_once('.').map_or(name, |(stem, _)| stem))
    }
}

fn start_armature(cx: &mut Cx, node: &Node, animation: &str, looping: bool, playing: bool) {
    let Some(armature) = ArmatureNode::of(node).filter(|_| !animation.is_empty()) else { return };
    let looping = if playing { looping.into() } else { MovementRequest::AS_IN_FILE.looping };
    if armature.play(cx, animation, MovementRequest { looping, ..MovementRequest::AS_IN_FILE }) && !playing {
        armature.go_to_frame(cx, 0);
        armature.command(RigClockCommand::Pause);
    }
}
