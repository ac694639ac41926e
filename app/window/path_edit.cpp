#include "window/path_edit.h"

#include "base/error.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace frisket {

PathEdit::PathEdit(const char* name, const QString& title, const QString& path,
                   const QString& filter, Use use)
    : m_text(new QLineEdit(path))
{
    m_text->setObjectName(name);
    m_text->setAccessibleName(title);
    setFocusProxy(m_text);
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    row->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [this, title, filter, use] {
        const QString chosen =
            filter.isEmpty() ? QFileDialog::getExistingDirectory(this, title, m_text->text())
            : use == Use::Saving
                ? QFileDialog::getSaveFileName(this, title, m_text->text(), filter, nullptr,
                                               QFileDialog::DontConfirmOverwrite)
                : QFileDialog::getOpenFileName(this, title, m_text->text(), filter);
        if (!chosen.isEmpty())
            m_text->setText(chosen);
    });
}

void PathEdit::setPlaceholder(const QString& text)
{
    m_text->setPlaceholderText(text);
}

void PathEdit::setText(const QString& text)
{
    m_text->setText(text);
}

QString PathEdit::text() const
{
    return m_text->text().trimmed();
}

QString PathEdit::path() const
{
    QString path = text();
    if (path.isEmpty())
        throw Error(tr("%1: give a path first.").arg(m_text->accessibleName()));
    if (path == "~" || path.startsWith("~/"))
        path.remove(0, 2);
    return QDir::home().absoluteFilePath(path);
}

} // namespace frisket
