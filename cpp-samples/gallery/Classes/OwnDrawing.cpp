#include "Exhibits.h"

USING_NS_CC;

namespace {

const char* const rainbow = R"(
    varying vec2 v_texCoord;
    uniform float bands;

    void main() {
        vec4 texel = texture2D(CC_Texture0, v_texCoord);
        vec3 hue = 0.6 + 0.4 * cos(bands * v_texCoord.y + 3.0 * CC_Time.y + vec3(0.0, 2.0, 4.0));
        gl_FragColor = vec4(hue * texel.b, texel.a);
    })";

class Triangle : public Node {
public:
    CREATE_FUNC(Triangle);

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        _command.init(_globalZOrder, transform, flags);
        _command.func = [transform] { drawWithOpenGL(transform); };
        renderer->addCommand(&_command);
    }

private:
    static void drawWithOpenGL(const Mat4& transform) {
        const Vec2 corners[] = {{0, 75}, {-65, -38}, {65, -38}};
        const Color4F colors[] = {Color4F::RED, Color4F::GREEN, Color4F::BLUE};
        GLProgram* program = GLProgramCache::getInstance()->getGLProgram(GLProgram::SHADER_NAME_POSITION_COLOR);
        program->use();
        program->setUniformsForBuiltins(transform);
        GL::enableVertexAttribs(GL::VERTEX_ATTRIB_FLAG_POSITION | GL::VERTEX_ATTRIB_FLAG_COLOR);
        glVertexAttribPointer(GLProgram::VERTEX_ATTRIB_POSITION, 2, GL_FLOAT, GL_FALSE, 0, corners);
        glVertexAttribPointer(GLProgram::VERTEX_ATTRIB_COLOR, 4, GL_FLOAT, GL_FALSE, 0, colors);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    CustomCommand _command;
};

}  // namespace

void showShapes(Node* stand) {
    DrawNode* shapes = DrawNode::create();
    const Vec2 kite[] = {{-60, 70}, {-100, 30}, {-60, -30}, {-20, 30}};
    shapes->drawPolygon(kite, 4, Color4F(0.9f, 0.35f, 0.3f, 1), 2, Color4F::WHITE);
    shapes->drawCubicBezier(kite[2], Vec2(-40, -110), Vec2(20, 0), Vec2(95, -65), 40, Color4F::WHITE);
    shapes->drawDot(Vec2(65, 40), 28, Color4F(1, 0.8f, 0.2f, 1));
    shapes->drawSegment(Vec2(15, 15), Vec2(70, 15), 10, Color4F(0.8f, 0.85f, 0.95f, 1));
    stand->addChild(shapes);
}

void showShader(Node* stand) {
    GLProgram* program = GLProgram::createWithByteArrays(ccPositionTextureColor_noMVP_vert, rainbow);
    GLProgramState* state = GLProgramState::create(program);
    state->setUniformFloat("bands", 9);
    Sprite* gem = Sprite::create("gem.png");
    gem->setGLProgramState(state);
    stand->addChild(gem);
}

void showCustomCommand(Node* stand) {
    Node* triangle = Triangle::create();
    triangle->runAction(RepeatForever::create(RotateBy::create(9, 360)));
    stand->addChild(triangle);
}
