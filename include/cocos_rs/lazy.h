#pragma once

namespace cocos_rs {

// A member that is made when it is first used. Unlike a container or a std::unique_ptr, it costs a file that only
// includes its class nothing to compile, provided that the class's constructors and destructor are not inline.
template <class T>
class Lazy {
public:
    Lazy() {}
    Lazy(const Lazy&) = delete;
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() { delete _value; }

    bool exists() const { return _value; }
    T& operator*() const { return *(_value ? _value : _value = new T()); }
    T* operator->() const { return &**this; }

private:
    mutable T* _value = nullptr;
};

}  // namespace cocos_rs
