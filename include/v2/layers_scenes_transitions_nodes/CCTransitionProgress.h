#pragma once

#include "layers_scenes_transitions_nodes/CCTransition.h"
