// The macros with which games of both dialects declare their classes and manage their pointers.
#pragma once

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
#define USING_NS_CC using namespace cocos2d
namespace cocos2d {}

#define CC_DLL
#define CC_DEPRECATED_ATTRIBUTE
#define CC_UNUSED __attribute__((unused))
#define CC_UNUSED_PARAM(parameter) (void)parameter
#if defined(__MINGW32__) && !defined(__clang__)
// C++ has the standard printf there, and not Microsoft's.
#define CC_FORMAT_PRINTF(formatIndex, firstArgument) __attribute__((__format__(gnu_printf, formatIndex, firstArgument)))
#else
#define CC_FORMAT_PRINTF(formatIndex, firstArgument) __attribute__((__format__(printf, formatIndex, firstArgument)))
#endif
#define CC_FORMAT_PRINTF_SIZE_T "%08zX"
#define CC_ASSERT(condition) assert(condition)

// clang-format off
#define CC_BREAK_IF(condition) if (condition) break

// A pointer is evaluated more than once, as games that pass an expression have come to expect.
#define COCOS_RS_UNLESS_NULL(pointer, ...) do { if (pointer) { __VA_ARGS__; } } while (false)
// clang-format on
#define CC_SAFE_DELETE(pointer) COCOS_RS_UNLESS_NULL(pointer, delete (pointer); (pointer) = nullptr)
#define CC_SAFE_DELETE_ARRAY(pointer) COCOS_RS_UNLESS_NULL(pointer, delete[](pointer); (pointer) = nullptr)
#define CC_SAFE_FREE(pointer) COCOS_RS_UNLESS_NULL(pointer, free(pointer); (pointer) = nullptr)
#define CC_SAFE_RETAIN(pointer) COCOS_RS_UNLESS_NULL(pointer, (pointer)->retain())
#define CC_SAFE_RELEASE(pointer) COCOS_RS_UNLESS_NULL(pointer, (pointer)->release())
#define CC_SAFE_RELEASE_NULL(pointer) COCOS_RS_UNLESS_NULL(pointer, (pointer)->release(); (pointer) = nullptr)

// The body stands in the class, so that it may reach a private constructor, `init` or destructor.
#define COCOS_RS_FACTORY(Class, name)    \
    static Class* name() {               \
        Class* cocosRsNew = new Class(); \
        if (!cocosRsNew->init()) {       \
            delete cocosRsNew;           \
            return nullptr;              \
        }                                \
        cocosRsNew->autorelease();       \
        return cocosRsNew;               \
    }
#define CREATE_FUNC(Class) COCOS_RS_FACTORY(Class, create)
#define NODE_FUNC(Class) COCOS_RS_FACTORY(Class, node)

// clang-format off
// The game defines these accessors. The dialect says whether the getter is const, in COCOS_RS_PROPERTY_CONST.
#define CC_PROPERTY_READONLY(Type, member, Name) \
    protected: Type member; public: virtual Type get##Name() COCOS_RS_PROPERTY_CONST;
#define CC_PROPERTY_READONLY_PASS_BY_REF(Type, member, Name) \
    protected: Type member; public: virtual const Type& get##Name() COCOS_RS_PROPERTY_CONST;
#define CC_PROPERTY(Type, member, Name) \
    protected: Type member; public: virtual Type get##Name() COCOS_RS_PROPERTY_CONST; virtual void set##Name(Type);
#define CC_PROPERTY_PASS_BY_REF(Type, member, Name) \
    protected: Type member; public: virtual const Type& get##Name() COCOS_RS_PROPERTY_CONST; \
    virtual void set##Name(const Type&);

// These come with their bodies. None passes `Name` on to another macro, which would expand it.
#define COCOS_RS_GETTER(Result, member, getter) public: virtual Result getter() const { return member; }
#define CC_SYNTHESIZE_READONLY(Type, member, Name) protected: Type member; COCOS_RS_GETTER(Type, member, get##Name)
#define CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, member, Name) \
    protected: Type member; COCOS_RS_GETTER(const Type&, member, get##Name)
#define CC_SYNTHESIZE(Type, member, Name) \
    protected: Type member; COCOS_RS_GETTER(Type, member, get##Name) \
    virtual void set##Name(Type cocosRsValue) { member = cocosRsValue; }
#define CC_SYNTHESIZE_PASS_BY_REF(Type, member, Name) \
    protected: Type member; COCOS_RS_GETTER(const Type&, member, get##Name) \
    virtual void set##Name(const Type& cocosRsValue) { member = cocosRsValue; }
#define CC_SYNTHESIZE_RETAIN(Type, member, Name) \
    private: Type member; COCOS_RS_GETTER(Type, member, get##Name) \
    virtual void set##Name(Type cocosRsValue) { \
        CC_SAFE_RETAIN(cocosRsValue); \
        CC_SAFE_RELEASE(member); \
        member = cocosRsValue; \
    }
// clang-format on

#define COCOS_RS_NOT_COPYABLE(Class) \
    Class(const Class&) = delete;    \
    Class& operator=(const Class&) = delete;
#define DISALLOW_COPY_AND_ASSIGN(Class) \
    Class(const Class&);                \
    void operator=(const Class&)
