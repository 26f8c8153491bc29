// Radial gradients, and a colour layer whose subclass writes its corners.
#include "case3.h"

class Wedge : public LayerColor {
public:
    CREATE_FUNC(Wedge);
    bool init() override {
        initWithColor(Color4B(255, 200, 0, 255), 120, 100);
        _squareVertices[2].x = 50;
        _squareColors[0] = Color4F(0, 0, 1, 0.5f);
        return true;
    }
};

static LayerRadialGradient* add(Scene* scene, int slot, float radius, const Vec2& center, float expand) {
    auto layer = LayerRadialGradient::create(Color4B(255, 0, 0, 255), Color4B(0, 60, 255, 90), radius, center, expand);
    layer->setContentSize(Size(140, 130));
    layer->setPosition(10 + slot % 3 * 155, 170 - slot / 3 * 155);
    scene->addChild(layer);
    return layer;
}

void run_case() {
    auto scene = fresh_scene();
    scene->addChild(LayerColor::create(Color4B(0, 90, 60, 255)));
    add(scene, 0, 60, Vec2(70, 65), 0);
    add(scene, 1, 120, Vec2(20, 30), 0.5f);
    add(scene, 2, 50, Vec2(70, 65), 1)->setScaleX(0.9f);
    auto changing = add(scene, 3, 60, Vec2(70, 65), 0.2f);
    add(scene, 4, 60, Vec2(70, 65), 0.2f)->setBlendFunc(BlendFunc::ADDITIVE);
    auto wedge = Wedge::create();
    wedge->setPosition(330, 30);
    scene->addChild(wedge);
    frame();

    changing->setStartColor(Color3B::YELLOW);
    changing->setEndOpacity(0);
    changing->setRadius(75);
    trace("start opacity %d, end blue %d, radius %.2f", changing->getStartOpacity(), changing->getEndColor3B().b,
          changing->getRadius());
    snapshot("radial");
}
