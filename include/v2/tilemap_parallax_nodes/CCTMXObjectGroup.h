#pragma once

#include <string>

#include "cocoa/CCArray.h"
#include "cocoa/CCDictionary.h"
#include "cocoa/CCGeometry.h"
#include "cocoa/CCString.h"
#include "cocos_rs/accessors.h"

namespace cocos_rs {

// The custom properties of a map or of a part of one. Their values are strings.
class WithProperties {
public:
    WithProperties() = default;
    WithProperties(const WithProperties&) = delete;
    cocos2d::CCDictionary* getProperties() const { return m_pProperties; }
    void setProperties(cocos2d::CCDictionary* properties);
    cocos2d::CCString* propertyNamed(const char* name) const;

protected:
    ~WithProperties() { setProperties(nullptr); }

    cocos2d::CCDictionary* m_pProperties = new cocos2d::CCDictionary;
};

}  // namespace cocos_rs

namespace cocos2d {

class CCTMXObjectGroup : public CCObject, public cocos_rs::WithProperties {
public:
    ~CCTMXObjectGroup() override { setObjects(nullptr); }
    const char* getGroupName() const { return m_sGroupName.c_str(); }
    void setGroupName(const char* name) { m_sGroupName = name; }
    COCOS_RS_ACCESSORS(const CCPoint&, PositionOffset, m_tPositionOffset)
    CCArray* getObjects() const { return m_pObjects; }
    void setObjects(CCArray* objects);
    // The first of that name, or null.
    CCDictionary* objectNamed(const char* name) const;

protected:
    std::string m_sGroupName;
    CCPoint m_tPositionOffset;
    CCArray* m_pObjects = new CCArray;
};

}  // namespace cocos2d
