#include "assets/images.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"

#include <QFile>
#include <QImage>
#include <QImageReader>

namespace frisket {

fx::ImageData readImage(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(frisket::Tr::tr("%1: can't read the image: %2").arg(path, file.errorString()));
    return readImage(file, path);
}

fx::ImageData readImage(QIODevice& device, const QString& path)
{
    if (path.endsWith(".tga", Qt::CaseInsensitive)) {
        const QImage image = decodeTga(device.read(qint64{limits::modelMebibytes} << 20));
        if (image.isNull())
            throw Error(
                frisket::Tr::tr("%1: not a TGA image of up to 8,192 pixels a side").arg(path));
        return toImageData(image);
    }
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::pixelsASide)
        throw Error(frisket::Tr::tr("%1: larger than the limit of 8,192 pixels a side").arg(path));
    QImageReader::setAllocationLimit(1024); // Qt's own limit, in MiB, is below ours.
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(
            frisket::Tr::tr("%1: can't read the image: %2").arg(path, reader.errorString()));
    fx::ImageData data = toImageData(image);
    // An export copies the file, unless that is no smaller than its pixels.
    if (device.size() < std::ssize(data.pixels) && device.seek(0)) {
        const QByteArray bytes = device.readAll();
        data.file.assign(bytes.begin(), bytes.end());
    }
    return data;
}

fx::ImageData toImageData(const QImage& image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    fx::ImageData data{rgba.width(), rgba.height(), {}};
    for (int y = rgba.height() - 1; y >= 0; --y)
        data.pixels.insert(data.pixels.end(), rgba.scanLine(y),
                           rgba.scanLine(y) + 4 * rgba.width());
    return data;
}

fx::ImageData placeholderImage()
{
    return {2, 2, {255, 0, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 0, 255, 255}};
}

} // namespace frisket
