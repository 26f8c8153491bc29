#pragma once

#include "cocos2d.h"

class Paddle;

// Plays itself until the first click or key.
class GameScene : public cocos2d::Scene {
public:
    CREATE_FUNC(GameScene);
    bool init() override;
    void update(float dt) override;

private:
    cocos2d::Label* addLabel(float size, const cocos2d::Vec2& anchor, const cocos2d::Vec2& position);
    void listen();
    void takeOver();
    void startGame();
    void serve();
    void tick();
    float paddleGoal() const;

    cocos2d::Sprite* _ball = nullptr;
    cocos2d::Node* _bricks = nullptr;
    Paddle* _paddle = nullptr;
    cocos2d::Label* _scoreLabel = nullptr;
    cocos2d::Label* _livesLabel = nullptr;
    cocos2d::Label* _hint = nullptr;

    bool _playsItself = true;
    float _pointerX = 0;
    int _keyDirection = 0;
    float _unspentTime = 0;
    int _ticks = 0;
    int _returns = 0;
    int _score = 0;
    int _lives = 0;
    int _level = 0;
};
