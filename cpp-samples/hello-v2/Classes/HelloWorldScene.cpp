#include "HelloWorldScene.h"

USING_NS_CC;

bool HelloWorld::init() {
    CCSprite* logo = CCSprite::create("logo.png");
    if (!CCLayer::init() || !logo) return false;
    const CCSize screen = CCDirector::sharedDirector()->getWinSize();

    logo->setPosition(ccp(screen.width / 2, screen.height / 2));
    addChild(logo);

    CCLabelTTF* greeting = CCLabelTTF::create("Hello World", "Arial", 24);
    greeting->setPosition(ccp(screen.width / 2, screen.height - greeting->getContentSize().height));
    addChild(greeting);

    CCMenuItem* button =
        CCMenuItemImage::create("close.png", "close-pressed.png", this, menu_selector(HelloWorld::close));
    button->setAnchorPoint(ccp(1, 0));
    CCMenu* menu = CCMenu::createWithItem(button);
    menu->setPosition(ccp(screen.width, 0));
    addChild(menu);
    return true;
}

void HelloWorld::close(CCObject*) { CCDirector::sharedDirector()->end(); }
