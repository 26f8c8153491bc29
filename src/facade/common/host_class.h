// The table through which Rust makes C++ objects and finds the director.
#pragma once

#include "cocos_rs/abi/hosting.h"
#include "common/retain.h"
#include "dialect.h"

namespace cocos_rs {

const CocosHostClass* hostClass();

// Each dialect fills in the functions that it spells in its own way.
void addDialectFunctions(CocosHostClass& table);

// What a `new_` function returns for an object that `create` has made.
inline const CocosNode* handOver(Node* node) { return abi(retained(node)); }

// One class for each CocosNodeKind, in its order.
template <class... Classes>
struct NodeKinds {
    template <class Class>
    static Node* createOne() {
        return Class::create();
    }

    static const CocosNode* create(CocosCx*, CocosNodeKind kind) {
        static Node* (*const creators[])() = {createOne<Classes>...};
        return handOver(creators[kind]());
    }

    template <class Class>
    static bool isOne(const CocosNode* node) {
        return dynamic_cast<Class*>(facade(node)) != nullptr;
    }

    static bool is(const CocosNode* node, CocosNodeKind kind) {
        static bool (*const tests[])(const CocosNode*) = {isOne<Classes>...};
        return tests[kind](node);
    }
};

}  // namespace cocos_rs
