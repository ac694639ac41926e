#include "window/help_menu.h"

#include "base/tr.h"
#include "document/document.h"
#include "nodes/catalogue.h"
#include "window/about.h"
#include "window/manual.h"

#include <QMainWindow>
#include <QMenuBar>

namespace frisket {
namespace {

QString keyRows(const QMenu& menu)
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText).toHtmlEscaped();
        if (action->menu())
            rows += keyRows(*action->menu());
        else if (!keys.empty())
            rows += QString("<tr><td width=300>%1</td><td><b>%2</b></td></tr>")
                        .arg(action->text().remove('&').toHtmlEscaped(), keys.join(" &nbsp; "));
    }
    return rows;
}

QString keysPage(const QMenuBar& bar)
{
    QString html = "<h1>" + Tr::tr("Keys") + "</h1><p>" +
                   Tr::tr("Keys without Ctrl work while the canvas has the focus. The manual has "
                          "<a href='editor.md#canvas'>the mouse on the canvas</a> and <a "
                          "href='editor.md#picture'>in the picture</a>.") +
                   "</p>";
    for (const QAction* menu : bar.actions())
        html += "<h2>" + menu->iconText() + "</h2><table>" + keyRows(*menu->menu()) + "</table>";
    return html;
}

QString nodePage(const NodeType& type)
{
    QString rows;
    for (const Parameter& each : type.parameters)
        rows +=
            QString("<tr><td><b>%1</b><br><code>%2</code></td><td>%3<br><code>%4</code></td></tr>")
                .arg(each.title, each.name, each.help.toHtmlEscaped(), each.choices.join(", "));
    return QString("<h1>%1</h1><p>%2</p><p><code>%3</code></p><table cellpadding=4>%4</table><p><a "
                   "href='nodes.md'>%5</a></p>")
        .arg(type.title, type.help.toHtmlEscaped(), glCallText(type), rows, Tr::tr("All nodes"));
}

} // namespace

void addHelpMenu(QMainWindow& window, const Document& document)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Manual"), &window,
                    [&window] { Manual::of(window).showPage("editor.md"); });
    menu->addAction(Tr::tr("&Keys"), QKeySequence("Ctrl+/"), &window,
                    [&window] { Manual::of(window).showHtml(keysPage(*window.menuBar())); });
    menu->addAction(Tr::tr("The Selected &Node's Page"), QKeySequence("Shift+F1"), &window,
                    [&window, &document] {
                        if (const Node* node = document.activeNode())
                            Manual::of(window).showHtml(nodePage(typeOf(*node)));
                        else
                            Manual::of(window).showPage("nodes.md");
                    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About Frisket"), &window, [&window] { showAbout(&window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace frisket
