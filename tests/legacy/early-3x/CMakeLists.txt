set(APP_NAME Toad)
set(GAME_SRC Classes/AppDelegate.cpp Classes/HelloWorldScene.cpp)
