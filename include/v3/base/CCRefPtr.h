#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

#include "base/CCRef.h"
#include "base/ccMacros.h"

// Exact overloads, without which the conversions to T* and to bool would make a comparison ambiguous.
#define COCOS_RS_REF_PTR_COMPARISON(op)                                                  \
    bool operator op(const RefPtr& other) const { return address() op other.address(); } \
    bool operator op(const T* other) const { return address() op address(other); }       \
    bool operator op(Mutable* other) const { return address() op address(other); }       \
    bool operator op(std::nullptr_t) const { return address() op 0u; }

namespace cocos2d {

// Holds one reference to an object, or null.
template <class T>
class RefPtr {
    using Mutable = typename std::remove_const<T>::type;

public:
    RefPtr() {}
    RefPtr(std::nullptr_t) {}
    RefPtr(T* object) : _ptr(object) {
        if (object) counted()->retain();
    }
    RefPtr(const RefPtr& other) : RefPtr(other._ptr) {}
    RefPtr(RefPtr&& other) noexcept { swap(other); }
    ~RefPtr() {
        if (_ptr) counted()->release();
    }

    RefPtr& operator=(const RefPtr& other) { return *this = RefPtr(other); }
    RefPtr& operator=(T* object) { return *this = RefPtr(object); }
    RefPtr& operator=(std::nullptr_t) { return *this = RefPtr(); }
    RefPtr& operator=(RefPtr&& other) {
        RefPtr(std::move(other)).swap(*this);
        return *this;
    }

    T* get() const { return _ptr; }
    T* operator->() const { return _ptr; }
    T& operator*() const { return *_ptr; }
    operator T*() const { return _ptr; }
    operator bool() const { return _ptr != nullptr; }

    void reset() { *this = nullptr; }
    void swap(RefPtr& other) { std::swap(_ptr, other._ptr); }

    // Points at the other's object without retaining it, so as to take over the reference that `new` gave.
    void weakAssign(const RefPtr& other) {
        RefPtr previous(std::move(*this));
        _ptr = other._ptr;
    }

    COCOS_RS_REF_PTR_COMPARISON(==)
    COCOS_RS_REF_PTR_COMPARISON(!=)
    COCOS_RS_REF_PTR_COMPARISON(<)
    COCOS_RS_REF_PTR_COMPARISON(<=)
    COCOS_RS_REF_PTR_COMPARISON(>)
    COCOS_RS_REF_PTR_COMPARISON(>=)

private:
    Ref* counted() const { return const_cast<Mutable*>(_ptr); }
    std::size_t address() const { return address(_ptr); }
    static std::size_t address(const T* object) { return reinterpret_cast<std::size_t>(object); }

    T* _ptr = nullptr;
};

template <class T>
bool operator<(std::nullptr_t, const RefPtr<T>& pointer) {
    return pointer > nullptr;
}

template <class T>
bool operator<=(std::nullptr_t, const RefPtr<T>& pointer) {
    return pointer >= nullptr;
}

template <class T>
bool operator>(std::nullptr_t, const RefPtr<T>& pointer) {
    return pointer < nullptr;
}

template <class T>
bool operator>=(std::nullptr_t, const RefPtr<T>& pointer) {
    return pointer <= nullptr;
}

template <class T>
RefPtr<T> makeRef(T* object) {
    return object;
}

template <class T, class U>
RefPtr<T> static_pointer_cast(const RefPtr<U>& pointer) {
    return static_cast<T*>(pointer.get());
}

template <class T, class U>
RefPtr<T> dynamic_pointer_cast(const RefPtr<U>& pointer) {
    return dynamic_cast<T*>(pointer.get());
}

}  // namespace cocos2d

#undef COCOS_RS_REF_PTR_COMPARISON
