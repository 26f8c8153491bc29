//! The scroll views and tables of cocos-ext.h.
