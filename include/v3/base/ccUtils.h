#pragma once

#include <functional>
#include <string>
#include <vector>

#include "2d/CCNode.h"
#include "base/CCData.h"
#include "platform/CCCommon.h"

namespace cocos2d {

class Image;
class Sprite;

// The lowest power of two that is no less than the value.
int ccNextPOT(int value);

namespace utils {

// Saves the next frame. A relative name goes under the writable path. `done` is told the outcome and the full path.
void captureScreen(const std::function<void(bool, const std::string&)>& done, const std::string& fileName);

// Draws a node's content box into a new image, which the caller releases. Null if the node has no size.
Image* captureNode(Node* node, float scale = 1.0f);

// `pattern` is as for Node::enumerateChildren.
std::vector<Node*> findChildren(const Node& root, const std::string& pattern);

// These search the whole subtree.
Node* findChild(Node* root, const std::string& name);
Node* findChild(Node* root, int tag);
template <class Pointer>
Pointer findChild(Node* root, const std::string& name) {
    return dynamic_cast<Pointer>(findChild(root, name));
}
template <class Pointer>
Pointer findChild(Node* root, int tag) {
    return dynamic_cast<Pointer>(findChild(root, tag));
}

// The box around a node and its visible descendants, in the world's space.
Rect getCascadeBoundingBox(Node* root);

// Null if the text is not an image.
Sprite* createSpriteFromBase64(const char* text);
Sprite* createSpriteFromBase64Cached(const char* text, const char* key);

// Unlike the C library's, it ignores the locale.
double atof(const char* text);
std::vector<int> parseIntegerList(const std::string& text);

// Since 1970. `gettime` is in seconds.
double gettime();
long long getTimeInMilliseconds();

// Empty if there are no bytes.
std::string getDataMD5Hash(const Data& data);
std::string getFileMD5Hash(const std::string& fileName);

LanguageType getLanguageTypeByISO2(const char* code);

}  // namespace utils
}  // namespace cocos2d
