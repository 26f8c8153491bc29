//! Turning the queue into as few draw calls as keep its order.

use std::mem;
use std::ops::Range;

use smallvec::SmallVec;

use super::commands::Group;
use super::queue::{Content, Queue, Run};
use super::{BlendFunc, DrawStatistics, Material, Quad, Shader};
use crate::gl::MAX_TEXTURES;

/// Choosing among textures costs something at every pixel, so a run of this many quads gets a draw call to itself.
const LONG_RUN: usize = 128;

/// One draw call.
pub(super) struct Batch {
    pub shader: Shader,
    pub blend: BlendFunc,
    pub textures: SmallVec<[u32; MAX_TEXTURES]>,
    pub quads: Range<usize>,
    /// Takes the place of `shader`.
    pub shading: Option<u32>,
    /// No other texture may join.
    exclusive: bool,
}

pub(super) enum Step {
    /// Batches with built-in shaders, which no game code comes between.
    Batches(Range<usize>),
    Shaded {
        batch: usize,
        shading: usize,
    },
    Strokes(usize),
    Callback(usize),
}

/// What a flush does, in order.
#[derive(Default)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    pub batches: Vec<Batch>,
    /// For each corner of each quad, the place of its texture in its batch. Batches with one texture do not use it.
    pub slots: Vec<[u8; 4]>,
    ordered: Vec<Run>,
    reordered: Vec<Quad>,
}

impl Queue {
    pub fn make_plan(&mut self, statistics: &mut DrawStatistics) {
        let mut end = self.quads.len();
        for run in self.runs.iter_mut().rev() {
            run.end = mem::replace(&mut end, run.start);
        }
        if !self.runs.is_sorted_by(|a, b| a.global_z <= b.global_z)
            || self.runs.iter().any(|run| run.group != Group::ROOT)
        {
            self.sort();
        }
        let plan = &mut self.plan;
        plan.steps.clear();
        plan.batches.clear();
        plan.slots.clear();
        let mut previous = None;
        for run in &self.runs {
            match run.content {
                Content::Quads { material, shading } => {
                    statistics.batches +=
                        isize::from(previous.replace((material, shading)) != Some((material, shading)));
                    plan.add(material, shading, run.start..run.end);
                    continue;
                }
                Content::Strokes(index) => plan.steps.push(Step::Strokes(index as usize)),
                Content::Callback(index) => plan.steps.push(Step::Callback(index as usize)),
                Content::Group(_) => {}
            }
            previous = None;
        }
        statistics.batches += self.strokes.len() as isize;
        statistics.vertices +=
            (self.quads.len() * 6 + self.stroke_vertices.len()) as isize - self.triangles as isize * 3;
    }

    /// Orders each group by global z, and puts its runs where it stands in the group around it.
    fn sort(&mut self) {
        // Adding zero makes the two zeros one. Breaking ties by arrival keeps the order without allocating.
        self.runs.sort_unstable_by(|a, b| {
            a.group.cmp(&b.group).then((a.global_z + 0.0).total_cmp(&(b.global_z + 0.0))).then(a.serial.cmp(&b.serial))
        });
        let Plan { ordered, reordered, .. } = &mut self.plan;
        ordered.clear();
        flatten(&mut self.runs, Group::ROOT, ordered);
        mem::swap(&mut self.runs, ordered);
        let mut end = 0;
        if self.runs.iter().all(|run| mem::replace(&mut end, run.end) == run.start) {
            return;
        }
        reordered.clear();
        for run in &mut self.runs {
            let start = reordered.len();
            reordered.extend_from_slice(&self.quads[run.start..run.end]);
            (run.start, run.end) = (start, reordered.len());
        }
        mem::swap(&mut self.quads, reordered);
    }
}

/// Appends the runs of a group, from a list that is sorted by group.
fn flatten(runs: &mut [Run], group: u32, ordered: &mut Vec<Run>) {
    for index in runs.partition_point(|run| run.group < group)..runs.partition_point(|run| run.group <= group) {
        let run = runs[index];
        ordered.push(run);
        if let Content::Group(inner @ 1..) = run.content {
            // A game can put a group inside itself, so each is entered from one place only once.
            runs[index].content = Content::Group(Group::ROOT);
            flatten(runs, inner, ordered);
        }
    }
}

impl Plan {
    fn add(&mut self, material: Material, shading: Option<u32>, quads: Range<usize>) {
        if let Some(Step::Batches(_) | Step::Shaded { .. }) = self.steps.last()
            && let Some(batch) = self.batches.last_mut()
            && let Some(slot) = batch.admit(material, shading, quads.len())
        {
            batch.quads.end = quads.end;
            if batch.textures.len() > 1 {
                self.slots.resize(quads.start, [0; 4]);
                self.slots.resize(quads.end, [slot as u8; 4]);
            }
            return;
        }
        let batch = self.batches.len();
        match (shading, self.steps.last_mut()) {
            (Some(shading), _) => self.steps.push(Step::Shaded { batch, shading: shading as usize }),
            (None, Some(Step::Batches(batches))) => batches.end += 1,
            (None, _) => self.steps.push(Step::Batches(batch..batch + 1)),
        }
        let textures = SmallVec::from_slice(&[material.texture]);
        let exclusive = quads.len() >= LONG_RUN || shading.is_some();
        self.batches.push(Batch {
            shader: material.shader,
            blend: material.blend,
            textures,
            quads,
            shading,
            exclusive,
        });
    }
}

impl Batch {
    /// The slot of a run's texture, if the run can join.
    fn admit(&mut self, material: Material, shading: Option<u32>, quads: usize) -> Option<usize> {
        if (self.shader, self.blend, self.shading) != (material.shader, material.blend, shading) {
            return None;
        }
        if self.textures[..] == [material.texture] {
            return Some(0);
        }
        if self.exclusive || quads >= LONG_RUN {
            return None;
        }
        self.textures.iter().position(|&texture| texture == material.texture).or_else(|| {
            let slot = self.textures.len();
            (slot < MAX_TEXTURES).then(|| self.textures.push(material.texture)).map(|()| slot)
        })
    }
}
