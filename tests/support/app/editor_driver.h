#pragma once

#include "canvas/canvas.h"
#include "window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace frisket::test {

/// The real window on the real display, worked by mouse and keys.
class EditorDriver {
public:
    enum class Start {
        Plain, ///< With plainReflection(), and a picture that stays exact.
        AsLaunched
    };

    explicit EditorDriver(Start start = Start::Plain);

    MainWindow window;
    Document& document = window.document();
    Canvas& canvas = *window.findChild<Canvas*>();
    QTemporaryDir folder;

    /// The first widget of this type and name that is still part of the window.
    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {})
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        auto* widget = window.findChild<Widget*>(name);
        if (!widget)
            qFatal("no widget named \"%s\"", qPrintable(name));
        return *widget;
    }
    /// The `index`th control of a type in the field with this name.
    template <class Widget>
    [[nodiscard]] Widget& control(const QString& field, int index = 0)
    {
        return *find<QWidget>(field).findChildren<Widget*>().at(index);
    }

    [[nodiscard]] const Node& node(const QString& id) const
    {
        return document.graph().nodes.at(id);
    }
    // Points of the canvas's viewport.
    /// In a fold, the node's line.
    [[nodiscard]] QPoint header(const QString& id) const;
    [[nodiscard]] QPoint input(const QString& id, const QString& port) const;
    [[nodiscard]] QPoint output(const QString& id, const QString& port = {}) const;
    [[nodiscard]] QPoint emptySpot() const;
    /// A parameter's value on a node's face.
    [[nodiscard]] QPoint value(const QString& id, const QString& parameter,
                               int component = 0) const;
    /// The middle of the first wire into a port.
    [[nodiscard]] QPoint wire(const QString& id, const QString& port) const;
    /// The ids of the steps, in order.
    [[nodiscard]] QString order() const;
    /// Where the first pane shows a point of the world.
    [[nodiscard]] QPoint shown(const glm::dvec3& point);

    void click(QPoint at, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                     Qt::MouseButton button = Qt::LeftButton);
    static void wheel(QWidget& widget, QPoint at, int notches);
    /// Keys such as "Ctrl+Z", with the focus on the canvas.
    void press(const QString& keys);
    /// Replaces a field's text and presses Return.
    static void type(QWidget& field, const QString& text);
    /// Types into the open search menu and takes its first match.
    static void chooseFromMenu(const QString& text);
    /// Clicks the entry with this title in the open menu.
    static void clickInMenu(const QString& title);
    /// Runs a command by way of the palette.
    void command(const QString& text);
    /// Right-clicks the canvas and picks a node. Gives its id.
    QString addNode(const QString& search, QPoint at);
    /// Picks the item with this text in a combo box.
    void choose(const QString& box, const QString& text);
    /// Drops a file on the window.
    void drop(const QString& path);
    /// Brings a dock to the front.
    void showDock(const QString& name);

    /// Answers the next modal dialog, once it is up.
    void onDialog(const std::function<void(QWidget&)>& answer);
    void answerFileDialog(const QString& path);
    /// Presses a QMessageBox::StandardButton. `text` gets the box's message.
    void answerMessage(int button, QString* text = nullptr);

    [[nodiscard]] QImage picture();
    /// Returns once the models are read and the diagnostics are those of the graph as it stands.
    void settle();
    /// Of those diagnostics.
    [[nodiscard]] QStringList codes();

    /// Call from a suite's initMain(), before its QApplication is made.
    static void prepare();

private:
    void waitForDialog();

    std::vector<std::function<void(QWidget&)>> m_answers;
};

} // namespace frisket::test
