// The playing field, in points.
#pragma once

namespace field {
const float width = 800;
const float height = 600;
// The score lies above this.
const float ceiling = 552;
}  // namespace field
