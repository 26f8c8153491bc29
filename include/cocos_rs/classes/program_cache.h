// Programs by name. A stock one is built when it is first asked for.
#pragma once

#include <string>
#include <unordered_map>

#include "cocos_rs/lazy.h"
#include "cocos_rs/spelling.h"

namespace cocos2d {

class COCOS_RS_MEMBER(GLProgramCache, CCShaderCache) : public COCOS_RS_MEMBER(Ref, CCObject) {
    using Program = COCOS_RS_NAMED(GLProgram);

public:
    static COCOS_RS_MEMBER(GLProgramCache, CCShaderCache) * sharedShaderCache();
    static void purgeSharedShaderCache();
    ~COCOS_RS_MEMBER(GLProgramCache, CCShaderCache)() override;

    // Null if there is none.
    Program* programForKey(const std::string& key);
    void addProgram(Program* program, const std::string& key);
    // Builds again the stock programs that have been asked for.
    void reloadDefaultShaders();
    void loadDefaultShaders() { reloadDefaultShaders(); }

#if COCOS_RS_DIALECT == 3
    static GLProgramCache* getInstance() { return sharedShaderCache(); }
    static void destroyInstance() { purgeSharedShaderCache(); }
    Program* getGLProgram(const std::string& key) { return programForKey(key); }
    Program* getProgram(const std::string& key) { return programForKey(key); }
    void addGLProgram(Program* program, const std::string& key) { addProgram(program, key); }
    void loadDefaultGLPrograms() { reloadDefaultShaders(); }
    void reloadDefaultGLPrograms() { reloadDefaultShaders(); }
#endif

private:
    cocos_rs::Lazy<std::unordered_map<std::string, Program*>> _programs;
};

}  // namespace cocos2d
