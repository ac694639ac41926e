#pragma once

#include <QColor>
#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;

namespace frisket {

/// A pop-up list that typing narrows. It deletes itself when it closes.
class SearchMenu : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString keywords;
        QString help;
        QColor color;
        std::function<void()> choose;
        QString group{}; ///< A heading over it, until something is typed.
    };

    SearchMenu(const QString& prompt, std::vector<Entry> entries, QWidget* parent);

    /// Opens near a point of the screen, and wholly on it.
    void popup(QPoint global);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& text);
    void choose(int row);

    std::vector<Entry> m_entries;
    std::vector<const Entry*> m_shown; ///< Null for a heading.
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_help;
};

} // namespace frisket
