/* The C API of libcocos_rs. It is C99, and needs no C++. Link the CMake target cocos_rs::c or cocos_rs::c_shared.
 *
 * Stability  A program that works with one COCOS_RS_ABI_VERSION works with every later library. The headers under
 *            cocos_rs/abi, whose functions lack the cocos_rs_ prefix, serve the C++ facade and change freely.
 * Ownership  A node is counted. A function named _new or _load gives you one reference, which you end with
 *            cocos_rs_node_release. A parent, and the director, take references of their own. Any other node that
 *            you are given is borrowed: retain it to keep it past a change to the tree.
 *            An action is used up by the one function that you pass it to, even if that fails.
 * Null       A null node, action, string or callback is an error, so a failure carries through nested calls.
 *            Releasing null does nothing.
 * Strings    They are UTF-8 and end in a zero. The engine copies yours. One that it returns lasts until the next call
 *            that returns a string.
 * Threads    The first thread that calls the engine owns it. A call from another ends the process with a message.
 * Callbacks  They run on that thread, within a frame. One may make any call but those that run or close the
 *            application, and may remove or release its own node. `data` is passed back untouched. `free_data` may be
 *            null; otherwise it is called once, when the callback is no longer needed, even if it was refused.
 *            Do not longjmp out of one.
 * Errors     A call that fails logs why, changes nothing, and returns null, false or zero. cocos_rs_last_error gives
 *            the message.
 * Units      Points from the bottom left, degrees clockwise, and seconds.
 */