// Lends the contents of one of the dialect's containers of objects to the engine.
#pragma once

#include "dialect.h"

namespace cocos_rs {

#if COCOS_RS_DIALECT == 2
template <class List>
List objectList(const cocos2d::CCArray* array) {
    using Items = decltype(List::items);
    return array ? List{(Items)array->data->arr, array->data->num} : List{nullptr, 0};
}
#else
template <class List, class T>
List objectList(const cocos2d::Vector<T*>& vector) {
    using Items = decltype(List::items);
    return vector.empty() ? List{nullptr, 0} : List{(Items) & *vector.begin(), std::size_t(vector.size())};
}
#endif

}  // namespace cocos_rs
