#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace frisket {

/// A program that saves a file may take several writes over it, so this waits for them to end.
class SettledWatcher : public QFileSystemWatcher {
    Q_OBJECT

public:
    SettledWatcher();

    void removeAll();

signals:
    void settled();

private:
    QTimer m_pause;
};

} // namespace frisket
