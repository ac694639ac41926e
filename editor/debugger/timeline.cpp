#include "debugger/timeline.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace frisket {
namespace {

constexpr int margin = 3;

class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(const Analyst& analyst, QObject* parent)
        : QStyledItemDelegate(parent), m_analyst(analyst)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return Analyst::thumbnailSize + QSize(2 * margin, 2 * margin + option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect box(option.rect.topLeft() + QPoint(margin, margin), Analyst::thumbnailSize);
        const Analysis& analysis = m_analyst.analysis();
        painter->fillRect(box, Qt::black);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        if (index.row() == index.model()->rowCount() - 1)
            painter->drawImage(box, analysis.whole);
        else if (index.row() < std::ssize(analysis.thumbnails))
            painter->drawImage(box, analysis.thumbnails[index.row()]);

        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.85);
        painter->setFont(font);
        painter->setPen(
            option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(0, margin + box.height(), 0, 0), Qt::AlignCenter,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle,
                                                        option.rect.width() - 2));
    }

private:
    const Analyst& m_analyst;
};

} // namespace

Timeline::Timeline(Debugger& debugger, Analyst& analyst, QWidget* parent)
    : QListWidget(parent), m_debugger(debugger)
{
    setAccessibleName(tr("Steps"));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setItemDelegate(new StepDelegate(analyst, this));

    connect(&debugger, &Debugger::stepsChanged, this, &Timeline::listSteps);
    connect(&debugger, &Debugger::stepChanged, this, &Timeline::followStep);
    connect(&analyst, &Analyst::analysed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        m_debugger.goTo(row >= 0 && row < count() - 1 ? std::optional(row) : std::nullopt);
    });
    listSteps();
}

QSize Timeline::sizeHint() const
{
    return {200, Analyst::thumbnailSize.height() + 2 * margin + fontMetrics().height() +
                     horizontalScrollBar()->sizeHint().height()};
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    // Scrubbing goes on wherever the mouse strays above or below.
    const QModelIndex index =
        indexAt({std::clamp(event->pos().x(), 0, viewport()->width() - 1), margin});
    if (event->buttons() & Qt::LeftButton && index.isValid())
        setCurrentIndex(index);
}

void Timeline::listSteps()
{
    const QSignalBlocker quiet(this);
    clear();
    for (const Debugger::StepName& step : m_debugger.steps())
        (new QListWidgetItem(step.title, this))
            ->setToolTip("<p>" + step.title.toHtmlEscaped() + "</p>");
    addItem(tr("Whole frame"));
    followStep();
}

void Timeline::followStep()
{
    const QSignalBlocker quiet(this);
    setCurrentRow(m_debugger.step().value_or(count() - 1));
}

} // namespace frisket
