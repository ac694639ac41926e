#include "window/manual.h"

#include "base/files.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace frisket {

Manual& Manual::of(QWidget& window)
{
    auto* manual = window.findChild<Manual*>();
    return manual ? *manual : *new Manual(&window);
}

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Frisket's Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
        const QString title = QString(resource("docs/" + name)).section('\n', 0, 0).mid(2);
        (new QListWidgetItem(title.trimmed(), m_pages))->setData(Qt::UserRole, name);
    }
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSpacing(2);
    m_pages->setFixedWidth(m_pages->sizeHintForColumn(0) + 24);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_pages);
    row->addWidget(m_text);
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() - QSize(20, 60)));
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            showPage(item->data(Qt::UserRole).toString());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative())
            showPage(link.toString());
        else
            QDesktopServices::openUrl(link);
    });
}

void Manual::showHtml(const QString& html)
{
    m_pages->setCurrentRow(-1);
    m_text->setHtml(html);
    show();
    raise();
}

void Manual::showPage(const QString& link)
{
    const QString name = link.startsWith('#') ? m_page : link.section('#', 0, 0);
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == name) {
            m_pages->setCurrentRow(row);
            m_text->setMarkdown(resource("docs/" + (m_page = name)));
        }
    }
    show();
    raise();
    // Qt gives Markdown's headings no anchors, and no room above them.
    static const QRegularExpression unsafe(R"([^\w -])");
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        format.setTopMargin(18);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
        if (block.text().toLower().remove(unsafe).replace(' ', '-') == link.section('#', 1))
            m_text->verticalScrollBar()->setValue(
                qRound(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace frisket
