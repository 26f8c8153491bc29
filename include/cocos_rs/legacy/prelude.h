// What `cocos-rs` and `cocos_rs_add_game` put before each source of an old game.
#pragma once

// Other compilers' and other versions' headers brought these in by the way.
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <cstdint>
#include <deque>
#include <fstream>
#include <functional>
#include <future>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <unordered_set>
#include <vector>

#include "cocos2d.h"
#include "cocos_rs/legacy/helpers.h"
#include "cocos_rs/legacy/versions.h"
#include "cocos_rs/legacy/window.h"
#include "cocos_rs/legacy/windows.h"
