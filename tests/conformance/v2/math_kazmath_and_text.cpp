// kazmath, lines that coincide, and the UTF-16 helpers.
#include "case2.h"

static void show(const char* what, const kmVec3& v) { trace("%s %.3f %.3f %.3f", what, v.x, v.y, v.z); }
static void show(const char* what, const kmMat4& matrix) {
    trace("%s", what);
    for (const float* m = matrix.mat; m != matrix.mat + 16; m += 4) trace("  %.3f %.3f %.3f %.3f", m[0], m[1], m[2], m[3]);
}

static void kazmath() {
    kmMat4 matrix, other, identity;
    kmGLPushMatrix();
    kmGLLoadIdentity();
    kmGLTranslatef(1, 2, 3), kmGLRotatef(30, 0, 1, 2), kmGLScalef(2, 3, 4);
    kmGLGetMatrix(KM_GL_MODELVIEW, &matrix);
    kmGLPopMatrix();
    show("kazmath turns by degrees", matrix);
    show("inverse", *kmMat4Inverse(&other, &matrix));
    trace("product is the identity %d", kmMat4AreEqual(kmMat4Multiply(&other, &other, &matrix), kmMat4Identity(&identity)));
    trace("no inverse %d", !kmMat4Inverse(&other, kmMat4Scaling(&matrix, 1, 0, 1)));
    kmMat4Identity(&matrix);
    show("pitch, yaw and roll", *kmMat4RotationPitchYawRoll(&matrix, 0.3f, 0.5f, 0.7f));

    kmVec3 eye = {3, 4, 5}, target = {0, 1, 0}, up = {0, 2, 0}, v;
    show("look at", *kmMat4LookAt(&matrix, &eye, &target, &up));
    show("forward", *kmMat4GetForwardVec3(&v, &matrix));
    show("there", *kmVec3Transform(&v, &up, &matrix));
    show("and back", *kmVec3InverseTransform(&v, &v, &matrix));
    show("projected", *kmVec3TransformCoord(&v, &eye, kmMat4PerspectiveProjection(&matrix, 60, 1.5f, 1, 11)));
    show("normal", *kmVec3Normalize(&v, kmVec3Cross(&v, &eye, kmVec3Subtract(&v, &target, &eye))));
}

static void text() {
    int units = 0, bytes = 0;
    unsigned short* utf16 = cc_utf8_to_utf16("a\xe6\xbc\xa2\xf0\x9f\x98\x80 \t", &units);
    char* utf8 = cc_utf16_to_utf8(utf16, &bytes);
    std::vector<unsigned short> trimmed = cc_utf16_vec_from_utf16_str(utf16);
    cc_utf8_trim_ws(&trimmed);
    trace("units %d, bytes %d, characters %ld, trimmed %d, CJK %d %d", units, bytes, cc_utf8_strlen(utf8), int(trimmed.size()),
          iscjk_unicode(utf16[0]), iscjk_unicode(utf16[1]));
    trace("malformed %d, null %d", !cc_utf8_to_utf16("\xff"), !cc_utf16_to_utf8(NULL));
    delete[] utf16;
    delete[] utf8;
}

void run_case() {
    trace("%s", cocos2dVersion());
    kazmath();
    text();
    CCPoint at = ccpIntersectPoint(ccp(1, 1), ccp(2, 2), ccp(5, 5), ccp(6, 6));
    trace("segments far apart on one line meet %d at %.2f", ccpSegmentIntersect(ccp(1, 1), ccp(2, 2), ccp(5, 5), ccp(6, 6)), at.x);
    trace("angles %.3f %.3f", ccpAngle(ccp(0, 1), ccp(1, -1)), ccpAngleSigned(CCPointZero, ccp(0, -1)));
    cc_timeval start = {1, 900000}, end = {3, 100000};
    trace("elapsed %.2f", CCTime::timersubCocos2d(&start, &end));
}
