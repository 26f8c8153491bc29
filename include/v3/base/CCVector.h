#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <type_traits>
#include <vector>

#include "base/CCRef.h"
#include "base/ccMacros.h"
#include "base/ccRandom.h"
#include "cocos_rs/boxes/misuse.h"

namespace cocos_rs {
struct NodeAccess;
}

namespace cocos2d {

class Node;

// A std::vector that retains its objects. One is released only once it has left, so its destructor may use the vector.
template <class T>
class Vector {
public:
    using value_type = T;
    using iterator = typename std::vector<T>::iterator;
    using const_iterator = typename std::vector<T>::const_iterator;
    using reverse_iterator = typename std::vector<T>::reverse_iterator;
    using const_reverse_iterator = typename std::vector<T>::const_reverse_iterator;

    Vector() {}
    explicit Vector(ssize_t capacity) { reserve(capacity); }
    Vector(std::initializer_list<T> objects) {
        reserve(objects.size());
        for (T object : objects) pushBack(object);
    }
    Vector(const Vector& other) { pushBack(other); }
    Vector(Vector&& other) noexcept : _data(std::move(other._data)) { std::swap(_skipped, other._skipped); }
    ~Vector() { clear(); }

    Vector& operator=(const Vector& other) { return *this = Vector(other); }
    Vector& operator=(Vector&& other) {
        Vector incoming(std::move(other));
        _data.swap(incoming._data);
        std::swap(_skipped, incoming._skipped);
        noteFilled();
        return *this;
    }

    iterator begin() { return _data.begin() + _skipped; }
    iterator end() { return _data.end(); }
    const_iterator begin() const { return _data.begin() + _skipped; }
    const_iterator end() const { return _data.end(); }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return _data.cend(); }
    reverse_iterator rbegin() { return _data.rbegin(); }
    reverse_iterator rend() { return _data.rend() - _skipped; }
    const_reverse_iterator rbegin() const { return _data.rbegin(); }
    const_reverse_iterator rend() const { return _data.rend() - _skipped; }
    const_reverse_iterator crbegin() const { return _data.crbegin(); }
    const_reverse_iterator crend() const { return rend(); }

    ssize_t size() const { return _data.size() - _skipped; }
    bool empty() const { return size() == 0; }
    ssize_t max_size() const { return _data.max_size(); }
    ssize_t capacity() const { return _data.capacity() - _skipped; }
    void reserve(ssize_t capacity) { _data.reserve(std::max<ssize_t>(capacity, 0) + _skipped); }
    void shrinkToFit() {
        dropSkipped();
        _data.shrink_to_fit();
    }

    T at(ssize_t index) const { return has(index) ? begin()[index] : nullptr; }
    T front() const { return at(0); }
    T back() const { return at(size() - 1); }
    T getRandomObject() const { return empty() ? nullptr : at(RandomHelper::random_int<int>(0, int(size()) - 1)); }
    iterator find(T object) { return std::find(begin(), end(), object); }
    const_iterator find(T object) const { return std::find(begin(), end(), object); }
    bool contains(T object) const { return find(object) != end(); }
    bool equals(const Vector& other) const {
        return size() == other.size() && std::equal(begin(), end(), other.begin());
    }
    ssize_t getIndex(T object) const {
        const ssize_t index = find(object) - begin();
        return index < size() ? index : -1;
    }

    void pushBack(T object) {
        if (_skipped > size() && _data.size() == _data.capacity()) dropSkipped();
        if (admit(object)) _data.push_back(object);
    }
    // By index, since the other may be this vector.
    void pushBack(const Vector& other) {
        if (empty()) reserve(other.size());
        for (ssize_t index = 0, count = other.size(); index < count; ++index) pushBack(other.begin()[index]);
    }
    void insert(ssize_t index, T object) {
        if ((index == size() || has(index)) && admit(object)) _data.insert(begin() + index, object);
    }
    void replace(ssize_t index, T object) {
        if (!has(index) || !admit(object)) return;
        std::swap(begin()[index], object);
        object->release();
    }

    void popBack() { erase(size() - 1); }
    iterator erase(iterator position) { return erase(ssize_t(position - begin())); }
    iterator erase(ssize_t index) {
        if (!has(index)) return end();
        T leaving = begin()[index];
        _data.erase(begin() + index);
        leaving->release();
        return begin() + std::min(index, size());
    }
    iterator erase(iterator first, iterator last) {
        const ssize_t index = first - begin();
        const std::vector<T> leaving(first, last);
        _data.erase(first, last);
        release(leaving);
        return begin() + std::min(index, size());
    }
    void eraseObject(T object, bool removeAll = false) {
        iterator position = find(object);
        while (position != end()) {
            position = erase(position);
            position = removeAll ? std::find(position, end(), object) : end();
        }
    }
    void clear() {
        dropSkipped();
        std::vector<T> leaving;
        leaving.swap(_data);
        release(leaving);
        // The buffer comes back, for its capacity and for a loop that is still walking it.
        leaving.assign(_data.begin(), _data.end());
        leaving.swap(_data);
    }

    void swap(T first, T second) { swap(getIndex(first), getIndex(second)); }
    void swap(ssize_t first, ssize_t second) {
        if (has(first) && has(second)) std::swap(begin()[first], begin()[second]);
    }
    void reverse() { std::reverse(begin(), end()); }

protected:
    void addRefForAllObjects() {
        for (T object : *this) object->retain();
    }

    std::vector<T> _data;

private:
    friend class Node;
    friend struct cocos_rs::NodeAccess;

    // Only the engine does this, to a node's children.
    void skipFirst() { _data[_skipped++]->release(); }
    void dropSkipped() {
        _data.erase(_data.begin(), begin());
        _skipped = 0;
    }

    bool has(ssize_t index) const {
        return cocos_rs::boxes::expect(size_t(index) < size_t(size()), "Vector: the index is out of range");
    }

    void noteFilled() {
        if (_whenFilled) *_whenFilled = this;
    }

    bool admit(T object) {
        static_assert(std::is_convertible<T, Ref*>::value, "A Vector holds pointers to subclasses of Ref");
        if (object) object->retain();
        noteFilled();
        return cocos_rs::boxes::expect(object != nullptr, "Vector: a null object cannot be added");
    }

    static void release(const std::vector<T>& objects) {
        for (T object : objects) object->release();
    }

    ssize_t _skipped = 0;
    // Spares a frame from looking into the lists of nodes that have never had a child.
    const void** _whenFilled = nullptr;
};

}  // namespace cocos2d
