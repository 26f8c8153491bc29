// 2.x's armatures: loading in the background, nesting, contours, the data classes, and listeners that destroy things.
#include <fstream>
#include <thread>

#include "case2.h"
#include "cocos-ext.h"

USING_NS_CC_EXT;

static const float kFrame = 1.0f / 60;

// A horse whose saddle shows the knight. It trots 100 points to the right in 10 frames.
static std::string writeHorse() {
    const std::string file = paths().output + "/horse.ExportJson";
    std::ofstream(file) << "\xEF\xBB\xBF" << R"({
        "armature_data": [{"name": "horse", "version": 1.6, "bone_data": [
            {"name": "saddle", "parent": "back", "y": 40, "z": 2, "display_data": [{"name": "knight", "displayType": 1}]},
            {"name": "back", "x": 10, "y": 20, "display_data": [{"name": "knight_body.jpg"}]}]}],
        "animation_data": [{"name": "horse", "mov_data": [{"name": "trot", "dr": 11, "drTW": 10, "lp": false,
            "mov_bone_data": [{"name": "saddle", "frame_data": [{}]},
                {"name": "back", "frame_data": [{}, {"fi": 7, "x": 70, "evt": "kick"}, {"fi": 10, "x": 100}]}]}]}],
        "texture_data": [{"name": "knight_body", "pX": 0.5, "contour_data": [{"vertex": [{"x": 1, "y": 2}, {"x": 3}]}]}]
    })";
    return file;
}

struct Watcher : CCObject {
    float loaded = 0;
    void onLoaded(float share) { trace("loaded %.1f", loaded = share); }
    void onMovement(CCArmature*, MovementEventType type, const char* name) { trace("%s: event %d", name, type); }
    void onFrame(CCBone* bone, const char* event, int keyedAt, int) {
        trace("%s on %s, keyed at %d, removes the armature", event, bone->getName().c_str(), keyedAt);
        bone->getArmature()->removeFromParent();
    }
};

static void tracePlace(const char* what, const CCAffineTransform& place) { trace("%s at %.0f %.0f", what, place.tx, place.ty); }

static void traceBox(CCNode* node) {
    const CCRect box = node->boundingBox();
    trace("box %.0f %.0f, %.0f by %.1f", box.origin.x, box.origin.y, box.size.width, box.size.height);
}

static void loadInBackground(const std::string& horse) {
    Watcher watcher;
    CCArmatureDataManager* manager = CCArmatureDataManager::sharedArmatureDataManager();
    manager->addArmatureFileInfoAsync("studio/knight.ExportJson", &watcher, schedule_selector(Watcher::onLoaded));
    manager->addArmatureFileInfoAsync(horse.c_str(), &watcher, schedule_selector(Watcher::onLoaded));
    while (watcher.loaded < 1) frame(0), std::this_thread::yield();
    manager->addArmatureFileInfo("studio/pause.json");
    trace("%u armatures, an unknown one is made %d", manager->getArmatureDatas()->count(), !!CCArmature::create("pause"));
}

static void ride(CCScene* scene) {
    CCArmature* horse = CCArmature::create("horse");
    horse->setPosition(100, 50);
    scene->addChild(horse);
    traceBox(horse);
    Watcher* gone = new Watcher;
    horse->getAnimation()->setMovementEventCallFunc(gone, movementEvent_selector(Watcher::onMovement));
    horse->getAnimation()->play("trot");
    gone->release();
    frames(5, kFrame);

    CCBone* back = horse->getBone("back");
    CCArmature* knight = horse->getBone("saddle")->getChildArmature();
    tracePlace("back", back->nodeToWorldTransform());
    tracePlace("rider's head", knight->getBone("head")->nodeToArmatureTransform());
    ColliderBody* body = static_cast<ColliderBody*>(back->getColliderBodyList()->objectAtIndex(0));
    CCContourVertex2* corner = static_cast<CCContourVertex2*>(body->getCalculatedVertexList()->lastObject());
    trace("contour ends at %.0f %.0f", corner->x, corner->y);
    trace("bone at a point: %s, below it %u", horse->getBoneAtPoint(160, 80)->getName().c_str(), back->getChildrenCount());
    horse->setOpacity(100);
    trace("rider's opacity %d", static_cast<CCSkin*>(knight->getBone("arm")->getDisplayRenderNode())->getOpacity());

    Watcher watcher;
    horse->getAnimation()->setFrameEventCallFunc(&watcher, frameEvent_selector(Watcher::onFrame));
    horse->getAnimation()->play("trot", -1, 1);
    frames(3, kFrame);
    trace("%u left in the scene", scene->getChildrenCount());
}

static void changeData(CCScene* scene) {
    CCArmature* knight = CCArmature::create("knight");
    scene->addChild(knight);
    CCMovementData* attack = knight->getAnimation()->getAnimationData()->getMovement("attack");
    trace("%s", attack->getMovementBoneData("arm")->getFrameData(1)->strEvent.c_str());
    attack->loop = true;
    knight->getAnimation()->play("attack");
    frames(30, kFrame);
    trace("still playing '%s'", knight->getAnimation()->getCurrentMovementID().c_str());

    CCSpriteDisplayData axe;
    axe.setParam("knight_axe.png");
    CCBone* hat = CCBone::create("hat");
    hat->addDisplay(&axe, 0);
    hat->changeDisplayByIndex(0, true);
    hat->setIgnoreMovementBoneData(true);
    hat->setPosition(0, 20);
    knight->addBone(hat, "head");
    knight->changeBoneParent(knight->getBone("arm"), "weapon");
    CCArmatureDataManager::purge();
    knight->getAnimation()->play("idle");
    tracePlace("hat", hat->nodeToArmatureTransform());
    trace("it shows a skin of its own %d", static_cast<CCSkin*>(hat->getDisplayRenderNode())->getBone() == hat);
    knight->removeBone(hat, true);
    trace("%u bones", knight->getBoneDic()->count());
    frame();
}

void run_case() {
    CCScene* scene = fresh_scene();
    loadInBackground(writeHorse());
    ride(scene);
    changeData(scene);
}
