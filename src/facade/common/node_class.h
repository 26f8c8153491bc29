// The table through which the engine reaches a C++ node.
#pragma once

#include <cstdint>

#include "dialect.h"

namespace cocos_rs {

const CocosNodeClass* nodeClass();

// Each dialect fills in the functions that it spells in its own way.
void addDialectFunctions(CocosNodeClass& table);

// Whether two vtables hold different functions for a virtual method. Where we cannot tell, they are taken to.
template <class Method>
bool slotsDiffer(Method method, const void* first, const void* second) {
#if defined(__GXX_ABI_VERSION) && (defined(__x86_64__) || defined(__aarch64__))
    // In the Itanium ABI, a pointer to a virtual method holds its slot's offset, with a flag in the lowest bit on x86.
    struct Representation {
        std::uintptr_t offset;
        std::ptrdiff_t adjustment;
    };
    const std::size_t slot = sameBits<Representation>(method).offset / sizeof(void*);
    return static_cast<void* const*>(first)[slot] != static_cast<void* const*>(second)[slot];
#else
    return (void)method, (void)first, (void)second, true;
#endif
}

}  // namespace cocos_rs

// A function of the table, which returns an expression in which `node` is the C++ object.
#define COCOS_RS_NODE_CALL(...) [](CocosCx*, const CocosNode* engineNode) COCOS_RS_NODE_BODY(__VA_ARGS__)
#define COCOS_RS_NODE_CALL_WITH(parameters, ...) [] COCOS_RS_NODE_PARAMETERS parameters COCOS_RS_NODE_BODY(__VA_ARGS__)
#define COCOS_RS_NODE_PARAMETERS(...) (CocosCx*, const CocosNode* engineNode, __VA_ARGS__)
#define COCOS_RS_NODE_BODY(...)                                    \
    {                                                              \
        cocos_rs::Node* const node = cocos_rs::facade(engineNode); \
        return __VA_ARGS__;                                        \
    }
