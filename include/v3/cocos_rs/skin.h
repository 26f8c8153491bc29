// What the headers of the widgets with pictures share.
#pragma once

#include "editor-support/cocostudio/CocosStudioExtension.h"
#include "ui/UIScale9Sprite.h"
#include "ui/UIWidget.h"

// The members that make up one of the engine's CocosUiSkin.
#define COCOS_RS_SKIN(Type, renderer, capInsets, size, texType, loaded, dirty) \
    Type* renderer;                                                            \
    void* renderer##Engine;                                                    \
    Rect capInsets;                                                            \
    Size size;                                                                 \
    TextureResType texType;                                                    \
    bool loaded;                                                               \
    bool dirty

// The same, for a picture that is never sliced.
#define COCOS_RS_PLAIN_SKIN(renderer, texType, loaded) \
    COCOS_RS_SKIN(Sprite, renderer, renderer##CapInsets, renderer##Size, texType, loaded, renderer##AdaptDirty)

namespace cocos_rs {

// Where 3.17 changed what a method does, a game that was written for an earlier version keeps the old behaviour.
#if defined(COCOS_RS_API) && COCOS_RS_API < 317
const bool isBefore317 = true;
#else
const bool isBefore317 = false;
#endif

// An index is that of a skin among the widget's members.
void loadSkin(cocos2d::ui::Widget* widget, int index, const std::string& name, cocos2d::ui::Widget::TextureResType);
cocos2d::ResourceData skinFile(cocos2d::ui::Widget* widget, int index);
void setSkinInsets(cocos2d::ui::Widget* widget, int index, const cocos2d::Rect& capInsets);
void setSkinsSliced(cocos2d::ui::Widget* widget, bool sliced);

}  // namespace cocos_rs
