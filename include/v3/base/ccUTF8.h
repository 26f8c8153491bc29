#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cocos_rs/utf16_functions.h"
#include "platform/CCPlatformMacros.h"

namespace cocos2d {
namespace StringUtils {

namespace UnicodeCharacters {
const char32_t NewLine = U'\n', CarriageReturn = U'\r', NextCharNoChangeX = U'\b', Space = U' ', NoBreakSpace = 0xa0;
}
namespace AsciiCharacters {
const char NewLine = '\n', CarriageReturn = '\r', NextCharNoChangeX = '\b', Space = ' ';
}

template <class T>
std::string toString(T value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

std::string format(const char* format, ...) CC_FORMAT_PRINTF(1, 2);

// Each returns false, and leaves the result alone, if the text is malformed.
bool UTF8ToUTF16(const std::string& text, std::u16string& result);
bool UTF8ToUTF32(const std::string& text, std::u32string& result);
bool UTF16ToUTF8(const std::u16string& text, std::string& result);
bool UTF16ToUTF32(const std::u16string& text, std::u32string& result);
bool UTF32ToUTF8(const std::u32string& text, std::string& result);
bool UTF32ToUTF16(const std::u32string& text, std::u16string& result);

bool isUnicodeSpace(char32_t character);
bool isCJKUnicode(char32_t character);
bool isUnicodeNonBreaking(char32_t character);

// These trim white space from the end only.
void trimUTF16Vector(std::vector<char16_t>& text);
void trimUTF32Vector(std::vector<char32_t>& text);

// Malformed text has none.
long getCharacterCountInUTF8String(const std::string& text);
// -1 if there is no other unit.
unsigned int getIndexOfLastNotChar16(const std::vector<char16_t>& text, char16_t unit);
std::vector<char16_t> getChar16VectorFromUTF16String(const std::u16string& text);

// UTF-8 that is indexed by character. Malformed text makes an empty one.
class StringUTF8 {
public:
    struct CharUTF8 {
        std::string _char;
        bool isASCII() const { return _char.size() == 1; }
    };
    using CharUTF8Store = std::vector<CharUTF8>;

    StringUTF8();
    StringUTF8(const std::string& text);

    std::size_t length() const { return _characters.size(); }
    CharUTF8Store& getString() { return _characters; }
    const CharUTF8Store& getString() const { return _characters; }
    std::string getAsCharSequence() const { return getAsCharSequence(0); }
    std::string getAsCharSequence(std::size_t start) const { return getAsCharSequence(start, length()); }
    std::string getAsCharSequence(std::size_t start, std::size_t count) const;

    void replace(const std::string& text);
    // These return false if the index is out of range.
    bool deleteChar(std::size_t index);
    bool insert(std::size_t index, const std::string& text);
    bool insert(std::size_t index, const StringUTF8& text);

private:
    CharUTF8Store _characters;
};

}  // namespace StringUtils

// -1 for null.
long cc_utf8_strlen(const char* text, int unusedLimit = -1);

// The caller frees the result with delete[]. It is null if the text is malformed. A length of -1 means all of it.
unsigned short* cc_utf8_to_utf16(const char* text, int length = -1, int* resultLength = nullptr);
char* cc_utf16_to_utf8(const unsigned short* text, int length = -1, long* unusedRead = nullptr,
                       long* unusedWritten = nullptr);

}  // namespace cocos2d
