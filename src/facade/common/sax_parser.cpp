#include "cocos_rs/boxes/sax_parser.h"

#include "cocos_rs/abi/files.h"
#include "cocos_rs/boxes/misuse.h"
#include "common/bridge.h"

using cocos2d::CC_XML_CHAR;

namespace cocos_rs {
namespace boxes {
namespace {

const char* chars(const CC_XML_CHAR* text) { return reinterpret_cast<const char*>(text); }

CocosSaxHandler handlerOf(SaxParser* parser) {
    const auto text = [](void* host, const CC_XML_CHAR* text, size_t length) {
        SaxParser::textHandler(host, text, static_cast<TextLength>(length));
    };
    return {parser, SaxParser::startElement, text, SaxParser::endElement};
}

}  // namespace

bool SaxParser::hasDelegate() const { return expect(_delegate, "SAXParser::parse: there is no delegator"); }

bool SaxParser::parse(const char* xml, size_t length) {
    return hasDelegate() && cocos_sax_parse({xml, length}, handlerOf(this));
}
bool SaxParser::parse(Name file) { return hasDelegate() && cocos_sax_parse_file(abi(file), handlerOf(this)); }

void SaxParser::startElement(void* parser, const CC_XML_CHAR* name, const CC_XML_CHAR** attributes) {
    static_cast<SaxParser*>(parser)->_delegate->startElement(parser, chars(name),
                                                             reinterpret_cast<const char**>(attributes));
}

void SaxParser::endElement(void* parser, const CC_XML_CHAR* name) {
    static_cast<SaxParser*>(parser)->_delegate->endElement(parser, chars(name));
}

void SaxParser::textHandler(void* parser, const CC_XML_CHAR* text, TextLength length) {
    static_cast<SaxParser*>(parser)->_delegate->textHandler(parser, chars(text), length);
}

}  // namespace boxes
}  // namespace cocos_rs
