#include "CCDirector.h"
#include "common/create.h"
#include "layers_scenes_transitions_nodes/CCScene.h"

namespace cocos2d {

CCScene* CCScene::create() { return COCOS_RS_CREATE(CCScene, init()); }

CCScene::CCScene() {
    ignoreAnchorPointForPosition(true);
    setAnchorPoint(CCPoint(0.5f, 0.5f));
}

CCScene::~CCScene() = default;

bool CCScene::init() {
    setContentSize(CCDirector::sharedDirector()->getWinSize());
    return true;
}

}  // namespace cocos2d
