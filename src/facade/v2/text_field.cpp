#include <algorithm>

#include "CCDirector.h"
#include "CCEGLView.h"
#include "cocos_rs/abi/label.h"
#include "common/create.h"
#include "common/text.h"
#include "dialect.h"
#include "text_input_node/CCTextFieldTTF.h"

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::orEmpty;

namespace cocos2d {

struct TextFieldHost {
    static CCTextFieldTTF& field(const CocosNode* node) { return *static_cast<CCTextFieldTTF*>(facade(node)); }

    static CCTextFieldDelegate& delegate(const CCTextFieldTTF& field) {
        static CCTextFieldDelegate permissive;
        return field.m_pDelegate ? *field.m_pDelegate : permissive;
    }

    static CocosTextFieldClass table() {
        CocosTextFieldClass table;
        table.text = [](const CocosNode* node) { return abi(*field(node).m_pInputText); };
        table.mask = [](const CocosNode*) { return abi("\xE2\x80\xA2"); };
        table.set_text = [](CocosCx*, const CocosNode* node, CocosStr text) {
            field(node).setString(facade(text).c_str());
        };
        table.show_text = [](CocosCx*, const CocosNode* node, CocosStr text) {
            field(node).CCLabelTTF::setString(facade(text).c_str());
        };
        table.show_placeholder = [](CocosCx*, const CocosNode* node) {
            field(node).CCLabelTTF::setString(field(node).m_pPlaceHolder->c_str());
        };
        table.refuses_insertion = [](CocosCx*, const CocosNode* node, CocosStr text) {
            return delegate(field(node))
                .onTextFieldInsertText(&field(node), facade(text).c_str(), static_cast<int>(text.length));
        };
        table.refuses_deletion = [](CocosCx*, const CocosNode* node, CocosStr text) {
            return delegate(field(node))
                .onTextFieldDeleteBackward(&field(node), facade(text).c_str(), static_cast<int>(text.length));
        };
        table.detach = [](CocosCx*, const CocosNode* node) { field(node).detachWithIME(); };
        return table;
    }

#define PIN(member, field) \
    COCOS_RS_PIN_FIELD(CCTextFieldTTF, member, offsetof(CCTextFieldTTF, m_pFieldClass), CocosTextField, field)
    PIN(m_nCharCount, length);
    PIN(m_bSecureTextEntry, secure);
    PIN(m_bAttached, attached);
#undef PIN
};

CCTextFieldTTF::CCTextFieldTTF() {
    static const CocosTextFieldClass table = TextFieldHost::table();
    cocos_text_field_construct(field(), &table);
}

CocosTextField* CCTextFieldTTF::field() { return reinterpret_cast<CocosTextField*>(&m_pFieldClass); }

CCTextFieldTTF* CCTextFieldTTF::textFieldWithPlaceHolder(const char* placeholder, const CCSize& dimensions,
                                                         CCTextAlignment across, const char* font, float size) {
    return COCOS_RS_CREATE(CCTextFieldTTF, initWithPlaceHolder(placeholder, dimensions, across, font, size));
}

CCTextFieldTTF* CCTextFieldTTF::textFieldWithPlaceHolder(const char* placeholder, const char* font, float size) {
    return COCOS_RS_CREATE(CCTextFieldTTF, initWithPlaceHolder(placeholder, font, size));
}

bool CCTextFieldTTF::initWithPlaceHolder(const char* placeholder, const CCSize& dimensions, CCTextAlignment across,
                                         const char* font, float size) {
    const bool ready = initWithString("", font, size, dimensions, across);
    CCTextFieldTTF::setPlaceHolder(placeholder);
    return ready;
}

bool CCTextFieldTTF::initWithPlaceHolder(const char* placeholder, const char* font, float size) {
    return initWithPlaceHolder(placeholder, CCSize(), kCCTextAlignmentLeft, font, size);
}

bool CCTextFieldTTF::attachWithIME() {
    return cocos_rs::showKeyboardIf(CCIMEDelegate::attachWithIME(), CCDirector::sharedDirector()->getOpenGLView(),
                                    true);
}

bool CCTextFieldTTF::detachWithIME() {
    return cocos_rs::showKeyboardIf(CCIMEDelegate::detachWithIME(), CCDirector::sharedDirector()->getOpenGLView(),
                                    false);
}

bool CCTextFieldTTF::canAttachWithIME() { return !TextFieldHost::delegate(*this).onTextFieldAttachWithIME(this); }
bool CCTextFieldTTF::canDetachWithIME() { return !TextFieldHost::delegate(*this).onTextFieldDetachWithIME(this); }
void CCTextFieldTTF::deleteBackward() { cocos_text_field_delete_backward(field(), abi(this)); }

void CCTextFieldTTF::insertText(const char* text, int length) {
    cocos_text_field_insert(field(), abi(this), {text, static_cast<size_t>(std::max(length, 0))});
}

void CCTextFieldTTF::setString(const char* text) {
    *m_pInputText = orEmpty(text);
    cocos_text_field_show(field(), abi(this));
}

void CCTextFieldTTF::setPlaceHolder(const char* text) {
    *m_pPlaceHolder = orEmpty(text);
    cocos_text_field_show(field(), abi(this));
}

void CCTextFieldTTF::setSecureTextEntry(bool secure) {
    m_bSecureTextEntry = secure;
    setString(getString());
}

void CCTextFieldTTF::draw() {
    if (TextFieldHost::delegate(*this).onDraw(this)) return;
    if (!m_pInputText->empty()) return CCLabelTTF::draw();
    const ccColor3B color = getColor();
    setColor(m_ColorSpaceHolder);
    CCLabelTTF::draw();
    setColor(color);
}

}  // namespace cocos2d
