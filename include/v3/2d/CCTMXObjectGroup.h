#pragma once

#include <string>

#include "base/CCRef.h"
#include "base/CCValue.h"
#include "cocos_rs/accessors.h"
#include "math/CCGeometry.h"

namespace cocos_rs {

// The custom properties of a map or of a part of one. Their values are strings.
class WithProperties {
public:
    cocos2d::ValueMap& getProperties() { return _properties; }
    const cocos2d::ValueMap& getProperties() const { return _properties; }
    void setProperties(const cocos2d::ValueMap& properties);
    cocos2d::Value getProperty(const std::string& name) const;
    cocos2d::Value propertyNamed(const std::string& name) const { return getProperty(name); }

    cocos2d::ValueMap _properties;
};

}  // namespace cocos_rs

namespace cocos2d {

class TMXObjectGroup : public Ref, public cocos_rs::WithProperties {
public:
    COCOS_RS_ACCESSORS(const std::string&, GroupName, _groupName)
    COCOS_RS_ACCESSORS(const Vec2&, PositionOffset, _positionOffset)
    const ValueVector& getObjects() const { return _objects; }
    void setObjects(const ValueVector& value);
    ValueVector& getObjects() { return _objects; }
    // The first of that name, or an empty map.
    ValueMap getObject(const std::string& name) const;
    ValueMap objectNamed(const std::string& name) const;

protected:
    std::string _groupName;
    Vec2 _positionOffset;
    ValueVector _objects;
};

}  // namespace cocos2d
