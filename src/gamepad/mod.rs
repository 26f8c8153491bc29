//! Gamepads: which are there, how their keys stand, and what a game hears of them.

mod devices;
mod key;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::mem;

use devices::Devices;
pub use key::PadKey;

use crate::host::{Cx, Str, engine_state};
use crate::replay;

/// What has happened to the pad of that number.
#[derive(Debug, PartialEq)]
pub enum PadNews {
    Connected(u32, String),
    Disconnected(u32),
    Moved(u32, PadKey, f32),
}

/// A game's `Controller`s.
#[repr(C)]
pub struct PadClass {
    pub connected: extern "C-unwind" fn(cx: &mut Cx, id: u32, name: Str),
    pub disconnected: extern "C-unwind" fn(cx: &mut Cx, id: u32),
    /// The key is a `Controller::Key`.
    pub reported: extern "C-unwind" fn(cx: &mut Cx, id: u32, key: i32, value: f32, is_axis: bool),
}

pub struct Pad {
    pub name: String,
    values: [f32; PadKey::ALL.len()],
    /// The buttons that have gone down since the last report, and so do not repeat in it.
    is_fresh: [bool; PadKey::ALL.len()],
}

impl Pad {
    pub fn value(&self, key: PadKey) -> f32 {
        self.values[key as usize]
    }
}

#[derive(Default)]
struct Pads {
    is_wanted: bool,
    class: Option<&'static PadClass>,
    /// Opened once, since the thread that watches for new ones cannot be stopped.
    devices: Option<Devices>,
    connected: BTreeMap<u32, Pad>,
    reported_frame: Option<u64>,
}
engine_state!(Pads);

/// The pads that are there connect at once, unless a recording must give them a place among its frames.
pub fn start(cx: &mut Cx, class: Option<&'static PadClass>) {
    let pads = cx.state::<Pads>();
    let is_new_class = class.is_some_and(|class| pads.class.replace(class).is_none());
    let unheard_of =
        Vec::from_iter(pads.connected.iter().filter(|_| is_new_class).map(|(&id, pad)| (id, pad.name.clone())));
    let is_first = !mem::replace(&mut pads.is_wanted, true);
    if is_first && !replay::is_replaying() {
        pads.devices = pads.devices.take().or_else(Devices::open);
        pads.devices.iter_mut().for_each(Devices::announce_all);
    }
    for (id, name) in unheard_of {
        tell(cx, |cx, class| (class.connected)(cx, id, name.as_str().into()));
    }
    while is_first
        && !replay::is_active()
        && let Some(news) = next_news(cx)
    {
        deliver(cx, news);
    }
}

/// Forgets the pads without a word to the game.
pub fn stop(cx: &mut Cx) {
    let pads = cx.state::<Pads>();
    *pads = Pads { devices: pads.devices.take(), ..Pads::default() };
}

pub fn connected(cx: &mut Cx) -> &BTreeMap<u32, Pad> {
    &cx.state::<Pads>().connected
}

pub fn next_news(cx: &mut Cx) -> Option<PadNews> {
    let pads = cx.state::<Pads>();
    pads.devices.as_mut().filter(|_| pads.is_wanted)?.next_news()
}

pub fn deliver(cx: &mut Cx, news: PadNews) {
    let pads = cx.state::<Pads>();
    match news {
        PadNews::Connected(id, name) if pads.is_wanted && !pads.connected.contains_key(&id) => {
            pads.connected
                .insert(id, Pad { name: name.clone(), values: Default::default(), is_fresh: Default::default() });
            tell(cx, |cx, class| (class.connected)(cx, id, name.as_str().into()));
        }
        PadNews::Connected(..) => {}
        PadNews::Moved(id, key, value) => _ = change(cx, id, key, value),
        PadNews::Disconnected(id) => {
            // A player who pulls the cable must not run on.
            for key in PadKey::ALL {
                if change(cx, id, key, 0.0) && key.is_axis() {
                    report(cx, id, key, 0.0);
                }
            }
            if cx.state::<Pads>().connected.remove(&id).is_some() {
                tell(cx, |cx, class| (class.disconnected)(cx, id));
            }
        }
    }
}

/// Says whether the value is a new one. A button is reported at once, so that the briefest press is heard.
fn change(cx: &mut Cx, id: u32, key: PadKey, value: f32) -> bool {
    let Some(pad) = cx.state::<Pads>().connected.get_mut(&id) else { return false };
    let value = key.within_range(value);
    let is_new = mem::replace(&mut pad.values[key as usize], value) != value;
    if is_new && !key.is_axis() {
        pad.is_fresh[key as usize] = true;
        report(cx, id, key, value);
    }
    is_new
}

/// Once a frame, as on the original's desktops, a game hears of every axis and of every button that is held.
pub fn report_state(cx: &mut Cx, frame: u64) {
    let pads = cx.state::<Pads>();
    if pads.class.is_none() || pads.reported_frame.replace(frame) == Some(frame) {
        return;
    }
    for id in Vec::from_iter(pads.connected.keys().copied()) {
        for key in PadKey::ALL {
            let Some(pad) = cx.state::<Pads>().connected.get_mut(&id) else { break };
            let (value, is_fresh) = (pad.value(key), mem::take(&mut pad.is_fresh[key as usize]));
            if key.is_axis() || value != 0.0 && !is_fresh {
                report(cx, id, key, value);
            }
        }
    }
}

fn report(cx: &mut Cx, id: u32, key: PadKey, value: f32) {
    tell(cx, |cx, class| (class.reported)(cx, id, key.number(), value, key.is_axis()));
}

fn tell(cx: &mut Cx, call: impl FnOnce(&mut Cx, &PadClass)) {
    if let Some(class) = cx.state::<Pads>().class {
        call(cx, class);
    }
}
