#pragma once

#include <memory>

#include "base/ccTypes.h"
#include "math/CCMath.h"

namespace cocos2d {

class Renderer;

class RenderCommand {
public:
    enum class Type {
        UNKNOWN_COMMAND,
        QUAD_COMMAND,
        CUSTOM_COMMAND,
        BATCH_COMMAND,
        GROUP_COMMAND,
        PRIMITIVE_COMMAND = 6,
        TRIANGLES_COMMAND
    };

    void init(float globalOrder, const Mat4&, std::uint32_t) { _globalOrder = globalOrder; }
    float getGlobalOrder() const { return _globalOrder; }
    Type getType() const { return _type; }

protected:
    explicit RenderCommand(Type type) : _type(type) {}
    RenderCommand(const RenderCommand& other) : _type(other._type), _globalOrder(other._globalOrder) {}
    RenderCommand& operator=(const RenderCommand& other) { return _globalOrder = other._globalOrder, *this; }
    virtual ~RenderCommand() = default;

    // Has the renderer call `run` in the command's turn, unless the command has been destroyed by then.
    virtual void enqueue();
    virtual void run() {}

    Type _type;
    float _globalOrder = 0;

private:
    friend class Renderer;
    std::shared_ptr<RenderCommand> _self;
};

}  // namespace cocos2d
