#pragma once

#include <cstdio>
#include <stdexcept>

#include "cocos2d.h"

// The node is not its first base, so a cast has to move the pointer.
struct Count {
    virtual ~Count() { std::puts("counter destroyed"); }
    int total = 100;
};

class Counter : public Count, public cocos2d::CCNode {
public:
    CREATE_FUNC(Counter);
    int add(int amount) { return total += amount; }
    void fail() const { throw std::runtime_error("the counter failed"); }
    void setVisible(bool) override { throw std::runtime_error("a counter cannot hide"); }
};
