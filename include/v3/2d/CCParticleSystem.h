#pragma once

#include <string>

#include "2d/CCNode.h"
#include "base/CCProtocols.h"
#include "base/CCValue.h"
#include "cocos_rs/accessors.h"

namespace cocos_rs {
struct ParticleAccess;
}

namespace cocos2d {

class ParticleBatchNode;

// Emits and moves particles. It takes a ParticleSystemQuad to draw them.
class ParticleSystem : public Node, public TextureProtocol, public PlayableProtocol {
public:
    enum class Mode { GRAVITY, RADIUS };
    enum class PositionType { FREE, RELATIVE, GROUPED };
    enum { DURATION_INFINITY = -1, START_SIZE_EQUAL_TO_END_SIZE = -1, START_RADIUS_EQUAL_TO_END_RADIUS = -1 };

    static ParticleSystem* create(const std::string& plistFile);
    static ParticleSystem* createWithTotalParticles(int total);
    // Those that are running.
    static Vector<ParticleSystem*>& getAllParticleSystems();

    ParticleSystem();
    COCOS_RS_NOT_COPYABLE(ParticleSystem)
    ~ParticleSystem() override;
    bool init() override { return initWithTotalParticles(150); }
    bool initWithFile(const std::string& plistFile);
    bool initWithDictionary(const ValueMap& settings, const std::string& textureFolder = "");
    virtual bool initWithTotalParticles(int total);

    void addParticles(int count);
    void stopSystem();
    void resetSystem();
    void start() override { resetSystem(); }
    void stop() override { stopSystem(); }
    virtual void pauseEmissions() { _paused = true; }
    virtual void resumeEmissions() { _paused = false; }
    virtual bool isPaused() const { return _paused; }
    virtual bool isActive() const { return _isActive; }
    bool isFull() { return _particleCount == _totalParticles; }
    unsigned int getParticleCount() const { return _particleCount; }
    virtual int getTotalParticles() const { return _totalParticles; }
    virtual void setTotalParticles(int total);
    virtual bool isAutoRemoveOnFinish() const { return _isAutoRemoveOnFinish; }
    virtual void setAutoRemoveOnFinish(bool remove) { _isAutoRemoveOnFinish = remove; }

    void onEnter() override;
    void onExit() override;
    void update(float dt) override;
    virtual void updateWithNoTime() { update(0); }
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }
    // For subclasses: each `update` ends with these two.
    virtual void updateParticleQuads() {}
    virtual void postStep() {}

    Texture2D* getTexture() const override { return _texture; }
    void setTexture(Texture2D* texture) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override;
    virtual bool isBlendAdditive() const { return _blendFunc == BlendFunc::ADDITIVE; }
    virtual void setBlendAdditive(bool additive);
    bool isOpacityModifyRGB() const override { return _opacityModifyRGB; }
    bool getOpacityModifyRGB() const { return isOpacityModifyRGB(); }
    void setOpacityModifyRGB(bool modify) override { _opacityModifyRGB = modify; }

    virtual ParticleBatchNode* getBatchNode() const;
    int getAtlasIndex() const;
    const std::string& getResourceFile() const { return _plistFile; }
    bool isSourcePositionCompatible() const { return _sourcePositionCompatible; }
    void setSourcePositionCompatible(bool compatible) { _sourcePositionCompatible = compatible; }

    COCOS_RS_ACCESSORS(Mode, EmitterMode, _emitterMode)
    COCOS_RS_ACCESSORS(PositionType, PositionType, _positionType)
    COCOS_RS_ACCESSORS(float, Duration, _duration)
    COCOS_RS_ACCESSORS(float, EmissionRate, _emissionRate)
    COCOS_RS_ACCESSORS(const Vec2&, SourcePosition, _sourcePosition)
    COCOS_RS_ACCESSORS(const Vec2&, PosVar, _posVar)
    COCOS_RS_ACCESSORS(float, Life, _life)
    COCOS_RS_ACCESSORS(float, LifeVar, _lifeVar)
    COCOS_RS_ACCESSORS(float, Angle, _angle)
    COCOS_RS_ACCESSORS(float, AngleVar, _angleVar)
    COCOS_RS_ACCESSORS(float, StartSize, _startSize)
    COCOS_RS_ACCESSORS(float, StartSizeVar, _startSizeVar)
    COCOS_RS_ACCESSORS(float, EndSize, _endSize)
    COCOS_RS_ACCESSORS(float, EndSizeVar, _endSizeVar)
    COCOS_RS_ACCESSORS(float, StartSpin, _startSpin)
    COCOS_RS_ACCESSORS(float, StartSpinVar, _startSpinVar)
    COCOS_RS_ACCESSORS(float, EndSpin, _endSpin)
    COCOS_RS_ACCESSORS(float, EndSpinVar, _endSpinVar)
    COCOS_RS_ACCESSORS(const Color4F&, StartColor, _startColor)
    COCOS_RS_ACCESSORS(const Color4F&, StartColorVar, _startColorVar)
    COCOS_RS_ACCESSORS(const Color4F&, EndColor, _endColor)
    COCOS_RS_ACCESSORS(const Color4F&, EndColorVar, _endColorVar)

    // In gravity mode.
    virtual const Vec2& getGravity() { return modeA.gravity; }
    virtual void setGravity(const Vec2& gravity) { modeA.gravity = gravity; }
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

    // From here to `_plistFile` is the engine's CocosParticleSystem.
    Texture2D* _texture;
    void* _engineParticles;
    float _duration, _emissionRate;
    Vec2 _sourcePosition, _posVar;
    float _life, _lifeVar;
    float _angle, _angleVar;
    float _startSize, _startSizeVar;
    float _endSize, _endSizeVar;
    float _startSpin, _startSpinVar;
    float _endSpin, _endSpinVar;
    Color4F _startColor, _startColorVar;
    Color4F _endColor, _endColorVar;
    struct {
        Vec2 gravity;
        float speed, speedVar, tangentialAccel, tangentialAccelVar, radialAccel, radialAccelVar;
        bool rotationIsDir;
    } modeA;
    struct {
        float startRadius, startRadiusVar, endRadius, endRadiusVar, rotatePerSecond, rotatePerSecondVar;
    } modeB;
    Mode _emitterMode;
    PositionType _positionType;
    BlendFunc _blendFunc;
    int _totalParticles, _particleCount;
    float _elapsed, _emitCounter;
    int _yCoordFlipped;
    bool _isActive, _paused, _isAutoRemoveOnFinish, _opacityModifyRGB, _sourcePositionCompatible;
    std::string _plistFile;
};

}  // namespace cocos2d
