#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace frisket {

/// The pixels at which two pictures differ.
class Mismatch {
public:
    enum class Rule {
        Exact,
        Lenient ///< A pixel is right if it or a neighbour is within 6/255, both ways round.
    };

    Mismatch(const QImage& goal, const QImage& found, Rule rule = Rule::Lenient);

    [[nodiscard]] int count() const { return static_cast<int>(m_pixels.size()); }
    /// A few stray pixels are no fault.
    [[nodiscard]] bool isSlight() const { return count() <= 8; }
    /// By their places, row after row, in order.
    [[nodiscard]] const std::vector<int>& pixels() const { return m_pixels; }
    /// The one that lies furthest inside them. There is at least one.
    [[nodiscard]] QPoint deepest() const;
    /// The picture dimmed, with those pixels red, and a white ring round one.
    [[nodiscard]] QImage over(const QImage& picture, std::optional<QPoint> ringed = {}) const;

private:
    QSize m_size;
    std::vector<int> m_pixels;
};

} // namespace frisket
