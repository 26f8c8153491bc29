#pragma once

#include <string>

#include "base/CCRef.h"

namespace cocos2d {

enum { kComponentOnEnter, kComponentOnExit, kComponentOnAdd, kComponentOnRemove, kComponentOnUpdate };

class Component : public Ref {
public:
    static Component* create();
    virtual bool init() { return true; }

    bool isEnabled() const { return _enabled; }
    virtual void setEnabled(bool enabled) { _enabled = enabled; }
    const std::string& getName() const { return _name; }
    virtual void setName(const std::string& name) { _name = name; }
    Node* getOwner() const { return _owner; }
    virtual void setOwner(Node* owner) { _owner = owner; }

    // For subclasses.
    virtual void update(float) {}
    virtual bool serialize(void*) { return true; }
    virtual void onEnter() {}
    virtual void onExit() {}
    virtual void onAdd() {}
    virtual void onRemove() {}

protected:
    Node* _owner = nullptr;
    // For a subclass whose first members, up to the name, are a block of the engine's.
    void* _engineState = nullptr;
    bool _enabled = true;
    std::string _name;
};

}  // namespace cocos2d
