#pragma once

#include <runtime/geometry.h>

class QByteArray;
class QIODevice;
class QImage;
class QString;

namespace frisket {

/// Throws an Error that names the file and the cause.
[[nodiscard]] fx::ImageData readImage(const QString& path);
[[nodiscard]] fx::ImageData readImage(QIODevice& device, const QString& path);
[[nodiscard]] fx::ImageData toImageData(const QImage& image);
/// Magenta and black, to stand for an image that can't be read.
[[nodiscard]] fx::ImageData placeholderImage();

/// Null if it is no TGA file, or is over the limit.
[[nodiscard]] QImage decodeTga(const QByteArray& bytes);

} // namespace frisket
