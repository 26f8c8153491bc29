// Drawing that no recorded case covers. Its trace states the right values.
#include <fstream>

#include "trace_pixel.h"

// A TGA file of these colours, from the bottom row up.
static std::string picture(const std::string& name, char width, char height, std::vector<Color3B> pixels) {
    const std::string path = FileUtils::getInstance()->getWritablePath() + name;
    std::ofstream file(path, std::ios::binary);
    file << std::string{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, height, 0, 24, 0};
    for (Color3B pixel : pixels) file << pixel.b << pixel.g << pixel.r;
    return path;
}

static void tile_map_atlas() {
    const std::string tiles = picture("tiles.tga", 3, 1, {Color3B::WHITE, Color3B::RED, Color3B::BLUE});
    const std::string level = picture("level.tga", 2, 2, {{1, 7, 0}, {0, 0, 0}, {0, 0, 0}, {2, 0, 0}});
    auto map = TileMapAtlas::create(tiles, level, 1, 1);
    trace("cell 0 0 holds %d %d, and one outside %d", map->getTileAt({0, 0}).r, map->getTileAt({0, 0}).g, map->getTileAt({2, 0}).r);
    trace_pixel("bottom left", map, 0, 0);
    trace_pixel("bottom right", map, 1, 0);
    map->setTile({2, 0, 0}, {1, 0});
    map->releaseMap();
    trace_pixel("after an edit", map, 1, 0);
    trace("a missing level gives %s", TileMapAtlas::create(tiles, "absent.tga", 1, 1) ? "a map" : "null");
}

struct OwnDrawing : Sprite {
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        _trianglesCommand.init(_globalZOrder, _texture, getGLProgramState(), _blendFunc, _polyInfo.triangles, transform, flags);
        renderer->addCommand(&_trianglesCommand);
    }
};

static void sprites_that_draw_themselves() {
    auto row = Node::create();
    row->setContentSize({20, 10});
    row->setPosition(300, 200);
    for (Color3B color : {Color3B::GREEN, Color3B::BLUE}) {
        auto sprite = new OwnDrawing;
        sprite->initWithFile("white.png", Rect(0, 0, 10, 10));
        sprite->setColor(color);
        sprite->setPosition(5 + 10 * row->getChildrenCount(), 5);
        row->addChild(sprite);
    }
    trace_pixel("the first sprite", row, 10, 10, 2);
    trace_pixel("the second", row, 30, 10, 2);
}

static void flipped_letter() {
    auto label = Label::createWithCharMap(picture("letter.tga", 2, 1, {Color3B::RED, Color3B::BLUE}), 2, 1, 'a');
    label->setString("a");
    trace_pixel("a letter's left", label, 0, 0);
    label->getLetter(0)->setFlippedX(true);
    trace_pixel("flipped", label, 0, 0);
}

static void font_reloaded() {
    const std::string path = FileUtils::getInstance()->getWritablePath() + "font.fnt";
    for (int advance : {3, 5}) {
        picture("page.tga", 1, 1, {advance == 3 ? Color3B::RED : Color3B::GREEN});
        std::ofstream(path) << "common lineHeight=1 base=1 pages=1\npage id=0 file=\"page.tga\"\n"
                            << "char id=97 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=" << advance << "\n";
        FontAtlasCache::reloadFontAtlasFNT(path);
        trace_pixel("the font", Label::createWithBMFont(path, "a"), 0, 0);
    }
}

static void cursor_from_point(Scene* scene) {
    auto field = TextFieldTTF::textFieldWithPlaceHolder("", "fonts/DejaVuSans.ttf", 20);
    scene->addChild(field);
    field->setPosition(200, 100);
    field->setString("0000");
    field->attachWithIME();
    field->setCursorFromPoint({205, 100}, Camera::getDefaultCamera());
    IMEDispatcher::sharedDispatcher()->dispatchInsertText("x", 1);
    trace("typed %s", field->getString().c_str());
}

static void particle_batch_with_a_late_texture() {
    auto batch = ParticleBatchNode::createWithTexture(nullptr, 10);
    auto fire = ParticleFire::create();
    batch->setTexture(fire->getTexture());
    batch->addChild(fire);
    trace("the batch has %d system", int(batch->getChildrenCount()));
}

void run_case() {
    auto scene = fresh_scene();
    tile_map_atlas();
    sprites_that_draw_themselves();
    flipped_letter();
    font_reloaded();
    cursor_from_point(scene);
    particle_batch_with_a_late_texture();
}
