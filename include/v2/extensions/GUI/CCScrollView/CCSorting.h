// An array that is kept in the order of its objects' ids.
#pragma once

#include "cocoa/CCArray.h"
#include "extensions/ExtensionMacros.h"

NS_CC_EXT_BEGIN

class CCSortableObject {
public:
    virtual ~CCSortableObject() {}
    virtual void setObjectID(unsigned int objectID) = 0;
    virtual unsigned int getObjectID() = 0;
};

// Each object must also be a CCObject.
class CCArrayForObjectSorting : public CCArray {
public:
    void insertSortedObject(CCSortableObject* object);
    void removeSortedObject(CCSortableObject* object);
    void setObjectID_ofSortedObject(unsigned int objectID, CCSortableObject* object);
    CCSortableObject* objectWithObjectID(unsigned int objectID);
    // Where it is, or where it would go.
    unsigned int indexOfSortedObject(CCSortableObject* object);
};

NS_CC_EXT_END
