#include "demo.h"

#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

template <class... T>
bool read(const std::string& text, T&... values)
{
    std::istringstream stream(text);
    return (stream >> ... >> values) && stream.eof();
}

bool take(Options& options, const std::string& name, const std::string& value)
{
    char by = 0;
    if (name == "--time")
        return read(value, options.time);
    if (name == "--size")
        return read(value, options.width, by, options.height) && by == 'x' && options.width > 0 &&
               options.height > 0;
    if (name != "--screenshot" && name != "--stencil")
        return false;
    (name == "--stencil" ? options.stencil : options.screenshot) = value;
    return !value.empty();
}

/// Writes the first `kept` of each pixel's `channels` bytes as a PPM or PGM file.
void save(const std::string& path, const Options& options, const std::vector<std::uint8_t>& pixels,
          int channels, int kept)
{
    std::ofstream file(path, std::ios::binary);
    file << (kept == 3 ? "P6\n" : "P5\n") << options.width << ' ' << options.height << "\n255\n";
    for (std::size_t i = 0; i < pixels.size(); i += channels)
        file.write(reinterpret_cast<const char*>(&pixels[i]), kept);
    if (!file.flush())
        throw std::runtime_error("can't write " + path);
}

} // namespace

int runDemo(int argc, char** argv, const DemoMode& showWindow, const DemoMode& takeScreenshot)
{
#ifdef __GLIBC__
    // A software renderer frees megabytes after each frame, and asks for them again in the next.
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
    Options options;
    for (int i = 1; i < argc; i += 2) {
        const char* value = i + 1 < argc ? argv[i + 1] : "";
        if (!take(options, argv[i], value)) {
            std::fprintf(stderr,
                         "effect: can't use \"%s %s\"\nusage: effect [--screenshot X.ppm] "
                         "[--stencil X.pgm] [--size WxH] [--time S]\n",
                         argv[i], value);
            return 2;
        }
    }
    try {
        (options.screenshot.empty() && options.stencil.empty() ? showWindow
                                                               : takeScreenshot)(options);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "effect: %s\n", error.what());
        return 2;
    }
}

void saveScreenshot(const Options& options, const std::vector<std::uint8_t>& rgba,
                    const std::vector<std::uint8_t>& stencil)
{
    if (!options.screenshot.empty())
        save(options.screenshot, options, rgba, 4, 3);
    if (!options.stencil.empty())
        save(options.stencil, options, stencil, 1, 1);
}

void warnIfNoStencil(int bits)
{
    if (bits == 0)
        std::fputs("There is no stencil buffer, so every stencil test will pass.\n", stderr);
}
