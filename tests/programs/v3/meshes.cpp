// Traced polygons, and a game's own vertex buffers. The trace states the right values.
#include "trace_pixel.h"

// 32 pixels square, with a red block over columns 4 to 11 of rows 4 to 9, and a blue one lower down.
static std::string two_islands() {
    std::vector<Color4B> pixels(32 * 32, Color4B(0, 0, 0, 0));
    for (int y = 0; y < 6; ++y) {
        std::fill_n(&pixels[(4 + y) * 32 + 4], 8, Color4B::RED);
        std::fill_n(&pixels[(20 + y) * 32 + 20], 8, Color4B::BLUE);
    }
    Image image;
    image.initWithRawData(&pixels[0].r, pixels.size() * 4, 32, 32, 8);
    const std::string path = FileUtils::getInstance()->getWritablePath() + "islands.png";
    image.saveToFile(path, false);
    return path;
}

static void traced_polygons() {
    const std::string file = two_islands();
    const PolygonInfo top = AutoPolygon::generatePolygon(file);
    trace("the top island has %u triangles over %.1f", top.getTrianglesCount(), top.getArea());
    trace_pixel("it shows", Sprite::create(top), 8, 25);
    trace_pixel("the other does not", Sprite::create(top), 24, 9);

    AutoPolygon tracer(file);
    const Rect corner(16, 16, 16, 16);
    const std::vector<Vec2> edge = tracer.trace(corner);
    for (Vec2 point : edge) trace("corner %.0f %.0f", point.x, point.y);
    PolygonInfo lower;
    lower.triangles = tracer.triangulate(tracer.expand(tracer.reduce(edge, corner), corner, 1));
    tracer.calculateUV(corner, lower.triangles.verts, lower.triangles.vertCount);
    lower.setFilename(file);
    lower.setRect(corner);
    trace("step by step it covers %.1f", lower.getArea());
    trace_pixel("and shows", Sprite::create(lower), 8, 9);

    trace("a clear part has %u vertices", tracer.generateTriangles(Rect(16, 0, 8, 8)).getVertCount());
    trace("a missing file has %u", AutoPolygon::generatePolygon("absent.png").getVertCount());
}

struct Figure : Node {
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        auto state = GLProgramState::getOrCreateWithGLProgramName(GLProgram::SHADER_NAME_POSITION_COLOR);
        command.init(0, 0, state, BlendFunc::DISABLE, primitive, transform, flags);
        renderer->addCommand(&command);
    }

    RefPtr<Primitive> primitive;
    PrimitiveCommand command;
};

static void primitives() {
    const V2F_C4B_T2F corners[] = {{{0, 0}, Color4B::GREEN, {}}, {{20, 0}, Color4B::GREEN, {}}, {{0, 20}, Color4B::GREEN, {}},
                                   {{20, 20}, Color4B::GREEN, {}}};
    auto vertices = VertexBuffer::create(sizeof corners[0], 4);
    const bool fits = vertices->updateVertices(corners, 9, -1), overflows = vertices->updateVertices(corners, 1, 4);
    trace("%d bytes take a long write %d, and one past the end %d", vertices->getSize(), fits, overflows);
    auto data = VertexData::create();
    data->setStream(vertices, {0, GLProgram::VERTEX_ATTRIB_POSITION, GL_FLOAT, 2});
    data->setStream(vertices, {8, GLProgram::VERTEX_ATTRIB_COLOR, GL_UNSIGNED_BYTE, 4, true});
    const unsigned order[] = {0, 1, 2, 3, 2, 1};
    auto indices = IndexBuffer::create(IndexBuffer::IndexType::INDEX_TYPE_UINT_32, 6);
    indices->updateIndices(order, 6, 0);

    Figure figure;
    figure.setContentSize({20, 20});
    for (IndexBuffer* list : {indices, static_cast<IndexBuffer*>(nullptr)}) {
        figure.primitive = Primitive::create(data, list, GL_TRIANGLES);
        figure.primitive->setStart(list ? 3 : 0);
        figure.primitive->setCount(3);
        trace_pixel("bottom left", &figure, 2, 2);
        trace_pixel("top right", &figure, 17, 17);
    }
    trace("an empty buffer is %s", VertexBuffer::create(8, 0) ? "made" : "null");
}

void run_case() {
    fresh_scene();
    traced_polygons();
    primitives();
}
