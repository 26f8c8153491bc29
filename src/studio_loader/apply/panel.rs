//! Layouts, and the views that scroll.

use crate::geometry::{Rect, Size};
use crate::host::Cx;
use crate::nine_slice::PictureName;
use crate::studio_loader::setting::{PanelFill, PanelSetting};
use crate::ui::{LayoutWidget, ListWidget, ScrollBarStyle, ScrollWidget, Widget};
use crate::ui_controls::{TabStyle, UiTabs};

pub fn set_picture(cx: &mut Cx, widget: Widget<'_>, name: PictureName<'_>) {
    LayoutWidget::of(widget.node).map(|layout| layout.background.set_image(cx, widget, name));
}

pub fn set_sliced(cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
    LayoutWidget::of(widget.node).inspect(|layout| layout.background.set_sliced(cx, widget, sliced));
}

pub fn set_center(widget: Widget<'_>, center: Rect) {
    LayoutWidget::of(widget.node).inspect(|layout| layout.background.set_insets(center));
}

pub fn apply(cx: &mut Cx, widget: Widget<'_>, setting: &PanelSetting) {
    let node = widget.node;
    match (setting, LayoutWidget::of(node), ScrollWidget::of(node), ListWidget::of(node)) {
        (&PanelSetting::Clips(clips), Some(layout), ..) => layout.clips.set(clips),
        (PanelSetting::Fill(colors), Some(layout), ..) => fill(cx, layout, colors),
        (&PanelSetting::PictureTint(color, opacity), Some(layout), ..) => {
            layout.background.image_color.set(color);
            layout.background.image_opacity.set(opacity);
            layout.background.tint_image(cx);
        }
        // A list is arranged by its direction.
        (&PanelSetting::Arrangement(number), Some(layout), _, None) => layout.set_arrangement(cx, number.into()),
        (&PanelSetting::InnerSize(size), _, Some(scroll), _) => scroll.set_inner_size(cx, size),
        (&PanelSetting::Direction(number), _, Some(scroll), _) => scroll.set_direction(cx, number.into()),
        (&PanelSetting::Bounces(bounces), _, Some(scroll), _) => scroll.bounces.set(bounces),
        (&PanelSetting::ScrollBars(bars), _, Some(scroll), _) => {
            scroll.set_has_bars(cx, bars.is_some());
            if let Some((hides, hide_seconds)) = bars {
                scroll.bar_style.update(|style| ScrollBarStyle { hide_seconds, ..style });
                scroll.set_bars_hide(cx, hides);
            }
        }
        (&PanelSetting::Gravity(number), .., Some(list)) => list.gravity.set(number),
        (&PanelSetting::ItemGap(gap), .., Some(list)) => list.gap.set(gap),
        (&PanelSetting::TabHeaders { dock, size: (width, height), zoom, ignores_pictures }, ..) => {
            let header_size = Size::new(width as f32, height as f32);
            let style = TabStyle { header_size, dock, zoom, scales_headers: ignores_pictures };
            widget.kind::<UiTabs>().inspect(|tabs| tabs.set_style(cx, widget, style));
        }
        _ => {}
    }
}

fn fill(cx: &mut Cx, layout: LayoutWidget<'_>, fill: &PanelFill) {
    let background = &layout.background;
    background.shade_type.set(fill.kind);
    background.color.set(fill.color);
    background.start_color.set(fill.start);
    background.end_color.set(fill.end);
    background.direction.set(fill.direction);
    background.opacity.set(fill.opacity);
    background.repaint(cx, layout.widget);
}
