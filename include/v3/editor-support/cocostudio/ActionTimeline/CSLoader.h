#pragma once

#include <functional>
#include <string>

#include "base/CCData.h"
#include "base/ObjectFactory.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"
#include "ui/UIWidget.h"

namespace cocos2d {

typedef std::function<void(Ref*)> ccNodeLoadCallback;

// Reads the .csb files that Cocos Studio 2.1 to 3.10 publish. One that cannot be read gives null, and the log says why.
class CSLoader {
public:
    static CSLoader* getInstance();
    static void destroyInstance();

    // The callback gets each node but the root, once that has its children and its parent.
    static Node* createNode(const std::string& filename);
    static Node* createNode(const std::string& filename, const ccNodeLoadCallback& callback);
    static Node* createNode(const Data& data);
    static Node* createNode(const Data& data, const ccNodeLoadCallback& callback);
    static Node* createNodeWithVisibleSize(const std::string& filename);
    static Node* createNodeWithVisibleSize(const std::string& filename, const ccNodeLoadCallback& callback);
    Node* createNodeWithFlatBuffersFile(const std::string& filename) { return createNode(filename); }
    Node* nodeWithFlatBuffersFile(const std::string& filename) { return createNode(filename); }

    static cocostudio::timeline::ActionTimeline* createTimeline(const std::string& filename);
    static cocostudio::timeline::ActionTimeline* createTimeline(const Data& data, const std::string& filename);

    // The reader of a custom class is named after it, with "Reader" on the end.
    void registReaderObject(const std::string& className, ObjectFactory::Instance instance);
    // Says whether the handler has such a callback.
    bool bindCallback(const std::string& callbackName, const std::string& callbackType, ui::Widget* sender,
                      Node* handler);
};

}  // namespace cocos2d
