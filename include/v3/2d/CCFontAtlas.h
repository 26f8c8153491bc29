#pragma once

#include <string>
#include <unordered_map>

#include "base/CCRef.h"
#include "cocos_rs/lazy.h"

struct CocosAtlasHandle;

namespace cocos2d {

class Texture2D;

struct FontLetterDefinition {
    float U;
    float V;
    float width;
    float height;
    float offsetX;
    float offsetY;
    int textureID;
    bool validDefinition;
    int xAdvance;
};

// The pictures of one font's characters, shared by every label that uses it.
class FontAtlas : public Ref {
public:
    ~FontAtlas() override;

    // Rasterises the characters that are new, and says whether there were any.
    bool prepareLetterDefinitions(const std::u32string& text);
    bool getLetterDefinitionForChar(char32_t character, FontLetterDefinition& definition);
    Texture2D* getTexture(int page);
    const std::unordered_map<ssize_t, Texture2D*>& getTextures() const;
    float getLineHeight() const;
    void setLineHeight(float height);
    void setAntiAliasTexParameters();
    void setAliasTexParameters();

private:
    friend class Label;
    explicit FontAtlas(CocosAtlasHandle* handle);
    FontAtlas(const FontAtlas&) = delete;
    FontAtlas& operator=(const FontAtlas&) = delete;

    CocosAtlasHandle* _handle;
    cocos_rs::Lazy<std::unordered_map<ssize_t, Texture2D*>> _textures;
};

}  // namespace cocos2d
