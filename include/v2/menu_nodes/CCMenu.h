#pragma once

#include <cstdarg>

#include "layers_scenes_transitions_nodes/CCLayer.h"
#include "menu_nodes/CCMenuItem.h"

namespace cocos2d {

enum tCCMenuState { kCCMenuStateWaiting, kCCMenuStateTrackingTouch };
enum { kCCMenuHandlerPriority = -128 };

// A layer that follows one touch at a time over its items, and activates the one on which the touch ends.
class CCMenu : public CCLayerRGBA {
public:
    static CCMenu* create();
    // The list ends with a null pointer.
    static CCMenu* create(CCMenuItem* item, ...);
    static CCMenu* createWithArray(CCArray* arrayOfItems);
    static CCMenu* createWithItem(CCMenuItem* item);
    static CCMenu* createWithItems(CCMenuItem* firstItem, va_list args);

    bool init() override;
    bool initWithArray(CCArray* arrayOfItems);

    void alignItemsVertically();
    void alignItemsVerticallyWithPadding(float padding);
    void alignItemsHorizontally();
    void alignItemsHorizontallyWithPadding(float padding);
    // The numbers are those of the items in each row. The list ends with 0, and the array holds CCIntegers.
    void alignItemsInColumns(unsigned int columns, ...);
    void alignItemsInColumns(unsigned int columns, va_list args);
    void alignItemsInColumnsWithArray(CCArray* rows);
    // Likewise for the items in each column.
    void alignItemsInRows(unsigned int rows, ...);
    void alignItemsInRows(unsigned int rows, va_list args);
    void alignItemsInRowsWithArray(CCArray* columns);

    virtual bool isEnabled() { return m_bEnabled; }
    virtual void setEnabled(bool enabled) { m_bEnabled = enabled; }

    // For a menu that is running. Before then, use setTouchPriority.
    void setHandlerPriority(int newPriority);
    void registerWithTouchDispatcher() override;
    bool ccTouchBegan(CCTouch* touch, CCEvent* event) override;
    void ccTouchMoved(CCTouch* touch, CCEvent* event) override;
    void ccTouchEnded(CCTouch* touch, CCEvent* event) override;
    void ccTouchCancelled(CCTouch* touch, CCEvent* event) override;

    using CCLayerRGBA::removeChild;
    void removeChild(CCNode* child, bool cleanup) override;
    void onExit() override;

protected:
    CCMenuItem* itemForTouch(CCTouch* touch);

    tCCMenuState m_eState = kCCMenuStateWaiting;
    CCMenuItem* m_pSelectedItem = nullptr;

private:
    friend struct cocos_rs::MenuBridge;
    bool m_bEnabled = false;
};

}  // namespace cocos2d
