// The languages from which a .csb file's localised labels take their texts.
#pragma once

#include <string>

namespace cocostudio {

class ILocalizationManager {
public:
    virtual ~ILocalizationManager() = default;

    virtual bool initLanguageData(std::string file) = 0;
    // A key that has no text stands for itself.
    virtual std::string getLocalizationString(std::string key) = 0;
};

class JsonLocalizationManager {
public:
    static ILocalizationManager* getInstance();
    static void destroyInstance();
};

class BinLocalizationManager {
public:
    static ILocalizationManager* getInstance();
    static void destroyInstance();
};

class LocalizationHelper {
public:
    // The binary one, until another is set.
    static ILocalizationManager* getCurrentManager();
    static void setCurrentManager(ILocalizationManager* manager, bool isBinary);
    static bool isBinManager();
};

}  // namespace cocostudio
