#include "common/host_class.h"

#include "CCDirector.h"
#include "common/create.h"
#include "common/grid_bridge.h"
#include "common/node_class.h"
#include "common/touch_bridge.h"
#include "label_nodes/CCLabelAtlas.h"
#include "label_nodes/CCLabelBMFont.h"
#include "label_nodes/CCLabelTTF.h"
#include "layers_scenes_transitions_nodes/CCLayerColor.h"
#include "layers_scenes_transitions_nodes/CCScene.h"
#include "touch_dispatcher/CCTouchDispatcher.h"

using namespace cocos2d;

namespace cocos_rs {
namespace {

// A node whose part belongs to Rust.
class DrawnNode : public CCNodeRGBA {
public:
    static DrawnNode* create() { return COCOS_RS_CREATE(DrawnNode, init()); }

    void draw() override { drawEnginePart(); }
};

// Stands for all of Rust's listeners, at the priority that layers have by default.
class TouchRelay : public CCObject, public CCTouchDelegate {
public:
    static void install(CocosCx*) {
        static TouchRelay* const relay = new TouchRelay;
        CCTouchDispatcher* dispatcher = CCDirector::sharedDirector()->getTouchDispatcher();
        if (!dispatcher->findHandler(relay)) dispatcher->addTargetedDelegate(relay, 0, true);
    }

    bool ccTouchBegan(CCTouch* touch, CCEvent*) override { return pass(CocosTouchPhase_Began, touch); }
    void ccTouchMoved(CCTouch* touch, CCEvent*) override { pass(CocosTouchPhase_Moved, touch); }
    void ccTouchEnded(CCTouch* touch, CCEvent*) override { pass(CocosTouchPhase_Ended, touch); }
    void ccTouchCancelled(CCTouch* touch, CCEvent*) override { pass(CocosTouchPhase_Cancelled, touch); }

private:
    static bool pass(CocosTouchPhase phase, CCTouch* touch) { return cocos_host_relay_touch(phase, abi(touch)); }
};

// Rust can colour any node, so even its plain ones and its layers have a colour.
using Made = NodeKinds<CCNodeRGBA, DrawnNode, CCScene, CCLayerRGBA, CCSprite>;
using Known = NodeKinds<CCNode, DrawnNode, CCScene, CCLayer, CCSprite>;

template <class Class, class... Parameters, class... Arguments>
void callIfIs(CCNode* node, void (Class::*method)(Parameters...), Arguments... arguments) {
    if (auto* object = dynamic_cast<Class*>(node)) (object->*method)(arguments...);
}

CocosClassicLabelStyle styleOf(const CocosNode* node) {
    auto* label = dynamic_cast<CCLabelTTF*>(facade(node));
    if (!label) return {};
    return {label->getFontSize(),
            abi(label->getDimensions()),
            {label->getHorizontalAlignment(), label->getVerticalAlignment()}};
}

const CocosClassicLabelClass* classicLabels() {
    static const CocosClassicLabelClass table = {
        COCOS_RS_NODE_CALL_WITH((CocosSize size), callIfIs(node, &CCLabelTTF::setDimensions, facade(size)),
                                callIfIs(node, &CCLabelBMFont::setWidth, size.width)),
        COCOS_RS_NODE_CALL_WITH((uint32_t across, uint32_t down),
                                callIfIs(node, &CCLabelTTF::setHorizontalAlignment, CCTextAlignment(across)),
                                callIfIs(node, &CCLabelTTF::setVerticalAlignment, CCVerticalTextAlignment(down)),
                                callIfIs(node, &CCLabelBMFont::setAlignment, CCTextAlignment(across))),
        COCOS_RS_NODE_CALL_WITH((CocosRgb color), callIfIs(node, &CCLabelTTF::setFontFillColor, facade(color), true)),
        COCOS_RS_NODE_CALL_WITH((CocosRgb color, float width),
                                callIfIs(node, &CCLabelTTF::enableStroke, facade(color), width, true)),
        COCOS_RS_NODE_CALL_WITH((CocosSize offset, float opacity),
                                callIfIs(node, &CCLabelTTF::enableShadow, facade(offset), opacity, 0.0f, true)),
        styleOf,
        [](CocosCx*, CocosStr file, int width, int height, uint8_t first) {
            return handOver(CCLabelAtlas::create("", facade(file).c_str(), width, height, first));
        },
    };
    return &table;
}

const char* fontOf(CCNode* node) {
    if (auto* label = dynamic_cast<CCLabelTTF*>(node)) return label->getFontName();
    auto* bitmap = dynamic_cast<CCLabelBMFont*>(node);
    return bitmap ? bitmap->getFntFile() : "";
}

void addLabels(CocosLabelHost& table) {
    table.new_system = table.new_true_type = [](CocosCx*, CocosStr font, float size) {
        return handOver(CCLabelTTF::create("", facade(font).c_str(), size));
    };
    table.new_bitmap = [](CocosCx*, CocosStr file) {
        return handOver(CCLabelBMFont::create("", facade(file).c_str()));
    };
    table.is_label = Known::isOne<CCLabelProtocol>;
    table.text = COCOS_RS_NODE_CALL(abi(dynamic_cast<CCLabelProtocol&>(*node).getString()));
    table.set_text =
        COCOS_RS_NODE_CALL_WITH((CocosStr text), dynamic_cast<CCLabelProtocol&>(*node).setString(facade(text).c_str()));
    table.font = COCOS_RS_NODE_CALL(abi(fontOf(node)));
    table.set_font = COCOS_RS_NODE_CALL_WITH(
        (CocosLabelKind, CocosStr font, float size), callIfIs(node, &CCLabelBMFont::setFntFile, facade(font).c_str()),
        callIfIs(node, &CCLabelTTF::setFontName, facade(font).c_str()), callIfIs(node, &CCLabelTTF::setFontSize, size));
    table.classic = classicLabels();
}

}  // namespace

void addDialectFunctions(CocosHostClass& table) {
    table.new_node = Made::create;
    table.is_kind = Known::is;
    table.new_color_layer = [](CocosCx*, CocosRgba color, CocosSize size) {
        return handOver(CCLayerColor::create(facade(color), size.width, size.height));
    };
    table.new_gradient_layer = [](CocosCx*, CocosRgba start, CocosRgba end, CocosVec2 direction) {
        return handOver(CCLayerGradient::create(facade(start), facade(end), facade(direction)));
    };
    table.set_grid = COCOS_RS_NODE_CALL_WITH((const CocosGrid* grid), node->setGrid(facade(grid)));
    table.enable_touches = [](CocosCx*, bool enabled) {
        CCDirector::sharedDirector()->getTouchDispatcher()->setDispatchEvents(enabled);
    };
    table.relay_touches = TouchRelay::install;
    addLabels(table.labels);
}

}  // namespace cocos_rs
