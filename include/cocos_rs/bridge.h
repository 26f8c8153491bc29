// The C++ side of the types that a game's cxx bridge shares with Rust, in either dialect. See docs/porting.md.
#pragma once

#include <stdexcept>
#include <type_traits>
#include <typeinfo>

#include "cocos2d.h"
#include "cocos_rs/spelling.h"

namespace cocos_rs {
namespace bridge {

using AnyNode = cocos2d::COCOS_RS_NAMED(Node);

// One reference to a node. It converts from and to a plain pointer, so C++ need never name it.
template <class T>
class Handle {
public:
    using IsRelocatable = std::true_type;

    Handle(T* node) : _node(node) {
        if (!node) throw std::invalid_argument("cocos-rs: a null node was passed to Rust");
        node->retain();
    }
    template <class Derived, class = typename std::enable_if<std::is_base_of<T, Derived>::value>::type>
    Handle(const Handle<Derived>& other) : Handle(other.get()) {}
    Handle(const Handle& other) : Handle(other.get()) {}
    // cxx moves a value out of Rust's storage and never destroys what is left, so a copy would leak the reference.
    Handle(Handle&& other) noexcept : _node(other._node) { other._node = nullptr; }
    Handle& operator=(Handle other) {
        std::swap(_node, other._node);
        return *this;
    }
    ~Handle() { CC_SAFE_RELEASE(_node); }

    T* get() const { return static_cast<T*>(_node); }
    T* operator->() const { return get(); }
    operator T*() const& { return get(); }

    // What Rust returns lasts to the end of the frame, as what `create` returns does.
    operator T*() && {
        _node->retain();
        _node->autorelease();
        return get();
    }

private:
    AnyNode* _node;
};

using Node = Handle<AnyNode>;
using Scene = Handle<cocos2d::COCOS_RS_NAMED(Scene)>;
using Layer = Handle<cocos2d::COCOS_RS_NAMED(Layer)>;
using Sprite = Handle<cocos2d::COCOS_RS_NAMED(Sprite)>;
using Vec2 = Point;
using Size = cocos_rs::Size;
using Rect = cocos_rs::Rect;
using Rgb = Color3B;
using Rgba = Color4B;

// A bridge declares these once for each of the game's own classes. cxx picks the instance from the signature.

// fn as_paddle(node: &mut Node) -> Result<Pin<&mut Paddle>>
template <class T>
T& downcast(Node& node) {
    if (T* object = dynamic_cast<T*>(node.get())) return *object;
    throw std::invalid_argument(std::string("the node is a ") + typeid(*node.get()).name() + ", not a " +
                                typeid(T).name());
}

// fn as_paddle(node: &Node) -> Result<&Paddle>
template <class T>
const T& downcast(const Node& node) {
    return downcast<T>(const_cast<Node&>(node));
}

// fn sprite_of(paddle: &Paddle) -> Sprite
template <class Base, class T>
Base upcast(const T& object) {
    return Base(const_cast<T*>(&object));
}

}  // namespace bridge
}  // namespace cocos_rs
