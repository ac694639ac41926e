#include "support/app/editor_driver.h"

#include "canvas/diagram_item.h"
#include "graph/steps.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"
#include "theme/theme.h"
#include "viewport/viewport.h"
#include "window/grade_dialog.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace frisket::test {

void EditorDriver::settle()
{
    const auto isSettled = [&] {
        return window.analyst().isMeasured() && document.loader().loading().empty();
    };
    if (!QTest::qWaitFor(isSettled, 200'000))
        qFatal("the diagnostics never ended");
}

QStringList EditorDriver::codes()
{
    settle();
    QStringList found;
    for (const Diagnostic& finding : window.analyst().analysis().findings)
        found << finding.code;
    return found;
}

void EditorDriver::prepare()
{
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    QCoreApplication::setOrganizationName("Frisket");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    GradeDialog::program = buildPath("frisket");
    Viewport::prepareApplication();
}

EditorDriver::EditorDriver(Start start)
{
    applyTheme();
    if (start == Start::Plain) {
        Display exact = window.debugger().display();
        exact.smooth = false;
        window.debugger().setDisplay(exact);
        document.reset(plainReflection());
    }
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window never became active");
}

QPoint EditorDriver::header(const QString& id) const
{
    const NodeShape& shape = *canvas.diagram().find(id);
    const auto row = std::ranges::find(shape.lines, id, &FaceLine::node) - shape.lines.begin();
    const bool isLine = !shape.members.empty() && row < std::ssize(shape.lines);
    return canvas.mapFromScene(
        shape.rect.topLeft() +
        (isLine ? QPointF(14, NodeShape::rowCentre(static_cast<int>(row))) : QPointF(30, 10)));
}

QPoint EditorDriver::input(const QString& id, const QString& port) const
{
    const NodeShape& shape = *canvas.diagram().find(id);
    return canvas.mapFromScene(shape.at(shape.ports.at(shape.input(port))));
}

QPoint EditorDriver::output(const QString& id, const QString& port) const
{
    const NodeShape& shape = *canvas.diagram().find(id);
    return canvas.mapFromScene(shape.at(shape.ports.at(shape.output(port))));
}

QPoint EditorDriver::emptySpot() const
{
    for (int y = 30; y < canvas.height() - 50; y += 10) {
        for (int x = 100; x < canvas.width() - 100; x += 10) {
            const QRectF room =
                QRectF(canvas.mapToScene(x, y), QSizeF()).adjusted(-90, -20, 90, 50);
            if (canvas.diagram().nodesIn(room).empty())
                return {x, y};
        }
    }
    qFatal("the canvas is full");
}

QPoint EditorDriver::value(const QString& id, const QString& parameter, int component) const
{
    for (const ShownValue& each : canvas.item().nodePainter().values(*canvas.diagram().find(id))) {
        if (each.node == id && each.parameter->name == parameter && each.component == component)
            return canvas.mapFromScene(each.box.center());
    }
    qFatal("%s shows no %s", qPrintable(id), qPrintable(parameter));
}

QPoint EditorDriver::wire(const QString& id, const QString& port) const
{
    for (const WireShape& each : canvas.diagram().wires()) {
        if (const Link link = canvas.diagram().link(each); link.node == id && link.port == port)
            return canvas.mapFromScene(canvas.diagram().curve(each).at(0.5));
    }
    qFatal("%s has no wire into %s", qPrintable(id), qPrintable(port));
}

QString EditorDriver::order() const
{
    QStringList ids;
    for (const Node* step : stepsOf(document.graph()))
        ids << step->id;
    return ids.join(' ');
}

QPoint EditorDriver::shown(const glm::dvec3& point)
{
    const QRect pane = find<Viewport>().panes().front().picture.toRect();
    return pane.topLeft() + project(document.graph().scene, pane.size(), point);
}

void EditorDriver::click(QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseClick(canvas.viewport(), button, modifiers, at);
}

void EditorDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                        Qt::MouseButton button)
{
    drag(*canvas.viewport(), from, to, modifiers, button);
}

void EditorDriver::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                        Qt::MouseButton button)
{
    QTest::mousePress(&widget, button, modifiers, from);
    constexpr int steps = 4;
    for (int i = 1; i <= steps; ++i) {
        const QPoint at = from + (to - from) * i / steps;
        QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
}

void EditorDriver::wheel(QWidget& widget, QPoint at, int notches)
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &event);
}

void EditorDriver::press(const QString& keys)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window never became active");
    canvas.setFocus();
    QTest::keySequence(&canvas, QKeySequence(keys));
}

void EditorDriver::type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void EditorDriver::chooseFromMenu(const QString& text)
{
    QWidget* menu = QApplication::activePopupWidget();
    if (!menu)
        qFatal("no menu is open");
    type(*menu->findChild<QLineEdit*>(), text);
}

void EditorDriver::clickInMenu(const QString& title)
{
    QWidget* popup = QApplication::activePopupWidget();
    if (auto* menu = qobject_cast<QMenu*>(popup)) {
        const QList<QAction*> actions = menu->actions();
        const auto index = std::ranges::find(actions, title, &QAction::iconText) - actions.begin();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(actions.value(index)).center());
    } else if (popup) {
        auto* list = popup->findChild<QListWidget*>();
        const QListWidgetItem* item = list->findItems(title, Qt::MatchExactly).value(0);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    } else {
        qFatal("no menu is open");
    }
}

void EditorDriver::command(const QString& text)
{
    press("F3");
    chooseFromMenu(text);
}

QString EditorDriver::addNode(const QString& search, QPoint at)
{
    click(at, {}, Qt::RightButton);
    chooseFromMenu(search);
    return document.selection().value(0);
}

void EditorDriver::choose(const QString& box, const QString& text)
{
    auto& menu = find<QComboBox>(box);
    const int index = menu.findText(text);
    if (index < 0)
        qFatal("%s doesn't offer %s", qPrintable(box), qPrintable(text));
    menu.setCurrentIndex(index);
    emit menu.activated(index);
}

void EditorDriver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = canvas.mapTo(&window, QPoint(50, 50));
    // Qt 6.4 has no constructor for a QPointF, and Qt 6.12 deprecates the one for a QPoint.
    using Point = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    QDragEnterEvent enter(Point{at}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &event);
    QApplication::processEvents();
}

void EditorDriver::showDock(const QString& name)
{
    auto& dock = find<QDockWidget>(name);
    dock.show();
    dock.raise();
    QCoreApplication::processEvents();
}

void EditorDriver::onDialog(const std::function<void(QWidget&)>& answer)
{
    m_answers.push_back(answer);
    if (m_answers.size() == 1)
        waitForDialog();
}

void EditorDriver::waitForDialog()
{
    QTimer::singleShot(10, &window, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog->property("answered").toBool()) {
            waitForDialog();
            return;
        }
        if (!dialog->isActiveWindow()) { // Until it is, the canvas's shortcuts get its keys.
            dialog->activateWindow();
            waitForDialog();
            return;
        }
        dialog->setProperty("answered", true);
        const auto answer = m_answers.front();
        m_answers.erase(m_answers.begin());
        if (!m_answers.empty())
            waitForDialog();
        answer(*dialog);
    });
}

void EditorDriver::answerFileDialog(const QString& path)
{
    onDialog([path](QWidget& dialog) {
        for (auto* files : dialog.findChildren<QAbstractItemView*>())
            files->clearSelection(); // A suggested file would win over the name.
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorDriver::answerMessage(int button, QString* text)
{
    onDialog([button, text](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text)
            *text = box.text();
        QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(button)),
                          Qt::LeftButton);
    });
}

QImage EditorDriver::picture()
{
    QCoreApplication::processEvents();
    return find<Viewport>().grabFramebuffer();
}

} // namespace frisket::test
