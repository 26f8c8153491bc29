#pragma once

#include "ui/UILayout.h"

namespace cocos2d {
namespace ui {

// A layout that starts as a row.
class HBox : public Layout {
public:
    static HBox* create();
    static HBox* create(const Size& size);
    bool init() override;
    virtual bool initWithSize(const Size& size);
};

}  // namespace ui
}  // namespace cocos2d
