// A 3.x game for Windows that says what it hears.
#include "main.h"

#include "cocos2d.h"

USING_NS_CC;

struct AppDelegate : private Application {
    bool applicationDidFinishLaunching() override {
        GLView* view = GLViewImpl::createWithRect("Stock", Rect(0, 0, 480, 320));
        Director::getInstance()->setOpenGLView(view);
        UserDefault::getInstance()->setIntegerForKey("best", 42);
        sayClientSize("window", view->getWin32Window());
        SAY("is windows %d", getTargetPlatform() == Platform::OS_WINDOWS);
        SAY("version %s", getVersion().c_str());
        SAY("has icon %d", SendMessageW(view->getWin32Window(), WM_GETICON, ICON_SMALL, 0) != 0);
        Controller::startDiscoveryController();

        FileUtils* files = FileUtils::getInstance();
        files->writeStringToFile("open", files->getWritablePath() + "caf\xC3\xA9.txt");
        FILE* file = fopen(files->getSuitableFOpen(files->getWritablePath() + "caf\xC3\xA9.txt").c_str(), "r");
        SAY("names %d %s", !!file, files->getStringFromFile(files->getWritablePath() + "caf\xE9.txt").c_str());

        Scene* scene = Scene::create();
        scene->addChild(LayerColor::create(Color4B(0, 128, 255, 255)));
        scene->scheduleOnce([](float) { SAY("ready"); }, 0, "ready");
        auto touches = EventListenerTouchOneByOne::create();
        touches->onTouchBegan = [](Touch* touch, Event*) {
            return SAY("touch %.0f %.0f", touch->getLocation().x, touch->getLocation().y), true;
        };
        auto keys = EventListenerKeyboard::create();
        keys->onKeyPressed = [](EventKeyboard::KeyCode key, Event*) {
            if (key == EventKeyboard::KeyCode::KEY_ESCAPE) Director::getInstance()->end();
        };
        scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(touches, scene);
        scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(keys, scene);
        Director::getInstance()->runWithScene(scene);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

int WINAPI _tWinMain(HINSTANCE, HINSTANCE, LPTSTR, int) {
    AppDelegate app;
    return Application::getInstance()->run();
}
