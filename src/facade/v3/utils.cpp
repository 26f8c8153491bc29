#include <chrono>

#include "2d/CCRenderTexture.h"
#include "2d/CCSprite.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCRefPtr.h"
#include "base/CCScheduler.h"
#include "base/ccUtils.h"
#include "cocos_rs/abi/image_file.h"
#include "common/unicode.h"
#include "dialect.h"
#include "platform/CCFileUtils.h"
#include "platform/CCGLView.h"
#include "platform/CCImage.h"
#include "renderer/CCTexture2D.h"
#include "renderer/CCTextureCache.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {

int ccNextPOT(int value) { return static_cast<int>(cocos_next_power_of_two(value)); }

namespace utils {

namespace {

bool decodeImage(const char* base64, Image& image) {
    const std::string bytes = cocos_rs::stringFrom(cocos_base64_decode, abi(base64));
    return image.initWithImageData(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace

void captureScreen(const std::function<void(bool, const std::string&)>& done, const std::string& fileName) {
    FileUtils* files = FileUtils::getInstance();
    const std::string path = files->isAbsolutePath(fileName) ? fileName : files->getWritablePath() + fileName;
    Director* director = Director::getInstance();
    const auto listener = std::make_shared<EventListener*>();
    *listener = director->getEventDispatcher()->addCustomEventListener(Director::EVENT_AFTER_DRAW, [=](EventCustom*) {
        const bool saved = cocos_image_file_save_frame(abi(path));
        if (done) {
            director->getScheduler()->performFunctionInCocosThread(std::bind(done, saved, path));
        }
        director->getEventDispatcher()->removeEventListener(*listener);
    });
}

Image* captureNode(Node* node, float scale) {
    const Size size = node->getContentSize() * scale;
    RenderTexture* target =
        RenderTexture::create(size.width, size.height, Texture2D::PixelFormat::RGBA8888, GL_DEPTH24_STENCIL8);
    if (!target) return nullptr;
    const Vec2 corner = node->getPosition() - node->getAnchorPointInPoints() * !node->isIgnoreAnchorPointForPosition();
    Mat4 transform;
    transform.scale(scale, scale, 1);
    transform.translate(-corner.x, -corner.y, 0);
    Director::getInstance()->setNextDeltaTimeZero(true);
    target->begin();
    node->visit(Director::getInstance()->getRenderer(), transform, Node::FLAGS_TRANSFORM_DIRTY);
    target->end();
    return target->newImage();
}

std::vector<Node*> findChildren(const Node& root, const std::string& pattern) {
    std::vector<Node*> found;
    root.enumerateChildren(pattern, [&](Node* node) {
        found.push_back(node);
        return false;
    });
    return found;
}

Node* findChild(Node* root, const std::string& name) {
    return facade(cocos_node_descendant_named(abi(root), abi(name)));
}
Node* findChild(Node* root, int tag) { return facade(cocos_node_descendant_with_tag(abi(root), tag)); }
Rect getCascadeBoundingBox(Node* root) { return facade(cocos_node_subtree_bounds(abi(root))); }

Sprite* createSpriteFromBase64(const char* text) {
    Image image;
    if (!decodeImage(text, image)) {
        return nullptr;
    }
    Texture2D* texture = new Texture2D();
    texture->initWithImage(&image);
    texture->setAliasTexParameters();
    Sprite* sprite = Sprite::createWithTexture(texture);
    texture->release();
    return sprite;
}

Sprite* createSpriteFromBase64Cached(const char* text, const char* key) {
    TextureCache* cache = Director::getInstance()->getTextureCache();
    Texture2D* texture = cache->getTextureForKey(key);
    Image image;
    if (!texture && decodeImage(text, image)) {
        texture = cache->addImage(&image, key);
    }
    return texture ? Sprite::createWithTexture(texture) : nullptr;
}

double atof(const char* text) { return cocos_text_to_number(abi(text)); }

std::vector<int> parseIntegerList(const std::string& text) {
    std::vector<int> integers;
    cocos_text_to_integers(abi(text), cocos_rs::intoUnits(integers));
    return integers;
}

double gettime() { return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count(); }
long long getTimeInMilliseconds() { return static_cast<long long>(gettime() * 1000); }

std::string getDataMD5Hash(const Data& data) {
    const CocosStr bytes{reinterpret_cast<const char*>(data.getBytes()), static_cast<size_t>(data.getSize())};
    return cocos_rs::stringFrom(cocos_md5_hex, bytes);
}

std::string getFileMD5Hash(const std::string& fileName) {
    return getDataMD5Hash(FileUtils::getInstance()->getDataFromFile(fileName));
}

LanguageType getLanguageTypeByISO2(const char* code) {
    return static_cast<LanguageType>(cocos_language_of_code(abi(code)));
}

}  // namespace utils
}  // namespace cocos2d
