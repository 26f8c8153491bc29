#pragma once

namespace cocos2d {
class Node;
}

namespace flatbuffers {
// What the file says about one node. It lasts as long as the call that it is given to.
class Table;
}  // namespace flatbuffers

namespace cocostudio {

class NodeReaderProtocol {
public:
    virtual ~NodeReaderProtocol() {}

    virtual cocos2d::Node* createNodeWithFlatBuffers(const flatbuffers::Table* options) = 0;
    virtual void setPropsWithFlatBuffers(cocos2d::Node* node, const flatbuffers::Table* options) = 0;
};

}  // namespace cocostudio
