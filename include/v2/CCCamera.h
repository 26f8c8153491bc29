#pragma once

#include <cfloat>

#include "cocoa/CCObject.h"

namespace cocos2d {

// Shows a node from another side. Its points are measured from the node's anchor.
class CCCamera : public CCObject {
public:
    static float getZEye() { return FLT_EPSILON; }

    CCCamera() { init(); }
    CCCamera(const CCCamera&) = delete;
    CCCamera& operator=(const CCCamera&) = delete;
    void init() { restore(); }
    const char* description();

    void restore();
    // Multiplies the model-view matrix by the view from the eye.
    void locate();
    void setDirty(bool dirty) { m_bDirty = dirty; }
    bool isDirty() { return m_bDirty; }

    void setEyeXYZ(float x, float y, float z) { m_fEyeX = x, m_fEyeY = y, m_fEyeZ = z, m_bDirty = true; }
    void setCenterXYZ(float x, float y, float z) { m_fCenterX = x, m_fCenterY = y, m_fCenterZ = z, m_bDirty = true; }
    void setUpXYZ(float x, float y, float z) { m_fUpX = x, m_fUpY = y, m_fUpZ = z, m_bDirty = true; }
    void getEyeXYZ(float* x, float* y, float* z) { *x = m_fEyeX, *y = m_fEyeY, *z = m_fEyeZ; }
    void getCenterXYZ(float* x, float* y, float* z) { *x = m_fCenterX, *y = m_fCenterY, *z = m_fCenterZ; }
    void getUpXYZ(float* x, float* y, float* z) { *x = m_fUpX, *y = m_fUpY, *z = m_fUpZ; }

protected:
    // These nine are the engine's CocosLook.
    float m_fCenterX, m_fCenterY, m_fCenterZ;
    float m_fEyeX, m_fEyeY, m_fEyeZ;
    float m_fUpX, m_fUpY, m_fUpZ;
    bool m_bDirty;

    friend class CCNode;
};

}  // namespace cocos2d
