//! The controls of cocos-ext.h.
