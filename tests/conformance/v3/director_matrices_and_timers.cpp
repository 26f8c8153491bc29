// The director's matrix stacks and defaults, and a timer that the game updates itself.
#include "case3.h"

void run_case() {
    auto director = Director::getInstance();
    const auto modelView = MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW;
    Mat4 shift;
    Mat4::createTranslation(5, 7, 0, &shift);
    director->pushMatrix(modelView);
    director->multiplyMatrix(modelView, shift);
    director->multiplyMatrix(modelView, shift);
    Vec2 shifted = director->convertToUI(Vec2(10, 10));
    trace("shifted by %.1f, converts to %.1f %.1f", director->getMatrix(modelView).m[12], shifted.x, shifted.y);
    director->popMatrix(modelView);
    trace("popped to the identity %d", director->getMatrix(modelView).isIdentity());

    director->initProjectionMatrixStack(2);
    director->loadProjectionMatrix(shift, 1);
    trace("eyes %d, shifted by %.1f and %.1f", int(director->getProjectionMatrixStackSize()),
          director->getProjectionMatrix(0).m[13], director->getProjectionMatrix(1).m[13]);
    director->resetMatrixStack();
    trace("eyes after a reset %d", int(director->getProjectionMatrixStackSize()));

    auto configuration = Configuration::getInstance();
    configuration->setValue("cocos2d.x.fps", Value(20));
    configuration->setValue("cocos2d.x.gl.projection", Value("2d"));
    director->setDefaultValues();
    trace("interval %.3f, projection %d", director->getAnimationInterval(), int(director->getProjection()));
    trace("knows the driver %d", configuration->getMaxTextureSize() > 0 && configuration->supportsNPOT());

    TimerTargetCallback timer;
    timer.initWithCallback(director->getScheduler(), [](float dt) { trace("fired with %.2f", dt); }, director, "own", 0.5f,
                           2, 1);
    for (int step = 0; !timer.isExhausted(); ++step) {
        trace("step %d", step);
        timer.update(0.75f);
    }
}
