// The classes from which a game derives the reader of a custom class in a .csb file.
// The options know what kind of node they are for, so all that tells these apart is whether it is to be a widget.
#pragma once

#include "base/CCRef.h"
#include "editor-support/cocostudio/WidgetReader/NodeReaderDefine.h"
#include "editor-support/cocostudio/WidgetReader/NodeReaderProtocol.h"

#define COCOS_RS_READER_INSTANCE(Class)         \
    static Class* getInstance() {               \
        static Class* const shared = new Class; \
        return shared;                          \
    }

#define COCOS_RS_READER(Class, Base)    \
    class Class : public Base {         \
    public:                             \
        COCOS_RS_READER_INSTANCE(Class) \
    }

namespace cocostudio {

class NodeReader : public cocos2d::Ref, public NodeReaderProtocol {
public:
    COCOS_RS_READER_INSTANCE(NodeReader)

    // Makes a node of the editor's class.
    cocos2d::Node* createNodeWithFlatBuffers(const flatbuffers::Table* options) override;
    void setPropsWithFlatBuffers(cocos2d::Node* node, const flatbuffers::Table* options) override;
};

class WidgetReader : public NodeReader {
public:
    COCOS_RS_READER_INSTANCE(WidgetReader)

    void setPropsWithFlatBuffers(cocos2d::Node* node, const flatbuffers::Table* options) override;
};

COCOS_RS_READER(GameMapReader, NodeReader);
COCOS_RS_READER(ParticleReader, NodeReader);
COCOS_RS_READER(SingleNodeReader, NodeReader);
COCOS_RS_READER(SpriteReader, NodeReader);

COCOS_RS_READER(ButtonReader, WidgetReader);
COCOS_RS_READER(CheckBoxReader, WidgetReader);
COCOS_RS_READER(ImageViewReader, WidgetReader);
COCOS_RS_READER(LoadingBarReader, WidgetReader);
COCOS_RS_READER(SliderReader, WidgetReader);
COCOS_RS_READER(TextReader, WidgetReader);
COCOS_RS_READER(TextAtlasReader, WidgetReader);
COCOS_RS_READER(TextBMFontReader, WidgetReader);
COCOS_RS_READER(TextFieldReader, WidgetReader);
COCOS_RS_READER(LayoutReader, WidgetReader);
COCOS_RS_READER(PageViewReader, LayoutReader);
COCOS_RS_READER(ScrollViewReader, LayoutReader);
COCOS_RS_READER(ListViewReader, ScrollViewReader);

}  // namespace cocostudio
