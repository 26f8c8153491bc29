#include "common/call_if_set.h"
#include "common/create.h"
#include "physics_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::PhysicsBridge;

template <class Listener>
Listener* withCallbacksOf(const EventListenerPhysicsContact* original, Listener* copy) {
    copy->onContactBegin = original->onContactBegin;
    copy->onContactPreSolve = original->onContactPreSolve;
    copy->onContactPostSolve = original->onContactPostSolve;
    copy->onContactSeparate = original->onContactSeparate;
    return copy;
}

template <class T>
bool samePair(T* a, T* b, T* c, T* d) {
    return std::minmax(a, b) == std::minmax(c, d);
}

}  // namespace

const int PhysicsContactData::POINT_MAX;

PhysicsContact::PhysicsContact(CocosPhysicsContact* state)
    : EventCustom(PhysicsBridge::contactEventName()), _state(state) {}

PhysicsShape* PhysicsContact::getShapeA() const { return facade(_state->shape_a); }
PhysicsShape* PhysicsContact::getShapeB() const { return facade(_state->shape_b); }
PhysicsContact::EventCode PhysicsContact::getEventCode() const { return EventCode(_state->phase); }

// Until a listener has asked for one of the first two phases, cocos2d-x has none to give.
const PhysicsContactData* PhysicsContact::getContactData() const {
    return _readings ? &_latest : reinterpret_cast<const PhysicsContactData*>(&_state->touch);
}

void PhysicsContact::takeReading() {
    _previous = _latest;
    _latest = facade(_state->touch);
    ++_readings;
}

float PhysicsContactPostSolve::getRestitution() const { return _state->restitution; }
float PhysicsContactPostSolve::getFriction() const { return _state->friction; }
Vec2 PhysicsContactPostSolve::getSurfaceVelocity() const { return facade(_state->surface_velocity); }
void PhysicsContactPreSolve::setRestitution(float restitution) { _state->restitution = restitution; }
void PhysicsContactPreSolve::setFriction(float friction) { _state->friction = friction; }
void PhysicsContactPreSolve::setSurfaceVelocity(const Vec2& velocity) { _state->surface_velocity = abi(velocity); }
void PhysicsContactPreSolve::ignore() { _state->ignored = true; }

EventListenerPhysicsContact::EventListenerPhysicsContact() : onContactSeperate(onContactSeparate) {}

EventListenerPhysicsContact* EventListenerPhysicsContact::create() {
    return COCOS_RS_CREATE(EventListenerPhysicsContact, init());
}

bool EventListenerPhysicsContact::init() {
    return EventListenerCustom::init(PhysicsBridge::contactEventName(), [this](EventCustom* event) { onEvent(event); });
}

bool EventListenerPhysicsContact::checkAvailable() {
    return onContactBegin || onContactPreSolve || onContactPostSolve || onContactSeparate;
}

EventListenerPhysicsContact* EventListenerPhysicsContact::clone() { return withCallbacksOf(this, create()); }

void EventListenerPhysicsContact::onEvent(EventCustom* event) {
    auto contact = dynamic_cast<PhysicsContact*>(event);
    if (!contact) return;
    CocosPhysicsContact* state = contact->_state;
    state->accepted = true;
    if (!hitTest(contact->getShapeA(), contact->getShapeB())) return;
    PhysicsContactPreSolve solve(state);
    if (state->phase == CocosContactPhase_Begin && onContactBegin) {
        contact->takeReading();
        state->accepted = onContactBegin(*contact);
    } else if (state->phase == CocosContactPhase_PreSolve && onContactPreSolve) {
        contact->takeReading();
        state->accepted = onContactPreSolve(*contact, solve);
    } else if (state->phase == CocosContactPhase_PostSolve) {
        cocos_rs::callIfSet(onContactPostSolve, *contact, solve);
    } else if (state->phase == CocosContactPhase_Separate) {
        cocos_rs::callIfSet(onContactSeparate, *contact);
    }
}

EventListenerPhysicsContactWithBodies* EventListenerPhysicsContactWithBodies::create(PhysicsBody* a, PhysicsBody* b) {
    auto listener = COCOS_RS_CREATE(EventListenerPhysicsContactWithBodies, init());
    listener->_a = a;
    listener->_b = b;
    return listener;
}

bool EventListenerPhysicsContactWithBodies::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return samePair(shapeA->getBody(), shapeB->getBody(), _a, _b);
}

EventListenerPhysicsContactWithBodies* EventListenerPhysicsContactWithBodies::clone() {
    return withCallbacksOf(this, create(_a, _b));
}

EventListenerPhysicsContactWithShapes* EventListenerPhysicsContactWithShapes::create(PhysicsShape* a, PhysicsShape* b) {
    auto listener = COCOS_RS_CREATE(EventListenerPhysicsContactWithShapes, init());
    listener->_a = a;
    listener->_b = b;
    return listener;
}

bool EventListenerPhysicsContactWithShapes::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return samePair(shapeA, shapeB, _a, _b);
}

EventListenerPhysicsContactWithShapes* EventListenerPhysicsContactWithShapes::clone() {
    return withCallbacksOf(this, create(_a, _b));
}

EventListenerPhysicsContactWithGroup* EventListenerPhysicsContactWithGroup::create(int group) {
    auto listener = COCOS_RS_CREATE(EventListenerPhysicsContactWithGroup, init());
    listener->_group = group;
    return listener;
}

bool EventListenerPhysicsContactWithGroup::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return shapeA->getGroup() == _group || shapeB->getGroup() == _group;
}

EventListenerPhysicsContactWithGroup* EventListenerPhysicsContactWithGroup::clone() {
    return withCallbacksOf(this, create(_group));
}

}  // namespace cocos2d
