#include <algorithm>

#include "box_classes.h"
#include "common/printf.h"
#include "common/scalar.h"

namespace cocos_rs {
namespace boxes {

String* BasicString::create(const std::string& text) { return autoreleased(new String(text)); }

String* BasicString::createWithData(const unsigned char* bytes, size_t size) {
    return bytes ? create(std::string(bytes, std::find(bytes, bytes + size, 0))) : nullptr;
}

String* BasicString::createWithFormat(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(printed, format);
    return create(printed);
}

bool BasicString::initWithFormat(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(printed, format);
    text() = printed;
    return true;
}

int BasicString::compare(const char* other) const { return std::strcmp(getCString(), orEmpty(other)); }
int BasicString::intValue() const { return static_cast<int>(cocos_scalar_integer(scalar(text()))); }
double BasicString::doubleValue() const { return cocos_scalar_real(scalar(text())); }
bool BasicString::boolValue() const { return !text().empty() && cocos_scalar_boolean(scalar(text())); }

bool BasicString::hasTextOf(const Object* other) const {
    const BasicString* string = dynamic_cast<const BasicString*>(other);
    return string && string->text() == text();
}

}  // namespace boxes
}  // namespace cocos_rs
