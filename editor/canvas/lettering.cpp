#include "canvas/lettering.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>
#include <QtMath>

#include "theme/theme.h"

namespace frisket {

Lettering::Lettering()
{
    m_font.setPixelSize(12);
    m_font.setHintingPreference(QFont::PreferNoHinting); // Widths then scale with the zoom.
    m_drop = std::round(QFontMetricsF(m_font).capHeight() / 2);
}

const Lettering::Line& Lettering::line(const QString& text, int width)
{
    if (std::exchange(m_cutsNothing, theme().isPresenting()) != theme().isPresenting())
        m_lines.clear();
    if (const Line* known = m_lines.object({text, width}))
        return *known;
    auto* made = new Line{text.left(width).replace('\n', ' '), m_font, {}, {}};
    const int least = m_cutsNothing ? 4 : 84;
    while (made->font.stretch() != least) {
        const double wide = QFontMetricsF(made->font).horizontalAdvance(made->text);
        if (wide <= width)
            break;
        const int stretch = made->font.stretch() > 0 ? made->font.stretch() : 100;
        made->font.setStretch(std::max(qFloor(stretch * width / wide) / 4 * 4, least));
    }
    if (made->font.stretch() == least)
        made->text = QFontMetricsF(made->font).elidedText(made->text, Qt::ElideRight, width);
    QTextLayout layout(made->text, made->font);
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
        painter.setFont(line.font);
        painter.drawText(at, line.text);
        return;
    }
    for (const QGlyphRun& run : line.runs)
        painter.drawGlyphRun(at, run);
}

} // namespace frisket
