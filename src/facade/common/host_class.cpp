#include "common/host_class.h"

#include <cstdio>
#include <exception>

#include "common/director_class.h"
#include "common/grid_bridge.h"
#include "common/scheduler_bridge.h"
#include "common/sprite_bridge.h"
#include "common/view_bridge.h"

namespace cocos_rs {
namespace {

#if defined(__cpp_exceptions)
void logException(const char* what) {
    // An exception that passes through several entries is told once.
    static std::exception_ptr last;
    if (last == std::current_exception()) return;
    last = std::current_exception();
    std::fprintf(stderr, "cocos-rs: a C++ exception is passing through Rust: %s\n", what);
}

void explainExceptions(CocosCx* cx, CocosTask task) {
    try {
        task.run(cx, task.closure);
    } catch (const std::exception& exception) {
        logException(exception.what());
        throw;
    } catch (...) {
        logException("it is not a std::exception");
        throw;
    }
}
#else
constexpr std::nullptr_t explainExceptions = nullptr;
#endif

CocosHostClass makeTable() {
    CocosHostClass table = {};
    table.new_texture = [](CocosCx*) -> const CocosTexture* { return abi(new Texture); };
    table.new_grid = [](CocosCx*, bool tiled) -> const CocosGrid* {
        return tiled ? abi(new cocos2d::COCOS_RS_NAMED(TiledGrid3D)) : abi(new cocos2d::COCOS_RS_NAMED(Grid3D));
    };
    table.new_frame = [](CocosCx*) -> const CocosSpriteFrame* { return abi(new SpriteFrame); };
    table.new_animation = [](CocosCx*) -> const CocosAnimation* { return makeAnimation(); };
    table.director = [](CocosCx*) -> const CocosDirector* { return block(ViewBridge::director()); };
    table.scheduler = [](CocosCx*, const CocosNode* node) -> const CocosScheduler* {
        return abi(facade(node)->getScheduler());
    };
    table.action_manager = [](CocosCx*, const CocosNode* node) {
        return reinterpret_cast<const CocosActionManager*>(facade(node)->getActionManager());
    };
    table.explain_exceptions = explainExceptions;
    addDialectFunctions(table);
    return table;
}

}  // namespace

const CocosHostClass* hostClass() {
    static const CocosHostClass table = makeTable();
    return &table;
}

}  // namespace cocos_rs
