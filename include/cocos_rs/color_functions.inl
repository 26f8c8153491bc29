// 2.x's colour and vertex helpers. Each dialect includes this in namespace cocos2d, after the `cc` types.

inline ccColor3B ccc3(GLubyte r, GLubyte g, GLubyte b) { return {r, g, b}; }
inline ccColor4B ccc4(GLubyte r, GLubyte g, GLubyte b, GLubyte a) { return {r, g, b, a}; }
inline ccColor4F ccc4f(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { return {r, g, b, a}; }
inline ccColor4F ccc4FFromccc4B(ccColor4B c) { return {c.r / 255.0f, c.g / 255.0f, c.b / 255.0f, c.a / 255.0f}; }
inline ccColor4F ccc4FFromccc3B(ccColor3B c) { return ccc4FFromccc4B({c.r, c.g, c.b, 255}); }
ccColor4B ccc4BFromccc4F(ccColor4F color);
inline bool ccc3BEqual(const ccColor3B& x, const ccColor3B& y) { return x.r == y.r && x.g == y.g && x.b == y.b; }
inline bool ccc4FEqual(ccColor4F x, ccColor4F y) { return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a; }

inline ccVertex2F vertex2(float x, float y) { return {x, y}; }
inline ccVertex3F vertex3(float x, float y, float z) { return {x, y, z}; }
inline ccTex2F tex2(float u, float v) { return {u, v}; }

const ccColor3B ccBLACK{0, 0, 0}, ccGRAY{166, 166, 166}, ccWHITE{255, 255, 255};
const ccColor3B ccRED{255, 0, 0}, ccGREEN{0, 255, 0}, ccBLUE{0, 0, 255};
const ccColor3B ccORANGE{255, 127, 0}, ccYELLOW{255, 255, 0}, ccMAGENTA{255, 0, 255};

const ccBlendFunc kCCBlendFuncDisable{GL_ONE, GL_ZERO};
