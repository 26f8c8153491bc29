#include "cocos_rs/utf16_functions.h"

#include "common/unicode.h"

namespace cocos2d {

bool isspace_unicode(unsigned short unit) { return cocos_unicode_is_space(unit); }
bool iscjk_unicode(unsigned short unit) { return cocos_unicode_is_cjk(unit); }

int cc_wcslen(const unsigned short* text) {
    return text ? static_cast<int>(std::char_traits<char16_t>::length(reinterpret_cast<const char16_t*>(text))) : -1;
}

std::vector<unsigned short> cc_utf16_vec_from_utf16_str(const unsigned short* text) {
    return std::vector<unsigned short>(text, text + std::max(cc_wcslen(text), 0));
}

void cc_utf8_trim_ws(std::vector<unsigned short>* text) {
    if (text) {
        cocos_rs::trimEnd(*text);
    }
}

unsigned int cc_utf8_find_last_not_char(const std::vector<unsigned short>& text, unsigned short unit) {
    return cocos_rs::lastIndexOfOther(text, unit);
}

}  // namespace cocos2d
