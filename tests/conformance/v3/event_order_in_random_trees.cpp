// Listeners of nodes are called from front to back in any tree, after any change to it.
#include "case3.h"

static unsigned g_seed = 7;
static int roll(int sides) { return int((g_seed = g_seed * 1103515245u + 12345u) >> 16) % sides; }

// Draws the children with the highest tags first.
class ReversedNode : public Node {
public:
    CREATE_FUNC(ReversedNode);
    void sortAllChildren() override {
        std::sort(_children.begin(), _children.end(), [](Node* a, Node* b) { return a->getTag() > b->getTag(); });
    }
};

void run_case() {
    auto events = Director::getInstance()->getEventDispatcher();
    std::string order;
    auto listen = [&](Node* node) {
        auto note = [&](EventCustom* event) { order += " " + std::to_string(event->getCurrentTarget()->getTag()); };
        events->addEventListenerWithSceneGraphPriority(EventListenerCustom::create("ping", note), node);
    };
    auto report = [&](const char* when) {
        order.clear();
        events->dispatchCustomEvent("ping");
        trace("%s:%s", when, order.c_str());
    };

    for (int tree = 0; tree < 6; ++tree) {
        std::vector<Node*> nodes = {fresh_scene()};
        nodes[0]->setTag(0);
        for (int tag = 1; tag < 24; ++tag) {
            Node* node = tree >= 4 && roll(3) == 0 ? ReversedNode::create() : Node::create();
            Node* parent = nodes[roll(tag)];
            parent->addChild(node, roll(5) - 2, tag);
            nodes.push_back(node);
        }
        for (Node* node : nodes) listen(node);
        report("built");
        for (int i = 0; i < 6; ++i) {
            Node* node = nodes[1 + roll(23)];
            node->setLocalZOrder(roll(2) ? 3 + i : -3 - i);
        }
        report("reordered");
        for (int i = 0; i < 6; ++i) {
            Node* node = nodes[roll(24)];
            node->setGlobalZOrder(float(roll(3) - 1));
        }
        report("with global z");
        events->removeCustomEventListeners("ping");
    }
}
