// Chipmunk 6's shapes. Where 7 has a function of the same name, a macro at the end puts ours in its place.
// Polygons ran clockwise, and had no radius.
#pragma once

typedef cpBitmask cpLayers;
typedef cpPointQueryInfo cpNearestPointQueryInfo;
#define CP_ALL_LAYERS CP_ALL_CATEGORIES
#define cpPolyShapeGetNumVerts cpPolyShapeGetCount

static inline cpGroup cpShapeGetGroup(const cpShape* shape) { return shape->group; }
static inline cpLayers cpShapeGetLayers(const cpShape* shape) { return shape->layers; }
static inline cpShapeFilter cp6Filter(cpLayers layers, cpGroup group) {
    return cpShapeFilterNew(group, layers, layers);
}
static inline void cpShapeSetGroup(cpShape* shape, cpGroup group) {
    cpShapeSetFilter(shape, cp6Filter(shape->layers, group));
}
static inline void cpShapeSetLayers(cpShape* shape, cpLayers layers) {
    cpShapeSetFilter(shape, cp6Filter(layers, shape->group));
}

static inline cpBB cp6ShapeUpdate(cpShape* shape, cpVect position, cpVect rot) {
    return cpShapeUpdate(shape, cpTransformNew(rot.x, rot.y, -rot.y, rot.x, position.x, position.y));
}

static inline cpFloat cpShapeNearestPointQuery(cpShape* shape, cpVect point, cpNearestPointQueryInfo* out) {
    return cpShapePointQuery(shape, point, out);
}
static inline cpBool cp6ShapePointQuery(cpShape* shape, cpVect point) {
    return cpShapePointQuery(shape, point, NULL) < 0;
}
static inline cpBool cp6ShapeSegmentQuery(cpShape* shape, cpVect from, cpVect to, cpSegmentQueryInfo* out) {
    return cpShapeSegmentQuery(shape, from, to, 0, out);
}
static inline cpVect cpSegmentQueryHitPoint(cpVect from, cpVect to, cpSegmentQueryInfo hit) {
    return cpvlerp(from, to, hit.t);
}
static inline cpFloat cpSegmentQueryHitDist(cpVect from, cpVect to, cpSegmentQueryInfo hit) {
    return cpvdist(from, to) * hit.t;
}

// Endless runners end their ground at FLT_MAX, where Chipmunk 7's search for the nearest points has no precision left.
static inline cpVect cp6WithinReach(cpVect end, cpVect other) {
    const cpFloat reach = 1e9;
    if (cpvlength(end) <= reach) return end;
    const cpVect origin = cpvlength(other) > reach ? cpvlerp(end, other, 0.5) : other;
    return cpvadd(origin, cpvclamp(cpvsub(end, origin), reach));
}
static inline cpShape* cp6SegmentShapeNew(cpBody* body, cpVect a, cpVect b, cpFloat radius) {
    return cpSegmentShapeNew(body, cp6WithinReach(a, b), cp6WithinReach(b, a), radius);
}
static inline cpVect cp6SegmentShapeGetNormal(const cpShape* shape) { return cpvneg(cpSegmentShapeGetNormal(shape)); }
static inline cpFloat cp6MomentForSegment(cpFloat mass, cpVect a, cpVect b) {
    return cpMomentForSegment(mass, a, b, 0);
}

static inline cpFloat cp6AreaForPoly(int count, const cpVect* verts) { return -cpAreaForPoly(count, verts, 0); }
static inline cpFloat cp6MomentForPoly(cpFloat mass, int count, const cpVect* verts, cpVect offset) {
    return cpMomentForPoly(mass, count, verts, offset, 0);
}

static inline void cpRecenterPoly(int count, cpVect* verts) {
    const cpVect centroid = cpCentroidForPoly(count, verts);
    for (int i = 0; i < count; ++i) verts[i] = cpvsub(verts[i], centroid);
}

// Whether it never turns left.
static inline cpBool cpPolyValidate(const cpVect* verts, int count) {
    cpBool valid = cpTrue;
    for (int i = 0; i < count; ++i) {
        const cpVect corner = verts[(i + 1) % count];
        valid &= cpvcross(cpvsub(corner, verts[i]), cpvsub(verts[(i + 2) % count], corner)) <= 0;
    }
    return valid;
}

static inline void cp6Reverse(cpVect* first, cpVect* last) {
    for (; first < last; ++first, --last) {
        const cpVect held = *first;
        *first = *last;
        *last = held;
    }
}

static inline int cp6ConvexHull(int count, cpVect* verts, cpVect* result, int* first, cpFloat tolerance) {
    cpVect* hull = result ? result : verts;
    const int kept = cpConvexHull(count, verts, hull, first, tolerance);
    cp6Reverse(hull + 1, hull + kept - 1);
    return kept;
}

// Points that Chipmunk 6 would have refused give their hull.
static inline void cp6PolyShapeSetVerts(cpShape* shape, int count, const cpVect* verts, cpVect offset) {
    cpVect* moved = (cpVect*)cpcalloc(count, sizeof(cpVect));
    for (int i = 0; i < count; ++i) moved[count - 1 - i] = cpvadd(verts[i], offset);
    cpPolyShapeSetVertsRaw(shape, cpPolyValidate(verts, count) ? count : cpConvexHull(count, moved, moved, NULL, 0),
                           moved);
    cpfree(moved);
}

static inline cpPolyShape* cp6PolyShapeInit(cpPolyShape* poly, cpBody* body, int count, const cpVect* verts,
                                            cpVect offset) {
    cp6PolyShapeSetVerts(&cpBoxShapeInit(poly, body, 1, 1, 0)->shape, count, verts, offset);
    return poly;
}
static inline cpShape* cp6PolyShapeNew(cpBody* body, int count, const cpVect* verts, cpVect offset) {
    return &cp6PolyShapeInit(cpPolyShapeAlloc(), body, count, verts, offset)->shape;
}
static inline cpShape* cpPolyShapeNew2(cpBody* body, int count, const cpVect* verts, cpVect offset, cpFloat radius) {
    cpShape* shape = cp6PolyShapeNew(body, count, verts, offset);
    cpPolyShapeSetRadius(shape, radius);
    return shape;
}
static inline cpVect cp6PolyShapeGetVert(const cpShape* shape, int index) {
    return cpPolyShapeGetVert(shape, cpPolyShapeGetCount(shape) - 1 - index);
}

#define cpShapeUpdate cp6ShapeUpdate
#define cpShapePointQuery cp6ShapePointQuery
#define cpShapeSegmentQuery cp6ShapeSegmentQuery
#define cpSegmentShapeNew cp6SegmentShapeNew
#define cpSegmentShapeGetNormal cp6SegmentShapeGetNormal
#define cpMomentForSegment cp6MomentForSegment
#define cpAreaForPoly cp6AreaForPoly
#define cpMomentForPoly cp6MomentForPoly
#define cpConvexHull cp6ConvexHull
#define cpPolyShapeSetVerts cp6PolyShapeSetVerts
#define cpPolyShapeInit cp6PolyShapeInit
#define cpPolyShapeNew cp6PolyShapeNew
#define cpPolyShapeGetVert cp6PolyShapeGetVert
#define cpBoxShapeNew(...) (cpBoxShapeNew)(__VA_ARGS__, 0)
#define cpBoxShapeNew2(...) (cpBoxShapeNew2)(__VA_ARGS__, 0)
#define cpBoxShapeNew3(...) (cpBoxShapeNew2)(__VA_ARGS__)
#define cpBoxShapeInit(...) (cpBoxShapeInit)(__VA_ARGS__, 0)
#define cpBoxShapeInit2(...) (cpBoxShapeInit2)(__VA_ARGS__, 0)
