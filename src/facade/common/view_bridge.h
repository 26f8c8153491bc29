// How the engine reaches a GLView or a CCEGLViewProtocol.
#pragma once

#include "cocos_rs/abi/view.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "CCDirector.h"
#include "platform/CCEGLViewProtocol.h"
#else
#include "base/CCDirector.h"
#include "platform/CCGLView.h"
#endif

namespace cocos_rs {

#if COCOS_RS_DIALECT == 2
using View = cocos2d::CCEGLViewProtocol;
using TouchId = int;
#else
using View = cocos2d::GLView;
using TouchId = intptr_t;
#endif

struct ViewBridge {
#if COCOS_RS_DIALECT == 2
    static cocos2d::CCDirector* director() { return cocos2d::CCDirector::sharedDirector(); }
#else
    static cocos2d::Director* director() { return cocos2d::Director::getInstance(); }
#endif

    static View* view(void* self) { return static_cast<View*>(self); }
    static CocosViewLayout* layout(const View* view);
    static CocosViewClass dialectEntries();

    template <void (View::*handle)(int, TouchId*, float*, float*)>
    static void handleTouch(CocosCx*, void* self, ptrdiff_t id, CocosVec2 position) {
        TouchId touchId = static_cast<TouchId>(id);
        (view(self)->*handle)(1, &touchId, &position.x, &position.y);
    }

    static const CocosViewClass* table() {
        static const CocosViewClass functions = [] {
            CocosViewClass result = dialectEntries();
            result.handle_touch[CocosTouchPhase_Began] = handleTouch<&View::handleTouchesBegin>;
            result.handle_touch[CocosTouchPhase_Moved] = handleTouch<&View::handleTouchesMove>;
            result.handle_touch[CocosTouchPhase_Ended] = handleTouch<&View::handleTouchesEnd>;
            result.handle_touch[CocosTouchPhase_Cancelled] = handleTouch<&View::handleTouchesCancel>;
            result.is_ready = [](CocosCx*, void* self) { return view(self)->isOpenGLReady(); };
            return result;
        }();
        return &functions;
    }
};

}  // namespace cocos_rs
