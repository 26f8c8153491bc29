#include "common/create.h"
#include "widget_bridge.h"

using cocos_rs::abi;

namespace cocos2d {
namespace ui {

template <class T>
static T* autoreleasedNew() {
    return cocos_rs::created(new T, [](T*) { return true; });
}

LayoutParameter* LayoutParameter::create() { return autoreleasedNew<LayoutParameter>(); }
LinearLayoutParameter* LinearLayoutParameter::create() { return autoreleasedNew<LinearLayoutParameter>(); }
RelativeLayoutParameter* RelativeLayoutParameter::create() { return autoreleasedNew<RelativeLayoutParameter>(); }
LayoutParameter::LayoutParameter() { cocos_layout_parameter_construct(abi(this)); }
LayoutParameter::~LayoutParameter() { cocos_layout_parameter_destruct(abi(this)); }
void LayoutParameter::copyProperties(LayoutParameter* model) { cocos_layout_parameter_copy(abi(this), abi(model)); }

LayoutParameter* LayoutParameter::clone() {
    LayoutParameter* copy = createCloneInstance();
    copy->copyProperties(this);
    return copy;
}

}  // namespace ui
}  // namespace cocos2d
