#pragma once

namespace cocos2d {

// Returns the number of bytes. The caller frees them with delete[]. They are null if the text is cut short.
int base64Decode(unsigned char* text, unsigned int length, unsigned char** bytes);

}  // namespace cocos2d
