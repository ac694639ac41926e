// The demo's command line and screenshots.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

struct Options {
    int width = 1280;
    int height = 720;
    double time = 0;
    std::string screenshot;
    std::string stencil;
};

using DemoMode = std::function<void(const Options&)>;

/// Runs the mode that the arguments ask for, reports any exception, and gives the exit status.
int runDemo(int argc, char** argv, const DemoMode& showWindow, const DemoMode& takeScreenshot);

/// Writes the files that the options name. Both buffers have the top row first.
void saveScreenshot(const Options& options, const std::vector<std::uint8_t>& rgba,
                    const std::vector<std::uint8_t>& stencil);

void warnIfNoStencil(int bits);
