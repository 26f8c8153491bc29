#define COCOS2D_VERSION 0x00030000
#error the bundled engine is never used
