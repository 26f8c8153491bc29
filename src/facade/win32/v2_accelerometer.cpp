#include <ctime>

#include "CCAccelerometer.h"
#include "view_window.h"

namespace cocos2d {
namespace {

double tilt[3];

void tiltByKey(UINT message, WPARAM key, LPARAM) {
    static const WPARAM lessAndMore[] = {VK_LEFT, VK_RIGHT, VK_DOWN, VK_UP, VK_OEM_PERIOD, VK_OEM_COMMA};
    for (int index = 0; index < 6 && message != WM_CHAR; ++index) {
        if (key != lessAndMore[index]) continue;
        double& axis = tilt[index / 2];
        axis = message == WM_KEYUP ? 0 : MAX(-1, MIN(axis + (index % 2 ? 0.2f : -0.2f), 1));
        CCAccelerometer::sharedAccelerometer()->update(tilt[0], tilt[1], tilt[2], std::time(nullptr) / 100.0);
    }
}

}  // namespace

void CCAccelerometer::setDelegate(CCAccelerometerDelegate* delegate) {
    m_pAccelDelegate = delegate;
    CCEGLView::sharedOpenGLView()->setAccelerometerKeyHook(delegate ? tiltByKey : nullptr);
    if (!delegate) tilt[0] = tilt[1] = tilt[2] = 0;
}

void CCAccelerometer::update(double x, double y, double z, double timestamp) {
    CCAcceleration reading = {x, y, z, timestamp};
    if (m_pAccelDelegate) m_pAccelDelegate->didAccelerate(&reading);
}

}  // namespace cocos2d
