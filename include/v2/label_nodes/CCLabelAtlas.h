#pragma once

#include <string>

#include "base_nodes/CCAtlasNode.h"

namespace cocos2d {

// One line of text, in which each byte picks a tile.
class CCLabelAtlas : public CCAtlasNode, public CCLabelProtocol {
public:
    static CCLabelAtlas* create(const char* text, const char* image, unsigned int itemWidth, unsigned int itemHeight,
                                unsigned int firstCharacter);
    static CCLabelAtlas* create(const char* text, const char* plist);

    bool initWithString(const char* text, const char* image, unsigned int itemWidth, unsigned int itemHeight,
                        unsigned int firstCharacter);
    bool initWithString(const char* text, CCTexture2D* texture, unsigned int itemWidth, unsigned int itemHeight,
                        unsigned int firstCharacter);
    bool initWithString(const char* text, const char* plist);

    void setString(const char* text) override;
    const char* getString() override { return m_sString.c_str(); }
    void updateAtlasValues() override;

protected:
    std::string m_sString;
    unsigned int m_uMapStartChar = 0;
};

}  // namespace cocos2d
