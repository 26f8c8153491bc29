// ゲームを始めて、ハイスコアを表示します。
#include "AppDelegate.h"
#include "CCSprite.h"
#include "utils.h"

USING_NS_CC;

class Painter : public Node {
    void draw(Renderer*, const kmMat4&, bool transformUpdated) override { puts("drawn"); }
};

bool AppDelegate::applicationDidFinishLaunching() {
    auto view = GLView::create("Toad");
    Director::getInstance()->setOpenGLView(view);
    view->setDesignResolutionSize(200, 400, ResolutionPolicy::SHOW_ALL);
    printf("%.0fx%.0f\n", view->getFrameSize().width, view->getFrameSize().height);
    std::unique_ptr<int> answer = std::make_unique<int>(utils::answer());
    std::ostringstream text;
    text << "得点表示 " << *answer << " " << RandomHelper::random_int(3u, size_t(3));
    puts(text.str().c_str());
    puts(FileUtils::getInstance()->isFileExist("level.plist") ? "level found" : "no level");
    auto scene = Scene::create();
    scene->addChild(new Painter);
    Director::getInstance()->runWithScene(scene);
    return true;
}
