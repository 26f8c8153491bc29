// A 2.x game for Windows that says what it hears. With `host`, it draws in a window whose timer draws the frames.
#include "main.h"

#include "CCEGLView.h"
#include "cocos2d.h"

USING_NS_CC;

struct Stage : CCLayerColor {
    void ccTouchesBegan(CCSet* touches, CCEvent*) override {
        const CCPoint point = static_cast<CCTouch*>(touches->anyObject())->getLocation();
        SAY("touch %.0f %.0f", point.x, point.y);
    }
    void didAccelerate(CCAcceleration* tilt) override { SAY("tilt %.1f %.1f", tilt->x, tilt->y); }
    void keyBackClicked() override { PostQuitMessage(0); }
    void onEnterTransitionDidFinish() override { SAY("ready"); }
};

struct AppDelegate : private CCApplication {
    bool applicationDidFinishLaunching() override {
        CCDirector::sharedDirector()->setOpenGLView(CCEGLView::sharedOpenGLView());
        CCUserDefault::sharedUserDefault()->setIntegerForKey("best", 42);
        SAY("is windows %d", getTargetPlatform() == kTargetWindows);
        Stage* stage = new Stage;
        stage->initWithColor(ccc4(0, 128, 255, 255));
        stage->setTouchEnabled(true);
        stage->setKeypadEnabled(true);
        stage->setAccelerometerEnabled(true);
        CCScene* scene = CCScene::create();
        scene->addChild(stage);
        CCDirector::sharedDirector()->runWithScene(scene);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

static LRESULT gameProcedure(UINT message, WPARAM wParam, LPARAM, BOOL* processed) {
    if (message == WM_COMMAND) {
        CCEGLView::sharedOpenGLView()->setFrameZoomFactor(0.5f);
        SAY("command %d", LOWORD(wParam));
        sayClientSize("zoomed", CCEGLView::sharedOpenGLView()->getHWnd());
    }
    *processed = message == WM_COMMAND;
    return 0;
}

static LRESULT CALLBACK hostProcedure(HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
    if (message == WM_TIMER) CCDirector::sharedDirector()->mainLoop();
    if (CCEGLView::sharedOpenGLView()->isOpenGLReady()) return CCEGLView::sharedOpenGLView()->WindowProc(message, wParam, lParam);
    return DefWindowProc(window, message, wParam, lParam);
}

static int runInHost(AppDelegate& app, HINSTANCE instance) {
    WNDCLASS kind = {0, hostProcedure, 0, 0, instance, NULL, NULL, NULL, NULL, _T("Host")};
    RegisterClass(&kind);
    const DWORD style = WS_OVERLAPPEDWINDOW | WS_VISIBLE;
    const HWND host = CreateWindow(_T("Host"), _T("Stock"), style, 50, 50, 200, 200, NULL, NULL, instance, NULL);
    CCEGLView::sharedOpenGLView()->setHWnd(host);
    CCEGLView::sharedOpenGLView()->setFrameSize(480, 320);
    sayClientSize("window", CCEGLView::sharedOpenGLView()->getHWnd());
    app.applicationDidFinishLaunching();
    SetTimer(host, 1, 16, NULL);
    for (MSG message; GetMessage(&message, NULL, 0, 0) > 0; DispatchMessage(&message)) TranslateMessage(&message);
    SAY("the host quits");
    return 0;
}

int APIENTRY _tWinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPTSTR lpCmdLine, int) {
    UNREFERENCED_PARAMETER(hPrevInstance);
    AppDelegate app;
    if (_tcscmp(lpCmdLine, _T("host")) == 0) return runInHost(app, hInstance);
    CCEGLView* eglView = CCEGLView::sharedOpenGLView();
    eglView->setViewName("Stock");
    eglView->setMenuResource(MAKEINTRESOURCE(101));
    eglView->setWndProc(gameProcedure);
    eglView->setFrameSize(480, 320);
    sayClientSize("window", eglView->getHWnd());
    return CCApplication::sharedApplication()->run();
}
