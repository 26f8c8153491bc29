#pragma once

#include "2d/CCAtlasNode.h"

namespace cocos2d {

// One line of text, in which each byte picks a tile.
class LabelAtlas : public AtlasNode, public LabelProtocol {
public:
    static LabelAtlas* create();
    static LabelAtlas* create(const std::string& text, const std::string& image, int itemWidth, int itemHeight,
                              int firstCharacter);
    static LabelAtlas* create(const std::string& text, const std::string& plist);

    bool initWithString(const std::string& text, const std::string& image, int itemWidth, int itemHeight,
                        int firstCharacter);
    bool initWithString(const std::string& text, Texture2D* texture, int itemWidth, int itemHeight, int firstCharacter);
    bool initWithString(const std::string& text, const std::string& plist);

    void setString(const std::string& text) override;
    const std::string& getString() const override { return _string; }
    void updateAtlasValues() override;
    std::string getDescription() const override;

protected:
    void updateColor() override;

    std::string _string;
    int _mapStartChar = 0;
};

}  // namespace cocos2d
