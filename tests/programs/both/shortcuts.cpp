// Two trees take the same random changes. The engine may take every shortcut through one and none through the other,
// and both must give the same picture.
#include <random>

#include "harness.h"

#if COCOS_RS_DIALECT == 2
#define PLACEMENT CCAffineTransform nodeToParentTransform() { return CCSprite::nodeToParentTransform(); }
#else
#define PLACEMENT const Mat4& getNodeToParentTransform() const { return Sprite::getNodeToParentTransform(); }
#endif

struct Overriding : CCSprite {
    PLACEMENT
    void setPosition(const CCPoint& position) { CCSprite::setPosition(position); }
};

// It overrides nothing that a frame calls, but writes to members.
struct Meddling : CCSprite {
    static void darken(CCSprite* sprite) {
#if COCOS_RS_DIALECT == 2
        (sprite->*&Meddling::m_sQuad).tl.colors.g = 0;
#else
        (sprite->*&Meddling::_quad).tl.colors.g = 0;
#endif
    }

    void adopt(CCNode* child) {
#if COCOS_RS_DIALECT == 2
        if (!m_pChildren) m_pChildren = new CCArray(1);
        m_pChildren->addObject(child);
#else
        _children.pushBack(child);
#endif
    }
};

struct Tree {
    CCNode* root = CCNode::create();
    CCNode* parents[2] = {CCNode::create(), CCSpriteBatchNode::create("green.png")};
    std::vector<CCSprite*> sprites;
    std::mt19937 dice{unsigned(variable("SEED", 1))};
    bool overrides;

    explicit Tree(bool overrides) : overrides(overrides) {
        for (CCNode* parent : parents) root->addChild(parent);
        while (sprites.size() < 300) add(parents[pick(2)]);
    }

    int pick(int count) { return dice() % count; }

    // Clear of the middles of pixels, where rounding would decide.
    CCPoint somewhere() {
        const float x = pick(kWidth + 80) - 40;
        return ccp(x + 0.125f, pick(kHeight + 80) - 40 + 0.125f);
    }

    void add(CCNode* parent) {
        CCSprite* sprite = overrides ? new Overriding : new CCSprite;
        sprite->initWithFile("green.png");
        sprite->setPosition(parent->getParent() == root ? somewhere() : ccp(8, 8));
        parent->addChild(sprite, pick(3) - 1);
        sprites.push_back(sprite);
    }

    void change() {
        CCSprite* sprite = sprites[pick(sprites.size())];
        const int amount = pick(4);
        switch (pick(16)) {
            case 0: return sprite->setScaleX(amount - 1);
            case 1: return sprite->setRotation(amount / 3 * 90);
            case 2: return sprite->setColor(ccc3(255, amount * 80, 255));
            case 3: return sprite->setOpacity(255 - amount * 40);
            case 4: return sprite->setVisible(amount > 0);
            case 5: return sprite->setAnchorPoint(ccp(amount % 3 * 0.5f, 0));
            case 6: return sprite->setTextureRect(CCRectMake(0, 0, 8 + amount * 8, 16));
            case 7: return sprite->setZOrder(amount - 1);
            case 8: return sprite->ignoreAnchorPointForPosition(amount == 0);
            case 9: return add(amount ? parents[amount % 2] : sprite);
            case 10: return void(sprite->runAction(CCRemoveSelf::create()));
            case 11: return void(sprite->runAction(CCMoveBy::create(4 * kTick, ccp(8, -4))));
            case 12: return parents[amount % 2]->setPosition(ccp(amount, 0));
            case 13: return parents[amount % 2]->setScaleY(amount ? 1 : 2);
            case 14: return sprite->setBlendFunc({GL_ONE, GLenum(amount ? GL_ONE_MINUS_SRC_ALPHA : GL_ZERO)});
            default: return sprite->setFlipX(amount % 2);
        }
    }

    void play() {
        for (int turn = 0; turn < 6; ++turn) change();
        for (CCSprite* sprite : sprites) {
            if (pick(2)) sprite->setPosition(sprite->getPosition() + ccp(pick(3) - 1, 0));
        }
    }

    ~Tree() {
        for (CCSprite* sprite : sprites) sprite->release();
    }
};

static std::vector<unsigned char> picture(CCNode* shown, CCNode* hidden) {
    shown->setVisible(true);
    hidden->setVisible(false);
    snapshot("tree");
    std::vector<unsigned char> pixels(kWidth * kHeight * 3);
    FILE* file = std::fopen((paths().output + "/tree.ppm").c_str(), "rb");
    std::fseek(file, -long(pixels.size()), SEEK_END);
    REQUIRE(std::fread(pixels.data(), 1, pixels.size(), file) == pixels.size());
    std::fclose(file);
    return pixels;
}

static void compareTrees() {
    CCScene* scene = fresh_scene();
    Tree quick(false), slow(true);
    scene->addChild(quick.root);
    scene->addChild(slow.root);
    for (int turn = 0; turn < variable("FRAMES", 100); ++turn) {
        quick.play();
        slow.play();
        frame();
        const auto expected = picture(slow.root, quick.root), drawn = picture(quick.root, slow.root);
        REQUIRE(*std::max_element(drawn.begin(), drawn.end()) > 0);
        for (size_t at = 0; at < drawn.size(); ++at) REQUIRE(std::abs(drawn[at] - expected[at]) <= 2);
    }
}

// Sprites that look alike share a picture while they are drawn. Each kind of change must set one apart.
static void tellOneSpriteFromItsCrowd() {
    CCScene* scene = fresh_scene();
    CCNode *quick = CCLayerColor::create(ccc4(0, 0, 90, 255)), *slow = CCLayerColor::create(ccc4(0, 0, 90, 255));
    scene->addChild(quick);
    scene->addChild(slow);
    for (int tag = 0; tag < 120; ++tag) {
        for (CCNode* parent : {quick, slow}) {
            CCSprite* sprite = parent == slow ? static_cast<CCSprite*>(new Overriding)
                               : tag == 110   ? new Meddling
                                              : new CCSprite;
            sprite->initWithFile("green.png");
            sprite->setPosition(ccp(20 + tag % 12 * 36, 16 + tag / 12 * 32));
            parent->addChild(sprite, 0, tag);
            sprite->release();
        }
    }
    CCTexture2D* red = CCSprite::create("red.png")->getTexture();
    const std::function<void(CCSprite*)> changes[] = {
        [](CCSprite* sprite) { sprite->setColor(ccc3(255, 80, 255)); },
        [](CCSprite* sprite) { sprite->setOpacity(100); },
        [](CCSprite* sprite) { sprite->setTextureRect(CCRectMake(0, 0, 8, 8)); },
        [](CCSprite* sprite) { sprite->setBlendFunc({GL_ONE, GL_ONE}); },
        [=](CCSprite* sprite) { sprite->setTexture(red); },
    };
    auto before = picture(quick, slow);
    auto apply = [&](const std::function<void(CCSprite*)>& change, int tag) {
        for (CCNode* parent : {quick, slow}) change(static_cast<CCSprite*>(parent->getChildByTag(tag)));
        const auto expected = picture(slow, quick);
        REQUIRE(expected != before && picture(quick, slow) == expected && picture(quick, slow) == expected);
        before = expected;
    };
    apply(Meddling::darken, 110);
    int tag = 105;
    for (const auto& change : changes) apply(change, tag -= 5);
    // The first that the others are compared with.
    for (const auto& change : changes) apply(change, 32);
}

static CCNode* childAt(CCNode* parent, int index) {
#if COCOS_RS_DIALECT == 2
    return static_cast<CCNode*>(parent->getChildren()->objectAtIndex(index));
#else
    return parent->getChildren().at(index);
#endif
}

// More than 2.x draws at once, and enough to make the list reclaim its room several times.
static void keepOrderAsTheOldestLeave() {
    CCScene* scene = fresh_scene();
    CCNode* parent = CCNode::create();
    scene->addChild(parent);
    int first = 0, next = 0;
    for (int turn = 0; turn < 12; ++turn) {
        for (; next < first + 2500; ++next) parent->addChild(CCSprite::create("green.png"), 0, next);
        for (int index = 0; index < 700; ++index) childAt(parent, index ^ 1)->runAction(CCRemoveSelf::create());
        frame();
        first += 700;
        REQUIRE(int(parent->getChildrenCount()) == next - first);
        for (int tag = first; tag < next; ++tag) REQUIRE(childAt(parent, tag - first)->getTag() == tag);
    }
}

static void drawWhatASubclassListsByItself() {
    CCScene* scene = fresh_scene();
    Meddling* parent = new Meddling;
    parent->init();
    scene->addChild(parent);
    parent->release();
    CCNode* nothing = CCNode::create();
    scene->addChild(nothing);
    const auto before = picture(parent, nothing);
    parent->adopt(CCSprite::create("red.png"));
    REQUIRE(picture(parent, nothing) != before);
}

// One run of quads, and then one of two textures, crosses the end of what 16-bit indices reach.
static void drawPastTheShortIndices() {
    for (const char* other : {"green.png", "red.png"}) {
        CCScene* scene = fresh_scene();
        CCNode *crowded = CCNode::create(), *alone = CCNode::create();
        for (int count = 0; count < 16380; ++count) {
            CCSprite* unseen = CCSprite::create("red.png", CCRectMake(0, 0, 1, 1));
            unseen->setOpacity(0);
            crowded->addChild(unseen);
        }
        for (CCNode* parent : {crowded, alone}) {
            scene->addChild(parent);
            for (int index = 0; index < 10; ++index) {
                CCSprite* sprite = CCSprite::create(index % 2 ? other : "green.png");
                sprite->setPosition(ccp(40 + index * 40, 100));
                parent->addChild(sprite);
            }
        }
        REQUIRE(picture(crowded, alone) == picture(alone, crowded));
    }
}

void run_case() {
    fresh_scene();
    keepOrderAsTheOldestLeave();
    drawWhatASubclassListsByItself();
    drawPastTheShortIndices();
    tellOneSpriteFromItsCrowd();
    compareTrees();
}
