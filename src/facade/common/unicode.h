// Text in the three forms of Unicode. The size of a unit says which form it is in.
#pragma once

#include <algorithm>

#include "cocos_rs/abi/strings.h"
#include "common/bridge.h"

namespace cocos_rs {

template <class Unit>
constexpr CocosUnicodeForm unicodeForm() {
    static_assert(CocosUnicodeForm_Utf8 == 0 && CocosUnicodeForm_Utf16 == 1 && CocosUnicodeForm_Utf32 == 2, "by size");
    return static_cast<CocosUnicodeForm>(sizeof(Unit) / 2);
}

// A sink for a string or vector of units wider than a byte.
template <class Units>
CocosStringSink intoUnits(Units& out) {
    return {&out, [](void* target, CocosStr bytes) {
                Units& units = *static_cast<Units*>(target);
                units.resize(bytes.length / sizeof units[0]);
                std::copy_n(bytes.data, bytes.length,
                            reinterpret_cast<char*>(const_cast<typename Units::pointer>(units.data())));
            }};
}

template <class Unit, class Result>
bool convertUnicode(const Unit* text, size_t length, Result& result) {
    const CocosStr bytes{reinterpret_cast<const char*>(text), length * sizeof(Unit)};
    return cocos_unicode_convert(bytes, unicodeForm<Unit>(), unicodeForm<typename Result::value_type>(),
                                 intoUnits(result));
}

// A terminated array from new[], or null if the text is null or malformed.
template <class To, class From>
To* newConverted(const From* text, size_t length, int* resultLength) {
    std::vector<To> units;
    if (!text || !convertUnicode(text, length, units)) {
        return nullptr;
    }
    if (resultLength) {
        *resultLength = static_cast<int>(units.size());
    }
    To* result = new To[units.size() + 1]();
    std::copy(units.begin(), units.end(), result);
    return result;
}

template <class Unit>
void trimEnd(std::vector<Unit>& text) {
    text.erase(std::find_if_not(text.rbegin(), text.rend(), cocos_unicode_is_space).base(), text.end());
}

template <class Unit>
unsigned int lastIndexOfOther(const std::vector<Unit>& text, Unit unit) {
    const auto found = std::find_if(text.rbegin(), text.rend(), [=](Unit other) { return other != unit; });
    return static_cast<unsigned int>(text.rend() - found - 1);
}

}  // namespace cocos_rs
