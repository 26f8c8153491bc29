#include "common/create.h"
#include "common/sprite.h"

using namespace cocos_rs;

struct cocos_rs::BatchAccess {
    COCOS_RS_PIN_FIELD(SpriteBatchNode, _blendFunc, offsetof(SpriteBatchNode, _textureAtlas), CocosBatch, blend);
    static_assert(offsetof(SpriteBatchNode, _descendants) ==
                      offsetof(SpriteBatchNode, _textureAtlas) + sizeof(CocosBatch),
                  "the engine's block must fit");

    static SpriteBatchNode* batch(const CocosNode* node) { return static_cast<SpriteBatchNode*>(facade(node)); }
    static void clear(const CocosNode* node) { batch(node)->_descendants.clear(); }
    static void push(const CocosNode* node, const CocosNode* sprite) {
        batch(node)->_descendants.push_back(static_cast<Sprite*>(facade(sprite)));
    }
};

namespace cocos2d {

SpriteBatchNode::SpriteBatchNode() {
    static const CocosBatchClass table = {BatchAccess::clear, BatchAccess::push};
    cocos_batch_construct(abi(this), reinterpret_cast<CocosBatch*>(&_textureAtlas), &table);
    setTextureAtlas(static_cast<TextureAtlas*>((new TextureAtlas)->autorelease()));
}

SpriteBatchNode* SpriteBatchNode::create(const std::string& file, ssize_t capacity) {
    return COCOS_RS_CREATE(SpriteBatchNode, initWithFile(file, capacity));
}
SpriteBatchNode* SpriteBatchNode::createWithTexture(Texture2D* texture, ssize_t capacity) {
    return COCOS_RS_CREATE(SpriteBatchNode, initWithTexture(texture, capacity));
}
bool SpriteBatchNode::init() { return initWithTexture(static_cast<Texture2D*>((new Texture2D)->autorelease()), 0); }
bool SpriteBatchNode::initWithFile(const std::string& file, ssize_t capacity) {
    return initWithTexture(loadTexture(file), capacity);
}

bool SpriteBatchNode::initWithTexture(Texture2D* texture, ssize_t capacity) {
    SpriteBatchNode::setTexture(texture);
    return texture && _textureAtlas->resizeCapacity(capacity > 0 ? capacity : DEFAULT_CAPACITY);
}

void SpriteBatchNode::setTexture(Texture2D* texture) { cocos_batch_set_texture(abi(this), abi(texture)); }
void SpriteBatchNode::setTextureAtlas(TextureAtlas* atlas) {
    cocos_batch_set_atlas(abi(this), reinterpret_cast<CocosAtlas*>(atlas));
}
void SpriteBatchNode::reorderChild(Node* child, int z) { cocos_node_reorder_child_if_moved(abi(this), abi(child), z); }
void SpriteBatchNode::insertQuadFromSprite(Sprite* sprite, ssize_t index) {
    cocos_batch_insert_quad(abi(this), abi(sprite), index);
}

TextureAtlas* SpriteBatchNode::getTextureAtlas() {
    cocos_batch_fill_atlas(abi(this));
    return _textureAtlas;
}

SpriteBatchNode::~SpriteBatchNode() { cocos_batch_destruct(abi(this), reinterpret_cast<CocosBatch*>(&_textureAtlas)); }
std::string SpriteBatchNode::getDescription() const { return "<SpriteBatchNode | tag = " + std::to_string(_tag) + ">"; }

const std::vector<Sprite*>& SpriteBatchNode::getDescendants() const {
    cocos_batch_list_descendants(abi(this));
    return _descendants;
}

}  // namespace cocos2d
