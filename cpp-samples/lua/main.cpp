// C++ makes a square, and Resources/square.lua moves it.
#include "LuaEngine.h"

USING_NS_CC;

class App : public Application {
    bool applicationDidFinishLaunching() override {
        auto director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("Lua", Rect(0, 0, 480, 320)));
        auto scene = Scene::create();

        // Only the nodes made after this report to the script.
        auto lua = new LuaEngine();
        ScriptEngineManager::getInstance()->setScriptEngine(lua);
        lua->executeScriptFile("square.lua");

        auto square = LayerColor::create(Color4B(240, 160, 40, 255), 40, 40);
        square->setTouchMode(Touch::DispatchMode::ONE_BY_ONE);
        square->setTouchEnabled(true);
        scene->addChild(square);
        director->runWithScene(scene);
        return true;
    }

    void applicationDidEnterBackground() override { Director::getInstance()->stopAnimation(); }
    void applicationWillEnterForeground() override { Director::getInstance()->startAnimation(); }
};

int main() {
    App app;
    return Application::getInstance()->run();
}
