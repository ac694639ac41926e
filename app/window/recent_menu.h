#pragma once

#include "document/document.h"

#include <QMenu>

namespace frisket {

/// The graphs that were last opened or saved.
class RecentMenu : public QMenu {
    Q_OBJECT
public:
    RecentMenu(Document& document, QWidget* parent);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace frisket
