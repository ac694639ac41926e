#include "base/files.h"
#include "export/targets.h"
#include "gl/picture.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/sketch.h"
#include "support/export/browser.h"
#include "support/gl/main.h"
#include "support/gl/studio.h"

using namespace frisket;
using namespace frisket::test;

/// The page in a frame of 340×260, in course notes that scroll.
class FigureTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    QTemporaryDir m_folder;
    std::optional<Browser> m_browser;

    void open(const Graph& graph)
    {
        writeFiles(
            {{m_folder.filePath("index.html"),
              exportProject(graph, m_studio.assets, "webgl").at("index.html")},
             {m_folder.filePath("notes.html"),
              "<!DOCTYPE html><body style='margin: 0; height: 3000px'>"
              "<iframe src='index.html?time=0' width=340 height=260 style='border: 0'></iframe>"}});
        m_studio.context.makeCurrent();
        m_browser.emplace(m_folder.filePath("notes.html"), QSize(400, 400));
    }

    QJsonValue inside(const QString& script)
    {
        return m_browser->evaluate("frames[0].eval(`" + script + "`)");
    }

    QRect placeOf(const QString& selector)
    {
        const QJsonValue box =
            inside("document.querySelector('" + selector + "').getBoundingClientRect().toJSON()");
        return QRectF(box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(),
                      box["height"].toDouble())
            .toRect();
    }

    void tap(const QString& selector)
    {
        const QPoint at = placeOf(selector).center();
        m_browser->swipe({{at, at}});
    }

    /// The share of the canvas that is as the preview has it.
    double agreementWith(const Graph& graph, std::optional<int> until = {})
    {
        const QImage shown = QImage::fromData(
            QByteArray::fromBase64(inside("document.querySelector('canvas').toDataURL()")
                                       .toString()
                                       .section(',', 1)
                                       .toLatin1()));
        const CompiledGraph compiled(graph);
        Executor executor;
        return agreement(
            shown,
            render(executor, {compiled, m_studio.assets, {graph.scene, shown.size()}}, until)
                .colorImage(),
            4);
    }

    QString eye() { return inside("demo.camera.eye.join()").toString(); }
    double distance()
    {
        return inside("Math.hypot(...minus(demo.camera.eye, demo.camera.target))").toDouble();
    }
    QString textOf(const QString& id) { return inside("byId('" + id + "').innerText").toString(); }

private slots:
    void itFitsAndStepsByKeysAndByTouch()
    {
        const Graph graph = loadGraph(effectPath("floor-reflection"));
        open(graph);
        QVERIFY(placeOf("canvas").height() >= 190);
        for (const QString control : {"#step", "#stencil", "#more"})
            QVERIFY(QRect(0, 0, 340, 260).contains(placeOf(control)) &&
                    !placeOf(control).isEmpty());
        QVERIFY(agreementWith(graph) > 0.99);

        m_browser->press("Tab", 9);
        m_browser->press("Tab", 9);
        m_browser->press("ArrowLeft", 37);
        m_browser->press("ArrowLeft", 37);
        QCOMPARE(textOf("caption"), "3/5 Draw reflection");
        QVERIFY(agreementWith(graph, 2) > 0.99 && agreementWith(graph) < 0.9);
        m_browser->press("Tab", 9);
        m_browser->press(" ", 32);
        QCOMPARE(textOf("legend"), "01");
        tap("#more");
        m_browser->screenshot().save(buildPath("figure.png"));
        const QRect slider = placeOf("#step");
        m_browser->swipe({{slider.center(), {slider.left(), slider.center().y()}}});
        QCOMPARE(textOf("caption"), "1/5 Clear");
        QCOMPARE(textOf("legend"), "0");
    }

    void switchesAndSlidersDrawWhatTheGraphWould()
    {
        Graph graph = loadGraph(effectPath("outline"));
        graph.nodes.at("rimStencilFunc").hasSwitch = true;
        graph.nodes.at("rimStencilFunc").label = "</script><b>";
        for (auto& [id, node] : graph.nodes)
            node.exposed = id == u"rimGrow" ? QStringList{"distance"} : QStringList();
        open(graph);
        tap("#more");
        VERIFY_CONTAINS(textOf("panel"), "</script><b>");
        tap("#panel [type=checkbox]");
        QVERIFY(agreementWith(graph) < 0.97);
        graph.nodes.at("rimStencilFunc").muted = true;
        QVERIFY(agreementWith(graph) > 0.99);
        tap("#panel [type=checkbox]");
        graph.nodes.at("rimStencilFunc").muted = false;

        m_browser->press("Tab", 9);
        m_browser->press("End", 35);
        QVERIFY(agreementWith(graph) < 0.97);
        std::get<double>(graph.nodes.at("rimGrow").params.at("distance")) *= 4;
        QVERIFY(agreementWith(graph) > 0.99);
    }

    void theFigureOfEachEffectWithFramebuffersDrawsThePreviewAtEachStep()
    {
        for (const QString name : {"glow-outline", "water", "smooth-path"}) {
            const Graph graph = loadGraph(effectPath(name));
            open(graph);
            QVERIFY2(agreementWith(graph) > 0.93, qPrintable(name));
            m_browser->press("Tab", 9);
            m_browser->press("Tab", 9);
            for (int left = std::min(inside("byId('step').valueAsNumber").toInt(), 8); left > 1;
                 --left) {
                m_browser->press("ArrowLeft", 37);
                QCOMPARE(textOf("fault"), "");
            }
        }
    }

    void itLeavesScrollingToThePageRoundIt()
    {
        open(plainReflection());
        const QString start = eye();
        const auto hasScrolled = [&] {
            const bool moved = QTest::qWaitFor(
                [&] { return m_browser->evaluate("scrollY").toDouble() > 0; }, 1500);
            m_browser->evaluate(
                "await new Promise((done) => setTimeout(done, 600)), scrollTo(0, 0)");
            return moved;
        };
        m_browser->wheel({170, 100}, 60);
        QVERIFY(hasScrolled());
        m_browser->swipe({{170, 160, 170, 60}});
        QVERIFY(hasScrolled());
        QVERIFY(std::abs(eye().section(',', 1, 1).toDouble() -
                         start.section(',', 1, 1).toDouble()) < 1e-6);

        const double far = distance();
        m_browser->swipe({{100, 100, 220, 100}});
        QVERIFY(eye() != start);
        m_browser->swipe({{150, 100, 110, 100}, {190, 100, 230, 100}});
        const double near = distance();
        QVERIFY(near < 0.6 * far);
        m_browser->wheel({170, 100}, 60, true);
        QVERIFY(!hasScrolled() && distance() > near);
    }

    void tooManySwitchesAreRefusedByNode()
    {
        Graph graph = plainReflection();
        for (const QString id : {"always", "flip", "keep", "onFloor", "over"})
            graph.nodes.at(id).hasSwitch = true;
        QVERIFY(parseGraph(serialize(graph)) == graph);
        VERIFY_CONTAINS(errorOf([&] { (void)exportProject(graph, m_studio.assets, "webgl"); }),
                        "\"7. Blend\": a page has at most 4 switches");
    }
};

DRAWING_TEST_MAIN(FigureTest)
#include "figure_test.moc"
