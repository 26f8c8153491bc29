//! What a widget asks of the linear or relative layout around it.

use std::cell::{Cell, RefCell};

use super::{Widget, factory};
use crate::host::{Counted, Cx, Object, Pinned, Retained, allocate};

/// Room to leave around a widget, in points.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Margin {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

numbered! {
    ParameterKind { None, Linear, Relative }
}

numbered! {
    /// Where a widget lies across a row or a column. One that does not apply means the top, or the left.
    #[allow(missing_docs, reason = "the names say it")]
    Gravity { None, Left, Top, Right, Bottom, CenterVertical, CenterHorizontal }
}

numbered! {
    /// Where a widget lies within its parent, or on which side of a sibling and lined up with which of its edges.
    #[allow(missing_docs, reason = "the names say it")]
    RelativeAlign {
        None,
        TopLeft, Top, TopRight,
        Left, Center, Right,
        BottomLeft, Bottom, BottomRight,
        AboveLeft, Above, AboveRight,
        LeftOfTop, LeftOf, LeftOfBottom,
        RightOfTop, RightOf, RightOfBottom,
        BelowLeft, Below, BelowRight,
    }
}

/// The start of a `LayoutParameter`, with the members of both its subclasses.
#[repr(C)]
pub struct LayoutParameter {
    object: Object,
    pub names: Box<RelativeNames>,
    pub margin: Cell<Margin>,
    /// These three are the numbers of a `ParameterKind`, a `Gravity` and a `RelativeAlign`.
    pub kind: Cell<i32>,
    pub gravity: Cell<i32>,
    pub align: Cell<i32>,
}

#[derive(Default)]
pub struct RelativeNames {
    /// What siblings call the widget.
    pub own: RefCell<Vec<u8>>,
    /// The sibling that it lies beside.
    pub sibling: RefCell<Vec<u8>>,
}

impl Counted for LayoutParameter {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl LayoutParameter {
    pub fn new(object: Object) -> Self {
        let (names, margin, kind, gravity, align) = Default::default();
        Self { object, names, margin, kind, gravity, align }
    }

    pub fn create(cx: &mut Cx, kind: ParameterKind) -> Retained<Self> {
        let hosted = factory::host().and_then(|host| (host.new_parameter)(cx, kind as i32).replace(None));
        let parameter = hosted.unwrap_or_else(|| allocate(Self::new));
        parameter.kind.set(kind as i32);
        parameter
    }

    pub fn copy_from(&self, model: &Self) {
        self.margin.set(model.margin.get());
        self.gravity.set(model.gravity.get());
        self.align.set(model.align.get());
        let (own, sibling) = (model.names.own.borrow().clone(), model.names.sibling.borrow().clone());
        self.names.own.replace(own);
        self.names.sibling.replace(sibling);
    }
}

impl Widget<'_> {
    /// A widget keeps one of each kind, and the last that it was given counts.
    pub fn set_parameter(self, cx: &mut Cx, parameter: &LayoutParameter) {
        let kind = ParameterKind::from(parameter.kind.get());
        self.internals.parameter_kind.set(kind);
        self.internals.parameters[kind as usize].set(cx, Some(parameter));
    }

    pub fn parameter(self) -> Option<Pinned<LayoutParameter>> {
        self.parameter_of(self.internals.parameter_kind.get())
    }

    pub fn parameter_of(self, kind: ParameterKind) -> Option<Pinned<LayoutParameter>> {
        self.internals.parameters[kind as usize].get()
    }

    /// The one that counts, after a new one has taken its place if it was of another kind.
    pub fn require_parameter(self, cx: &mut Cx, kind: ParameterKind) -> Pinned<LayoutParameter> {
        self.parameter().filter(|_| self.internals.parameter_kind.get() == kind).unwrap_or_else(|| {
            let parameter = LayoutParameter::create(cx, kind);
            self.set_parameter(cx, &parameter);
            parameter.pin()
        })
    }

    pub(super) fn copy_parameters(self, cx: &mut Cx, model: Widget<'_>) {
        for original in model.internals.parameters.iter().filter_map(|slot| slot.get()) {
            let copy = LayoutParameter::create(cx, original.kind.get().into());
            copy.copy_from(&original);
            self.set_parameter(cx, &copy);
        }
        self.internals.parameter_kind.set(model.internals.parameter_kind.get());
    }
}
