#include "common/host_class.h"

#include "2d/CCCamera.h"
#include "2d/CCLabel.h"
#include "2d/CCLayerColor.h"
#include "2d/CCScene.h"
#include "2d/CCSprite.h"
#include "base/CCDirector.h"
#include "common/create.h"
#include "common/node_class.h"
#include "event_bridge.h"

using namespace cocos2d;

namespace cocos_rs {
namespace {

// A node whose part belongs to Rust.
class DrawnNode : public Node {
public:
    static DrawnNode* create() { return COCOS_RS_CREATE(DrawnNode, init()); }

    using Node::draw;
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }

protected:
    void updateColor() override { cocos_node_recolor_part(abi(this)); }
};

using Kinds = NodeKinds<Node, DrawnNode, Scene, Layer, cocos2d::Sprite>;

const std::string& fontOf(const Label* label) {
    if (label->getLabelType() == Label::LabelType::TTF) return label->getTTFConfig().fontFilePath;
    return label->getLabelType() == Label::LabelType::BMFONT ? label->getBMFontFilePath() : label->getSystemFontName();
}

void setFont(Label* label, CocosLabelKind kind, const std::string& font, float size) {
    if (kind == CocosLabelKind_TrueType) {
        TTFConfig config = label->getTTFConfig();
        config.fontFilePath = font;
        config.fontSize = size;
        label->setTTFConfig(config);
    } else if (kind == CocosLabelKind_Bitmap) {
        label->setBMFontFilePath(font);
    } else {
        label->setSystemFontName(font);
        label->setSystemFontSize(size);
        label->requestSystemFontRefresh();
    }
}

void addLabels(CocosLabelHost& table) {
    table.new_system = [](CocosCx*, CocosStr font, float size) {
        return handOver(Label::createWithSystemFont("", facade(font), size));
    };
    table.new_true_type = [](CocosCx*, CocosStr file, float size) {
        return handOver(Label::createWithTTF("", facade(file), size));
    };
    table.new_bitmap = [](CocosCx*, CocosStr file) { return handOver(Label::createWithBMFont(facade(file), "")); };
    table.is_label = Kinds::isOne<Label>;
    table.text = COCOS_RS_NODE_CALL(abi(static_cast<Label*>(node)->getString()));
    table.set_text = COCOS_RS_NODE_CALL_WITH((CocosStr text), static_cast<Label*>(node)->setString(facade(text)));
    table.font = COCOS_RS_NODE_CALL(abi(fontOf(static_cast<Label*>(node))));
    table.set_font = COCOS_RS_NODE_CALL_WITH((CocosLabelKind kind, CocosStr font, float size),
                                             setFont(static_cast<Label*>(node), kind, facade(font), size));
}

}  // namespace

void addDialectFunctions(CocosHostClass& table) {
    table.new_node = Kinds::create;
    table.is_kind = Kinds::is;
    table.new_color_layer = [](CocosCx*, CocosRgba color, CocosSize size) {
        return handOver(LayerColor::create(facade(color), size.width, size.height));
    };
    table.new_gradient_layer = [](CocosCx*, CocosRgba start, CocosRgba end, CocosVec2 direction) {
        return handOver(LayerGradient::create(facade(start), facade(end), facade(direction)));
    };
    table.new_camera = [](CocosCx*) { return handOver(Camera::create()); };
    table.set_name = COCOS_RS_NODE_CALL_WITH((CocosStr name), node->setName(facade(name)));
    table.dispatcher = [](CocosCx*) -> const CocosDispatcher* {
        return abi(Director::getInstance()->getEventDispatcher());
    };
    table.announce = [](CocosCx*, CocosStr name) {
        Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(facade(name));
    };
    addLabels(table.labels);
}

}  // namespace cocos_rs
