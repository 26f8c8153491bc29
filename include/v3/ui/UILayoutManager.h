#pragma once

#include "base/CCRef.h"
#include "ui/GUIExport.h"

namespace cocos2d {
namespace ui {

class LayoutProtocol;

// A way of placing a layout's children. A subclass of Layout offers its own through createLayoutManager.
class LayoutManager : public Ref {
public:
    virtual void doLayout(LayoutProtocol* layout) = 0;
};

}  // namespace ui
}  // namespace cocos2d
