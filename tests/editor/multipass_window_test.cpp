// Framebuffers in the real window: editing them, and debugging through them.
#include "panels/history_panel.h"
#include "panels/state_panel.h"
#include "panels/timeline.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "viewport/overlay.h"
#include "viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPlainTextEdit>
#include <QToolButton>

using namespace frisket;
using namespace frisket::test;

namespace {

/// Clears 40 × 20 pixels of two float attachments, draws the left half of them, and shows the first
/// in the window, mirrored and at a quarter of its values.
Graph twoPasses()
{
    Graph graph =
        Sketch()
            .node("whole", "screenQuad")
            .node("left", "screenQuad size=[1,2] center=[-0.5,0]")
            .node("fb", R"(framebuffer size=[40,20] unit=pixel colors=["RGBA16F","RGBA16F"])")
            .clear({}, "drawInto framebuffer<fb")
            .pass("fill", "left", "drawInto framebuffer<fb; program;" + mark(3))
            .clear()
            .pass("show", "whole", "program; sampler name=scene filter=NEAREST texture<fb.color0")
            .graph();
    graph.nodes.at("fill_1").params["fragment"] = QString(R"(#version 330 core
layout(location = 0) out vec4 a;
layout(location = 1) out vec4 b;
void main() { a = vec4(4, 0.8, 0, 1); b = vec4(0, 0, 1, 0.2); gl_FragDepth = 0.25; })");
    graph.nodes.at("show_0").params["fragment"] = QString(R"(#version 330 core
uniform sampler2D scene;
in vec2 vUv;
out vec4 result;
void main() { result = texture(scene, vec2(1 - vUv.x, vUv.y)) / 4; })");
    return graph;
}

/// A point of the first pane, half way up and this far across.
QPoint across(EditorDriver& editor, double fraction)
{
    const QRectF pane = editor.find<Viewport>().panes().front().picture;
    return {qFloor(pane.left() + fraction * pane.width()),
            qFloor(pane.top() + 0.53 * pane.height())};
}

/// The commonest one thereabouts, as large pixels have lines between them.
QRgb colorAcross(EditorDriver& editor, double fraction)
{
    const QPoint point = across(editor, fraction);
    const QImage picture = editor.picture();
    std::map<QRgb, int> counts;
    for (int i = 0; i < 81; ++i)
        ++counts[picture.pixel(point + QPoint(i % 9 - 4, i / 9 - 4))];
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
}

void clickText(HistoryPanel& history, const QString& text)
{
    QTextCursor cursor = history.document()->find(text);
    cursor.setPosition(cursor.selectionStart() + 3);
    history.setTextCursor(cursor);
    QTest::mouseClick(history.viewport(), Qt::LeftButton, {}, history.cursorRect(cursor).center());
}

} // namespace

class MultipassWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void anyAttachmentShowsAtAnyStepWithChannelsAndARange()
    {
        EditorDriver editor;
        editor.document.reset(twoPasses());
        Debugger& debugger = editor.window.debugger();
        QCOMPARE(colorAcross(editor, 0.75), qRgb(255, 51, 0));
        debugger.goTo(1);
        QCOMPARE(colorAcross(editor, 0.25), qRgb(255, 204, 0));
        VERIFY_CONTAINS(editor.find<Viewport>().overlay().content().caption,
                        "fb.color0: 40 × 20, RGBA16F");
        editor.find<QToolButton>("fitRange").click();
        QCOMPARE(editor.find<QLineEdit>("white").text(), "4");
        QCOMPARE(colorAcross(editor, 0.25), qRgb(255, 51, 0));

        editor.choose("source", "fb.color1");
        QCOMPARE(colorAcross(editor, 0.25), qRgb(0, 0, 255));
        editor.choose("channel", "A");
        QCOMPARE(colorAcross(editor, 0.25), qRgb(51, 51, 51));
        editor.choose("channel", "RGB");
        debugger.goTo(0);
        QCOMPARE(colorAcross(editor, 0.25), qRgb(0, 0, 0));

        debugger.goTo(std::nullopt);
        editor.choose("source", "fb.depth");
        editor.find<QCheckBox>("ranged").click();
        EditorDriver::type(editor.find<QLineEdit>("white"), "1.25");
        QCOMPARE(colorAcross(editor, 0.25), qRgb(51, 51, 51));
        QCOMPARE(colorAcross(editor, 0.75), qRgb(204, 204, 204));
        editor.choose("view", "Stencil");
        QCOMPARE(colorAcross(editor, 0.25), stencilColor(3));
        QCOMPARE(editor.find<Viewport>().overlay().content().legend.at(1).pixels, 20 * 20);
    }

    void stepsStateAndFatesFollowTheFramebuffer()
    {
        EditorDriver editor;
        editor.document.reset(twoPasses());
        editor.press("Ctrl+B");
        editor.showDock("state");
        editor.settle();
        auto& timeline = editor.find<Timeline>();
        VERIFY_CONTAINS(timeline.item(1)->toolTip(), "Draws into: fb");
        VERIFY_CONTAINS(timeline.item(1)->toolTip(), "Samples passed: 400<");
        const QSize size = editor.find<Viewport>().pictureSize();
        VERIFY_CONTAINS(timeline.item(3)->toolTip(),
                        "Samples passed: " + QLocale().toString(size.width() * size.height()));
        QVERIFY(editor.window.analyst().costs().at(3).milliseconds > 0);
        QCOMPARE(editor.window.analyst().analysis().thumbnails.at(1).size(), QSize(40, 20));

        editor.document.select({"fill"});
        editor.find<QCheckBox>("fates").click();
        (void)editor.picture();
        const std::vector<LegendEntry> passed{{fateColor(Fate::Passed), "passed", 400}};
        QVERIFY(editor.find<Viewport>().overlay().content().legend == passed);
        // GL clamps the ref to the stencil's bits, of which the window now has none.
        auto& state = editor.find<StatePanel>();
        QTRY_COMPARE(
            state.item(state.findItems("STENCIL_REF", Qt::MatchExactly).at(0)->row(), 1)->text(),
            "● 3");
    }

    void aClickGoesOnToThePixelThatWasReadAndBack()
    {
        EditorDriver editor;
        editor.document.reset(twoPasses());
        (void)editor.picture();
        auto& viewport = editor.find<Viewport>();
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, across(editor, 0.7625));
        const std::optional<QPoint> start = viewport.pickedPixel();
        auto& history = editor.find<HistoryPanel>();
        const QString read = "it reads fb.color0 at 9, 10";
        QTRY_VERIFY2(history.toPlainText().contains(read), qPrintable(history.toPlainText()));

        clickText(history, read);
        VERIFY_CONTAINS(history.toPlainText(), "fb.color0: Pixel 9, 10 of 40 × 20");
        VERIFY_CONTAINS(history.toPlainText(), "its colour is (4, 0.8");
        QCOMPARE(editor.window.debugger().step(), 3);
        QCOMPARE(editor.find<QComboBox>("source").currentText(), "fb.color0");
        QTRY_VERIFY(
            editor.find<QLabel>("readout").text().contains("stencil 3  depth 0.25  colour (4, "));

        clickText(history, "Go back");
        QCOMPARE(viewport.pickedPixel(), start);
        VERIFY_CONTAINS(history.toPlainText(), read);
    }

    void eachSampleOfAPixelShowsItsStencil()
    {
        // The quad's edge runs down the middle of the third of five columns.
        EditorDriver editor;
        editor.document.reset(Sketch()
                                  .node("left", "screenQuad size=[1,2] center=[-0.5,0]")
                                  .node("fb", "framebuffer size=[5,5] unit=pixel samples=4")
                                  .clear({}, "drawInto framebuffer<fb")
                                  .pass("fill", "left", "drawInto framebuffer<fb;" + mark(7))
                                  .graph());
        editor.choose("source", "fb");
        (void)editor.picture();
        QTest::mouseClick(&editor.find<Viewport>(), Qt::LeftButton, {}, across(editor, 0.5));
        const auto values = [&] {
            return editor.find<HistoryPanel>()
                .toPlainText()
                .section("stencil values:", 1)
                .section('.', 0, 0);
        };
        QTRY_COMPARE(values().count('7'), 2);
        QCOMPARE(values().count('0'), 2);
        editor.window.debugger().goTo(0);
        QTRY_COMPARE(values().count('0'), 4);
    }

    void aFramebufferPastTheLimitIsNamedAndThePictureStays()
    {
        // The diagnostics are drawn small, where this fraction would be within the limit.
        EditorDriver editor;
        editor.document.reset(twoPasses());
        editor.document.edit({}, [](EditBuilder& edit) {
            edit.setParameter("fb", "unit", QString("fraction"));
            edit.setParameter("fb", "size", Components{1, 1});
        });
        const QImage good = editor.picture();
        editor.document.select({"fb"});
        EditorDriver::type(editor.control<QLineEdit>("size"), "30");
        QCOMPARE(editor.picture(), good);
        VERIFY_CONTAINS(editor.find<Viewport>().overlay().content().fault, "over the limit");
        QCOMPARE(editor.codes(), QStringList{"cannot-run"});
        QCOMPARE(editor.window.analyst().analysis().findings.front().node, "fb");

        editor.window.resize(editor.window.size() - QSize(0, 60));
        QTRY_VERIFY(editor.picture().size() != good.size());
        QCOMPARE(colorAcross(editor, 0.75), qRgb(255, 51, 0));
        editor.press("Ctrl+Z");
        QVERIFY(!editor.codes().contains("cannot-run"));
        QCOMPARE(editor.find<Viewport>().overlay().content().fault, "");
    }

    void aBlitIsAddedWiredAndReordered()
    {
        EditorDriver editor;
        editor.document.reset(Sketch()
                                  .node("fb", "framebuffer")
                                  .clear("color=[1,0,0,1]", "drawInto framebuffer<fb")
                                  .clear("color=[0,0,1,1]")
                                  .graph());
        QCOMPARE(editor.addNode("glBlitFramebuffer", editor.wire("output", "after")), "blit");
        editor.canvas.revealAll();
        editor.drag(editor.output("fb"), editor.input("blit", "from"));
        QCOMPARE(colorAcross(editor, 0.5), qRgb(255, 0, 0));
        auto& timeline = editor.find<Timeline>();
        timeline.setCurrentRow(2);
        QTest::keyClick(&timeline, Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(editor.order(), "clear blit clear2");
        editor.window.debugger().goTo(std::nullopt);
        QCOMPARE(colorAcross(editor, 0.5), qRgb(0, 0, 255));
    }

    void listsNamesAndNamedValuesAreEditable()
    {
        EditorDriver editor;
        editor.document.reset(twoPasses());
        editor.document.select({"fb"});
        QTest::keyClick(&editor.control<QComboBox>("colors", 2), Qt::Key_End);
        QVERIFY(editor.node("fb").params.at("colors") ==
                Value(QStringList{"RGBA16F", "RGBA16F", "R32F"}));
        editor.control<QComboBox>("colors").setFocus();
        for (int i = 0; i < 3; ++i)
            QTest::keyClick(&editor.control<QComboBox>("colors"), Qt::Key_Home);
        QCOMPARE(std::get<QStringList>(editor.node("fb").params.at("colors")), QStringList());
        QVERIFY(!editor.node("show_1").input("texture"));

        editor.document.select({"show_1"});
        EditorDriver::type(editor.control<QLineEdit>("name"), "other");
        QVERIFY(editor.node("show_1").params.at("name") == Value(QString("other")));

        const QString id = editor.addNode("uniforms", editor.emptySpot());
        editor.control<QPlainTextEdit>("values").setPlainText("a = 1\n\nb=(2, 3)");
        QTRY_VERIFY(editor.node(id).params.contains("values"));
        QVERIFY(editor.node(id).params.at("values") ==
                Value(NamedNumbers{{"a", {1}}, {"b", {2, 3}}}));
        editor.document.select({"show_0"});
        editor.control<QPlainTextEdit>("feeds").setPlainText("a = time\nb = nonsense");
        QTRY_VERIFY(editor.control<QLabel>("feeds").text().contains("line 2"));
    }
};

QTEST_MAIN(MultipassWindowTest)
#include "multipass_window_test.moc"
