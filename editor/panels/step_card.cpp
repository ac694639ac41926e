#include "panels/step_card.h"

#include "nodes/catalogue.h"
#include "panels/chain_rows.h"
#include "theme/theme.h"

namespace frisket {

StepCard::StepCard(Debugger& debugger, QWidget* parent) : QTextBrowser(parent), m_debugger(debugger)
{
    setAccessibleName(tr("Current step"));
    setFrameShape(NoFrame);
    document()->setDocumentMargin(12);
    connect(&debugger, &Debugger::stepChanged, this, &StepCard::refresh);
    onThemeChange(this, [this] { refresh(); });
}

void StepCard::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    refresh();
}

void StepCard::refresh()
{
    if (!isVisible())
        return;
    const Graph& graph = m_debugger.document().shown();
    const QString form = "<div style='color: %1'>%2</div><h1 style='margin-top: 0'>%3</h1>%4";
    const std::optional<int> step = m_debugger.step();
    QString html =
        form.arg(theme().dimText.name(), tr("Whole frame"), graph.scene.title.toHtmlEscaped(),
                 graph.scene.description.toHtmlEscaped());
    if (step) {
        const Debugger::StepName& name = m_debugger.steps()[*step];
        QString rows;
        for (const QString& id : chainOf(graph, name.node) + QStringList{name.node}) {
            const Node& node = graph.nodes.at(id);
            const auto live = m_debugger.live().find(id);
            QStringList values;
            for (const SummaryLine& line :
                 summarize(node, live == m_debugger.live().end() ? NamedNumbers() : live->second))
                values << line.text.toHtmlEscaped();
            if (!node.muted && !values.empty())
                rows += QString("<tr><td><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>")
                            .arg((node.label.isEmpty() ? typeOf(node).title : node.label)
                                     .toHtmlEscaped(),
                                 values.join(" · "));
        }
        html = form.arg(theme().dimText.name(),
                        tr("Step %1 of %2").arg(*step + 1).arg(m_debugger.steps().size()),
                        name.title.toHtmlEscaped(), "<table>" + rows + "</table>");
    }
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

} // namespace frisket
