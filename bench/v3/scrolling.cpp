// Frame cost of scrolling a small and a large tile map. Runs as bench.cpp does.
#include "../measure.h"
#include "case3.h"

static std::string square_map(int side) {
    std::string cells = "1";
    for (int index = 1; index < side * side; ++index) cells += "," + std::to_string(1 + index % 7);
    const std::string size = StringUtils::format("width='%d' height='%d'", side, side);
    return "<map version='1.0' orientation='orthogonal' tilewidth='16' tileheight='16' " + size +
           "><tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"
           "<layer name='ground' " +
           size + "><data encoding='csv'>" + cells + "</data></layer></map>";
}

void run_case() {
    bench::skip_rasterising();
    for (int side : {100, 1000}) {
        auto scene = fresh_scene();
        auto map = TMXTiledMap::createWithXML(square_map(side), "tilemap");
        scene->addChild(map);
        const auto scroll = [&] {
            map->setPosition(map->getPosition() - Vec2(5, 3));
            frame();
        };
        const auto vertices = [] { return Director::getInstance()->getRenderer()->getDrawnVertices(); };
        bench::measure(StringUtils::format("map_%d", side).c_str(), scroll, vertices);
    }
}
