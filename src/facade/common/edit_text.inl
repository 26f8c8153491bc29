// The definitions for cocos_rs/classes/edit_text.h. The edit box is in another module in each dialect, so its source
// includes this.
#include "cocos_rs/abi/edit_box.h"
#include "cocos_rs/classes/edit_text.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "extensions/GUI/CCEditBox/CCEditBox.h"
#else
#include "ui/UIEditBox/UIEditBox.h"
#endif

namespace cocos_rs {

struct EditBoxBridge {
    using Box = cocos2d::COCOS_RS_MEMBER(ui::EditBox, extension::CCEditBox);

    static CocosEditFont lend(const EditText::Font& font) { return {abi(font.name), float(font.size), abi(font.color)}; }

    // Calls the delegate, if the box still has one.
    template <class Delegate, class... Parameters, class... Arguments>
    static void tell(Box* box, void (Delegate::*method)(Box*, Parameters...), Arguments... arguments) {
        if (Delegate* delegate = box->getDelegate()) (delegate->*method)(box, arguments...);
    }

    // Each dialect defines this.
    static void pass(Box* box, CocosEditNews news, CocosEditEnd end);

    static void attach(Box* box, float height) {
        box->_font.size = box->_placeholderFont.size = int(height * 2 / 3);
        cocos_edit_box_attach(abi(box), [](CocosCx*, const CocosNode* node, CocosEditNews news, CocosEditEnd end, CocosStr text) {
            Box* edited = static_cast<Box*>(facade(node));
            if (news == CocosEditNews_Changed) edited->COCOS_RS_MEMBER(_text, m_strText) = facade(text);
            pass(edited, news, end);
        });
        box->applySettings();
        box->setText(box->getText());
    }
};

void EditText::setText(const char* text) {
    if (text) cocos_edit_box_set_text(abi(_editedNode), abi(COCOS_RS_MEMBER(_text, m_strText) = text));
}

void EditText::applySettings() {
    cocos_edit_box_configure(abi(_editedNode), {EditBoxBridge::lend(_font), abi(getPlaceHolder()), EditBoxBridge::lend(_placeholderFont), getMaxLength(), _inputMode, _inputFlag, uint32_t(_textAlignment)});
}

}  // namespace cocos_rs
