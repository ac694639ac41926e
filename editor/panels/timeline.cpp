#include "panels/timeline.h"

#include "canvas/node_commands.h"
#include "graph/steps.h"
#include "theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace frisket {
namespace {

constexpr int margin = 3;
constexpr int rulerHeight = 13;
constexpr int targetRole = Qt::UserRole;
constexpr int costRole = Qt::UserRole + 1;

QFont smaller(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

/// With a line for the step's name and one for its cost.
QSize cardSize(const QFont& font)
{
    return Analyst::thumbnailSize +
           QSize(2 * margin, rulerHeight + margin + 2 * QFontMetrics(smaller(font)).height());
}

/// Three digits at most: "12.3k".
QString roughly(std::uint64_t count)
{
    const auto number = static_cast<double>(count);
    return count < 1000      ? QString::number(count)
           : count < 999'500 ? QString::number(number / 1e3, 'g', 3) + 'k'
                             : QString::number(number / 1e6, 'f', count < 10'000'000 ? 1 : 0) + 'M';
}

QString timeText(double milliseconds)
{
    return Timeline::tr("%1 ms").arg(milliseconds, 0, 'f',
                                     milliseconds < 0.995  ? 2
                                     : milliseconds < 9.95 ? 1
                                                           : 0);
}

void paintTarget(QPainter& painter, const QRect& box, const QString& name)
{
    const QString text =
        painter.fontMetrics().elidedText("→ " + name, Qt::ElideRight, box.width() - 4);
    const QRect chip(box.topLeft(), QSize(painter.fontMetrics().horizontalAdvance(text) + 4,
                                          painter.fontMetrics().height()));
    painter.fillRect(chip, QColor(0x10, 0x11, 0x14, 170));
    painter.setPen(Qt::white);
    painter.drawText(chip, Qt::AlignCenter, text);
}

/// The step of the graph itself that a row comes from: its own, or the use of its subgraph.
const Node* stepOfRow(const std::vector<const Node*>& steps, const Debugger::StepName& row)
{
    const auto found = std::ranges::find_if(steps, [&](const Node* step) {
        return step->id == row.node ||
               (step->type == types::use && row.id.startsWith(step->id + '/'));
    });
    return found == steps.end() ? nullptr : *found;
}

void paintRuler(QPainter& painter, const QStyleOptionViewItem& option, bool reached, bool current)
{
    const QRectF cell = option.rect;
    const double y = cell.top() + rulerHeight / 2.0;
    painter.fillRect(QRectF(cell.left(), y - 1.5, cell.width(), 3), theme().field);
    painter.fillRect(QRectF(cell.left(), y - 1.5,
                            current   ? cell.width() / 2
                            : reached ? cell.width()
                                      : 0,
                            3),
                     option.palette.highlight());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(current ? theme().selection : theme().dimText);
    painter.drawEllipse(QPointF(cell.center().x(), y), current ? 5.5 : 2, current ? 5.5 : 2);
}

class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(const Analyst& analyst, QObject* parent)
        : QStyledItemDelegate(parent), m_analyst(analyst)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override
    {
        const int name =
            QFontMetrics(smaller(option.font)).horizontalAdvance(index.data().toString()) +
            4 * margin;
        const int cost =
            QFontMetrics(smaller(option.font)).horizontalAdvance("0.00 ms · 00.0k") + 2 * margin;
        return cardSize(option.font)
            .expandedTo({theme().isPresenting() ? std::max(name, cost) : std::min(name, 132), 0});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        paintRuler(*painter, option,
                   index.row() < static_cast<const QListWidget*>(option.widget)->currentRow(),
                   selected);
        const QRect card = option.rect.adjusted(0, rulerHeight, 0, 0);
        if (selected)
            painter->fillRect(card, option.palette.highlight());
        const QRect box(
            {card.center().x() + 1 - Analyst::thumbnailSize.width() / 2, card.top() + margin},
            Analyst::thumbnailSize);
        const Analysis& analysis = m_analyst.analysis();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        const QImage image = index.row() == index.model()->rowCount() - 1 ? analysis.whole
                             : index.row() < std::ssize(analysis.thumbnails)
                                 ? analysis.thumbnails[index.row()]
                                 : QImage();
        QRectF place({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
        place.moveCenter(QRectF(box).center());
        painter->drawImage(place, image);

        painter->setFont(smaller(option.font));
        if (const QString target = index.data(targetRole).toString(); !target.isEmpty())
            paintTarget(*painter, box, target);
        QRect line(card.left(), box.bottom() + 1, card.width(), painter->fontMetrics().height());
        for (const int role : {int{Qt::DisplayRole}, costRole}) {
            painter->setPen(selected           ? option.palette.color(QPalette::HighlightedText)
                            : role == costRole ? theme().dimText
                                               : theme().text);
            painter->drawText(line, Qt::AlignCenter,
                              painter->fontMetrics().elidedText(index.data(role).toString(),
                                                                Qt::ElideMiddle, card.width() - 2));
            line.translate(0, line.height());
        }
    }

private:
    const Analyst& m_analyst;
};

} // namespace

Timeline::Timeline(Debugger& debugger, Analyst& analyst, QWidget* parent)
    : QListWidget(parent), m_debugger(debugger), m_analyst(analyst)
{
    setAccessibleName(tr("Steps"));
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setItemDelegate(new StepDelegate(analyst, this));

    connect(&debugger, &Debugger::stepsChanged, this, &Timeline::listSteps);
    connect(&debugger, &Debugger::stepChanged, this, &Timeline::followStep);
    connect(&analyst, &Analyst::analysed, viewport(), qOverload<>(&QWidget::update));
    connect(&analyst, &Analyst::measured, this, &Timeline::showCosts);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        viewport()->update();
        m_debugger.goTo(row >= 0 && row < count() - 1 ? std::optional(row) : std::nullopt);
    });
    listSteps();
}

QSize Timeline::sizeHint() const
{
    return {200, cardSize(font()).height() + horizontalScrollBar()->sizeHint().height()};
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    m_pressedAt = event->pos();
    const int row = indexAt(m_pressedAt).row();
    m_carried = m_pressedAt.y() >= rulerHeight && row >= 0 && row < count() - 1 ? std::optional(row)
                                                                                : std::nullopt;
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    // The drag goes on wherever the mouse strays above or below.
    const int x = std::clamp(event->pos().x(), 0, viewport()->width() - 1);
    const QModelIndex under = indexAt({x, margin});
    const QModelIndex index = under.isValid() ? under : model()->index(count() - 1, 0);
    if (!(event->buttons() & Qt::LeftButton))
        return;
    if (!m_carried) {
        setCurrentIndex(index);
    } else if (m_gap || std::abs(x - m_pressedAt.x()) > 12) {
        m_gap = std::min(index.row() + (x > visualRect(index).center().x() ? 1 : 0), count() - 1);
        scrollTo(index);
        viewport()->update();
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<int> row = std::exchange(m_carried, std::nullopt);
    if (const std::optional<int> gap = std::exchange(m_gap, std::nullopt); row && gap)
        moveRow(*row, *gap);
    else
        QListWidget::mouseReleaseEvent(event);
    viewport()->update();
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const bool back = event->key() == Qt::Key_Left;
    if (event->modifiers() & Qt::ControlModifier && (back || event->key() == Qt::Key_Right))
        moveRow(currentRow(), std::clamp(currentRow() + (back ? -1 : 2), 0, count() - 1));
    else
        QListWidget::keyPressEvent(event);
}

void Timeline::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_gap && *m_gap < count())
        QPainter(viewport())
            .fillRect(std::max(visualItemRect(item(*m_gap)).left() - 2, 0), rulerHeight, 4,
                      height(), theme().warning);
}

void Timeline::moveRow(int row, int gap)
{
    const std::vector<Debugger::StepName>& rows = m_debugger.steps();
    if (row < 0 || row >= std::ssize(rows) || gap > std::ssize(rows) || gap == row ||
        gap == row + 1)
        return;
    Document& document = m_debugger.document();
    const std::vector<const Node*> steps = stepsOf(document.graph());
    const Node* moved = stepOfRow(steps, rows[row]);
    auto next =
        std::ranges::find(steps, gap < std::ssize(rows) ? stepOfRow(steps, rows[gap]) : nullptr);
    // The gap in front of a repeat is outside it, but for a step that is repeated already.
    const auto firstRow = [&](const QString& node) {
        return std::ranges::find(rows, node, &Debugger::StepName::node) - rows.begin();
    };
    const bool inFront =
        next != steps.end() && firstRow(rows[gap].node) == gap && !rows[row].id.endsWith(']');
    while (inFront && next != steps.begin() && (*(next - 1))->type == types::repeat)
        --next;
    if (moved)
        reorderStep(document, moved->id, next == steps.end() ? QString() : (*next)->id);
}

void Timeline::listSteps()
{
    const QSignalBlocker quiet(this);
    clear();
    setUniformItemSizes(m_debugger.steps().size() > 500 &&
                        !theme().isPresenting()); // Measuring names takes time.
    const bool hasFramebuffers = !m_debugger.document().compiled()->frame.framebuffers.empty();
    for (const Debugger::StepName& step : m_debugger.steps()) {
        auto* card = new QListWidgetItem(step.title, this);
        card->setToolTip("<p>" + step.title.toHtmlEscaped() + "</p>");
        if (hasFramebuffers)
            card->setData(targetRole, step.targetName);
    }
    addItem(tr("Whole frame"));
    followStep();
}

void Timeline::showCosts()
{
    const std::vector<StepCost>& costs = m_analyst.costs();
    const std::vector<Debugger::StepName>& steps = m_debugger.steps();
    const Graph& graph = m_debugger.document().graph();
    if (costs.empty()) {
        listSteps();
        return;
    }
    double total = 0;
    for (int row = 0; row < std::min(std::ssize(costs), std::ssize(steps)); ++row) {
        const auto [milliseconds, samples] = costs[row];
        const bool isPass = graph.nodes.at(steps[row].node).type == types::pass;
        total += milliseconds;
        item(row)->setData(costRole, timeText(milliseconds) +
                                         (isPass ? " · " + roughly(samples) : QString()));
        QStringList lines{steps[row].title.toHtmlEscaped(),
                          tr("Draws into: %1").arg(steps[row].targetName.toHtmlEscaped()),
                          tr("Time, when run alone: %1").arg(timeText(milliseconds))};
        if (isPass)
            lines << tr("Samples passed: %L1").arg(samples);
        item(row)->setToolTip("<p>" + lines.join("<br>") + "</p>");
    }
    if (costs.size() == steps.size())
        item(count() - 1)->setData(costRole, timeText(total));
}

void Timeline::followStep()
{
    const QSignalBlocker quiet(this);
    const int row = m_debugger.step().value_or(count() - 1);
    if (row != currentRow())
        viewport()->update();
    setCurrentRow(row);
}

} // namespace frisket
