#include "bench/bench.h"
#include "bench/by_hand/frames.h"
#include "bench/large_graphs.h"
#include "gl/context.h"
#include "gl/set_state.h"
#include "support/app/editor_driver.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QScreen>

namespace frisket::bench {
namespace {

void awaitSwap(QOpenGLWidget& widget)
{
    QEventLoop loop;
    QObject::connect(&widget, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit);
    loop.exec();
}

/// From `change` until the X server has the widget's next picture.
Measure toScreen(QOpenGLWidget& widget, const Work& change)
{
    return [&widget, change] {
        QTest::qWait(1); // What the panels do after a picture is not the next one's.
        return millisecondsOf([&] {
            change();
            awaitSwap(widget);
            (void)widget.screen()->grabWindow(0, 0, 0, 1, 1);
        });
    };
}

/// From `change` until the widgets are painted and GL has finished the picture.
Measure toComposing(QOpenGLWidget& widget, const Work& change)
{
    return [&widget, change] {
        QTest::qWait(1);
        double time = 0;
        QElapsedTimer clock;
        const QObject scope;
        QObject::connect(&widget, &QOpenGLWidget::aboutToCompose, &scope, [&] {
            widget.makeCurrent();
            finishDrawing();
            time = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        });
        clock.start();
        change();
        awaitSwap(widget);
        return time;
    };
}

/// Every panel on show at once, none behind another's tab, with a pixel's history in view.
void openAllPanels(test::EditorDriver& editor)
{
    const auto dock = [&](const char* name) { return &editor.find<QDockWidget>(name); };
    editor.window.setGeometry(0, 0, 1920, 1080);
    for (const char* name : {"problems", "pixel"})
        editor.window.addDockWidget(Qt::BottomDockWidgetArea, dock(name));
    for (const char* name : {"scene", "state", "listing"})
        editor.window.addDockWidget(Qt::LeftDockWidgetArea, dock(name));
    for (const char* name : {"problems", "pixel", "scene", "state", "listing"})
        dock(name)->show();
    editor.document.select({"glassy"});
    QTest::qWait(300);
    const QSize size = editor.find<Viewport>().pictureSize();
    editor.window.debugger().pick(QPoint(size.width() / 2, size.height() * 2 / 3), size);
    QTest::qWait(500);
}

/// The floor reflection by hand, alone in a window, at the place and size of the editor's picture.
class PlainPicture : public QOpenGLWidget {
public:
    PlainPicture(const Shot& shot, QWidget* window) : QOpenGLWidget(window), m_shot(shot) {}
    ~PlainPicture() override { makeCurrent(); }

protected:
    void initializeGL() override { m_draw = reflectionByHand(m_shot); }
    void paintGL() override
    {
        setState(State::initial());
        m_draw();
    }

private:
    const Shot& m_shot;
    Work m_draw;
};

void measure(test::EditorDriver& editor)
{
    constexpr int rounds = 101;
    Viewport& viewport = editor.find<Viewport>();
    Debugger& debugger = editor.window.debugger();
    const Work advance = [&] { debugger.setTime(debugger.time() + 1); };
    const Work edit = [&, turn = 0]() mutable {
        editor.document.edit({}, [&](EditBuilder& change) {
            change.setParameter("glassy", "color", Components{0.1, 0.1, ++turn % 256 / 256.0, 0.8});
        });
    };
    const QString size = QString(", picture %1×%2").arg(viewport.width()).arg(viewport.height());
    report("From an edit to the screen" + size, "The window's frame",
           inTurn(rounds, toScreen(viewport, edit), toScreen(viewport, advance)));

    const std::shared_ptr<const CompiledGraph> compiled = editor.document.compiled();
    const Shot shot{*compiled, editor.document.assets(), debugger.view(viewport.size())};
    QWidget plain;
    plain.setGeometry(editor.window.geometry().translated(editor.window.width(), 0));
    PlainPicture picture(shot, &plain);
    picture.setGeometry({viewport.mapTo(&editor.window, QPoint()), viewport.size()});
    plain.show();
    (void)QTest::qWaitForWindowExposed(&plain);
    const Work again = [&] { picture.update(); };
    report("The window's frame" + size, "By hand in a window as large",
           inTurn(rounds, toScreen(viewport, advance), toScreen(picture, again)));
    report("The same, up to where Qt composes the window", "By hand in a window as large",
           inTurn(rounds, toComposing(viewport, advance), toComposing(picture, again)));
}

} // namespace

void edits()
{
    test::EditorDriver editor;
    editor.document.reset(nodesThatDraw(10'000));
    editor.settle();
    Viewport& viewport = editor.find<Viewport>();
    Debugger& debugger = editor.window.debugger();
    // The checks are for when edits pause.
    debugger.disconnect(&editor.window.analyst());
    editor.document.disconnect(&editor.window.analyst());
    const Work again = [&] { emit editor.document.sceneChanged(); };
    for (const auto& [what, id, name] : {std::tuple("a stencil ref", "n5001", "ref"),
                                         {"a scale", "n5005", "factor"},
                                         {"the size of the mesh that all draw", "cube", "size"}}) {
        editor.document.select({id});
        const Work edit = [&, node = QString(id), parameter = QString(name), turn = 0]() mutable {
            ++turn;
            editor.document.edit({}, [&](EditBuilder& change) {
                change.setParameter(node, parameter,
                                    parameter == u"ref" ? Value(1.0 * turn)
                                                        : Value(Components(3, 0.1 + 1e-4 * turn)));
            });
        };
        report(QString("10,000 nodes: an edit of %1, to the screen").arg(what),
               "A frame without one",
               inTurn(31, toScreen(viewport, edit), toScreen(viewport, again)));
    }
}

void window()
{
    test::EditorDriver editor;
    openAllPanels(editor);
    measure(editor);
    editor.find<Viewport>().setFixedSize(1280, 720);
    QTest::qWait(500);
    measure(editor);
}

} // namespace frisket::bench
