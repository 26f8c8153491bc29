// What UserDefault and CCUserDefault have in common.
#pragma once

#include <string>

#include "cocos_rs/box_names.h"

namespace cocos_rs {
namespace boxes {

// Saved values, in UserDefault.xml in the writable folder. Each is on disk when its set returns.
class BasicUserDefault {
public:
    static UserDefault* sharedUserDefault();
    static void purgeSharedUserDefault() { replaceShared(nullptr); }
    static const std::string& getXMLFilePath();
    static bool isXMLFileExist();

    virtual ~BasicUserDefault() {}

    bool getBoolForKey(const char* key) { return getBoolForKey(key, false); }
    int getIntegerForKey(const char* key) { return getIntegerForKey(key, 0); }
    float getFloatForKey(const char* key) { return getFloatForKey(key, 0); }
    double getDoubleForKey(const char* key) { return getDoubleForKey(key, 0); }
    std::string getStringForKey(const char* key) { return getStringForKey(key, ""); }

    virtual bool getBoolForKey(const char* key, bool defaultValue);
    virtual int getIntegerForKey(const char* key, int defaultValue);
    virtual float getFloatForKey(const char* key, float defaultValue);
    virtual double getDoubleForKey(const char* key, double defaultValue);
    virtual std::string getStringForKey(const char* key, const std::string& defaultValue);

    virtual void setBoolForKey(const char* key, bool value);
    virtual void setIntegerForKey(const char* key, int value);
    virtual void setFloatForKey(const char* key, float value);
    virtual void setDoubleForKey(const char* key, double value);
    virtual void setStringForKey(const char* key, const std::string& value);

    // Tries again to save what could not be saved.
    virtual void flush();

protected:
    static void replaceShared(UserDefault* replacement);

private:
    static std::string writableFolder();
};

}  // namespace boxes
}  // namespace cocos_rs
