#include "2d/CCFontAtlas.h"
#include "2d/CCFontAtlasCache.h"
#include "cocos_rs/abi/label.h"
#include "common/texture_bridge.h"

namespace cocos2d {

FontAtlas::~FontAtlas() { cocos_font_atlas_free(_handle); }

bool FontAtlas::prepareLetterDefinitions(const std::u32string& text) {
    return cocos_font_atlas_prepare(_handle, reinterpret_cast<const uint32_t*>(text.data()), text.size());
}

bool FontAtlas::getLetterDefinitionForChar(char32_t character, FontLetterDefinition& definition) {
    CocosAtlasLetter letter = {};
    definition.validDefinition = cocos_font_atlas_letter(_handle, character, &letter);
    definition.U = letter.rect.origin.x;
    definition.V = letter.rect.origin.y;
    definition.width = letter.rect.size.width;
    definition.height = letter.rect.size.height;
    definition.offsetX = letter.offset.x;
    definition.offsetY = letter.offset.y;
    definition.textureID = static_cast<int>(letter.page);
    definition.xAdvance = static_cast<int>(letter.advance);
    return definition.validDefinition;
}

Texture2D* FontAtlas::getTexture(int page) { return cocos_rs::facade(cocos_font_atlas_page(_handle, page)); }

const std::unordered_map<ssize_t, Texture2D*>& FontAtlas::getTextures() const {
    while (const CocosTexture* page = cocos_font_atlas_page(_handle, _textures->size())) {
        _textures->emplace(_textures->size(), cocos_rs::facade(page));
    }
    return *_textures;
}

float FontAtlas::getLineHeight() const { return cocos_font_atlas_line_height(_handle); }
void FontAtlas::setLineHeight(float height) { cocos_font_atlas_set_line_height(_handle, height); }
void FontAtlas::setAntiAliasTexParameters() { cocos_font_atlas_set_antialiased(_handle, true); }
void FontAtlas::setAliasTexParameters() { cocos_font_atlas_set_antialiased(_handle, false); }

void FontAtlasCache::purgeCachedData() { cocos_fonts_purge(); }
void FontAtlasCache::unloadFontAtlasTTF(const std::string& file) { cocos_font_forget(cocos_rs::abi(file)); }
void FontAtlasCache::reloadFontAtlasFNT(const std::string& file, const Vec2&) {
    cocos_font_reload_bitmap(cocos_rs::abi(file));
}

FontAtlas::FontAtlas(CocosAtlasHandle* handle) : _handle(handle) {}

}  // namespace cocos2d
