//! Making widgets, as objects of the facade's own classes where there is one.

use std::sync::OnceLock;

use super::{ContainerClass, Kind, LayoutParameter, LayoutRules, Widget};
use crate::host::{Cx, Retained, Slot};
use crate::node::Node;
use crate::{default_host, hosting};

/// The classes that Rust can ask a host for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetKind {
    Widget,
    Layout,
    ScrollView,
    ListView,
    PageView,
    Button,
    CheckBox,
    RadioButton,
    RadioButtonGroup,
    ImageView,
    LoadingBar,
    Slider,
    Text,
    TextAtlas,
    TextBmFont,
    TextField,
    RichText,
    TabHeader,
    TabControl,
}

/// What the facade's ui module offers. A `new_` function returns an initialised object with a reference for the caller.
#[repr(C)]
pub struct WidgetHost {
    /// It returns null for a class that the dialect lacks.
    pub new_widget: extern "C-unwind" fn(&mut Cx, kind: WidgetKind) -> Slot<Node>,
    pub new_parameter: extern "C-unwind" fn(&mut Cx, kind: i32) -> Slot<LayoutParameter>,
    /// These two are null unless it has a `LayoutComponent`. The first says whether the node has one.
    pub load_rules: Option<extern "C" fn(&Node, rules: &mut LayoutRules) -> bool>,
    pub store_rules: Option<extern "C-unwind" fn(&mut Cx, &Node, rules: &LayoutRules)>,
    /// Null if the engine is to call its own functions.
    pub containers: Option<&'static ContainerClass>,
}

static HOST: OnceLock<&'static WidgetHost> = OnceLock::new();

pub fn set_widget_host(host: &'static WidgetHost) {
    HOST.get_or_init(|| host);
}

pub(super) fn host() -> Option<&'static WidgetHost> {
    HOST.get().copied()
}

/// A kind that a widget can be made as.
pub trait Makeable: Kind + Default {
    const KIND: WidgetKind;

    /// Does what the C++ constructors would: a kind with a base adds that first.
    fn add_kinds(widget: Widget<'_>) {
        widget.add_kind::<Self>();
    }
}

/// An initialised widget, as `create()` gives. It fails, and logs why, only in a C++ game that lacks the class.
pub fn create<K: Makeable>(cx: &mut Cx) -> Option<Retained<Node>> {
    if hosting::has_facade() {
        let node = host().and_then(|host| (host.new_widget)(cx, K::KIND).replace(None));
        if node.is_none() {
            log::error!("cannot make a {:?}: the game is not linked with a ui module that has one", K::KIND);
        }
        return node;
    }
    let node = default_host::allocate_widget();
    let widget = Widget::of(&node)?;
    K::add_kinds(widget);
    widget.top().init(cx, widget);
    Some(node)
}
