//! Skeletal animation from Cocos Studio.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::callback::Callback;
use super::{Actor, Behavior, Error, Node, NodeHandle, Rect, Result, Sprite, Vec2, enter};
pub use crate::armature::MovementPhase;
use crate::armature::{
    self, ArmatureEvent, ArmatureNode, ArmaturePart, BoneNode, BonePart, BoneSkin, MovementRequest, RigClockCommand,
    RigSheets,
};
use crate::host::Cx;

const FRAMES_PER_SECOND: f32 = 60.0;

node_handle! {
    /// Pictures on a tree of [`Bone`]s, which play the movements of a Cocos Studio `.ExportJson` file.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// # assets::add_folder("tests/conformance/assets");
    /// Armature::load("studio/knight.ExportJson")?;
    /// let knight = Armature::new("knight")?.at((100.0, 50.0)).added_to(stage);
    /// knight.on_key_event(|_, bone, event| bone.set_color(if event == "hit" { Rgb::BLACK } else { Rgb::WHITE }));
    /// knight.on_movement(|knight, phase, _| {
    ///     if phase == MovementPhase::Completed {
    ///         knight.play("walk").expect("the file has it");
    ///     }
    /// });
    /// knight.play("attack")?;
    /// stage.advance(0.17);
    /// assert_eq!(knight.bone("arm").map(|arm| arm.color()), Some(Rgb::BLACK));
    /// stage.advance(0.3);
    /// assert_eq!(knight.movement().as_deref(), Some("walk"));
    /// assert_eq!(knight.bone_at((100.0, 100.0)), knight.bone("head"));
    /// # Ok(()) });
    /// ```
    Armature(ArmaturePart)
}

node_handle! {
    /// A part of an [`Armature`]. Its own position, rotation, scale and colour are added to those of the movement.
    Bone(BonePart)
}

/// How to play a movement. What is `None` is as the file says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MovementOptions {
    /// Whether it begins again at its end.
    pub looping: Option<bool>,
    /// The seconds that the bones take to get from their present pose to its first.
    pub lead_in: Option<f32>,
}

struct Playing;

impl Behavior for Playing {
    type Node = Armature;

    fn update(&mut self, armature: &Armature, dt: f32) {
        armature.edit(|cx, armature| armature.update(cx, dt));
    }
}

impl Armature {
    /// Reads a file of armatures and the sprite sheets that it names, after which [`Self::new`] finds them. The XML
    /// of DragonBones up to 2.2 is read too, but names no sheets.
    pub fn load(file: &str) -> Result<()> {
        Ok(enter(|cx| armature::load(cx, file.as_bytes(), RigSheets::NamedInFile))?)
    }

    /// Undoes [`Self::load`]. Armatures that have been made play on.
    pub fn unload(file: &str) {
        enter(|cx| armature::forget_file(cx, file.as_bytes(), true));
    }

    /// An armature that has been loaded, in the first pose of its first movement. Its position is the editor's origin.
    pub fn new(name: &str) -> Result<Self> {
        let made = Self(Node::with_part(ArmaturePart::new(armature::rust_class())));
        made.edit(|cx, armature| armature.build(cx, name)).map_err(Error::Invalid)?;
        Ok(Actor::new(made, Playing).into_node())
    }

    fn edit<R>(&self, edit: impl FnOnce(&mut Cx, ArmatureNode<'_>) -> R) -> R {
        enter(|cx| edit(cx, ArmatureNode { node: self.engine(), armature: self.part() }))
    }

    /// The names of its movements, in the file's order.
    pub fn movements(&self) -> Vec<String> {
        self.part().rig().movements.iter().map(|movement| movement.name.clone()).collect()
    }

    /// The name of the movement that it is in, until that completes or is stopped.
    pub fn movement(&self) -> Option<String> {
        self.edit(|_, armature| armature.movement_name())
    }

    fn require(&self, movement: &str) -> Result<()> {
        let rig = self.part().rig();
        let missing = || Error::Invalid(format!("armature \"{}\" has no movement \"{movement}\"", rig.name));
        rig.movement_named(movement).map(drop).ok_or_else(missing)
    }

    /// Starts a movement, as the file says.
    pub fn play(&self, movement: &str) -> Result<()> {
        self.play_with(movement, MovementOptions::default())
    }

    /// Starts a movement.
    pub fn play_with(&self, movement: &str, options: MovementOptions) -> Result<()> {
        self.require(movement)?;
        let lead_in = options.lead_in.map_or(-1, |seconds| (seconds.max(0.0) * FRAMES_PER_SECOND).round() as i32);
        let looping = options.looping.map_or(-1, i32::from);
        let request = MovementRequest { lead_in, looping, ..MovementRequest::AS_IN_FILE };
        self.edit(|cx, armature| armature.play(cx, movement, request));
        Ok(())
    }

    /// Plays each movement once, in turn, and with `repeats` begins again.
    pub fn play_in_turn(&self, movements: &[&str], repeats: bool) -> Result<()> {
        movements.iter().try_for_each(|movement| self.require(movement))?;
        let names = movements.iter().map(ToString::to_string).collect();
        self.edit(|cx, armature| armature.play_list(cx, names, -1, repeats));
        Ok(())
    }

    /// The frame that the movement is at.
    pub fn frame(&self) -> i32 {
        self.part().fields.clock.get().frame()
    }

    /// Plays on from a frame of the movement. The keys on the way set off no events.
    pub fn go_to_frame(&self, frame: i32) {
        self.edit(|cx, armature| armature.go_to_frame(cx, frame));
    }

    /// Holds the movement where it is, or lets it go on.
    pub fn set_movement_paused(&self, paused: bool) {
        self.edit(|_, armature| {
            armature.command(if paused { RigClockCommand::Pause } else { RigClockCommand::Resume })
        });
    }

    /// Ends the movement where it is.
    pub fn stop(&self) {
        self.edit(|_, armature| armature.command(RigClockCommand::Stop));
    }

    /// A factor on the speed of every movement.
    pub fn set_speed(&self, factor: f32) {
        self.edit(|_, armature| armature.set_speed(factor));
    }

    /// The bone of that name.
    pub fn bone(&self, name: &str) -> Option<Bone> {
        Node::from_engine(&*self.part().bone_named(name)?)?.downcast()
    }

    /// The foremost bone whose picture is at a point of the world.
    pub fn bone_at(&self, point: impl Into<Vec2>) -> Option<Bone> {
        self.edit(|cx, armature| Node::from_engine(&*armature.bone_at(cx, point.into())?))?.downcast()
    }

    /// The box around its present pose, in its parent's space.
    pub fn pose_bounds(&self) -> Rect {
        self.edit(|cx, armature| armature.bounding_box(cx))
    }

    /// Calls the closure with the name of a movement that starts, loops or completes.
    pub fn on_movement(&self, mut heard: impl FnMut(&Self, MovementPhase, &str) + 'static) {
        self.listen(move |armature, event| {
            if let ArmatureEvent::Movement { phase, name } = event {
                heard(armature, *phase, name);
            }
        });
    }

    /// Calls the closure with each frame event that a bone passes.
    pub fn on_key_event(&self, mut heard: impl FnMut(&Self, &Bone, &str) + 'static) {
        self.listen(move |armature, event| {
            if let ArmatureEvent::Key { bone, name, .. } = event
                && let Some(bone) = Node::from_engine(bone).and_then(Bone::from_node)
            {
                heard(armature, &bone, name);
            }
        });
    }

    /// A listener that starts a movement hears of that start once it has returned.
    fn listen(&self, heard: impl FnMut(&Self, &ArmatureEvent) + 'static) {
        let (weak, callback) = (self.downgrade(), Callback::new(heard));
        let waiting = RefCell::new(VecDeque::new());
        self.part().player.listeners.borrow_mut().push(Rc::new(move |cx, event| {
            waiting.borrow_mut().push_back(event.clone());
            if waiting.borrow().len() > 1 {
                return;
            }
            for event in std::iter::from_fn(|| waiting.borrow().front().cloned()) {
                callback.call(cx, |heard| weak.upgrade().map(|armature| heard(&armature, &event)));
                waiting.borrow_mut().pop_front();
            }
        }));
    }
}

impl Bone {
    fn edit<R>(&self, edit: impl FnOnce(&mut Cx, BoneNode<'_>) -> R) -> R {
        enter(|cx| edit(cx, BoneNode { node: self.engine(), bone: self.part() }))
    }

    /// Its name in the file.
    pub fn bone_name(&self) -> String {
        self.part().name.borrow().clone()
    }

    /// Where its joint is in the world.
    pub fn joint(&self) -> Vec2 {
        self.edit(|cx, bone| {
            let joint = bone.fields.transform.get().apply(Vec2::ZERO);
            bone.outermost_armature(cx).map_or(joint, |armature| armature.point_to_world(cx, joint))
        })
    }

    /// The node that it shows: a [`Sprite`], an [`Armature`], or any other that it was given.
    pub fn display(&self) -> Option<Node> {
        self.edit(|_, bone| Node::from_engine(bone.shown_display()?.node.as_ref()?))
    }

    /// Shows the display of that index, or none, whatever the keys of a movement say.
    pub fn force_display(&self, index: Option<u16>) {
        self.edit(|cx, bone| bone.show(cx, index.map_or(-1, i32::from), true));
    }

    /// Undoes [`Self::force_display`], from the next key on.
    pub fn release_display(&self) {
        self.part().fields.display_is_forced.set(false);
    }

    /// Replaces the display of that index, or past the last adds one. A sprite lies where the one before it did.
    pub fn set_display(&self, index: u16, display: &Node) {
        display.detach();
        if display.downcast::<Sprite>().is_some() {
            display.engine().attachment_or_default::<BoneSkin>();
        }
        self.edit(|cx, bone| bone.adopt_display(cx, display.engine(), index.into()));
    }
}
