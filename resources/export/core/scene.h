// The demo's geometry, camera and lights. Your own renderer takes the place of this.
#pragma once

#include <functional>

extern const char* const sceneTitle;
extern const int sceneStencilBits;

using DrawFrame = std::function<void(int width, int height, double time)>;

// The context must be current for as long as the result lives.
DrawFrame makeScene();
