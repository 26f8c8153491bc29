// How the view numbers fingers, what it ignores, and its scissor box in design points.
#include "case3.h"

static void show(const char* phase, const std::vector<Touch*>& touches) {
    trace("%s with %d, %d down", phase, static_cast<int>(touches.size()),
          static_cast<int>(Director::getInstance()->getOpenGLView()->getAllTouches().size()));
    for (auto touch : touches) {
        trace("  touch %d at %.2f %.2f, force %.2f of %.2f, references %u", touch->getID(), touch->getLocation().x,
              touch->getLocation().y, touch->getCurrentForce(), touch->getMaxForce(), touch->getReferenceCount());
    }
}

void run_case() {
    auto view = Director::getInstance()->getOpenGLView();
    view->setDesignResolutionSize(160, 160, ResolutionPolicy::SHOW_ALL);
    auto scene = fresh_scene();
    auto listener = EventListenerTouchAllAtOnce::create();
    listener->onTouchesBegan = [](const std::vector<Touch*>& touches, Event*) { show("began", touches); };
    listener->onTouchesMoved = [](const std::vector<Touch*>& touches, Event*) { show("moved", touches); };
    listener->onTouchesEnded = [](const std::vector<Touch*>& touches, Event*) { show("ended", touches); };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, scene);

    intptr_t ids[17];
    float xs[17], ys[17], forces[17], limits[17];
    for (int i = 0; i < 17; ++i) {
        ids[i] = 900 - i;
        xs[i] = 100 + 10 * i;
        ys[i] = 20 + 6 * i;
        forces[i] = i + 0.5f;
        limits[i] = 20;
    }
    view->handleTouchesBegin(2, ids, xs, ys);
    view->handleTouchesBegin(3, ids, xs, ys);
    view->handleTouchesMove(4, ids, xs + 1, ys + 1, forces, limits);
    view->handleTouchesEnd(1, ids + 1, xs, ys);
    view->handleTouchesEnd(1, ids + 1, xs, ys);
    view->handleTouchesBegin(17, ids, xs, ys);
    view->handleTouchesCancel(17, ids, xs, ys);
    trace("down after the cancel %d", static_cast<int>(view->getAllTouches().size()));

    view->setScissorInPoints(10, 20, 30, 40);
    GLint box[4];
    glGetIntegerv(GL_SCISSOR_BOX, box);
    Rect scissor = view->getScissorRect();
    trace("scissor %d %d %d %d in pixels, %.2f %.2f %.2f %.2f in points, enabled %d", box[0], box[1], box[2], box[3],
          scissor.origin.x, scissor.origin.y, scissor.size.width, scissor.size.height, view->isScissorEnabled());
}
