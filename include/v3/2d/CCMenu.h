#pragma once

#include <cstdarg>

#include "2d/CCLayer.h"
#include "2d/CCMenuItem.h"
#include "base/CCValue.h"

namespace cocos2d {

class Camera;

// A layer that follows one touch at a time over its items, and activates the one on which the touch ends.
class Menu : public Layer {
public:
    enum class State { WAITING, TRACKING_TOUCH };

    static Menu* create();
    // The list ends with a null pointer.
    static Menu* create(MenuItem* item, ...);
    static Menu* createWithArray(const Vector<MenuItem*>& arrayOfItems);
    static Menu* createWithItem(MenuItem* item);
    static Menu* createWithItems(MenuItem* firstItem, va_list args);

    bool init() override;
    bool initWithArray(const Vector<MenuItem*>& arrayOfItems);
    std::string getDescription() const override;

    void alignItemsVertically();
    void alignItemsVerticallyWithPadding(float padding);
    void alignItemsHorizontally();
    void alignItemsHorizontallyWithPadding(float padding);
    // The numbers are those of the items in each row. The list ends with 0.
    void alignItemsInColumns(int columns, ...);
    void alignItemsInColumns(int columns, va_list args);
    void alignItemsInColumnsWithArray(const ValueVector& rows);
    // The numbers are those of the items in each column. The list ends with 0.
    void alignItemsInRows(int rows, ...);
    void alignItemsInRows(int rows, va_list args);
    void alignItemsInRowsWithArray(const ValueVector& columns);

    virtual bool isEnabled() const { return _enabled; }
    virtual void setEnabled(bool enabled) { _enabled = enabled; }

    bool onTouchBegan(Touch* touch, Event* event) override;
    void onTouchMoved(Touch* touch, Event* event) override;
    void onTouchEnded(Touch* touch, Event* event) override;
    void onTouchCancelled(Touch* touch, Event* event) override;

    void removeChild(Node* child, bool cleanup = true) override;
    void onExit() override;

protected:
    virtual MenuItem* getItemForTouch(Touch* touch, const Camera* camera = nullptr);

    bool _enabled = false;
    State _state = State::WAITING;
    MenuItem* _selectedItem = nullptr;

private:
    friend struct cocos_rs::MenuBridge;
};

}  // namespace cocos2d
