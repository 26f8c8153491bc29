#pragma once

#include "base_nodes/CCNode.h"

namespace cocos_rs {
struct CanvasAccess;
}

namespace cocos2d {

class CCDrawNode : public CCNode {
public:
    static CCDrawNode* create();
    CCDrawNode();
    CCDrawNode(const CCDrawNode&) = delete;
    ~CCDrawNode() override;
    bool init() override;
    void draw() override;

    void drawDot(const CCPoint& center, float radius, const ccColor4F& color);
    void drawSegment(const CCPoint& from, const CCPoint& to, float radius, const ccColor4F& color);
    // The polygon must be convex.
    void drawPolygon(const CCPoint* points, unsigned int count, const ccColor4F& fill, float borderWidth,
                     const ccColor4F& border);
    void clear();

    ccBlendFunc getBlendFunc() const { return m_sBlendFunc; }
    void setBlendFunc(const ccBlendFunc& blend) { m_sBlendFunc = blend; }
    void listenBackToForeground(CCObject*) { init(); }

private:
    friend struct cocos_rs::CanvasAccess;
    // From here on is the engine's CocosCanvas.
    void* m_engineShapes[2];

protected:
    ccBlendFunc m_sBlendFunc;

private:
    float m_engineSettings[4];
};

}  // namespace cocos2d
