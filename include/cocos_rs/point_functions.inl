// 2.x's point helpers. Each dialect includes this in namespace cocos2d, after CCPoint, CCSize and clampf.

inline CCPoint ccpNeg(const CCPoint& point) { return -point; }
inline CCPoint ccpAdd(const CCPoint& a, const CCPoint& b) { return a + b; }
inline CCPoint ccpSub(const CCPoint& a, const CCPoint& b) { return a - b; }
inline CCPoint ccpMult(const CCPoint& point, float factor) { return point * factor; }
inline CCPoint ccpCompMult(const CCPoint& a, const CCPoint& b) { return {a.x * b.x, a.y * b.y}; }
inline CCPoint ccpCompOp(const CCPoint& point, float (*change)(float)) { return {change(point.x), change(point.y)}; }
inline CCPoint ccpFromSize(const CCSize& size) { return size; }
inline CCPoint ccpMidpoint(const CCPoint& a, const CCPoint& b) { return (a + b) / 2; }
inline CCPoint ccpLerp(const CCPoint& from, const CCPoint& to, float fraction) { return from.lerp(to, fraction); }
inline CCPoint ccpClamp(const CCPoint& point, const CCPoint& low, const CCPoint& high) {
    return {clampf(point.x, low.x, high.x), clampf(point.y, low.y, high.y)};
}
inline bool ccpFuzzyEqual(const CCPoint& a, const CCPoint& b, float margin) { return a.fuzzyEquals(b, margin); }

inline float ccpDot(const CCPoint& a, const CCPoint& b) { return a.dot(b); }
inline float ccpCross(const CCPoint& a, const CCPoint& b) { return a.cross(b); }
inline float ccpLength(const CCPoint& point) { return point.getLength(); }
inline float ccpLengthSQ(const CCPoint& point) { return point.getLengthSq(); }
inline float ccpDistance(const CCPoint& a, const CCPoint& b) { return a.getDistance(b); }
inline float ccpDistanceSQ(CCPoint a, CCPoint b) { return a.getDistanceSq(b); }
inline CCPoint ccpProject(const CCPoint& point, const CCPoint& onto) { return point.project(onto); }
CCPoint ccpNormalize(const CCPoint& point);

inline CCPoint ccpPerp(const CCPoint& point) { return point.getPerp(); }
inline CCPoint ccpRPerp(const CCPoint& point) { return point.getRPerp(); }
inline CCPoint ccpRotate(const CCPoint& point, const CCPoint& turn) { return point.rotate(turn); }
inline CCPoint ccpUnrotate(const CCPoint& point, const CCPoint& turn) { return point.unrotate(turn); }
inline CCPoint ccpRotateByAngle(const CCPoint& point, const CCPoint& pivot, float radians) {
    return point.rotateByAngle(pivot, radians);
}
inline CCPoint ccpForAngle(float radians) { return CCPoint::forAngle(radians); }
inline float ccpToAngle(const CCPoint& point) { return point.getAngle(); }
inline float ccpAngleSigned(const CCPoint& from, const CCPoint& to) { return from.getAngle(to); }

// Each compares the line or segment from a to b with the one from c to d.
bool ccpLineIntersect(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d, float* alongAB,
                      float* alongCD);
bool ccpSegmentIntersect(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d);
CCPoint ccpIntersectPoint(const CCPoint& a, const CCPoint& b, const CCPoint& c, const CCPoint& d);
