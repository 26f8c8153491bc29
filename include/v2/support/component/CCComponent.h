#pragma once

#include <string>

#include "cocoa/CCObject.h"

namespace cocos2d {

class CCComponent : public CCObject {
public:
    static CCComponent* create();
    virtual bool init() { return true; }

    virtual bool isEnabled() const { return m_bEnabled; }
    virtual void setEnabled(bool enabled) { m_bEnabled = enabled; }
    const char* getName() const { return m_strName.c_str(); }
    void setName(const char* name) { m_strName = name; }
    CCNode* getOwner() const { return m_pOwner; }
    void setOwner(CCNode* owner) { m_pOwner = owner; }

    // For subclasses. A component enters when it is added to a node, and exits when it is removed.
    virtual void onEnter() {}
    virtual void onExit() {}
    virtual bool serialize(void*) { return true; }

protected:
    CCNode* m_pOwner = nullptr;
    std::string m_strName;
    bool m_bEnabled = true;
};

}  // namespace cocos2d
