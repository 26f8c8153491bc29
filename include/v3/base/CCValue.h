#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/ccMacros.h"
#include "platform/CCPlatformMacros.h"

namespace cocos_rs {
struct ValueAccess;
}

namespace cocos2d {

class Value;
using ValueVector = std::vector<Value>;
using ValueMap = std::unordered_map<std::string, Value>;
using ValueMapIntKey = std::unordered_map<int, Value>;

extern const ValueVector ValueVectorNull;
extern const ValueMap ValueMapNull;
extern const ValueMapIntKey ValueMapIntKeyNull;

// A number, a string, or a container of more values. Numbers and strings convert to one another.
class Value {
public:
    enum class Type { NONE, BYTE, INTEGER, UNSIGNED, FLOAT, DOUBLE, BOOLEAN, STRING, VECTOR, MAP, INT_KEY_MAP };

    static const Value Null;

    constexpr Value() {}
    explicit Value(unsigned char value) : _type(Type::BYTE), _number(value) {}
    explicit Value(int value) : _type(Type::INTEGER), _number(value) {}
    explicit Value(unsigned int value) : _type(Type::UNSIGNED), _number(value) {}
    explicit Value(float value) : _type(Type::FLOAT), _number(value) {}
    explicit Value(double value) : _type(Type::DOUBLE), _number(value) {}
    explicit Value(bool value) : _type(Type::BOOLEAN), _number(value) {}
    explicit Value(const char* value);
    explicit Value(const std::string& value);
    explicit Value(const ValueVector& value);
    explicit Value(ValueVector&& value);
    explicit Value(const ValueMap& value);
    explicit Value(ValueMap&& value);
    explicit Value(const ValueMapIntKey& value);
    explicit Value(ValueMapIntKey&& value);
    Value(const Value& other);
    Value(Value&& other) noexcept;
    ~Value();

    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    Value& operator=(unsigned char value) { return *this = Value(value); }
    Value& operator=(int value) { return *this = Value(value); }
    Value& operator=(unsigned int value) { return *this = Value(value); }
    Value& operator=(float value) { return *this = Value(value); }
    Value& operator=(double value) { return *this = Value(value); }
    Value& operator=(bool value) { return *this = Value(value); }
    Value& operator=(const char* value) { return *this = Value(value); }
    Value& operator=(const std::string& value) { return *this = Value(value); }
    Value& operator=(const ValueVector& value);
    Value& operator=(ValueVector&& value);
    Value& operator=(const ValueMap& value);
    Value& operator=(ValueMap&& value);
    Value& operator=(const ValueMapIntKey& value);
    Value& operator=(ValueMapIntKey&& value);

    bool operator==(const Value& other) const;
    bool operator!=(const Value& other) const { return !(*this == other); }

    Type getType() const { return _type; }
    bool isNull() const { return _type == Type::NONE; }
    std::string getDescription() const;

    unsigned char asByte() const;
    int asInt() const;
    unsigned int asUnsignedInt() const;
    float asFloat() const;
    double asDouble() const;
    bool asBool() const;
    std::string asString() const;

    // A value of another type logs an error and gives an empty container that belongs to no value.
    ValueVector& asValueVector();
    const ValueVector& asValueVector() const { return const_cast<Value*>(this)->asValueVector(); }
    ValueMap& asValueMap();
    const ValueMap& asValueMap() const { return const_cast<Value*>(this)->asValueMap(); }
    ValueMapIntKey& asIntKeyMap();
    const ValueMapIntKey& asIntKeyMap() const { return const_cast<Value*>(this)->asIntKeyMap(); }

private:
    friend struct cocos_rs::ValueAccess;
    struct Contents;
    template <class T>
    struct Holder;

    template <class T>
    T& contents(Type type, const char* misuse) const;
    void swap(Value& other);
    // Assigns, keeping a container of the same type at its address, since games hold references to it.
    Value& refill(Value&& other);

    Type _type = Type::NONE;
    double _number = 0;
    Contents* _contents = nullptr;
};

}  // namespace cocos2d
