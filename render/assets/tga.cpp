// Qt reads few TGA files, and they are the usual textures of FBX and COLLADA models.
#include "assets/images.h"

#include "base/limits.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_TGA
#define STBI_MAX_DIMENSIONS frisket::limits::pixelsASide
#include <stb_image.h>

#include <QImage>

namespace frisket {

QImage decodeTga(const QByteArray& bytes)
{
    int width = 0;
    int height = 0;
    stbi_uc* pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    return pixels ? QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels)
                  : QImage();
}

} // namespace frisket
