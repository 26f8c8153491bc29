//! Pictures, and the values that they show.

use super::panel;
use crate::files::{self, logged};
use crate::host::Cx;
use crate::nine_slice::{PictureName, PictureSource};
use crate::node::Node;
use crate::sheet::FrameCache;
use crate::sprite::SpriteNode;
use crate::studio_loader::setting::{FaceSetting, PictureFile, PictureRole};
use crate::timeline::show_file;
use crate::ui::Widget;
use crate::ui_controls::{UiCheck, UiLoadingBar, UiSlider, skinned};

/// `None`, after logging why, if there is no such picture.
fn locate(cx: &mut Cx, picture: &PictureFile) -> Option<PictureSource> {
    let (frames, name) = (cx.state::<FrameCache>(), picture.name.as_bytes());
    // A picture that the editor knew as a file may have been packed into a sheet since.
    if picture.in_sheet || (files::resolve(name).is_none() && frames.get(name).is_some()) {
        return frames.require(name).map(|_| PictureSource::Sheet);
    }
    logged(files::locate(name)).map(|_| PictureSource::File)
}

pub fn apply_to_sprite(cx: &mut Cx, node: &Node, setting: &FaceSetting) {
    let (Some(sprite), FaceSetting::Picture(_, picture)) = (SpriteNode::of(node), setting) else { return };
    match (locate(cx, picture), cx.state::<FrameCache>().get(picture.name.as_bytes())) {
        (Some(PictureSource::File), _) => show_file(cx, sprite, picture.name.as_bytes()),
        (Some(PictureSource::Sheet), Some(frame)) => sprite.dispatch_set_frame(cx, &frame),
        _ => {}
    }
}

pub fn apply(cx: &mut Cx, widget: Widget<'_>, setting: &FaceSetting) {
    let (skins, bar) = (skinned(widget), widget.kind::<UiLoadingBar>());
    let sliceable = skins.and_then(|skins| skins.sliceable());
    match *setting {
        FaceSetting::Picture(role, ref picture) => {
            let Some(name) = locate(cx, picture).map(|source| PictureName::new(&picture.name, source)) else { return };
            match skins {
                Some(skins) => {
                    _ = skin_index(widget, role)
                        .filter(|index| *index < skins.skins().len())
                        .map(|index| skins.load(cx, widget, index, name))
                }
                None => panel::set_picture(cx, widget, name),
            }
        }
        FaceSetting::NineSliced(sliced) => match sliceable {
            Some(skins) => skins.set_sliced(cx, widget, sliced),
            None => panel::set_sliced(cx, widget, sliced),
        },
        FaceSetting::CapInsets(center) => match skins.zip(sliceable) {
            Some((all, skins)) => (0..all.skins().len()).for_each(|index| skins.set_center(cx, widget, index, center)),
            None => panel::set_center(widget, center),
        },
        FaceSetting::Selected(selected) => {
            _ = widget.kind::<UiCheck>().map(|check| check.set_selected(cx, widget, selected))
        }
        FaceSetting::FillsFromRight(from_right) => _ = bar.map(|bar| bar.set_from_right(cx, widget, from_right)),
        FaceSetting::Percent(percent) => match (bar, widget.kind::<UiSlider>()) {
            (Some(bar), _) => bar.set_percent(cx, widget, percent as f32),
            (None, Some(slider)) => slider.set_value(cx, widget, percent, false),
            (None, None) => {}
        },
    }
}

fn skin_index(widget: Widget<'_>, role: PictureRole) -> Option<usize> {
    use PictureRole::*;
    let order: &[_] = if widget.kind::<UiSlider>().is_some() {
        &[Normal, Progress, Mark, MarkPressed, MarkDisabled]
    } else if widget.kind::<UiCheck>().is_some() {
        &[Normal, Pressed, Mark, Disabled, MarkDisabled]
    } else {
        &[Normal, Pressed, Disabled]
    };
    order.iter().position(|other| *other == role)
}
