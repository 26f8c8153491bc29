#pragma once

#include <iterator>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "base/CCRef.h"
#include "base/ccMacros.h"
#include "base/ccRandom.h"
#include "cocos_rs/boxes/misuse.h"

#define USE_STD_UNORDERED_MAP 1

namespace cocos2d {

// A std::unordered_map that retains its values. One is released only once it has left.
template <class K, class V>
class Map {
public:
    using RefMap = std::unordered_map<K, V>;
    using iterator = typename RefMap::iterator;
    using const_iterator = typename RefMap::const_iterator;

    Map() {}
    explicit Map(ssize_t capacity) { reserve(capacity); }
    Map(const Map& other) : _data(other._data) { addRefForAllObjects(); }
    Map(Map&& other) { _data.swap(other._data); }
    ~Map() { clear(); }

    Map& operator=(const Map& other) { return *this = Map(other); }
    Map& operator=(Map&& other) {
        Map incoming(std::move(other));
        _data.swap(incoming._data);
        return *this;
    }

    iterator begin() { return _data.begin(); }
    iterator end() { return _data.end(); }
    const_iterator begin() const { return _data.begin(); }
    const_iterator end() const { return _data.end(); }
    const_iterator cbegin() const { return _data.cbegin(); }
    const_iterator cend() const { return _data.cend(); }

    ssize_t size() const { return _data.size(); }
    bool empty() const { return _data.empty(); }
    void reserve(ssize_t capacity) { _data.reserve(capacity); }
    ssize_t bucketCount() const { return _data.bucket_count(); }
    ssize_t bucketSize(ssize_t bucket) const { return _data.bucket_size(bucket); }
    ssize_t bucket(const K& key) const { return _data.bucket(key); }

    iterator find(const K& key) { return _data.find(key); }
    const_iterator find(const K& key) const { return _data.find(key); }
    V at(const K& key) const {
        const auto position = find(key);
        return position == end() ? nullptr : position->second;
    }
    V getRandomObject() const {
        return empty() ? nullptr : std::next(begin(), RandomHelper::random_int<int>(0, int(size()) - 1))->second;
    }
    std::vector<K> keys() const {
        std::vector<K> all;
        for (const auto& entry : _data) all.push_back(entry.first);
        return all;
    }
    std::vector<K> keys(V object) const {
        std::vector<K> matching;
        for (const auto& entry : _data) {
            if (entry.second == object) matching.push_back(entry.first);
        }
        return matching;
    }

    // The key is a copy because the argument may belong to the entry that is being replaced.
    void insert(K key, V object) {
        static_assert(std::is_convertible<V, Ref*>::value, "A Map holds pointers to subclasses of Ref");
        if (!cocos_rs::boxes::expect(object != nullptr, "Map::insert: the object is null")) return;
        object->retain();
        erase(key);
        _data.emplace(std::move(key), object);
    }

    iterator erase(const_iterator position) {
        if (!cocos_rs::boxes::expect(position != cend(), "Map::erase: the iterator is at the end")) return end();
        V leaving = position->second;
        const iterator next = _data.erase(position);
        leaving->release();
        return next;
    }
    size_t erase(const K& key) {
        const const_iterator position = find(key);
        if (position == cend()) return 0;
        erase(position);
        return 1;
    }
    void erase(const std::vector<K>& keys) {
        for (const K& key : keys) erase(key);
    }
    void clear() {
        while (!empty()) erase(cbegin());
    }

protected:
    void addRefForAllObjects() {
        for (const auto& entry : _data) entry.second->retain();
    }

    RefMap _data;
};

}  // namespace cocos2d
