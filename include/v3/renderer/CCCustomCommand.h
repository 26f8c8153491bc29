#pragma once

#include <functional>

#include "renderer/CCRenderCommand.h"

namespace cocos2d {

// Calls a function in its turn, which may use OpenGL.
class CustomCommand : public RenderCommand {
public:
    CustomCommand() : RenderCommand(Type::CUSTOM_COMMAND) {}
    using RenderCommand::init;
    void init(float globalOrder) { _globalOrder = globalOrder; }
    void execute();

    std::function<void()> func;

private:
    void run() override { execute(); }
};

}  // namespace cocos2d
