#include "cocos2d.h"

void oldMenu() { cocos2d::CCMenu::menuWithItems(NULL); }
