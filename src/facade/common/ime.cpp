#include <algorithm>

#include "cocos_rs/abi/view.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "text_input_node/CCIMEDispatcher.h"
// Macros, since constructors and destructors cannot be defined through an alias.
#define IMEDelegate CCIMEDelegate
#define IMEDispatcher CCIMEDispatcher
#else
#include "base/CCIMEDispatcher.h"
#endif

using namespace cocos2d;
using namespace cocos_rs;

namespace {

typedef CCIMEKeyboardNotificationInfo KeyboardInfo;

IMEDelegate* field(void* delegate) { return static_cast<IMEDelegate*>(delegate); }

void tellAll(void (IMEDelegate::*notify)(KeyboardInfo&), KeyboardInfo& info) {
    auto tell = [&](void* delegate) { (field(delegate)->*notify)(info); };
    cocos_ime_for_each(cocos_rs::invoke<decltype(tell), void, void*>, &tell);
}

}  // namespace

struct cocos_rs::ImeBridge {
    static const CocosImeClass* table() {
        static const CocosImeClass functions = {
            [](CocosCx*, void* self) { return field(self)->canAttachWithIME(); },
            [](CocosCx*, void* self) { return field(self)->canDetachWithIME(); },
            [](CocosCx*, void* self) { field(self)->didAttachWithIME(); },
            [](CocosCx*, void* self) { field(self)->didDetachWithIME(); },
            [](CocosCx*, void* self, CocosStr text) { field(self)->insertText(text.data, text.length); },
            [](CocosCx*, void* self) { field(self)->deleteBackward(); },
#if COCOS_RS_DIALECT == 2
            nullptr,
#else
            [](CocosCx*, void* self, int32_t code) { field(self)->controlKey(EventKeyboard::KeyCode(code)); },
#endif
        };
        return &functions;
    }
};

namespace cocos2d {

IMEDelegate::IMEDelegate() { cocos_ime_add(this, ImeBridge::table()); }
IMEDelegate::~IMEDelegate() { cocos_ime_remove(this); }
bool IMEDelegate::attachWithIME() { return cocos_ime_attach(this); }
bool IMEDelegate::detachWithIME() { return cocos_ime_detach(this); }

IMEDispatcher* IMEDispatcher::sharedDispatcher() {
    static IMEDispatcher dispatcher;
    return &dispatcher;
}

void IMEDispatcher::dispatchDeleteBackward() { cocos_ime_delete_backward(); }
void IMEDispatcher::dispatchKeyboardWillShow(KeyboardInfo& info) { tellAll(&IMEDelegate::keyboardWillShow, info); }
void IMEDispatcher::dispatchKeyboardDidShow(KeyboardInfo& info) { tellAll(&IMEDelegate::keyboardDidShow, info); }
void IMEDispatcher::dispatchKeyboardWillHide(KeyboardInfo& info) { tellAll(&IMEDelegate::keyboardWillHide, info); }
void IMEDispatcher::dispatchKeyboardDidHide(KeyboardInfo& info) { tellAll(&IMEDelegate::keyboardDidHide, info); }

#if COCOS_RS_DIALECT == 2

void IMEDispatcher::dispatchInsertText(const char* text, int length) {
    cocos_ime_insert_text({text, static_cast<size_t>(std::max(length, 0))});
}

const char* IMEDispatcher::getContentText() {
    IMEDelegate* attached = field(cocos_ime_attached());
    const char* text = attached ? attached->getContentText() : nullptr;
    return text ? text : "";
}

#else

void IMEDispatcher::dispatchInsertText(const char* text, size_t length) { cocos_ime_insert_text({text, length}); }
void IMEDispatcher::dispatchControlKey(EventKeyboard::KeyCode key) { cocos_ime_control_key(static_cast<int>(key)); }
bool IMEDispatcher::isAnyDelegateAttachedWithIME() const { return cocos_ime_attached() != nullptr; }

const std::string& IMEDispatcher::getContentText() {
    IMEDelegate* attached = field(cocos_ime_attached());
    return attached ? attached->getContentText() : STD_STRING_EMPTY;
}

#endif

}  // namespace cocos2d
