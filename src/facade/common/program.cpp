// Programs, their cache, and the stock sources.
#include "cocos_rs/abi/shader.h"
#include "cocos_rs/classes/stock_shaders.h"
#include "dialect.h"
#include "retain.h"

#if COCOS_RS_DIALECT == 2
#include "shaders/CCShaderCache.h"
#else
#include "renderer/CCGLProgramCache.h"
#endif

#define CACHE COCOS_RS_MEMBER(GLProgramCache, CCShaderCache)

namespace cocos_rs {

ProgramBase::ProgramBase() : _handle(cocos_program_new()) {}
ProgramBase::~ProgramBase() { cocos_program_free(_handle); }
void ProgramBase::use() { cocos_program_select(_handle); }
void ProgramBase::reset() { cocos_program_reset(_handle); }
GLuint ProgramBase::getProgram() const { return cocos_program_name(_handle); }
void ProgramBase::setUniformsForBuiltins() { cocos_program_set_engine_uniforms(_handle, nullptr); }
void ProgramBase::becomeStock(const std::string& key) { cocos_stock_build(_handle, abi(key)); }
std::string ProgramBase::driverLog(int part) const { return stringFrom(cocos_program_log, _handle, part); }

void ProgramBase::setIntegers(GLint at, int width, const GLint* values, std::size_t count) {
    cocos_program_set_integers(_handle, at, width, values, count);
}
void ProgramBase::setFloats(GLint at, int width, const GLfloat* values, std::size_t count) {
    cocos_program_set_floats(_handle, at, width, values, count);
}
void ProgramBase::setMatrices(GLint at, int side, const GLfloat* values, std::size_t count) {
    cocos_program_set_matrices(_handle, at, side, values, count);
}

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;

#define DEFINE_SOURCE(name, source) const GLchar* name = cocos_stock_source(CocosStockSource_##source);
COCOS_RS_STOCK_SOURCES(DEFINE_SOURCE)

static CACHE* theCache = nullptr;

CACHE* CACHE::sharedShaderCache() { return theCache ? theCache : theCache = new CACHE; }
void CACHE::purgeSharedShaderCache() { cocos_rs::replaceRetained(theCache, nullptr); }

CACHE::~CACHE() {
    for (auto& entry : *_programs) cocos_rs::replaceRetained(entry.second, nullptr);
}

CACHE::Program* CACHE::programForKey(const std::string& key) {
    if (!_programs->count(key) && cocos_stock_exists(abi(key))) ((*_programs)[key] = new Program)->becomeStock(key);
    return _programs->count(key) ? (*_programs)[key] : nullptr;
}

void CACHE::addProgram(Program* program, const std::string& key) {
    cocos_rs::replaceRetained((*_programs)[key], program);
}

void CACHE::reloadDefaultShaders() {
    for (auto& entry : *_programs) {
        if (entry.second) entry.second->becomeStock(entry.first);
    }
}

}  // namespace cocos2d
