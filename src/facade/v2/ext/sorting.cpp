#include <algorithm>

#include "extensions/GUI/CCScrollView/CCSorting.h"

using namespace cocos2d;
using namespace cocos2d::extension;

namespace {

CCSortableObject* sortable(CCObject* object) { return dynamic_cast<CCSortableObject*>(object); }

unsigned int placeOf(const CCArray* array, unsigned int objectID) {
    CCObject** first = array->data->arr;
    auto isBefore = [](CCObject* object, unsigned int other) { return sortable(object)->getObjectID() < other; };
    return std::lower_bound(first, first + array->data->num, objectID, isBefore) - first;
}

}  // namespace

unsigned int CCArrayForObjectSorting::indexOfSortedObject(CCSortableObject* object) {
    return object ? placeOf(this, object->getObjectID()) : CC_INVALID_INDEX;
}

CCSortableObject* CCArrayForObjectSorting::objectWithObjectID(unsigned int objectID) {
    const unsigned int index = placeOf(this, objectID);
    CCSortableObject* object = index < count() ? sortable(objectAtIndex(index)) : nullptr;
    return object && object->getObjectID() == objectID ? object : nullptr;
}

void CCArrayForObjectSorting::insertSortedObject(CCSortableObject* object) {
    insertObject(dynamic_cast<CCObject*>(object), indexOfSortedObject(object));
}

void CCArrayForObjectSorting::removeSortedObject(CCSortableObject* object) {
    if (objectWithObjectID(object->getObjectID())) removeObjectAtIndex(indexOfSortedObject(object));
}

void CCArrayForObjectSorting::setObjectID_ofSortedObject(unsigned int objectID, CCSortableObject* object) {
    CCSortableObject* found = objectWithObjectID(object->getObjectID());
    if (!found) return;
    CCObject& kept = dynamic_cast<CCObject&>(*found);
    kept.retain();
    removeSortedObject(found);
    found->setObjectID(objectID);
    insertSortedObject(found);
    kept.release();
}
