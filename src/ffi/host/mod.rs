//! Reference counts and autorelease pools.

use std::ffi::c_void;
use std::ptr::NonNull;

use crate::host::pool::{self, PoolId, Pools};
use crate::host::{self, Counted, Dialect, HostData, Object, Retained, StringSink, check, dialect, enter};

/// Says which facade is linked. It comes before every other call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_set_dialect(dialect: Dialect) {
    host::set_dialect(dialect);
}

/// Fills in the header after its vtable pointer. `destroy` runs when the last reference goes. Any thread may call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_object_construct(
    object: *mut Object,
    destroy: unsafe extern "C-unwind" fn(object: *mut Object),
) {
    // SAFETY: The host's object starts with a vtable pointer and room for the rest, and stays where it is.
    unsafe {
        object.write(Object::new(object.cast::<*const c_void>().read(), destroy));
        check::constructed(&*object);
    }
}

/// The last call on an object, from its destructor.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_object_destruct(object: &Object) {
    if object.is_known_to_engine() {
        enter(|cx| object.destruct(cx));
    }
    check::destructed(object);
}

/// Any thread may call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_object_retain(object: &Object) {
    object.add_reference();
}

/// Any thread may call.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_object_release(object: NonNull<Object>) {
    // SAFETY: The caller owns a reference, and game code never runs while engine state is borrowed.
    unsafe {
        check::giving_up(object.as_ref());
        Object::release(object);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_object_autorelease(object: NonNull<Object>) {
    // SAFETY: The caller gives up a reference.
    let object = unsafe { Retained::adopt(object) };
    check::giving_up(&object);
    enter(|cx| pool::autorelease(cx, object));
}

/// Under `COCOS_RS_CHECK`, stops the game if the address is that of a freed object.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_check_use(object: *const c_void) {
    check::stop_if_freed(object as usize);
}

/// Under `COCOS_RS_CHECK`, takes a block that is about to be freed, and gives the one to free in its place, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_check_exchange_block(block: *mut c_void) -> *mut c_void {
    // SAFETY: The caller gives the block up.
    unsafe { check::exchange_block(block) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_object_is_pooled(object: &Object) -> bool {
    pool::is_pooled(object)
}

/// Frees host data once no engine call is using engine state.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_host_data_free(data: HostData) {
    enter(|_| drop(data));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_push() -> PoolId {
    enter(|cx| cx.state::<Pools>().push())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_pop(pool: PoolId) {
    enter(|cx| pool::pop(cx, pool, dialect()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_current() -> PoolId {
    enter(|cx| cx.state::<Pools>().current())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_drain(pool: PoolId) {
    enter(|cx| pool::drain(cx, pool, dialect()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_is_draining(pool: PoolId) -> bool {
    enter(|cx| cx.state::<Pools>().is_draining(pool))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_pool_add(pool: PoolId, object: NonNull<Object>) {
    // SAFETY: The caller gives up a reference.
    enter(|cx| cx.state::<Pools>().add(pool, unsafe { Retained::adopt(object) }));
}

/// Undoes an autorelease: the caller owns the reference again.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_remove(pool: PoolId, object: &Object) {
    enter(|cx| cx.state::<Pools>().take(pool, object).map(Retained::into_raw));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_contains(pool: PoolId, object: &Object) -> bool {
    enter(|cx| cx.state::<Pools>().objects(pool).any(|other| other.is(object)))
}

/// One line for each object in the pool, with its address and count.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_pool_describe(pool: PoolId, out: StringSink) {
    let line = |object: &Object| format!("{object:p} has {} references\n", object.reference_count());
    enter(|cx| out.put(cx.state::<Pools>().objects(pool).map(line).collect::<String>()));
}
