// Lists of nodes: from variadic arguments, and to the engine.
#pragma once

#include <cstdarg>

#include "dialect.h"

namespace cocos_rs {

// Hands `take` the first argument and those that follow, up to one that is null or zero.
template <class T, class Take>
void forEachArgument(T first, va_list rest, Take take) {
    for (T argument = first; argument; argument = va_arg(rest, T)) take(argument);
}

#if COCOS_RS_DIALECT == 2
template <class T>
cocos2d::CCArray* listOfArguments(T* first, va_list rest) {
    cocos2d::CCArray* list = cocos2d::CCArray::create();
    forEachArgument(first, rest, [=](T* node) { list->addObject(node); });
    return list;
}

inline CocosObjectList_Node nodeList(const cocos2d::CCArray* nodes) {
    if (!nodes) return {nullptr, 0};
    return {const_cast<const CocosNode**>(reinterpret_cast<CocosNode**>(nodes->data->arr)), nodes->data->num};
}
#else
template <class T>
cocos2d::Vector<T*> listOfArguments(T* first, va_list rest) {
    cocos2d::Vector<T*> list;
    forEachArgument(first, rest, [&](T* node) { list.pushBack(node); });
    return list;
}

// Each T must start with its Node.
template <class T>
CocosObjectList_Node nodeList(const cocos2d::Vector<T*>& nodes) {
    if (nodes.empty()) return {nullptr, 0};
    auto first = reinterpret_cast<const CocosNode* const*>(&*nodes.begin());
    return {const_cast<const CocosNode**>(first), std::size_t(nodes.size())};
}
#endif

}  // namespace cocos_rs
