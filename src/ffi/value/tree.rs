//! Copies of the host's nested values. The host adds one value to a new holder, and fills in its containers.

use crate::host::{Str, StringSink};
use crate::plist;
use crate::value::{Scalar, ValueTree};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_value_tree_new() -> Box<ValueTree> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_value_tree_free(_holder: Box<ValueTree>) {}

/// Returns the child if it is a container to fill. It is valid until the next addition to the same parent.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_value_tree_add<'a>(
    parent: &'a mut ValueTree,
    key: Str<'_>,
    value: Scalar<'_>,
) -> Option<&'a mut ValueTree> {
    parent.add(key.bytes(), value)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_value_tree_describe(holder: &ValueTree, out: StringSink) {
    out.put(holder.children().first().map(ValueTree::description).unwrap_or_default());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_value_tree_pretty_print(holder: &ValueTree, indent: i32, out: StringSink) {
    let mut text = Vec::new();
    holder.children().iter().for_each(|root| root.pretty_print(indent.max(0) as usize, &mut text));
    out.put(text);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_value_tree_to_plist(holder: &ValueTree) -> Box<plist::Value> {
    Box::new(holder.children().first().map(plist::Value::from_tree).unwrap_or_default())
}
