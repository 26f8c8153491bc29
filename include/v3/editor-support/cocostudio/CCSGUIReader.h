#pragma once

#include <functional>
#include <map>

#include "base/ObjectFactory.h"
#include "editor-support/cocostudio/DictionaryHelper.h"
#include "ui/UIWidget.h"

#define kCCSVersion 1.0

namespace cocostudio {

#ifdef COCOS_RS_HAS_RAPIDJSON
typedef void (cocos2d::Ref::*SEL_ParseEvent)(const std::string&, cocos2d::Ref*, const rapidjson::Value&);
#define parseselector(method) static_cast<cocostudio::SEL_ParseEvent>(&method)
#endif

// Reads the layouts of Cocos Studio 1. One that cannot be read gives null, and the log says why.
class GUIReader : public cocos2d::Ref {
public:
    static GUIReader* getInstance();
    static void destroyInstance();
    static GUIReader* shareReader() { return getInstance(); }
    static void purgeGUIReader() { destroyInstance(); }

    cocos2d::ui::Widget* widgetFromJsonFile(const char* fileName);
    cocos2d::ui::Widget* widgetFromBinaryFile(const char* fileName) { return widgetFromJsonFile(fileName); }

    // Zero for a file that has not been read.
    cocos2d::Size getFileDesignSize(const char* fileName) const;
    void storeFileDesignSize(const char* fileName, const cocos2d::Size& size);
    int getVersionInteger(const char* version);
    // The folder of the file that was last read.
    const std::string& getFilePath() const { return m_strFilePath; }
    void setFilePath(const std::string& path) { m_strFilePath = path; }

#ifdef COCOS_RS_HAS_RAPIDJSON
    // Registers a class of widget. The object's method gets each one that is made, with its custom properties.
    void registerTypeAndCallBack(const std::string& classType, cocos2d::ObjectFactory::InstanceFunc make, Ref* object,
                                 SEL_ParseEvent method) {
        cocos2d::ObjectFactory::TInfo(classType, make);
        if (!object || !method) return;
        _parsers[classType] = [=](Ref* widget, const std::string& json) {
            rapidjson::Document properties;
            properties.Parse<0>(json.c_str());
            (object->*method)(classType, widget, properties);
        };
    }
#endif

protected:
    std::string m_strFilePath;
    std::map<std::string, std::function<void(Ref*, const std::string&)>> _parsers;
};

}  // namespace cocostudio
