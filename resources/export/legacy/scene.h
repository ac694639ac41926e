// The demo's geometry, camera and lights. Your own code takes the place of this.
#pragma once

extern const char* const sceneTitle;
extern const int sceneStencilBits;

void setUpScene();
void drawScene(int width, int height, double time);
