#include "base/ccUTF8.h"
#include "common/printf.h"
#include "common/unicode.h"

using cocos_rs::abi;

namespace cocos2d {
namespace StringUtils {

namespace {
template <class From, class To>
bool convert(const From& text, To& result) {
    return cocos_rs::convertUnicode(text.data(), text.size(), result);
}
}  // namespace

std::string format(const char* format, ...) {
    COCOS_RS_PRINT_ARGUMENTS(text, format);
    return text;
}

bool UTF8ToUTF16(const std::string& text, std::u16string& result) { return convert(text, result); }
bool UTF8ToUTF32(const std::string& text, std::u32string& result) { return convert(text, result); }
bool UTF16ToUTF8(const std::u16string& text, std::string& result) { return convert(text, result); }
bool UTF16ToUTF32(const std::u16string& text, std::u32string& result) { return convert(text, result); }
bool UTF32ToUTF8(const std::u32string& text, std::string& result) { return convert(text, result); }
bool UTF32ToUTF16(const std::u32string& text, std::u16string& result) { return convert(text, result); }

bool isUnicodeSpace(char32_t character) { return cocos_unicode_is_space(character); }
bool isCJKUnicode(char32_t character) { return cocos_unicode_is_cjk(character); }
bool isUnicodeNonBreaking(char32_t character) { return cocos_unicode_is_non_breaking(character); }

void trimUTF16Vector(std::vector<char16_t>& text) { cocos_rs::trimEnd(text); }
void trimUTF32Vector(std::vector<char32_t>& text) { cocos_rs::trimEnd(text); }

long getCharacterCountInUTF8String(const std::string& text) { return cocos_unicode_character_count(abi(text.c_str())); }

unsigned int getIndexOfLastNotChar16(const std::vector<char16_t>& text, char16_t unit) {
    return cocos_rs::lastIndexOfOther(text, unit);
}

std::vector<char16_t> getChar16VectorFromUTF16String(const std::u16string& text) { return {text.begin(), text.end()}; }

void StringUTF8::replace(const std::string& text) {
    CharUTF8Store characters;
    cocos_unicode_split(abi(text.c_str()),
                        {&characters, [](void* store, CocosStr character) {
                             static_cast<CharUTF8Store*>(store)->push_back({cocos_rs::facade(character)});
                         }});
    _characters.swap(characters);
}

std::string StringUTF8::getAsCharSequence(std::size_t start, std::size_t count) const {
    const std::size_t skipped = std::min(start, length());
    std::string text;
    for (std::size_t index = 0; index < std::min(count, length() - skipped); ++index) {
        text += _characters[skipped + index]._char;
    }
    return text;
}

bool StringUTF8::deleteChar(std::size_t index) {
    if (index >= length()) {
        return false;
    }
    _characters.erase(_characters.begin() + index);
    return true;
}

bool StringUTF8::insert(std::size_t index, const StringUTF8& text) {
    if (index > length()) {
        return false;
    }
    const CharUTF8Store added = text._characters;  // The text may be this string.
    _characters.insert(_characters.begin() + index, added.begin(), added.end());
    return true;
}

StringUTF8::StringUTF8() {}
StringUTF8::StringUTF8(const std::string& text) { replace(text); }
bool StringUTF8::insert(std::size_t index, const std::string& text) { return insert(index, StringUTF8(text)); }

}  // namespace StringUtils

long cc_utf8_strlen(const char* text, int) { return text ? StringUtils::getCharacterCountInUTF8String(text) : -1; }

unsigned short* cc_utf8_to_utf16(const char* text, int length, int* resultLength) {
    return cocos_rs::newConverted<unsigned short>(text, length < 0 ? abi(text).length : length, resultLength);
}

char* cc_utf16_to_utf8(const unsigned short* text, int length, long*, long*) {
    return cocos_rs::newConverted<char>(text, length < 0 ? cc_wcslen(text) : length, nullptr);
}

}  // namespace cocos2d
