// The containers that FileUtils::getContents can fill.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "base/CCData.h"

namespace cocos2d {

class ResizableBuffer {
public:
    virtual ~ResizableBuffer() {}
    // In bytes.
    virtual void resize(size_t size) = 0;
    virtual void* buffer() const = 0;
};

template <class Sequence>
class ResizableSequence : public ResizableBuffer {
public:
    explicit ResizableSequence(Sequence* sequence) : _sequence(sequence) {}

    void resize(size_t size) override { _sequence->resize((size + sizeof(Element) - 1) / sizeof(Element)); }
    void* buffer() const override { return const_cast<Element*>(_sequence->data()); }

private:
    using Element = typename Sequence::value_type;

    Sequence* _sequence;
};

// A game can specialise this for a container of its own.
template <class T>
class ResizableBufferAdapter {};

template <class Char, class Traits, class Allocator>
class ResizableBufferAdapter<std::basic_string<Char, Traits, Allocator>>
    : public ResizableSequence<std::basic_string<Char, Traits, Allocator>> {
public:
    using ResizableSequence<std::basic_string<Char, Traits, Allocator>>::ResizableSequence;
};

template <class T, class Allocator>
class ResizableBufferAdapter<std::vector<T, Allocator>> : public ResizableSequence<std::vector<T, Allocator>> {
public:
    using ResizableSequence<std::vector<T, Allocator>>::ResizableSequence;
};

template <>
class ResizableBufferAdapter<Data> : public ResizableBuffer {
public:
    explicit ResizableBufferAdapter(Data* data) : _data(data) {}

    // A zero follows the bytes, since games read them as a C string.
    void resize(size_t size) override {
        _data->fastSet(static_cast<unsigned char*>(std::realloc(_data->getBytes(), size + 1)), size);
        _data->getBytes()[size] = 0;
    }
    void* buffer() const override { return _data->getBytes(); }

private:
    Data* _data;
};

}  // namespace cocos2d
