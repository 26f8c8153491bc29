// Changing a CCArray inside CCARRAY_FOREACH, the C arrays underneath it, and the pretty printer.
#include "case2.h"

#include <algorithm>

static CCArray* letters() { return CCArray::create(ccs("a"), ccs("b"), ccs("c"), ccs("d"), NULL); }
static const char* text(CCObject* object) { return static_cast<CCString*>(object)->getCString(); }

void run_case() {
    CCArray* array = letters();
    CCObject* object = NULL;
    std::string visited;
    CCARRAY_FOREACH(array, object) {
        visited += text(object);
        if (visited == "a") array->removeObject(object);
    }
    trace("a removal skips the next and repeats the last: %s", visited.c_str());

    array = CCArray::createWithCapacity(16);
    array->addObjectsFromArray(letters());
    visited.clear();
    CCARRAY_FOREACH(array, object) {
        visited += text(object);
        array->addObject(ccs("x"));
    }
    trace("additions are not visited: %s of %u", visited.c_str(), array->count());
    array->reduceMemoryFootprint();
    array->addObject(ccs("y"));
    trace("the capacity doubles to %u", array->capacity());
    array = NULL;
    CCARRAY_FOREACH(array, object) { trace("a null array has no elements"); }

    int numbers[] = {1, 2, 3};
    ccCArray *all = ccCArrayNew(8), *unwanted = ccCArrayNew(8);
    for (int i = 0; i < 7; ++i) ccCArrayAppendValueWithResize(all, &numbers[i % 3]);
    ccCArrayAppendValue(unwanted, &numbers[0]);
    ccCArrayRemoveArray(all, unwanted);
    trace("one removal leaves %u, with the next at %u", all->num, ccCArrayGetIndexOfValue(all, &numbers[0]));
    ccCArrayFullRemoveArray(all, unwanted);
    trace("a full removal leaves %u", all->num);
    ccCArrayFree(all);
    ccCArrayFree(unwanted);

    CCDictionary* hero = CCDictionary::create();
    hero->setObject(CCArray::create(CCInteger::create(3), CCFloat::create(0.5f), CCBool::create(true), NULL), "bag");
    hero->setObject(ccs("Ada"), "name");
    CCPrettyPrinter printer(1);
    hero->acceptVisitor(printer);
    std::string printed = printer.getResult();
    std::replace(printed.begin(), printed.end(), '\n', '|');
    std::replace(printed.begin(), printed.end(), '\t', '.');
    trace("%s", printed.c_str());
}
