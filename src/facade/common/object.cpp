#include "object.h"

#include "cocos_rs/abi/app.h"
#include "host_class.h"

namespace cocos_rs {

bool checksObjects;

namespace {

// Every program links this file, and its own static objects may already use the engine.
struct Startup {
    Startup() {
        cocos_set_dialect(COCOS_RS_DIALECT == 2 ? CocosDialect_V2 : CocosDialect_V3);
        cocos_set_host(hostClass());
        checksObjects = cocos_app_prepare();
    }
};
Startup startup __attribute__((init_priority(101)));

}  // namespace

void constructObject(Ref* object) {
    static_assert(sizeof(Ref) == sizeof(CocosObject), "an object must start with the engine's header");
    cocos_object_construct(abi(object), [](CocosObject* dead) { delete facade(dead); });
}

}  // namespace cocos_rs
