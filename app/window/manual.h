#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace frisket {

/// Shows the pages of `docs`, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// The window's own, which is made when it is first asked for.
    [[nodiscard]] static Manual& of(QWidget& window);

    /// `link` is a file's name, and may end in # and a heading.
    void showPage(const QString& link);
    void showHtml(const QString& html);

private:
    explicit Manual(QWidget* parent);

    QListWidget* m_pages;
    QTextBrowser* m_text;
    QString m_page;
};

} // namespace frisket
