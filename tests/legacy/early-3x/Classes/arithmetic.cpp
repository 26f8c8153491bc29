#include "utils.h"

int utils::answer() { return 42; }
