// What the sources of the armature classes share, and each dialect's way with containers and transforms.
#pragma once

#include "cocos_rs/abi/armature.h"
#include "cocos_rs/armature/armature.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/text.h"
#include "common/texture_bridge.h"

#if COCOS_RS_DIALECT == 3
#include "math/TransformUtils.h"
#endif

namespace cocos_rs {

namespace rig {

using namespace COCOS_RS_STUDIO_NAMESPACE;

#if COCOS_RS_DIALECT == 2
inline void append(cocos2d::CCArray& list, Object* object) { list.addObject(object); }
inline void clear(cocos2d::CCArray& list) { list.removeAllObjects(); }
inline void put(cocos2d::CCDictionary& table, const std::string& key, Object* object) { table.setObject(object, key); }
inline void erase(cocos2d::CCDictionary& table, const std::string& key) { table.removeObjectForKey(key); }
inline Transform transform(const CocosAffine& affine) { return facade(affine); }
inline const char* text(const std::string& string) { return string.c_str(); }

template <class Container>
Container* lend(Container& container) {
    return &container;
}
template <class T>
T* item(cocos2d::CCArray& list, int index) {
    return unsigned(index) < list.count() ? static_cast<T*>(list.objectAtIndex(index)) : nullptr;
}
template <class T>
T* find(cocos2d::CCDictionary& table, const std::string& key) {
    return static_cast<T*>(table.objectForKey(key));
}
inline std::vector<std::string> keys(cocos2d::CCDictionary& table) {
    std::vector<std::string> all;
    cocos2d::CCDictElement* element;
    CCDICT_FOREACH(&table, element) all.push_back(element->getStrKey());
    return all;
}

inline std::vector<Point> points(cocos2d::CCArray* vertices) {
    std::vector<Point> all;
    for (int index = 0; auto* vertex = item<CCContourVertex2>(*vertices, index); ++index)
        all.emplace_back(vertex->x, vertex->y);
    return all;
}
#else
template <class T, class U>
void append(cocos2d::Vector<T*>& list, U* object) {
    list.pushBack(object);
}
template <class List>
void clear(List& list) {
    list.clear();
}
template <class T>
void put(Table<T>& table, const std::string& key, T* object) {
    table.insert(key, object);
}
template <class T>
void erase(Table<T>& table, const std::string& key) {
    table.erase(key);
}
inline Transform transform(const CocosAffine& affine) {
    Transform matrix;
    cocos2d::CGAffineToGL(facade(affine), matrix.m);
    return matrix;
}
inline const std::string& text(const std::string& string) { return string; }

template <class Container>
const Container& lend(const Container& container) {
    return container;
}
template <class T>
T* item(const List<T>& list, int index) {
    return std::size_t(index) < std::size_t(list.size()) ? list.at(index) : nullptr;
}
template <class T>
T* find(const Table<T>& table, const std::string& key) {
    return table.at(key);
}
template <class T>
std::vector<std::string> keys(const Table<T>& table) {
    return table.keys();
}

inline const std::vector<Point>& points(const std::vector<Point>& vertices) { return vertices; }
#endif

// A game may pass 2.x a null name.
inline std::string string(Text name) { return facade(abi(name)); }

// For a container, which takes a reference of its own, to be the only owner of a new object.
template <class T>
struct Fresh {
    T* object;
    ~Fresh() { object->release(); }
};

// For numbers that outlast the object that views them.
template <class T>
std::shared_ptr<T> unowned(T* numbers) {
    return {std::shared_ptr<T>(), numbers};
}

CCDisplayData* createDisplayData(CocosRigDisplayKind kind, const std::string& name, const CocosBonePose& pose);

}  // namespace rig

struct ArmatureBridge {
    static const CocosRigClass* table();
    static CocosBonePose& pose(const rig::CCBaseData& data) { return *data._pose; }
    // The data classes' views of a rig, which last for as long as it is loaded.
    static rig::CCArmatureData* armatureData(const CocosRig* rig);
    static rig::CCAnimationData* animationData(const CocosRig* rig);
    template <class Data>
    static bool shows(Data* data, const CocosRig* rig) {
        return data && data->_rig.get() == rig;
    }

    static void tellMovement(CocosCx*, const CocosNode* node, const CocosObject* target, CocosMovementPhase phase,
                             CocosStr name);
    static void tellFrame(CocosCx*, const CocosNode* node, const CocosObject* target, const CocosNode* bone,
                          CocosStr name, int keyedAt, int seenAt);
};

}  // namespace cocos_rs
