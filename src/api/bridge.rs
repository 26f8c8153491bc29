//! The types that a game's [cxx](https://cxx.rs) bridge can take and return. `cocos_rs/bridge.h` declares them in C++.
#![allow(unsafe_code)]

use cxx::kind::Trivial;
use cxx::{ExternType, type_id};

use super::{Layer, Node, Rect, Rgb, Rgba, Scene, Size, Sprite, Vec2};

macro_rules! same_in_cpp {
    ($($type:ty => $name:tt,)*) => {$(
        // SAFETY: The header gives the C++ type the same layout, which a handle's is one counted pointer that is
        // never null and may be moved by copying its bytes.
        unsafe impl ExternType for $type {
            type Id = type_id!($name);
            type Kind = Trivial;
        }
    )*};
}

same_in_cpp! {
    Node => "cocos_rs::bridge::Node",
    Scene => "cocos_rs::bridge::Scene",
    Layer => "cocos_rs::bridge::Layer",
    Sprite => "cocos_rs::bridge::Sprite",
    Vec2 => "cocos_rs::bridge::Vec2",
    Size => "cocos_rs::bridge::Size",
    Rect => "cocos_rs::bridge::Rect",
    Rgb => "cocos_rs::bridge::Rgb",
    Rgba => "cocos_rs::bridge::Rgba",
}

const _: () = assert!(size_of::<Node>() == size_of::<usize>());
