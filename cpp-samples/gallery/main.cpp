#include "Classes/Exhibits.h"

USING_NS_CC;

namespace {

const struct {
    const char* title;
    void (*fill)(Node* stand);
} exhibits[] = {
    {"Particles", showParticles},
    {"Tile map", showTileMap},
    {"Parallax", showParallax},
    {"Camera and orbit", showCamera},
    {"Motion streak", showStreak},
    {"Clipping", showClipping},
    {"Render texture", showRenderTexture},
    {"Progress timers", showProgress},
    {"Grid effect", showGrid},
    {"Shapes", showShapes},
    {"Shader", showShader},
    {"Custom command", showCustomCommand},
};

Scene* createGallery() {
    Scene* scene = Scene::create();
    int index = 0;
    for (const auto& exhibit : exhibits) {
        const Vec2 middle(120 + index % 4 * 240, 510 - index / 4 * 200);
        LayerColor* backdrop = LayerColor::create(Color4B(24, 28, 44, 255), standSize.width, standSize.height);
        backdrop->setPosition(middle - Vec2(standSize / 2));
        scene->addChild(backdrop);

        Label* title = Label::createWithSystemFont(exhibit.title, "sans-serif", 14);
        title->setPosition(middle - Vec2(0, 98));
        scene->addChild(title);

        Node* stand = Node::create();
        stand->setPosition(middle);
        scene->addChild(stand);
        exhibit.fill(stand);
        ++index;
    }
    return scene;
}

class AppDelegate : private Application {
    // Clipping needs a stencil buffer.
    void initGLContextAttrs() override {
        GLContextAttrs attributes = {8, 8, 8, 8, 24, 8, 0};
        GLView::setGLContextAttrs(attributes);
    }
    bool applicationDidFinishLaunching() override {
        Director* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("Gallery", Rect(0, 0, 960, 600)));
        director->runWithScene(createGallery());
        return true;
    }
    void applicationDidEnterBackground() override { Director::getInstance()->stopAnimation(); }
    void applicationWillEnterForeground() override { Director::getInstance()->startAnimation(); }
};

}  // namespace

int main() {
    AppDelegate app;
    return Application::getInstance()->run();
}
