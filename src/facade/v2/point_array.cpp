#include <algorithm>

#include "actions/CCActionCatmullRom.h"
#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

static void deleteAll(std::vector<CCPoint*>* points) {
    for (CCPoint* point : *points) delete point;
    delete points;
}

CCPointArray::CCPointArray() : m_pControlPoints(new std::vector<CCPoint*>()) {}
CCPointArray::~CCPointArray() { deleteAll(m_pControlPoints); }

CCPointArray* CCPointArray::create(unsigned int capacity) {
    return COCOS_RS_CREATE(CCPointArray, initWithCapacity(capacity));
}

bool CCPointArray::initWithCapacity(unsigned int) {
    setControlPoints(nullptr);
    return true;
}

void CCPointArray::setControlPoints(std::vector<CCPoint*>* points) {
    deleteAll(m_pControlPoints);
    m_pControlPoints = points ? points : new std::vector<CCPoint*>();
}

CCObject* CCPointArray::copyWithZone(CCZone*) {
    auto* copy = new CCPointArray();
    for (CCPoint* point : *m_pControlPoints) copy->addControlPoint(*point);
    return copy;
}

CCPointArray* CCPointArray::reverse() {
    CCPointArray* copy = cloned(this);
    copy->reverseInline();
    return copy;
}

void CCPointArray::reverseInline() { std::reverse(m_pControlPoints->begin(), m_pControlPoints->end()); }

CCPoint CCPointArray::getControlPointAtIndex(unsigned int index) {
    index = std::min(index, count() - 1);
    return cocos_spline_accepts_index(abi(__func__), index, count()) ? *(*m_pControlPoints)[index] : CCPoint();
}

void CCPointArray::addControlPoint(CCPoint point) { m_pControlPoints->push_back(new CCPoint(point)); }

void CCPointArray::insertControlPoint(const CCPoint& point, unsigned int index) {
    if (!cocos_spline_accepts_index(abi(__func__), index, count() + 1)) return;
    m_pControlPoints->insert(m_pControlPoints->begin() + index, new CCPoint(point));
}

void CCPointArray::replaceControlPoint(const CCPoint& point, unsigned int index) {
    if (cocos_spline_accepts_index(abi(__func__), index, count())) *(*m_pControlPoints)[index] = point;
}

void CCPointArray::removeControlPointAtIndex(unsigned int index) {
    if (!cocos_spline_accepts_index(abi(__func__), index, count())) return;
    delete (*m_pControlPoints)[index];
    m_pControlPoints->erase(m_pControlPoints->begin() + index);
}

}  // namespace cocos2d
