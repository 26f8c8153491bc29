#include "cocos_rs/abi/camera.h"
#include "CCCamera.h"
#include "cocoa/CCString.h"
#include "dialect.h"

namespace cocos2d {

static const CocosLook* lookFrom(const float& firstMember) { return reinterpret_cast<const CocosLook*>(&firstMember); }

const char* CCCamera::description() {
    return CCString::createWithFormat("<CCCamera | center = (%.2f,%.2f,%.2f)>", m_fCenterX, m_fCenterY, m_fCenterZ)
        ->getCString();
}

void CCCamera::restore() {
    cocos_look_restore(lookFrom(m_fCenterX));
    m_bDirty = false;
}

void CCCamera::locate() {
    cocos_look_apply(lookFrom(m_fCenterX));
    m_bDirty = false;
}

CCCamera* CCNode::getCamera() {
    if (!m_pCamera) {
        m_pCamera = new CCCamera();
        cocos_look_attach(lookFrom(m_pCamera->m_fCenterX), cocos_rs::abi(this));
    }
    return m_pCamera;
}

}  // namespace cocos2d
