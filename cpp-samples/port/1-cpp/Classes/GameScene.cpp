#include "GameScene.h"

#include "Ball.h"
#include "Bricks.h"
#include "Field.h"
#include "Paddle.h"

USING_NS_CC;

namespace {

// The rules run in fixed steps, so the game is the same at any frame rate.
const float tickTime = 1.0f / 240;

int directionOf(EventKeyboard::KeyCode key) {
    return (key == EventKeyboard::KeyCode::KEY_RIGHT_ARROW) - (key == EventKeyboard::KeyCode::KEY_LEFT_ARROW);
}

}  // namespace

bool GameScene::init() {
    _ball = Ball::create();
    _bricks = Bricks::create();
    _paddle = Paddle::create();
    if (!Scene::init() || !_ball || !_paddle) return false;

    addChild(LayerGradient::create(Color4B(14, 16, 40, 255), Color4B(52, 28, 84, 255)), -1);
    auto bar = LayerColor::create(Color4B(255, 255, 255, 18), field::width, field::height - field::ceiling);
    bar->setPositionY(field::ceiling);
    addChild(bar);
    addChild(_bricks);
    addChild(_paddle, 1);
    addChild(_ball, 1);
    _scoreLabel = addLabel(22, Vec2::ANCHOR_MIDDLE_LEFT, Vec2(22, 576));
    _livesLabel = addLabel(22, Vec2::ANCHOR_MIDDLE_RIGHT, Vec2(field::width - 22, 576));
    _hint = addLabel(18, Vec2::ANCHOR_MIDDLE, Vec2(field::width / 2, 170));
    _hint->setString("Click, or press an arrow key, to play");
    _hint->runAction(RepeatForever::create(Sequence::create(FadeTo::create(1, 90), FadeTo::create(1, 255), nullptr)));

    listen();
    startGame();
    scheduleUpdate();
    return true;
}

Label* GameScene::addLabel(float size, const Vec2& anchor, const Vec2& position) {
    auto label = Label::createWithSystemFont("", "DejaVu Sans", size);
    label->setAnchorPoint(anchor);
    label->setPosition(position);
    addChild(label, 2);
    return label;
}

void GameScene::listen() {
    auto mouse = EventListenerMouse::create();
    mouse->onMouseMove = [this](EventMouse* event) { _pointerX = event->getCursorX(); };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(mouse, this);

    auto touches = EventListenerTouchOneByOne::create();
    touches->onTouchMoved = [this](Touch* touch, Event*) { _pointerX = touch->getLocation().x; };
    touches->onTouchBegan = [this](Touch* touch, Event*) {
        takeOver();
        _pointerX = touch->getLocation().x;
        return true;
    };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(touches, this);

    auto keys = EventListenerKeyboard::create();
    keys->onKeyPressed = [this](EventKeyboard::KeyCode key, Event*) {
        takeOver();
        _keyDirection = directionOf(key);
    };
    keys->onKeyReleased = [this](EventKeyboard::KeyCode key, Event*) {
        if (_keyDirection == directionOf(key)) _keyDirection = 0;
        _pointerX = _paddle->getPositionX();
    };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(keys, this);
}

void GameScene::takeOver() {
    if (!_playsItself) return;
    _playsItself = false;
    _pointerX = _paddle->getPositionX();
    _hint->setVisible(false);
    startGame();
}

void GameScene::startGame() {
    _score = 0;
    _lives = 3;
    _level = 0;
    _bricks->build();
    serve();
}

void GameScene::serve() { _ball->serve(_paddle->getPosition() + Vec2(0, 20), 420 + 40 * _level); }

void GameScene::update(float dt) {
    for (_unspentTime += std::min(dt, 0.1f); _unspentTime >= tickTime; _unspentTime -= tickTime) tick();
    _scoreLabel->setString("Score " + std::to_string(_score));
    _livesLabel->setString("Lives " + std::to_string(_lives));
}

float GameScene::paddleGoal() const {
    // Meeting the ball off centre, differently each time, sends it all over the wall.
    if (_playsItself) return _ball->getPositionX() + 14 * (_returns * 3 % 7 - 3);
    if (_keyDirection != 0) return _paddle->getPositionX() + 640 * tickTime * _keyDirection;
    return _pointerX;
}

void GameScene::tick() {
    _paddle->slideTowards(paddleGoal(), tickTime);
    _ball->fly(tickTime);
    if (++_ticks % 4 == 0) _ball->leaveTrail();

    const Rect ball = _ball->getBoundingBox();
    if (_ball->isFalling() && ball.intersectsRect(_paddle->getBoundingBox())) {
        _ball->returnFromPaddle(_paddle->placeOf(_ball->getPositionX()));
        ++_returns;
    }
    Rect brick;
    if (_bricks->breakTouching(ball, &brick)) {
        _ball->bounceOff(brick);
        _score += 10;
    }
    if (_bricks->isCleared()) {
        ++_level;
        _bricks->build();
        serve();
    } else if (ball.getMaxY() < 0) {
        --_lives > 0 ? serve() : startGame();
    }
}
