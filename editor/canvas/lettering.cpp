#include "canvas/lettering.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace frisket {

Lettering::Lettering()
{
    m_font.setPixelSize(12);
    m_font.setHintingPreference(QFont::PreferNoHinting); // Widths then scale with the zoom.
    m_drop = std::round(QFontMetricsF(m_font).capHeight() / 2);
}

const Lettering::Line& Lettering::line(const QString& text, int width)
{
    if (const Line* known = m_lines.object({text, width}))
        return *known;
    auto* made = new Line{QFontMetricsF(m_font).elidedText(text.left(width).replace('\n', ' '),
                                                           Qt::ElideRight, width),
                          {},
                          {}};
    QTextLayout layout(made->text, m_font);
    layout.beginLayout();
    QTextLine only = layout.createLine();
    only.setNumColumns(static_cast<int>(made->text.size()));
    only.setPosition({0, -only.ascent()});
    layout.endLayout();
    made->runs = layout.glyphRuns();
    for (int i = 0; i <= made->text.size(); ++i)
        made->edges.push_back(static_cast<float>(only.cursorToX(i)));
    m_lines.insert({text, width}, made);
    return *made;
}

void Lettering::paint(QPainter& painter, QPointF at, const Line& line) const
{
    at.ry() += m_drop;
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setFont(m_font);
        painter.drawText(at, line.text);
        return;
    }
    for (const QGlyphRun& run : line.runs)
        painter.drawGlyphRun(at, run);
}

} // namespace frisket
