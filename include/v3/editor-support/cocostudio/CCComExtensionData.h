#pragma once

#include "2d/CCComponent.h"
#include "editor-support/cocostudio/CCComBase.h"

namespace cocostudio {

// The component in which a loaded node has its action tag and the editor's "user data".
class ComExtensionData : public cocos2d::Component {
    DECLARE_CLASS_COMPONENT_INFO
    static const std::string COMPONENT_NAME;

    static ComExtensionData* create();
    ComExtensionData();

    virtual std::string getCustomProperty() const { return _customProperty; }
    virtual void setCustomProperty(const std::string& customProperty) { _customProperty = customProperty; }
    virtual int getActionTag() const { return _actionTag; }
    virtual void setActionTag(int actionTag) { _actionTag = actionTag; }

protected:
    std::string _customProperty;
    int _actionTag = 0;
};

}  // namespace cocostudio
