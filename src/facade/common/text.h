// What labels and text fields share.
#pragma once

namespace cocos_rs {

inline const char* orEmpty(const char* text) { return text ? text : ""; }

// The end of a text field's `attachWithIME` and `detachWithIME`.
template <class View>
bool showKeyboardIf(bool focusMoved, View* view, bool shown) {
    if (focusMoved && view) view->setIMEKeyboardState(shown);
    return focusMoved;
}

}  // namespace cocos_rs
