// 池塘里的青蛙：显示最高分数，然后开始游戏。
#include "Pond.h"
#include <Windows.h>
#include <String>
#include "SimpleAudioEngine.h"

USING_NS_CC;

int y1 = 7;

static void twice(std::string& text) { printf("%s%s\n", text, text); }
static int unfinished(int x) { if (x > 100) return 1; }
static CCNode* nothing() { return false; }

bool Pond::init() {
    UINT plays = CCUserDefault::sharedUserDefault()->getIntegerForKey("plays") + 1;
    CCUserDefault::sharedUserDefault()->setIntegerForKey("plays", plays);
    char text[MAX_PATH];
    sprintf_s(text, "play %u", plays);
    Sleep(1);
    MessageBoxA(NULL, text, "Frog", MB_OK);
    puts(text);
    puts(CCLabelTTF::create("最高分数", "Arial", 20)->getString());

    wchar_t wide[8];
    MultiByteToWideChar(CP_ACP, 0, "青蛙", -1, wide, 8);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
    puts(text);

    twice(std::string("ab"));
    std::vector<int> numbers(2, y1);
    int or = unfinished(1);
    for each (int number in numbers) or += number;
    printf("%d %s %.1f %d\n", or, itoa(255, text, 16), std::max(1, 2.5f), nothing() > 0);

    CCSize size = CCDirector::sharedDirector()->getWinSize();
    printf("%.0fx%.0f\n", size.width, size.height);
    CocosDenshion::SimpleAudioEngine::sharedEngine()->playEffect(CROAK);
    std::ofstream("scribble.txt") << "a game may write among its resources";
}
