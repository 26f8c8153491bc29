#include <cstdio>

#include "box_classes.h"
#include "common/plist_bridge.h"

namespace cocos_rs {
namespace boxes {
namespace {

// Copies the box that it visits into a tree.
class TreeWriter : public Visitor {
public:
    TreeWriter(CocosValueTree* parent, CocosStr key) : _parent(parent), _key(key) {}

    void visit(const Bool* box) override { add(scalar(CocosValueKind_Boolean, box->getValue())); }
    void visit(const Integer* box) override { add(scalar(CocosValueKind_Integer, box->getValue())); }
    void visit(const Float* box) override { add(scalar(CocosValueKind_Float, box->getValue())); }
    void visit(const Double* box) override { add(scalar(CocosValueKind_Double, box->getValue())); }
    void visit(const String* string) override { add(scalar(string->getCString())); }
    void visit(const Array* array) override {
        addAll(CocosValueKind_Vector, array->data->arr, array->data->arr + array->count());
    }
    void visit(const Set* set) override {
        addAll(CocosValueKind_Set, const_cast<Set*>(set)->begin(), const_cast<Set*>(set)->end());
    }

    void visit(const Dictionary* dictionary) override {
        CocosValueTree* node = add(scalar(CocosValueKind_Map));
        Element* element = nullptr;
        CCDICT_FOREACH(node ? dictionary : nullptr, element) {
            const std::string key = element->hasIntKey() ? std::to_string(element->getIntKey()) : element->getStrKey();
            addToTree(node, abi(key), element->getObject());
        }
    }

    void visitObject(const Object* object) override {
        char address[32];
        std::snprintf(address, sizeof address, "%p", static_cast<const void*>(object));
        add({CocosValueKind_Object, 0, abi(address)});
    }

private:
    CocosValueTree* add(CocosScalar value) { return cocos_value_tree_add(_parent, _key, value); }

    template <class Iterator>
    void addAll(CocosValueKind kind, Iterator first, Iterator last) {
        for (CocosValueTree* node = add(scalar(kind)); node && first != last; ++first) addToTree(node, abi(""), *first);
    }

    CocosValueTree* _parent;
    CocosStr _key;
};

// 3.x's Ref has no acceptVisitor, so each type of box is tried in turn.
template <class Box>
bool visitAs(const Object* object, Visitor& visitor) {
    const Box* box = dynamic_cast<const Box*>(object);
    if (box) visitor.visit(box);
    return box != nullptr;
}

}  // namespace

void BasicVisitor::visit(const Bool* box) { visitObject(box); }
void BasicVisitor::visit(const Integer* box) { visitObject(box); }
void BasicVisitor::visit(const Float* box) { visitObject(box); }
void BasicVisitor::visit(const Double* box) { visitObject(box); }
void BasicVisitor::visit(const String* string) { visitObject(string); }
void BasicVisitor::visit(const Array* array) { visitObject(array); }
void BasicVisitor::visit(const Dictionary* dictionary) { visitObject(dictionary); }
void BasicVisitor::visit(const Set* set) { visitObject(set); }

void describe(const Object* object, int indentLevel, std::string& out) {
    out += stringFrom(cocos_value_tree_pretty_print, treeOf(object).get(), indentLevel);
}

}  // namespace boxes

void addToTree(CocosValueTree* parent, CocosStr key, const boxes::Object* box) {
    using namespace boxes;
    TreeWriter writer(parent, key);
    const bool isBox = visitAs<String>(box, writer) || visitAs<Dictionary>(box, writer) ||
                       visitAs<Array>(box, writer) || visitAs<Integer>(box, writer) || visitAs<Float>(box, writer) ||
                       visitAs<Double>(box, writer) || visitAs<Bool>(box, writer) || visitAs<Set>(box, writer);
    if (!isBox) writer.visitObject(box);
}

}  // namespace cocos_rs
