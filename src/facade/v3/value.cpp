#include "base/CCValue.h"
#include "cocos_rs/boxes/misuse.h"
#include "common/plist_bridge.h"

namespace cocos2d {

// A string or a container. The other in a pair always holds the same type.
struct Value::Contents {
    virtual ~Contents() {}
    virtual Contents* clone() const = 0;
    virtual bool equals(const Contents& other) const = 0;
    virtual void swap(Contents& other) = 0;
};

template <class T>
struct Value::Holder : Contents {
    explicit Holder(T initial) : held(std::move(initial)) {}

    Contents* clone() const override { return new Holder(held); }
    bool equals(const Contents& other) const override { return held == static_cast<const Holder&>(other).held; }
    void swap(Contents& other) override { held.swap(static_cast<Holder&>(other).held); }

    T held;
};

template <class T>
T& Value::contents(Type type, const char* misuse) const {
    if (cocos_rs::boxes::expect(_type == type, misuse)) return static_cast<Holder<T>*>(_contents)->held;
    static thread_local T scratch;
    scratch.clear();
    return scratch;
}

}  // namespace cocos2d

namespace cocos_rs {

using cocos2d::Value;
using cocos2d::ValueMap;
using cocos2d::ValueVector;

static_assert(int(Value::Type::INT_KEY_MAP) == CocosValueKind_IntKeyMap, "the engine's kinds must follow Value::Type");

struct ValueAccess {
    static CocosScalar scalarOf(const Value& value) {
        if (value._type == Value::Type::STRING)
            return scalar(static_cast<Value::Holder<std::string>*>(value._contents)->held);
        return scalar(CocosValueKind(value._type), value._number);
    }

    static Value valueOf(CocosScalar scalar) {
        if (scalar.kind == CocosValueKind_Map) return Value(ValueMap());
        if (scalar.kind == CocosValueKind_Vector) return Value(ValueVector());
        if (scalar.kind == CocosValueKind_String) return Value(facade(scalar.text));
        Value number(scalar.number);
        number._type = Value::Type(scalar.kind);
        return number;
    }
};

namespace {

const std::string& keyText(const std::string& key) { return key; }
std::string keyText(int key) { return std::to_string(key); }

template <class Map>
void addMap(CocosValueTree* parent, CocosStr key, const Map& values) {
    if (CocosValueTree* node = cocos_value_tree_add(parent, key, scalar(CocosValueKind_Map))) {
        for (const auto& entry : values) addToTree(node, abi(keyText(entry.first)), entry.second);
    }
}

void* addValue(void* target, CocosStr key, CocosScalar scalar) {
    Value& container = *static_cast<Value*>(target);
    Value value = ValueAccess::valueOf(scalar);
    if (container.getType() == Value::Type::MAP) return &(container.asValueMap()[facade(key)] = std::move(value));
    container.asValueVector().push_back(std::move(value));
    return &container.asValueVector().back();
}

Value filled(Value container, const CocosValue* plist) {
    cocos_plist_copy(plist, container.getType() == Value::Type::MAP, &container, addValue);
    return container;
}

}  // namespace

void addToTree(CocosValueTree* parent, CocosStr key, const ValueMap& values) { addMap(parent, key, values); }

void addToTree(CocosValueTree* parent, CocosStr key, const ValueVector& values) {
    if (CocosValueTree* node = cocos_value_tree_add(parent, key, scalar(CocosValueKind_Vector))) {
        for (const Value& value : values) addToTree(node, abi(""), value);
    }
}

void addToTree(CocosValueTree* parent, CocosStr key, const Value& value) {
    if (value.getType() == Value::Type::VECTOR) return addToTree(parent, key, value.asValueVector());
    if (value.getType() == Value::Type::MAP) return addMap(parent, key, value.asValueMap());
    if (value.getType() == Value::Type::INT_KEY_MAP) return addMap(parent, key, value.asIntKeyMap());
    cocos_value_tree_add(parent, key, ValueAccess::scalarOf(value));
}

ValueMap valueMapOf(const CocosValue* plist) { return std::move(filled(Value(ValueMap()), plist).asValueMap()); }
ValueVector valueVectorOf(const CocosValue* plist) {
    return std::move(filled(Value(ValueVector()), plist).asValueVector());
}

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::ValueAccess;

const ValueVector ValueVectorNull;
const ValueMap ValueMapNull;
const ValueMapIntKey ValueMapIntKeyNull;
const Value Value::Null;

Value::Value(const char* value) : Value(cocos_rs::facade(cocos_rs::abi(value))) {}
Value::Value(const std::string& value) : _type(Type::STRING), _contents(new Holder<std::string>(value)) {}
Value::Value(const ValueVector& value) : Value(ValueVector(value)) {}
Value::Value(ValueVector&& value) : _type(Type::VECTOR), _contents(new Holder<ValueVector>(std::move(value))) {}
Value::Value(const ValueMap& value) : Value(ValueMap(value)) {}
Value::Value(ValueMap&& value) : _type(Type::MAP), _contents(new Holder<ValueMap>(std::move(value))) {}
Value::Value(const ValueMapIntKey& value) : Value(ValueMapIntKey(value)) {}
Value::Value(ValueMapIntKey&& value)
    : _type(Type::INT_KEY_MAP), _contents(new Holder<ValueMapIntKey>(std::move(value))) {}
Value::Value(const Value& other)
    : _type(other._type), _number(other._number), _contents(other._contents ? other._contents->clone() : nullptr) {}
Value::Value(Value&& other) noexcept { swap(other); }
Value::~Value() { delete _contents; }

Value& Value::operator=(const Value& other) { return refill(Value(other)); }

// Through a third value, since the other may be inside this one.
Value& Value::operator=(Value&& other) noexcept {
    Value(std::move(other)).swap(*this);
    return *this;
}

Value& Value::refill(Value&& other) {
    if (_type != other._type || !_contents) return *this = std::move(other);
    _contents->swap(*other._contents);
    return *this;
}

void Value::swap(Value& other) {
    std::swap(_type, other._type);
    std::swap(_number, other._number);
    std::swap(_contents, other._contents);
}

bool Value::operator==(const Value& other) const {
    if (_type == other._type && _contents) return _contents->equals(*other._contents);
    return cocos_scalar_equals(ValueAccess::scalarOf(*this), ValueAccess::scalarOf(other));
}

std::string Value::getDescription() const {
    return cocos_rs::stringFrom(cocos_value_tree_describe, cocos_rs::treeOf(*this).get());
}

unsigned char Value::asByte() const { return static_cast<unsigned char>(asInt()); }
int Value::asInt() const { return static_cast<int>(cocos_scalar_integer(ValueAccess::scalarOf(*this))); }
unsigned int Value::asUnsignedInt() const { return static_cast<unsigned int>(asInt()); }
float Value::asFloat() const { return static_cast<float>(asDouble()); }
double Value::asDouble() const { return cocos_scalar_real(ValueAccess::scalarOf(*this)); }
bool Value::asBool() const { return cocos_scalar_boolean(ValueAccess::scalarOf(*this)); }
std::string Value::asString() const { return cocos_rs::stringFrom(cocos_scalar_string, ValueAccess::scalarOf(*this)); }

ValueVector& Value::asValueVector() {
    return contents<ValueVector>(Type::VECTOR, "Value::asValueVector: the value is not a vector");
}
ValueMap& Value::asValueMap() { return contents<ValueMap>(Type::MAP, "Value::asValueMap: the value is not a map"); }
ValueMapIntKey& Value::asIntKeyMap() {
    return contents<ValueMapIntKey>(Type::INT_KEY_MAP, "Value::asIntKeyMap: the value is not a map with integer keys");
}

Value& Value::operator=(const ValueVector& value) { return refill(Value(value)); }
Value& Value::operator=(ValueVector&& value) { return refill(Value(std::move(value))); }
Value& Value::operator=(const ValueMap& value) { return refill(Value(value)); }
Value& Value::operator=(ValueMap&& value) { return refill(Value(std::move(value))); }
Value& Value::operator=(const ValueMapIntKey& value) { return refill(Value(value)); }
Value& Value::operator=(ValueMapIntKey&& value) { return refill(Value(std::move(value))); }

}  // namespace cocos2d
