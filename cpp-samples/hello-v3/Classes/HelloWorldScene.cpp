#include "HelloWorldScene.h"

USING_NS_CC;

bool HelloWorld::init() {
    auto logo = Sprite::create("logo.png");
    if (!Scene::init() || !logo) return false;
    const Rect screen = Director::getInstance()->getOpenGLView()->getVisibleRect();

    logo->setPosition(screen.getMidX(), screen.getMidY());
    addChild(logo);

    auto greeting = Label::createWithSystemFont("Hello World", "Arial", 24);
    greeting->setPosition(screen.getMidX(), screen.getMaxY() - greeting->getContentSize().height);
    addChild(greeting);

    auto button = MenuItemImage::create("close.png", "close-pressed.png", CC_CALLBACK_1(HelloWorld::close, this));
    button->setAnchorPoint(Vec2::ANCHOR_BOTTOM_RIGHT);
    auto menu = Menu::createWithItem(button);
    menu->setPosition(screen.getMaxX(), screen.getMinY());
    addChild(menu);
    return true;
}

void HelloWorld::close(Ref*) { Director::getInstance()->end(); }
