#pragma once

#include "renderer/CCRenderCommand.h"

namespace cocos2d {

// Stands for what is queued between `Renderer::pushGroup` with its id and `popGroup`.
class GroupCommand : public RenderCommand {
public:
    GroupCommand();
    void init(float globalOrder);
    int getRenderQueueID() const { return _renderQueueID; }

private:
    void enqueue() override;

    int _renderQueueID;
};

}  // namespace cocos2d
