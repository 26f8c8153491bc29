#pragma once

#include "ui/UILayout.h"

namespace cocos2d {
namespace ui {

// A layout that starts as a column.
class VBox : public Layout {
public:
    static VBox* create();
    static VBox* create(const Size& size);
    bool init() override;
    virtual bool initWithSize(const Size& size);
};

}  // namespace ui
}  // namespace cocos2d
