#include "panels/history_panel.h"

#include "analysis/explain.h"
#include "theme/theme.h"
#include "viewport/viewport.h"

#include <QScrollBar>

#include <span>

namespace frisket {
namespace {

constexpr std::size_t mostEvents = 300;

QString link(const QString& id, const QString& text)
{
    if (id.isEmpty())
        return text.toHtmlEscaped();
    return "<a href='node:" + id.toUtf8().toHex() + "'>" + text.toHtmlEscaped() + "</a>";
}

QString namedLink(const Frame& frame, NodeRef node)
{
    return link(frame.id(node), frame.nodes[node].name);
}

QString fateText(Fate fate)
{
    return QString("<span style='color: %1'>●</span>&nbsp;%2")
        .arg(QColor(fateColor(fate)).name(), fateTitle(fate));
}

QString swatchCell(const Event& event)
{
    const auto& color = event.after.color;
    return "<td width=16 bgcolor='" + QColor(color[0], color[1], color[2]).name() + "'></td>";
}

/// What a fragment is of: its geometry and, in a model, its part and material.
QString originOf(const Event& event, const Frame& frame)
{
    QString text = namedLink(frame, event.geometry);
    if (!event.part.isEmpty())
        text += ", " + HistoryPanel::tr("part %1").arg(event.part.toHtmlEscaped());
    if (!event.material.isEmpty())
        text += ", " + HistoryPanel::tr("material %1").arg(event.material.toHtmlEscaped());
    return text;
}

/// A step's row: its name and round, and how its fragments came out.
QString heading(std::span<const Event> events, const FlatStep& step, const Frame& frame,
                bool isOpen, bool isLater)
{
    QString text = "<b>" + namedLink(frame, step.step->node) + "</b>";
    for (const int round : step.rounds)
        text += ", " + HistoryPanel::tr("round %1").arg(round);
    if (step.isPass()) {
        text.prepend(QString("<a href='fold:%1'>%2</a>&nbsp;")
                         .arg(step.id.toUtf8().toHex(), isOpen ? "▼" : "►"));
        std::map<Fate, int, std::greater<>> counts;
        for (const Event& event : events)
            ++counts[event.fate];
        for (const auto& [fate, count] : counts)
            text += " &nbsp; " + fateText(fate) +
                    (events.size() > 1 ? QString("&nbsp;×%1").arg(count) : QString());
    }
    return text + (isLater ? " &nbsp; <i>" + HistoryPanel::tr("after the step shown") + "</i>"
                           : QString());
}

/// The last event up to a step that wrote the pixel's colour, if any did.
const Event* decisiveEvent(const History& history, const std::vector<FlatStep>& steps, int last)
{
    const Event* found = nullptr;
    for (const Event& event : history.events) {
        const Sample& before = event.before;
        const bool changes = history.attachment.index == depthAttachment
                                 ? before.depth != event.after.depth
                                 : before.color != event.after.color ||
                                       before.floats != event.after.floats ||
                                       steps[event.step].step->fills(Buffer::Color);
        if (event.step <= last && event.fate >= Fate::Passed && changes)
            found = &event;
    }
    return found;
}

} // namespace

HistoryPanel::HistoryPanel(Debugger& debugger, Viewport& viewport, QWidget* parent)
    : QTextBrowser(parent), m_debugger(debugger), m_viewport(viewport)
{
    setAccessibleName(tr("Pixel history"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDefaultStyleSheet("a { text-decoration: none }");
    connect(this, &QTextBrowser::anchorClicked, this, &HistoryPanel::open);
    connect(&debugger.document(), &Document::wasReset, this, [this] { m_trail.clear(); });
    onThemeChange(this, [this] {
        m_html.clear();
        refresh();
    });
    // Queued, so that the picture is on screen first.
    connect(&viewport, &Viewport::drawn, this, &HistoryPanel::refresh, Qt::QueuedConnection);
    connect(&debugger, &Debugger::pixelChanged, this, [this] {
        m_toggled.clear();
        m_isNewPixel = true;
        refresh();
    });
}

void HistoryPanel::setActive(bool active)
{
    m_active = active;
    refresh();
}

void HistoryPanel::open(const QUrl& link)
{
    if (link.scheme() == u"read") {
        m_trail.push_back({m_debugger.display().source, m_debugger.step(),
                           m_viewport.pickedPixel().value_or(QPoint())});
        goTo(Place(m_reads.at(link.path().toInt())));
    } else if (link.scheme() == u"fold") {
        const QString id = QString::fromUtf8(QByteArray::fromHex(link.path().toUtf8()));
        if (!m_toggled.remove(id))
            m_toggled.insert(id);
        refresh();
    } else if (link.scheme() == u"back") {
        const Place place = m_trail.back();
        m_trail.pop_back();
        goTo(place);
    } else {
        m_debugger.showNode(QString::fromUtf8(QByteArray::fromHex(link.path().toUtf8())));
    }
}

void HistoryPanel::goTo(const Place& place)
{
    Display display = m_debugger.display();
    display.source = place.source;
    display.levels = {};
    m_debugger.setDisplay(display);
    m_debugger.goTo(place.step < std::ssize(m_debugger.steps()) ? place.step : std::nullopt);
    m_debugger.pick(place.pixel, m_viewport.shownSize());
}

QString HistoryPanel::reasonFor(const Event& event, const FlatStep& step, const Frame& frame,
                                const History& history)
{
    const std::map<Attachment, QString> names = frame.attachmentNames();
    QString reason;
    for (const Clause& clause : explain(event, step, frame, history)) {
        if (!clause.read || !clause.read->pixel) {
            reason += clause.lead + link(frame.id(clause.node), clause.text);
            continue;
        }
        reason += clause.lead + QString("<a href='read:%1'><b>").arg(m_reads.size()) +
                  clause.text.toHtmlEscaped() + "&nbsp;▸</b></a>";
        const Attachment& from = clause.read->from;
        m_reads.push_back(
            {names.contains(from) ? names.at(from) : QString(), event.step, *clause.read->pixel});
    }
    return reason;
}

QString HistoryPanel::describe(const History& history, const std::vector<FlatStep>& steps,
                               const Frame& frame)
{
    const int last = m_debugger.step().value_or(INT_MAX);
    const Event* decisive = decisiveEvent(history, steps, last);
    constexpr std::size_t mostUnfolded = 8;
    QString html = "<table width='100%' cellspacing=1 cellpadding=2>";
    for (std::span rest = history.events; !rest.empty();) {
        const int index = rest.front().step;
        const FlatStep& step = steps[index];
        const std::span events(rest.begin(), std::ranges::find_if(rest, [&](const Event& each) {
                                   return each.step != index;
                               }));
        rest = rest.subspan(events.size());
        const bool isOpen = !step.isPass() ||
                            (history.events.size() <= mostUnfolded ||
                             (decisive && decisive->step == index)) != m_toggled.contains(step.id);
        // The view scrolls to the pass's name, unless the row is far below that.
        const Event* top = decisive && decisive->step == index && decisive - events.data() > 1
                               ? decisive
                               : nullptr;
        const QString anchor = "<a name='decided'></a>";
        html += QString("<tr>%1<td colspan=2 bgcolor='%2'>%3</td></tr>")
                    .arg(swatchCell(events.back()), theme().grid.name(),
                         (decisive && decisive->step == index && !top ? anchor : QString()) +
                             heading(events, step, frame, isOpen, index > last));
        for (const Event& event : isOpen ? events : events.first(0))
            html +=
                QString("<tr%1><td></td><td width='26%'>%2</td><td>%3</td></tr>")
                    .arg(&event == decisive ? " bgcolor='" + theme().highlight.name() + "'"
                                            : QString(),
                         (&event == top ? anchor : QString()) +
                             (step.isPass() ? originOf(event, frame) + "<br>" : QString()) +
                             fateText(event.fate),
                         reasonFor(event, step, frame, history) +
                             (&event == decisive ? " <b>" + tr("This decided the pixel.") + "</b>"
                                                 : QString()));
    }
    html += "</table>" + leftoverText(history).toHtmlEscaped();
    if (!history.complete)
        html += tr("There are more. <code>frisket explain</code> lists them all.");
    return html;
}

void HistoryPanel::refresh()
{
    if (!m_active)
        return;
    m_reads.clear();
    QString html = tr("Click a pixel of the picture to see what touched it, and why.");
    if (m_viewport.pickedPixel()) {
        m_viewport.inspect([&](Viewport::Tools& tools, const Shot& shot) {
            // Bringing the frame up to date can change its size.
            const std::optional<QPoint> pixel = m_viewport.pickedPixel();
            if (!pixel)
                return;
            const Frame& frame = shot.compiled.frame;
            const Attachment shown = m_debugger.shown();
            const auto [size, format] = shot.view.surface(frame, shown.framebuffer);
            html =
                m_trail.empty() ? QString() : "<a href='back:'>◂ " + tr("Go back") + "</a> &nbsp; ";
            if (shown.framebuffer != theWindow)
                html += "<b>" + attachmentTitle(frame, shown).toHtmlEscaped() + "</b>: ";
            html += tr("Pixel %1, %2 of %3 × %4")
                        .arg(pixel->x())
                        .arg(pixel->y())
                        .arg(size.width())
                        .arg(size.height());
            if (format.samples > 0 && format.hasStencil())
                html += ". " + toText(tools.samples.read(m_viewport.shownTarget(shot), *pixel));
            html += describe(tools.history.trace(tools.preview, shot, *pixel, shown, mostEvents),
                             tools.preview.steps(), frame);
        });
    }
    if (html != std::exchange(m_html, html)) {
        const int scrolled = verticalScrollBar()->value();
        setHtml(html);
        verticalScrollBar()->setValue(scrolled);
    }
    if (std::exchange(m_isNewPixel, false))
        scrollToAnchor("decided");
}

} // namespace frisket
