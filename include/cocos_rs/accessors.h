// A getter and a setter for a member that is declared elsewhere, since the engine decides the order of members.
#pragma once

#include "cocos_rs/class_macros.h"

#define COCOS_RS_ACCESSORS(Type, Name, member) \
    Type get##Name() const { return member; }  \
    void set##Name(Type value) { member = value; }

// The getter is const only in 3.x, so that games' overrides match.
#define COCOS_RS_VIRTUAL_ACCESSORS(Type, Name, member)                  \
    virtual Type get##Name() COCOS_RS_PROPERTY_CONST { return member; } \
    virtual void set##Name(Type value) { member = value; }
