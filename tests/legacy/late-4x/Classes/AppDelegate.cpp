#include "AppDelegate.h"
#include "audio/include/AudioEngine.h"

USING_NS_CC;

bool AppDelegate::applicationDidFinishLaunching() {
    Director::getInstance()->setOpenGLView(GLViewImpl::createWithRect("Newt", Rect(0, 0, 320, 240)));
    Texture2D::setDefaultAlphaPixelFormat(backend::PixelFormat::RGBA8888);
    BlendFunc blend = {backend::BlendFactor::SRC_ALPHA, backend::BlendFactor::ONE};
    printf("é %d %d %.0f\n", blend == BlendFunc::ADDITIVE, AudioEngine::getMaxAudioInstance(),
           Director::getInstance()->getOpenGLView()->getFrameSize().width);
    Director::getInstance()->runWithScene(Scene::create());
    return true;
}
