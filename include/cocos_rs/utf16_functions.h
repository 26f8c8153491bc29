// The UTF-16 helpers that both dialects have.
#pragma once

#include <vector>

namespace cocos2d {

bool isspace_unicode(unsigned short unit);
bool iscjk_unicode(unsigned short unit);

// -1 for null.
int cc_wcslen(const unsigned short* text);
std::vector<unsigned short> cc_utf16_vec_from_utf16_str(const unsigned short* text);
// Trims the end only.
void cc_utf8_trim_ws(std::vector<unsigned short>* text);
// -1 if there is no other unit.
unsigned int cc_utf8_find_last_not_char(const std::vector<unsigned short>& text, unsigned short unit);

}  // namespace cocos2d
