//! The stack of autorelease pools.

use std::collections::VecDeque;
use std::mem;

use super::{Counted, Cx, Dialect, Object, Retained, check, engine_state};

/// Names a pool while it is on the stack.
pub type PoolId = u64;

/// The pool at the bottom of the stack, which every frame drains.
pub const FRAME_POOL: PoolId = 0;

const KEPT_CAPACITY: usize = 8192;

#[derive(Default)]
struct Pool {
    id: PoolId,
    objects: VecDeque<Retained<Object>>,
    /// What a drain has yet to release. Whatever destructors autorelease meanwhile waits for the next one.
    leaving: VecDeque<Retained<Object>>,
}

pub struct Pools {
    stack: Vec<Pool>,
    last_id: PoolId,
}
engine_state!(Pools);

impl Default for Pools {
    fn default() -> Self {
        Self { stack: vec![Pool::default()], last_id: FRAME_POOL }
    }
}

impl Pools {
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn current(&self) -> PoolId {
        self.stack.last().map_or(FRAME_POOL, |pool| pool.id)
    }

    pub fn push(&mut self) -> PoolId {
        self.last_id += 1;
        self.stack.push(Pool { id: self.last_id, ..Pool::default() });
        self.last_id
    }

    /// A pool that has left the stack hands the object to the frame's.
    pub fn add(&mut self, pool: PoolId, object: Retained<Object>) {
        object.pooled.set(object.pooled.get() + 1);
        let index = self.stack.iter().rposition(|other| other.id == pool).unwrap_or(0);
        self.stack[index].objects.push_back(object);
    }

    /// Takes one of an object's entries out of a pool, with its reference.
    pub fn take(&mut self, pool: PoolId, object: &Object) -> Option<Retained<Object>> {
        let objects = &mut self.find(pool)?.objects;
        let taken = objects.remove(objects.iter().rposition(|other| other.is(object))?)?;
        object.pooled.set(object.pooled.get() - 1);
        Some(taken)
    }

    pub fn objects(&self, pool: PoolId) -> impl Iterator<Item = &Object> {
        self.stack.iter().filter(move |other| other.id == pool).flat_map(|pool| &pool.objects).map(|object| &**object)
    }

    pub fn is_draining(&mut self, pool: PoolId) -> bool {
        self.find(pool).is_some_and(|pool| !pool.leaving.is_empty())
    }

    fn find(&mut self, id: PoolId) -> Option<&mut Pool> {
        self.stack.iter_mut().rfind(|pool| pool.id == id)
    }
}

pub fn is_pooled(object: &Object) -> bool {
    object.pooled.get() > 0
}

/// Releases the reference when the current pool is drained.
pub fn autorelease<T: Counted>(cx: &mut Cx, object: Retained<T>) {
    let pools = cx.state::<Pools>();
    pools.add(pools.current(), object.into_object());
}

/// Drains the pool on top of the stack, as the end of a frame does.
pub fn drain_current(cx: &mut Cx, dialect: Dialect) {
    let current = cx.state::<Pools>().current();
    drain(cx, current, dialect);
}

/// Releases what a pool holds: the oldest first in 3.x, the newest first in 2.x.
pub fn drain(cx: &mut Cx, id: PoolId, dialect: Dialect) {
    let Some(pool) = cx.state::<Pools>().find(id) else { return };
    pool.leaving.append(&mut pool.objects);
    let next = match dialect {
        Dialect::V2 => VecDeque::pop_back,
        Dialect::V3 => VecDeque::pop_front,
    };
    while let Some(object) = cx.state::<Pools>().find(id).and_then(|pool| next(&mut pool.leaving)) {
        object.pooled.set(object.pooled.get() - 1);
        check::leaving_pool(&object);
        object.release(cx);
    }
    // Loading a level fills a pool as no frame does.
    if let Some(pool) = cx.state::<Pools>().find(id) {
        pool.objects.shrink_to(KEPT_CAPACITY);
        pool.leaving.shrink_to(KEPT_CAPACITY);
    }
}

/// Drains a pool and takes it off the stack. The frame's pool stays.
pub fn pop(cx: &mut Cx, id: PoolId, dialect: Dialect) {
    drain(cx, id, dialect);
    let stack = &mut cx.state::<Pools>().stack;
    if let Some(index @ 1..) = stack.iter().rposition(|pool| pool.id == id) {
        let mut late = stack.remove(index).objects;
        stack[index - 1].objects.append(&mut late);
    }
}

/// Drops the entries of an object that was destroyed before its pool was drained.
pub(super) fn forget(cx: &mut Cx, object: &Object) {
    let pools = cx.state::<Pools>().stack.iter_mut().rev();
    for list in pools.flat_map(|pool| [&mut pool.objects, &mut pool.leaving]) {
        while is_pooled(object)
            && let Some(index) = list.iter().rposition(|other| other.is(object))
        {
            mem::forget(list.remove(index));
            object.pooled.set(object.pooled.get() - 1);
        }
    }
}
