#pragma once

#include "cocos2d.h"

// Each function fills a stand, whose origin is in its middle.

const cocos2d::Size standSize(232, 172);

void showParticles(cocos2d::Node* stand);
void showTileMap(cocos2d::Node* stand);
void showParallax(cocos2d::Node* stand);
void showCamera(cocos2d::Node* stand);

void showStreak(cocos2d::Node* stand);
void showClipping(cocos2d::Node* stand);
void showRenderTexture(cocos2d::Node* stand);
void showProgress(cocos2d::Node* stand);
void showGrid(cocos2d::Node* stand);

void showShapes(cocos2d::Node* stand);
void showShader(cocos2d::Node* stand);
void showCustomCommand(cocos2d::Node* stand);
