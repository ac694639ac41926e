#pragma once

#include <QCache>
#include <QFont>
#include <QGlyphRun>

class QPainter;

namespace frisket {

/// Sets the canvas's lines of text once, so that painting one at any zoom only places glyphs.
class Lettering {
public:
    struct Line {
        QString text; ///< Narrowed to fit, and then shortened unless the window is presenting.
        QFont font;
        QList<QGlyphRun> runs;
        std::vector<float> edges; ///< Where each character starts, and where the last one ends.
    };

    Lettering();

    [[nodiscard]] const QFont& font() const { return m_font; }
    /// It lasts until the next call.
    [[nodiscard]] const Line& line(const QString& text, int width);
    /// `at` is the middle of the line's left edge. A file gets text and not glyphs.
    void paint(QPainter& painter, QPointF at, const Line& line) const;

private:
    QFont m_font;
    double m_drop; ///< From the middle to the baseline.
    QCache<std::pair<QString, int>, Line> m_lines{4000};
    bool m_cutsNothing = false;
};

} // namespace frisket
