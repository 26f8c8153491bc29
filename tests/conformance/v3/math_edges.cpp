// The corners of 3.x's maths: degenerate lines, quaternion curves, billboards and kazmath.
#include "case3.h"

static void show(const char* what, const Quaternion& q) { trace("%s %.3f %.3f %.3f %.3f", what, q.x, q.y, q.z, q.w); }
static void show(const char* what, const Mat4& matrix) {
    std::string text = what;
    for (float element : matrix.m) text += StringUtils::format(" %.3f", element);
    trace("%s", text.c_str());
}

static void compare(const char* what, Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    float s = 9, t = 9;
    bool lines = Vec2::isLineIntersect(a, b, c, d, &s, &t);
    Vec2 at = Vec2::getIntersectPoint(a, b, c, d), from, to;
    trace("%s: lines %d %.2f %.2f at %.2f %.2f, segments %d, parallel %d, same line %d", what, lines, s, t, at.x, at.y,
          Vec2::isSegmentIntersect(a, b, c, d), Vec2::isLineParallel(a, b, c, d), Vec2::isLineOverlap(a, b, c, d));
    if (Vec2::isSegmentOverlap(a, b, c, d, &from, &to)) trace("  share %.2f %.2f to %.2f %.2f", from.x, from.y, to.x, to.y);
}

void run_case() {
    compare("crossing", {0, 0}, {4, 2}, {6, -1}, {1, 3});
    compare("parallel", {0, 0}, {4, 2}, {0, 1}, {2, 2});
    compare("falling overlap", {0, 4}, {4, 0}, {3, 1}, {6, -2});
    compare("a point", {1, 1}, {1, 1}, {0, 0}, {2, 2});
    trace("angles %.3f %.3f %.3f %.3f", Vec2::angle(Vec2::ZERO, Vec2::ONE), Vec3::angle(Vec3(1, 2, 3), Vec3(-3, 1, 0)),
          Vec4::angle(Vec4(1, 2, 3, 4), Vec4(-3, 1, 0, 2)), Vec2::ZERO.getAngle(Vec2::ONE));
    Vec3 smoothed(1, 2, 3);
    smoothed.smooth(Vec3::fromColor(0xff8000), 1, 3);
    trace("smoothed %.3f %.3f %.3f", smoothed.x, smoothed.y, smoothed.z);

    Quaternion from(Vec3(1, 2, 3), 0.5f), to(Vec3(-2, 0, 1), 5.0f), result;
    Quaternion::lerp(from, to, 0.3f, &result), show("lerp", result);
    Quaternion::slerp(from, to, 0.3f, &result), show("slerp", result);
    Quaternion::squad(from, to, Quaternion(Vec3::UNIT_X, 1), Quaternion(Vec3::UNIT_Y, 2), 0.3f, &result), show("squad", result);
    show("inverse", Quaternion(1, 2, 3, 4).getInversed());
    show("inverse of zero", Quaternion::ZERO.getInversed());

    Mat4 matrix;
    for (float angle : {-2.8f, 2.8f, 4.0f}) {
        Mat4::createRotation(Vec3(1, -3, 2), angle, &matrix);
        matrix.scale(2, -3, 4);
        show("rotation of a mirrored matrix", Quaternion(matrix));
    }
    Mat4::createRotation(Quaternion(1, 2, 3, 4), &matrix), show("from a long quaternion", matrix);
    Mat4::createBillboard(Vec3(1, 2, 3), Vec3(5, 1, 9), Vec3::UNIT_Y, &matrix), show("billboard", matrix);
    Mat4::createPerspective(0, 1, 1, 2, &matrix), show("no perspective", matrix);
    matrix.add(2.0f), matrix.multiply(3.0f), show("element by element", -matrix.getTransposed() - Mat4::IDENTITY);

    kmGLMatrixMode(KM_GL_TEXTURE);
    kmGLPushMatrix();
    kmGLTranslatef(1, 2, 3), kmGLRotatef(1, 0, 0, 2), kmGLScalef(2, 3, 4);
    show("kazmath turns by radians", Director::getInstance()->getMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_TEXTURE));
    kmGLPopMatrix();
    kmGLGetMatrix(KM_GL_TEXTURE, &matrix);
    kmGLMatrixMode(KM_GL_MODELVIEW);
    trace("popped %d", matrix.isIdentity());
}
