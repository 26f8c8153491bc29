#pragma once

#include <string>

#include "CCProtocols.h"
#include "base_nodes/CCNode.h"
#include "cocoa/CCDictionary.h"
#include "cocos_rs/accessors.h"

namespace cocos_rs {
struct ParticleAccess;
}

namespace cocos2d {

class CCParticleBatchNode;

enum {
    kCCParticleDurationInfinity = -1,
    kCCParticleStartSizeEqualToEndSize = -1,
    kCCParticleStartRadiusEqualToEndRadius = -1,
    kParticleDurationInfinity = -1,
    kParticleStartSizeEqualToEndSize = -1,
};
enum { kCCParticleModeGravity, kCCParticleModeRadius };
enum tCCPositionType { kCCPositionTypeFree, kCCPositionTypeRelative, kCCPositionTypeGrouped };
const tCCPositionType kPositionTypeFree = kCCPositionTypeFree, kPositionTypeGrouped = kCCPositionTypeGrouped;

// Emits and moves particles. It takes a CCParticleSystemQuad to draw them.
class CCParticleSystem : public CCNode, public CCTextureProtocol {
public:
    static CCParticleSystem* create(const char* plistFile);
    static CCParticleSystem* createWithTotalParticles(unsigned int total);

    CCParticleSystem();
    COCOS_RS_NOT_COPYABLE(CCParticleSystem)
    virtual ~CCParticleSystem();
    bool init() { return initWithTotalParticles(150); }
    bool initWithFile(const char* plistFile);
    bool initWithDictionary(CCDictionary* settings, const char* textureFolder = "");
    virtual bool initWithTotalParticles(unsigned int total);

    bool addParticle();
    void stopSystem();
    void resetSystem();
    virtual bool isActive() { return m_bIsActive; }
    bool isFull() { return m_uParticleCount == m_uTotalParticles; }
    virtual unsigned int getParticleCount() { return m_uParticleCount; }
    virtual unsigned int getTotalParticles() { return m_uTotalParticles; }
    virtual void setTotalParticles(unsigned int total);
    virtual bool isAutoRemoveOnFinish() { return m_bIsAutoRemoveOnFinish; }
    virtual void setAutoRemoveOnFinish(bool remove) { m_bIsAutoRemoveOnFinish = remove; }

    virtual void update(float dt);
    virtual void updateWithNoTime() { update(0); }
    virtual void draw() { drawEnginePart(); }
    // For subclasses: each `update` ends with it.
    virtual void postStep() {}

    virtual CCTexture2D* getTexture() { return m_pTexture; }
    virtual void setTexture(CCTexture2D* texture);
    virtual ccBlendFunc getBlendFunc() { return m_tBlendFunc; }
    virtual void setBlendFunc(ccBlendFunc blend);
    virtual bool isBlendAdditive() { return m_tBlendFunc.src == GL_SRC_ALPHA && m_tBlendFunc.dst == GL_ONE; }
    virtual void setBlendAdditive(bool additive);

    virtual CCParticleBatchNode* getBatchNode();
    virtual unsigned int getAtlasIndex() const;

    COCOS_RS_VIRTUAL_ACCESSORS(bool, OpacityModifyRGB, m_bOpacityModifyRGB)
    COCOS_RS_VIRTUAL_ACCESSORS(int, EmitterMode, m_nEmitterMode)
    COCOS_RS_VIRTUAL_ACCESSORS(tCCPositionType, PositionType, m_ePositionType)
    COCOS_RS_VIRTUAL_ACCESSORS(float, Duration, m_fDuration)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EmissionRate, m_fEmissionRate)
    COCOS_RS_VIRTUAL_ACCESSORS(const CCPoint&, SourcePosition, m_tSourcePosition)
    COCOS_RS_VIRTUAL_ACCESSORS(const CCPoint&, PosVar, m_tPosVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, Life, m_fLife)
    COCOS_RS_VIRTUAL_ACCESSORS(float, LifeVar, m_fLifeVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, Angle, m_fAngle)
    COCOS_RS_VIRTUAL_ACCESSORS(float, AngleVar, m_fAngleVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartSize, m_fStartSize)
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartSizeVar, m_fStartSizeVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndSize, m_fEndSize)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndSizeVar, m_fEndSizeVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartSpin, m_fStartSpin)
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartSpinVar, m_fStartSpinVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndSpin, m_fEndSpin)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndSpinVar, m_fEndSpinVar)
    COCOS_RS_VIRTUAL_ACCESSORS(const ccColor4F&, StartColor, m_tStartColor)
    COCOS_RS_VIRTUAL_ACCESSORS(const ccColor4F&, StartColorVar, m_tStartColorVar)
    COCOS_RS_VIRTUAL_ACCESSORS(const ccColor4F&, EndColor, m_tEndColor)
    COCOS_RS_VIRTUAL_ACCESSORS(const ccColor4F&, EndColorVar, m_tEndColorVar)

    // In gravity mode.
    virtual const CCPoint& getGravity() { return modeA.gravity; }
    virtual void setGravity(const CCPoint& gravity) { modeA.gravity = gravity; }
    COCOS_RS_VIRTUAL_ACCESSORS(float, Speed, modeA.speed)
    COCOS_RS_VIRTUAL_ACCESSORS(float, SpeedVar, modeA.speedVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, TangentialAccel, modeA.tangentialAccel)
    COCOS_RS_VIRTUAL_ACCESSORS(float, TangentialAccelVar, modeA.tangentialAccelVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, RadialAccel, modeA.radialAccel)
    COCOS_RS_VIRTUAL_ACCESSORS(float, RadialAccelVar, modeA.radialAccelVar)
    COCOS_RS_VIRTUAL_ACCESSORS(bool, RotationIsDir, modeA.rotationIsDir)

    // In radius mode.
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartRadius, modeB.startRadius)
    COCOS_RS_VIRTUAL_ACCESSORS(float, StartRadiusVar, modeB.startRadiusVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndRadius, modeB.endRadius)
    COCOS_RS_VIRTUAL_ACCESSORS(float, EndRadiusVar, modeB.endRadiusVar)
    COCOS_RS_VIRTUAL_ACCESSORS(float, RotatePerSecond, modeB.rotatePerSecond)
    COCOS_RS_VIRTUAL_ACCESSORS(float, RotatePerSecondVar, modeB.rotatePerSecondVar)

protected:
    friend struct cocos_rs::ParticleAccess;
    virtual void updateBlendFunc();

    // From here to `m_sPlistFile` is the engine's CocosParticleSystem.
    CCTexture2D* m_pTexture;
    void* m_engineParticles;
    float m_fDuration, m_fEmissionRate;
    CCPoint m_tSourcePosition, m_tPosVar;
    float m_fLife, m_fLifeVar;
    float m_fAngle, m_fAngleVar;
    float m_fStartSize, m_fStartSizeVar;
    float m_fEndSize, m_fEndSizeVar;
    float m_fStartSpin, m_fStartSpinVar;
    float m_fEndSpin, m_fEndSpinVar;
    ccColor4F m_tStartColor, m_tStartColorVar;
    ccColor4F m_tEndColor, m_tEndColorVar;
    struct {
        CCPoint gravity;
        float speed, speedVar, tangentialAccel, tangentialAccelVar, radialAccel, radialAccelVar;
        bool rotationIsDir;
    } modeA;
    struct {
        float startRadius, startRadiusVar, endRadius, endRadiusVar, rotatePerSecond, rotatePerSecondVar;
    } modeB;
    int m_nEmitterMode;
    tCCPositionType m_ePositionType;
    ccBlendFunc m_tBlendFunc;
    unsigned int m_uTotalParticles, m_uParticleCount;
    float m_fElapsed, m_fEmitCounter;
    int m_nYSign;
    bool m_bIsActive, m_bEmissionPaused, m_bIsAutoRemoveOnFinish, m_bOpacityModifyRGB, m_bFileMovesNode;
    std::string m_sPlistFile;
};

}  // namespace cocos2d
