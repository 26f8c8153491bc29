//! Appends a label's quads to the vertex stream.

use super::flow::{Flow, Placed};
use super::state::Content;
use super::{Label, LabelEffect, LabelKind};
use crate::color::{Rgb, Rgba, modulate};
use crate::font::{Decoration, FontAtlas, GlyphLayer};
use crate::geometry::{Mat4, Rect, Vec2};
use crate::host::Cx;
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Renderer, TexCoords};
use crate::sprite::Sprite;
use crate::texture;

impl Part for Label {
    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        let has_text = !(self.class().text)(node).bytes().is_empty();
        if node.visible.get() && (has_text || !node.children().is_empty()) {
            self.refresh(cx);
            node.walk(cx, parent_transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
        }
    }

    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        self.refresh(cx);
        let content = self.engine.content.borrow();
        let Some(atlas) = &content.atlas else { return };
        let painter = Painter { label: self, node, content: &content, atlas: &atlas.borrow() };
        let renderer = render::renderer(cx);
        let is_mask = painter.atlas.outlines().is_some();
        let text_color = if is_mask { self.text_color.get() } else { Rgba::WHITE };

        if self.shadow.get() {
            let shadow_color = if self.bold.get() { text_color } else { self.shadow_color.get() };
            // A bitmap font's shadow has its own colour, not a shade of the label's.
            let own = if is_mask { node.displayed_color.get() } else { Rgb::WHITE };
            painter.paint(renderer, &self.shadow_transform(node, transform), GlyphLayer::Silhouette, own, shadow_color);
        }
        let own = node.displayed_color.get();
        if self.effect.get() != LabelEffect::Normal && painter.atlas.decoration() != Decoration::Plain {
            painter.paint(renderer, transform, GlyphLayer::Effect, own, self.effect_color.get());
        }
        painter.paint(renderer, transform, GlyphLayer::Fill, own, text_color);
        if self.underline.get() {
            let color = own.with_alpha(node.displayed_opacity.get());
            let rules = rules(&content.flow, self.strikethrough.get()).map(|rect| (rect, TexCoords::WHOLE, color));
            renderer.add_rects(Material::plain(BlendFunc::STRAIGHT), node.global_z.get(), transform, rules);
        }
    }
}

impl Label {
    /// The offset is in the parent's space, except with a system font.
    fn shadow_transform(&self, node: &Node, transform: &Mat4) -> Mat4 {
        let offset = self.shadow_offset.get();
        let offset = glam::Vec3::new(offset.width, offset.height, 0.0);
        let to_parent = if self.kind.get() == LabelKind::System { Mat4::IDENTITY } else { node.to_parent() };
        let local = to_parent.try_inverse().map_or(offset, |from_parent| from_parent.transform_vector3(offset));
        *transform * Mat4::from_translation(local)
    }
}

/// The lines under, or through, each line of text.
fn rules(flow: &Flow, through: bool) -> impl Iterator<Item = Rect> {
    let pitch = flow.text_height / flow.lines.len() as f32;
    let (thickness, lift) = (pitch / 6.0, if through { pitch / 2.0 } else { 0.0 });
    let lines = flow.lines.iter().rev().enumerate();
    lines.map(move |(row, line)| {
        Rect::new(line.left, row as f32 * pitch + lift - thickness / 2.0, line.width, thickness)
    })
}

struct Painter<'a> {
    label: &'a Label,
    node: &'a Node,
    content: &'a Content,
    atlas: &'a FontAtlas,
}

impl Painter<'_> {
    /// Draws one layer of every letter, in `tint` times the colour of its sprite or else `own`.
    fn paint(&self, renderer: &mut Renderer, transform: &Mat4, layer: GlyphLayer, own: Rgb, tint: Rgba) {
        let (global_z, scale) = (self.node.global_z.get(), self.label.bitmap_scale.get());
        let column = self.atlas.column_of(layer);
        let color = self.color(own, self.node.displayed_opacity.get(), tint);
        let sprite_of = |placed: &Placed| self.content.sprite(self.node, placed.index);

        for run in self
            .content
            .flow
            .letters
            .chunk_by(|a, b| a.letter.page == b.letter.page && sprite_of(a).is_none() && sprite_of(b).is_none())
        {
            let Some(page) = self.atlas.pages.get(run[0].letter.page as usize) else { continue };
            let material = self.material(page.name());
            let per_point = |pixels: i32| texture::content_scale() / pixels as f32;
            let (u, v) = (per_point(page.pixels_wide.get()), per_point(page.pixels_high.get()));
            let coords = |Rect { origin, size }: Rect| {
                let left = origin.x + column * size.width;
                TexCoords::new(left * u, origin.y * v, (left + size.width) * u, (origin.y + size.height) * v)
            };
            match sprite_of(&run[0]) {
                None => {
                    let quads = run.iter().map(|Placed { corner, letter, .. }| {
                        let Vec2 { x: width, y: height } = letter.rect.size.at(Vec2::new(scale, scale));
                        (Rect::new(corner.x, corner.y - height, width, height), coords(letter.rect), color)
                    });
                    renderer.add_rects(material, global_z, transform, quads);
                }
                Some(sprite) if sprite.visible.get() => {
                    let color = self.color(sprite.displayed_color.get(), sprite.displayed_opacity.get(), tint);
                    let (rect, transform) = (run[0].letter.rect, *transform * sprite.to_parent());
                    let coords = sprite.part::<Sprite>().map_or(coords(rect), |picture| picture.mirrored(coords(rect)));
                    renderer.add_rect(material, global_z, &transform, Rect::of_size(rect.size), coords, color);
                }
                Some(_) => {}
            }
        }
    }

    fn color(&self, own: Rgb, opacity: u8, tint: Rgba) -> Rgba {
        let color = own.modulate(tint.rgb()).with_alpha(modulate(opacity, tint.a));
        let premultiplies = self.label.opacity_modifies_rgb.get() && self.label.kind.get() != LabelKind::System;
        if premultiplies { color.premultiplied() } else { color }
    }

    fn material(&self, texture: u32) -> Material {
        let blend = self.label.blend.get();
        match self.label.kind.get() {
            LabelKind::Bitmap | LabelKind::CharMap => Material::textured(texture, blend),
            // Games take system text to be premultiplied, which a mask is not.
            LabelKind::System if blend.src == BlendFunc::PREMULTIPLIED.src => {
                Material::alpha_mask(texture, BlendFunc { src: BlendFunc::STRAIGHT.src, ..blend })
            }
            LabelKind::System | LabelKind::TrueType => Material::alpha_mask(texture, blend),
        }
    }
}
