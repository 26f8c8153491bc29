#pragma once

#include "ui/UILayout.h"

namespace cocos2d {
namespace ui {

// A layout that starts as a relative one.
class RelativeBox : public Layout {
public:
    static RelativeBox* create();
    static RelativeBox* create(const Size& size);
    bool init() override;
    virtual bool initWithSize(const Size& size);
};

}  // namespace ui
}  // namespace cocos2d
