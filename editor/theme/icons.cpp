#include "theme/icons.h"

#include "base/files.h"
#include "theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace frisket {
namespace {

class StrokedIcon : public QIconEngine {
public:
    explicit StrokedIcon(const QPainterPath& path) : m_path(path) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        constexpr double side = 20;
        QColor ink = theme().text;
        ink.setAlphaF(mode == QIcon::Disabled ? 0.35F : 1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / side, rect.height() / side);
        painter->strokePath(m_path, QPen(ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap made(size);
        made.fill(Qt::transparent);
        QPainter painter(&made);
        paint(&painter, made.rect(), mode, state);
        return made;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new StrokedIcon(m_path); }

private:
    QPainterPath m_path;
};

void addFigure(QPainterPath& path, const QStringList& words)
{
    const auto at = [&](qsizetype i) { return words[i].toDouble(); };
    if (words.front() == u"arc") {
        const QRectF box(at(1) - at(3), at(2) - at(3), 2 * at(3), 2 * at(3));
        path.arcMoveTo(box, at(4));
        path.arcTo(box, at(4), at(5));
        return;
    }
    path.moveTo(at(0), at(1));
    for (qsizetype i = 2; i < words.size(); i += 2)
        path.lineTo(at(i), at(i + 1));
}

} // namespace

QIcon toolIcon(const QString& name)
{
    QPainterPath path;
    for (const QString& line : QString(resource("icons/tools.txt")).split('\n')) {
        for (const QString& figure :
             line.startsWith(name + ':') ? line.section(':', 1).split(',') : QStringList())
            addFigure(path, figure.simplified().split(' '));
    }
    return QIcon(new StrokedIcon(path));
}

} // namespace frisket
