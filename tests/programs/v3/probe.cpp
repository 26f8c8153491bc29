// Prints what reaches a game, a line at a time. Its 400 x 200 window shows a square design between two bars: the
// lower half is red, and the upper half is as blue as ten times the number of the frame.
//
// The argument picks how it runs: `host` calls mainLoop for ever, `polite-host` until the window should close, and
// `exit`, `end` and `stop` do that on the third frame. Keys: F full screen, W a 600 x 300 window.
#include <cstdio>

#include "cocos2d.h"

USING_NS_CC;

static std::string mode;

static GLViewImpl* view() { return static_cast<GLViewImpl*>(Director::getInstance()->getOpenGLView()); }

class Probe : public Scene, public IMEDelegate {
public:
    CREATE_FUNC(Probe);
    ~Probe() override { std::puts("destroyed"); }

    void onEnter() override {
        Scene::onEnter();
        addChild(LayerColor::create(Color4B::RED, 100, 50));
        _sky = LayerColor::create(Color4B(0, 0, 10, 255), 100, 50);
        _sky->setPositionY(50);
        addChild(_sky);
        listenToPointers();
        listenToKeys();
        listen(Director::EVENT_AFTER_DRAW, [this] { std::printf("frame %d\n", ++_frames); });
        listen(GLViewImpl::EVENT_WINDOW_RESIZED,
               [] { std::printf("resized %.0f %.0f\n", view()->getFrameSize().width, view()->getFrameSize().height); });
        attachWithIME();
        scheduleUpdate();
    }

    void update(float dt) override {
        std::printf("dt %.4f\n", dt);
        _sky->setColor(Color3B(0, 0, 10 * (_frames + 1)));
        if (mode == "exit" && _frames == 3) std::exit(0);
        if (mode == "end" && _frames == 2) _director->end();
        if (mode == "stop" && _frames == 2) _director->stopAnimation();
    }

private:
    bool canAttachWithIME() override { return true; }
    void insertText(const char* text, size_t) override { std::printf("text %s\n", text); }
    void deleteBackward() override { std::puts("backspace"); }

    void listen(const std::string& name, const std::function<void()>& callback) {
        _eventDispatcher->addCustomEventListener(name, [callback](EventCustom*) { callback(); });
    }

    static bool show(const char* what, Touch* touch) {
        std::printf("%s %.0f %.0f\n", what, touch->getLocation().x, touch->getLocation().y);
        return true;
    }

    void listenToPointers() {
        auto touches = EventListenerTouchOneByOne::create();
        touches->onTouchBegan = [](Touch* touch, Event*) { return show("began", touch); };
        touches->onTouchMoved = [](Touch* touch, Event*) { show("moved", touch); };
        touches->onTouchEnded = [](Touch* touch, Event*) { show("ended", touch); };
        _eventDispatcher->addEventListenerWithSceneGraphPriority(touches, this);

        auto mouse = EventListenerMouse::create();
        mouse->onMouseDown = [](EventMouse* event) {
            std::printf("button %d at %.0f %.0f\n", static_cast<int>(event->getMouseButton()), event->getCursorX(),
                        event->getCursorY());
        };
        mouse->onMouseScroll = [](EventMouse* event) { std::printf("scroll %.0f\n", event->getScrollY()); };
        _eventDispatcher->addEventListenerWithSceneGraphPriority(mouse, this);
    }

    void listenToKeys() {
        auto keys = EventListenerKeyboard::create();
        keys->onKeyPressed = [](EventKeyboard::KeyCode key, Event*) {
            std::printf("pressed %d\n", static_cast<int>(key));
        };
        keys->onKeyReleased = [](EventKeyboard::KeyCode key, Event*) {
            std::printf("released %d\n", static_cast<int>(key));
            if (key == EventKeyboard::KeyCode::KEY_F) view()->setFullscreen();
            if (key == EventKeyboard::KeyCode::KEY_W) view()->setWindowed(600, 300);
        };
        _eventDispatcher->addEventListenerWithSceneGraphPriority(keys, this);
    }

    LayerColor* _sky = nullptr;
    int _frames = 0;
};

class AppDelegate : private Application {
    bool applicationDidFinishLaunching() override {
        auto director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("cocos-rs probe", Rect(0, 0, 400, 200)));
        view()->setDesignResolutionSize(100, 100, ResolutionPolicy::SHOW_ALL);
        director->runWithScene(Probe::create());
        return true;
    }

    void applicationDidEnterBackground() override {
        std::puts("background");
        Director::getInstance()->stopAnimation();
    }

    void applicationWillEnterForeground() override {
        std::puts("foreground");
        Director::getInstance()->startAnimation();
    }
};

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    mode = argc > 1 ? argv[1] : "";
    AppDelegate delegate;
    Application* app = Application::getInstance();
    if (mode == "host") {
        app->applicationDidFinishLaunching();
        for (;;) Director::getInstance()->mainLoop();
    } else if (mode == "polite-host") {
        app->applicationDidFinishLaunching();
        while (!view()->windowShouldClose()) Director::getInstance()->mainLoop();
    } else {
        app->run();
    }
    std::puts("main returns");
    return 0;
}
