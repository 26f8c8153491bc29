#pragma once

#include "base/CCEventListener.h"

namespace cocos2d {

namespace ui {
class Widget;
}

class EventListenerFocus : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerFocus* create();

    bool init();
    bool checkAvailable() override;
    EventListenerFocus* clone() override;

    std::function<void(ui::Widget* loser, ui::Widget* gainer)> onFocusChanged;
};

}  // namespace cocos2d
