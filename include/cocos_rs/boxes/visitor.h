// The visitors of both dialects.
#pragma once

#include <string>

#include "cocos_rs/box_names.h"

namespace cocos_rs {
namespace boxes {

class BasicVisitor {
public:
    virtual ~BasicVisitor() {}

    // Every other function comes here unless it is overridden.
    virtual void visitObject(const Object* object) = 0;
    virtual void visit(const Bool* box);
    virtual void visit(const Integer* box);
    virtual void visit(const Float* box);
    virtual void visit(const Double* box);
    virtual void visit(const String* string);
    virtual void visit(const Array* array);
    virtual void visit(const Dictionary* dictionary);
    virtual void visit(const Set* set);
};

// Adds the description of a box, or of a tree of containers, to `out`.
void describe(const Object* object, int indentLevel, std::string& out);

template <class Base>
class BasicPrinter : public Base {
public:
    explicit BasicPrinter(int indentLevel) : _indentLevel(indentLevel) {}

    virtual void clear() { _result.clear(); }
    virtual std::string getResult() { return _result; }
    void visitObject(const Object* object) override { describe(object, _indentLevel, _result); }

private:
    int _indentLevel;
    std::string _result;
};

}  // namespace boxes
}  // namespace cocos_rs
