// The director's methods that both dialects spell alike.
#include "common/director_class.h"

using namespace cocos_rs;

namespace {

CocosDirectorClass makeClass() {
    CocosDirectorClass table = {};
    table.swap_buffers = [](CocosCx*, const CocosDirector* self) { owner(self)->getOpenGLView()->swapBuffers(); };
    table.set_viewport = [](CocosCx*, const CocosDirector* self, CocosSize size) {
        owner(self)->getOpenGLView()->setViewPortInPoints(0, 0, size.width, size.height);
    };
    table.design_size = [](CocosCx*, const CocosDirector* self) {
        return abi(owner(self)->getOpenGLView()->getDesignResolutionSize());
    };
    table.visible_origin = [](CocosCx*, const CocosDirector* self) { return abi(owner(self)->getVisibleOrigin()); };
    table.end_view = [](CocosCx*, const CocosDirector* self) { owner(self)->getOpenGLView()->end(); };
    table.release = [](CocosCx*, const CocosDirector* self) { owner(self)->release(); };
    DirectorBridge::addDialect(table);
    return table;
}

}  // namespace

const CocosDirectorClass* cocos_rs::directorClass() {
    static const CocosDirectorClass table = makeClass();
    return &table;
}

void Director::runWithScene(Scene* scene) { cocos_director_run_with_scene(block(this), abi(scene)); }
void Director::replaceScene(Scene* scene) { cocos_director_replace_scene(block(this), abi(scene)); }
void Director::pushScene(Scene* scene) { cocos_director_push_scene(block(this), abi(scene)); }
void Director::popScene() { cocos_director_pop_scene(block(this)); }
void Director::popToRootScene() { popToSceneStackLevel(1); }
void Director::popToSceneStackLevel(int level) { cocos_director_pop_to_level(block(this), level); }
void Director::setNotificationNode(Node* node) { cocos_director_set_notification_node(block(this), abi(node)); }

void Director::drawScene() { cocos_director_run_frame(block(this)); }
void Director::pause() { cocos_director_pause(block(this)); }
void Director::resume() { cocos_director_resume(block(this)); }

void Director::viewSizeChanged() { cocos_director_fit_view(block(this), false); }
void Director::setContentScaleFactor(float scaleFactor) { cocos_director_set_content_scale(scaleFactor); }
void Director::setViewport() { cocos_director_set_viewport(block(this)); }
Point Director::convertToGL(const Point& point) { return facade(cocos_director_to_gl(block(this), abi(point))); }
Point Director::convertToUI(const Point& point) { return facade(cocos_director_to_ui(block(this), abi(point))); }

void Director::setGLDefaultValues() { cocos_director_set_gl_defaults(block(this)); }
void Director::setAlphaBlending(bool on) { cocos_director_set_alpha_blending(on); }
void Director::setDepthTest(bool on) { cocos_director_set_depth_test(on); }
