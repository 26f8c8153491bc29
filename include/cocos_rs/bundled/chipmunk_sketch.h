// How the extension's debug node sees a space, without needing Chipmunk's headers itself.
#pragma once

// Calls the pen's circle, segment, polygon and dot. The first channel of Chipmunk's colours carries the pen's role.
template <class Pen>
void cocosSketchSpace(cpSpace* space, Pen& pen) {
    typedef cpSpaceDebugColor Color;
    struct Relay {
        static Color tag(typename Pen::Role role) { return {float(role), 0, 0, 0}; }
        static typename Pen::Role role(Color color) { return typename Pen::Role(int(color.r)); }
        static typename Pen::Point at(cpVect point) { return {float(point.x), float(point.y)}; }

        static Color colorFor(cpShape* shape, void*) {
            cpBody* body = cpShapeGetBody(shape);
            const bool still = cpBodyGetType(body) == CP_BODY_TYPE_STATIC || cpBodyIsSleeping(body);
            return tag(still || !cpBodyGetSpace(body) ? Pen::Still : Pen::Moving);
        }
        static void circle(cpVect center, cpFloat angle, cpFloat radius, Color, Color fill, void* pen) {
            static_cast<Pen*>(pen)->circle(role(fill), at(center), radius, angle);
        }
        static void segment(cpVect from, cpVect to, Color color, void* pen) { thick(from, to, 0, color, color, pen); }
        static void thick(cpVect from, cpVect to, cpFloat radius, Color, Color fill, void* pen) {
            static_cast<Pen*>(pen)->segment(role(fill), at(from), at(to), radius);
        }
        static void polygon(int count, const cpVect* corners, cpFloat, Color, Color fill, void* pen) {
            typename Pen::Points points;
            for (int i = 0; i < count; ++i) points.push_back(at(corners[i]));
            static_cast<Pen*>(pen)->polygon(role(fill), points);
        }
        static void dot(cpFloat, cpVect center, Color color, void* pen) {
            static_cast<Pen*>(pen)->dot(role(color), at(center));
        }
    };
    const Color joint = Relay::tag(Pen::Joint);
    const auto parts = cpSpaceDebugDrawFlags(CP_SPACE_DEBUG_DRAW_SHAPES | CP_SPACE_DEBUG_DRAW_CONSTRAINTS);
    cpSpaceDebugDrawOptions options = {Relay::circle, Relay::segment,  Relay::thick, Relay::polygon, Relay::dot, parts,
                                       joint,         Relay::colorFor, joint,        joint,          &pen};
    cpSpaceDebugDraw(space, &options);
}
