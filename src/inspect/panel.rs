//! What the inspector says.

use egui::{CollapsingHeader, Color32, Context, Grid, LayerId, Pos2, ScrollArea, Shape, Stroke, Ui};

use super::Phase;
use super::phases::Laps;
use crate::director::Director;
use crate::geometry::{Affine, Mat4, Rect, Vec2};
use crate::host::{Counted, Cx};
use crate::node::{self, Node};
use crate::render::Renderer;
use crate::texture::{GpuTexture, TextureCache};
use crate::view;

const SHOWN_CHILDREN: usize = 200;
const OPEN_LEVELS: usize = 2;
const HIGHLIGHT: Stroke = Stroke { width: 2.0, color: Color32::MAGENTA };

pub fn show(cx: &mut Cx, context: &Context, director: &Director) {
    egui::Window::new("Inspector").default_pos([4.0, 4.0]).default_width(300.0).show(context, |ui| {
        Grid::new("costs").show(ui, |ui| costs(cx, ui));
        ui.separator();
        ScrollArea::both().show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.collapsing("Cached textures", |ui| ui.label(cx.state::<TextureCache>().report()));
            for root in [director.running_scene.get(), director.notification_node.get()].into_iter().flatten() {
                subtree(cx, ui, &root, 0);
            }
        });
    });
}

fn costs(cx: &mut Cx, ui: &mut Ui) {
    let (seconds, drawn) = (cx.state::<Laps>().smoothed, cx.state::<Renderer>().statistics);
    let mut row = |name: &str, value: String| {
        ui.label(name);
        ui.label(value);
        ui.end_row();
    };
    for phase in [Phase::Update, Phase::Visit, Phase::Render, Phase::Present, Phase::Other] {
        row(&format!("{phase:?}"), format!("{:.2} ms", seconds[phase as usize] * 1000.0));
    }
    row("Draw calls", format!("{}, of {} vertices", drawn.batches, drawn.vertices));
    row("Texture memory", format!("{:.2} MiB", GpuTexture::total_bytes() as f32 / (1 << 20) as f32));
    row("Running nodes", node::running_count(cx).to_string());
}

fn subtree(cx: &mut Cx, ui: &mut Ui, node: &Node, level: usize) {
    let content = Rect::of_size(node.dispatch().content_size(cx));
    let to_world = Affine::from(Mat4::from(node.dispatch().to_world(cx)));
    let (text, children) = (describe(node, to_world.bounds(content)), node.snapshot_children());
    let response = if children.is_empty() {
        ui.label(text)
    } else {
        let header = CollapsingHeader::new(text).id_salt(std::ptr::from_ref(node)).default_open(level < OPEN_LEVELS);
        let list = |ui: &mut Ui| {
            children.iter().take(SHOWN_CHILDREN).for_each(|child| subtree(cx, ui, child, level + 1));
            (children.len() > SHOWN_CHILDREN).then(|| ui.label(format!("and {} more", children.len() - SHOWN_CHILDREN)))
        };
        header.show(ui, list).header_response
    };
    if response.hovered() {
        let [a, b, c, d] = content.corners().map(|corner| on_screen(cx, ui, to_world.apply(corner)));
        ui.ctx().layer_painter(LayerId::debug()).add(Shape::closed_line(vec![a, b, d, c], HIGHLIGHT));
    }
}

fn describe(node: &Node, Rect { origin: Vec2 { x, y }, size }: Rect) -> String {
    let class = node.object().class_name().unwrap_or("Node".into());
    let (name, tag) = (node.name(), node.tag.get());
    let parts = [
        Some(class.trim_start_matches("cocos2d::").to_owned()),
        (!name.is_empty()).then(|| format!("{:?}", String::from_utf8_lossy(name))),
        (tag != Node::NO_TAG).then(|| format!("#{tag}")),
        Some(format!("({x:.0}, {y:.0}) {:.0} x {:.0}", size.width, size.height)),
        (!node.visible.get()).then(|| "hidden".into()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("  ")
}

/// As the default camera shows it.
fn on_screen(cx: &mut Cx, ui: &Ui, point: Vec2) -> Pos2 {
    let [x, y, ..] = view::layout(cx).points_to_window(cx, Rect::new(point.x, point.y, 0.0, 0.0));
    Pos2::new(x as f32, ui.ctx().content_rect().height() - y as f32)
}
