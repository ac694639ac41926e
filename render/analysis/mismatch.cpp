#include "analysis/mismatch.h"

#include "analysis/compare.h"

#include <algorithm>
#include <cmath>

namespace frisket {
namespace {

const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.scanLine(y));
}

/// Whether the pixel, or one next to it, has about this colour.
bool isNear(const QImage& image, int x, int y, QRgb color)
{
    constexpr int tolerance = 6; // In 255ths.
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height() - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width() - 1);
             ++column) {
            if (distance(rowOf(image, row)[column], color) <= tolerance)
                return true;
        }
    }
    return false;
}

} // namespace

Mismatch::Mismatch(const QImage& goal, const QImage& found, Rule rule) : m_size(found.size())
{
    const QImage a = goal.convertToFormat(QImage::Format_RGB32);
    const QImage b = found.convertToFormat(QImage::Format_RGB32);
    const bool fits = a.size() == b.size();
    const int width = b.width();
    for (int y = 0; y < m_size.height(); ++y) {
        const QRgb* wanted = fits ? rowOf(a, y) : nullptr;
        const QRgb* got = rowOf(b, y);
        for (int x = 0; x < width; ++x) {
            if (!fits || (wanted[x] != got[x] && (rule == Rule::Exact || !isNear(a, x, y, got[x]) ||
                                                  !isNear(b, x, y, wanted[x]))))
                m_pixels.push_back(y * width + x);
        }
    }
}

QPoint Mismatch::deepest() const
{
    // Each pixel's distance from the edge, in one sweep down and one up.
    const int width = m_size.width();
    std::vector<int> depth(static_cast<std::size_t>(width) * m_size.height());
    const auto at = [&](int place) {
        return place >= 0 && place < std::ssize(depth) ? depth[place] : 0;
    };
    for (const int place : m_pixels)
        depth[place] = 1 + std::min(place % width > 0 ? at(place - 1) : 0, at(place - width));
    int best = m_pixels.back();
    for (auto each = m_pixels.rbegin(); each != m_pixels.rend(); ++each) {
        const int place = *each;
        const int right = (place + 1) % width > 0 ? at(place + 1) : 0;
        depth[place] = std::min(depth[place], 1 + std::min(right, at(place + width)));
        best = depth[place] > depth[best] ? place : best;
    }
    return {best % width, best / width};
}

QImage Mismatch::over(const QImage& picture, std::optional<QPoint> ringed) const
{
    constexpr uchar red = 64;
    constexpr uchar white = 65;
    const QImage colors = picture.convertToFormat(QImage::Format_RGB32);
    QImage result(m_size, QImage::Format_Indexed8);
    QList<QRgb> table;
    for (int grey = 0; grey < 128; grey += 2)
        table << qRgb(grey, grey, grey);
    result.setColorTable(table << qRgb(255, 48, 48) << qRgb(255, 255, 255));
    const int width = m_size.width();
    for (int y = 0; y < m_size.height(); ++y)
        std::transform(rowOf(colors, y), rowOf(colors, y) + width, result.scanLine(y),
                       [](QRgb color) { return static_cast<uchar>(qGray(color) / 4); });
    for (const int place : m_pixels)
        result.scanLine(place / width)[place % width] = red;
    const int radius = std::max(width / 45, 6);
    for (int y = -radius; ringed && y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const double out = std::hypot(x, y) / radius;
            if (const QPoint point = *ringed + QPoint(x, y);
                out > 0.7 && out <= 1 && result.valid(point))
                result.setPixel(point, white);
        }
    }
    return result;
}

} // namespace frisket
