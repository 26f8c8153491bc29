// Turns a game's containers into the engine's property lists and back.
#pragma once

#include <memory>
#include <unordered_map>

#include "cocos_rs/abi/files.h"
#include "cocos_rs/abi/plist.h"
#include "cocos_rs/box_names.h"
#include "common/scalar.h"

namespace cocos2d {
class Value;
}

namespace cocos_rs {

struct FreeEngineValue {
    void operator()(CocosValue* plist) const { cocos_plist_free(plist); }
    void operator()(CocosValueTree* tree) const { cocos_value_tree_free(tree); }
};

using Plist = std::unique_ptr<CocosValue, FreeEngineValue>;
using ValueTree = std::unique_ptr<CocosValueTree, FreeEngineValue>;

// Each copies a value, with everything in it, into a container of the tree.
void addToTree(CocosValueTree* parent, CocosStr key, const boxes::Object* box);
void addToTree(CocosValueTree* parent, CocosStr key, const cocos2d::Value& value);
void addToTree(CocosValueTree* parent, CocosStr key, const std::vector<cocos2d::Value>& values);
void addToTree(CocosValueTree* parent, CocosStr key, const std::unordered_map<std::string, cocos2d::Value>& values);

template <class T>
ValueTree treeOf(const T& value) {
    ValueTree holder(cocos_value_tree_new());
    addToTree(holder.get(), abi(""), value);
    return holder;
}

// Takes a ValueMap, a ValueVector, or a pointer to a box such as a CCDictionary. The result is never null.
template <class T>
Plist plistOf(const T& value) {
    return Plist(cocos_value_tree_to_plist(treeOf(value).get()));
}

// 3.x. Both are empty for a null property list.
std::unordered_map<std::string, cocos2d::Value> valueMapOf(const CocosValue* plist);
std::vector<cocos2d::Value> valueVectorOf(const CocosValue* plist);

// 2.x. The caller owns the result, which is null if the property list has no such container.
boxes::Dictionary* newDictionaryOf(const CocosValue* plist);
boxes::Array* newArrayOf(const CocosValue* plist);

}  // namespace cocos_rs
