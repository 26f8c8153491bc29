#pragma once

#include <stack>
#include <vector>

#include "base/ccTypes.h"
#include "math/CCMath.h"
#include "platform/CCGL.h"
#include "renderer/CCRenderCommand.h"

namespace cocos2d {

// The engine has one renderer, and every object of this class stands for it.
class Renderer {
public:
    static const int VBO_SIZE = 65536;
    static const int INDEX_VBO_SIZE = VBO_SIZE * 6 / 4;

    void addCommand(RenderCommand* command);
    void addCommand(RenderCommand* command, int group);
    int createRenderQueue();
    // What is queued until `popGroup` is drawn where the group's command stands.
    void pushGroup(int id);
    void popGroup();

    // Draws what nodes have queued.
    void render();
    // Forgets what nodes have queued.
    void clean();
    // Clears the colour and depth buffers.
    void clear();
    void setClearColor(const Color4F& color);
    const Color4F& getClearColor() const;
    void setDepthTest(bool enable);
    bool checkVisibility(const Mat4& transform, const Size& size);

    ssize_t getDrawnBatches() const;
    ssize_t getDrawnVertices() const;
    void addDrawnBatches(ssize_t number);
    void addDrawnVertices(ssize_t number);
    void clearDrawStats();
};

}  // namespace cocos2d
