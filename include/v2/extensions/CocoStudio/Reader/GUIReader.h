#pragma once

#include "CocoStudio/GUI/System/CocosGUI.h"
#include "cocos_rs/extension_macros.h"

#define kCCSVersion 1.0

NS_CC_EXT_BEGIN

// Reads the layouts of Cocos Studio 1. One that cannot be read gives null, and the log says why.
class GUIReader : public CCObject {
public:
    static GUIReader* getInstance();
    static GUIReader* shareReader() { return getInstance(); }
    static void purge() { getInstance()->m_strFilePath.clear(); }
    static void purgeGUIReader() { purge(); }

    ui::Widget* widgetFromJsonFile(const char* fileName);
    ui::Widget* widgetFromBinaryFile(const char* fileName) { return widgetFromJsonFile(fileName); }

    // Zero for a file that has not been read.
    CCSize getFileDesignSize(const char* fileName) const;
    void storeFileDesignSize(const char* fileName, const CCSize& size);
    int getVersionInteger(const char* version);
    // The folder of the file that was last read.
    const std::string& getFilePath() const { return m_strFilePath; }
    void setFilePath(const std::string& path) { m_strFilePath = path; }

protected:
    std::string m_strFilePath;
};

NS_CC_EXT_END
