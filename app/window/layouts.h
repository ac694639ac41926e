#pragma once

#include <QObject>

#include <optional>

class QActionGroup;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace frisket {

class Document;

/// Puts the window's docks in place for one kind of work, and remembers how the user left each
/// layout.
class Layouts : public QObject {
    Q_OBJECT

public:
    enum class Kind { Build, Debug, Learn };

    /// Adds its commands to `menu`. Its first layout is the one that was used last.
    Layouts(QMainWindow& window, QMenu& menu, const Document& document);

    /// Puts the docks as the present layout was left.
    void load();
    void choose(Kind kind);
    /// Of a window that is presenting, the layout from before.
    void save() const;
    /// Leaves or enters presentation mode.
    void present(bool on);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QDockWidget* dock(const QString& name) const;
    void arrange();
    /// Stacks docks as tabs, with the first in front, and gives that.
    QDockWidget* stack(const QString& names, Qt::DockWidgetArea area);
    void hideAll();
    void showWhatTheGraphHas();
    void widenPicture(double share);

    QMainWindow& m_window;
    const Document& m_document;
    QActionGroup* m_actions;
    QAction* m_presenting;
    Kind m_kind = Kind::Build;
    std::optional<QByteArray> m_beforePresenting;
};

} // namespace frisket
