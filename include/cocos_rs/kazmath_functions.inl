// The kazmath functions that both dialects have. Each includes this in namespace cocos_rs::kazmath, after the `km`
// types. A function that has an `out` returns it, and `out` may be one of the inputs.

inline kmVec2* kmVec2Fill(kmVec2* out, float x, float y) { return &(*out = kmVec2{x, y}); }
inline kmVec2* kmVec2Assign(kmVec2* out, const kmVec2* v) { return &(*out = *v); }
inline kmVec2* kmVec2Scale(kmVec2* out, const kmVec2* v, float by) { return kmVec2Fill(out, v->x * by, v->y * by); }
inline kmVec2* kmVec2Add(kmVec2* out, const kmVec2* a, const kmVec2* b) {
    return kmVec2Fill(out, a->x + b->x, a->y + b->y);
}
inline float kmVec2Dot(const kmVec2* a, const kmVec2* b) { return a->x * b->x + a->y * b->y; }

inline kmVec3* kmVec3Fill(kmVec3* out, float x, float y, float z) { return &(*out = kmVec3{x, y, z}); }
inline kmVec3* kmVec3Assign(kmVec3* out, const kmVec3* v) { return &(*out = *v); }
inline kmVec3* kmVec3Zero(kmVec3* out) { return kmVec3Fill(out, 0, 0, 0); }
inline kmVec3* kmVec3Scale(kmVec3* out, const kmVec3* v, float by) {
    return kmVec3Fill(out, v->x * by, v->y * by, v->z * by);
}
inline kmVec3* kmVec3Add(kmVec3* out, const kmVec3* a, const kmVec3* b) {
    return kmVec3Fill(out, a->x + b->x, a->y + b->y, a->z + b->z);
}
inline float kmVec3Dot(const kmVec3* a, const kmVec3* b) { return a->x * b->x + a->y * b->y + a->z * b->z; }
inline kmVec3* kmVec3Cross(kmVec3* out, const kmVec3* a, const kmVec3* b) {
    return kmVec3Fill(out, a->y * b->z - a->z * b->y, a->z * b->x - a->x * b->z, a->x * b->y - a->y * b->x);
}

inline kmVec4* kmVec4Fill(kmVec4* out, float x, float y, float z, float w) { return &(*out = kmVec4{x, y, z, w}); }
inline kmVec4* kmVec4Assign(kmVec4* out, const kmVec4* v) { return &(*out = *v); }
inline kmVec4* kmVec4Scale(kmVec4* out, const kmVec4* v, float by) {
    return kmVec4Fill(out, v->x * by, v->y * by, v->z * by, v->w * by);
}
inline kmVec4* kmVec4Add(kmVec4* out, const kmVec4* a, const kmVec4* b) {
    return kmVec4Fill(out, a->x + b->x, a->y + b->y, a->z + b->z, a->w + b->w);
}
inline float kmVec4Dot(const kmVec4* a, const kmVec4* b) {
    return a->x * b->x + a->y * b->y + a->z * b->z + a->w * b->w;
}

// What follows from Scale, Add and Dot.
#define COCOS_RS_KAZMATH_VECTOR(Vec)                                                             \
    inline float Vec##LengthSq(const Vec* v) { return Vec##Dot(v, v); }                          \
    inline float Vec##Length(const Vec* v) { return std::sqrt(Vec##LengthSq(v)); }               \
    inline Vec* Vec##Normalize(Vec* out, const Vec* v) {                                         \
        return Vec##Scale(out, v, 1 / std::max(Vec##Length(v), FLT_MIN));                        \
    }                                                                                            \
    inline Vec* Vec##Subtract(Vec* out, const Vec* a, const Vec* b) {                            \
        Vec negated;                                                                             \
        return Vec##Add(out, a, Vec##Scale(&negated, b, -1));                                    \
    }                                                                                            \
    inline Vec* Vec##Lerp(Vec* out, const Vec* from, const Vec* to, float fraction) {            \
        Vec step;                                                                                \
        return Vec##Add(out, from, Vec##Scale(&step, Vec##Subtract(&step, to, from), fraction)); \
    }
COCOS_RS_KAZMATH_VECTOR(kmVec2)
COCOS_RS_KAZMATH_VECTOR(kmVec3)
COCOS_RS_KAZMATH_VECTOR(kmVec4)
#undef COCOS_RS_KAZMATH_VECTOR

kmVec4* kmVec4Transform(kmVec4* out, const kmVec4* vector, const kmMat4* matrix);
kmVec3* kmVec3Transform(kmVec3* out, const kmVec3* point, const kmMat4* matrix);
kmVec3* kmVec3TransformNormal(kmVec3* out, const kmVec3* direction, const kmMat4* matrix);
// With the division by w.
kmVec3* kmVec3TransformCoord(kmVec3* out, const kmVec3* point, const kmMat4* matrix);

kmMat4* kmMat4Fill(kmMat4* out, const float* columns);
kmMat4* kmMat4Assign(kmMat4* out, const kmMat4* matrix);
kmMat4* kmMat4Identity(kmMat4* out);
kmMat4* kmMat4Transpose(kmMat4* out, const kmMat4* matrix);
kmMat4* kmMat4Multiply(kmMat4* out, const kmMat4* outer, const kmMat4* inner);
kmMat4* kmMat4Translation(kmMat4* out, float x, float y, float z);
kmMat4* kmMat4Scaling(kmMat4* out, float x, float y, float z);
kmMat4* kmMat4RotationX(kmMat4* out, float radians);
kmMat4* kmMat4RotationY(kmMat4* out, float radians);
kmMat4* kmMat4RotationZ(kmMat4* out, float radians);
kmMat4* kmMat4RotationAxisAngle(kmMat4* out, const kmVec3* axis, float radians);
kmMat4* kmMat4LookAt(kmMat4* out, const kmVec3* eye, const kmVec3* target, const kmVec3* up);
kmMat4* kmMat4OrthographicProjection(kmMat4* out, float left, float right, float bottom, float top, float zNear,
                                     float zFar);
// Where there is no answer, these two return null in 2.x.
kmMat4* kmMat4Inverse(kmMat4* out, const kmMat4* matrix);
kmMat4* kmMat4PerspectiveProjection(kmMat4* out, float degrees, float aspectRatio, float zNear, float zFar);

void kmGLMatrixMode(unsigned int mode);
void kmGLGetMatrix(unsigned int mode, kmMat4* out);
void kmGLFreeAll();
void kmGLPushMatrix();
void kmGLPopMatrix();
void kmGLLoadIdentity();
void kmGLLoadMatrix(const kmMat4* matrix);
void kmGLMultMatrix(const kmMat4* matrix);
void kmGLTranslatef(float x, float y, float z);
void kmGLScalef(float x, float y, float z);
// The angle is in degrees in 2.x, and in radians in 3.x.
void kmGLRotatef(float angle, float x, float y, float z);
