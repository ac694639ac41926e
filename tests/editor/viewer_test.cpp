// The window's layouts, the picture as a viewer, and the short ways to an effect and to a file.
#include "base/files.h"
#include "base/language.h"
#include "graph/file.h"
#include "panels/code_panel.h"
#include "panels/history_panel.h"
#include "panels/step_card.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"
#include "viewport/overlay.h"
#include "viewport/pane_painter.h"
#include "viewport/viewport.h"
#include "window/manual.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QImageReader>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QStyleOptionComboBox>
#include <QToolBar>
#include <QTreeWidget>

using namespace frisket;
using namespace frisket::test;

class ViewerTest : public QObject {
    Q_OBJECT

    static int count(const QImage& image, QRgb color)
    {
        int found = 0;
        for (int i = 0; i < image.width() * image.height(); ++i)
            found += image.pixel(i % image.width(), i / image.width()) == color ? 1 : 0;
        return found;
    }

    /// Two actions: the command, and the choice.
    static void applyEffect(EditorDriver& editor, const QString& title)
    {
        editor.onDialog([title](QWidget& dialog) {
            EditorDriver::type(*dialog.findChild<QLineEdit*>(), title);
        });
        editor.press("Ctrl+K");
        editor.settle();
    }

    static constexpr QRgb rim = qRgb(255, 217, 51);

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void cleanup()
    {
        QSettings().clear();
        installLanguage("en");
    }

    void thePictureHasAThirdOfTheWindowAndAllOfTheFloor()
    {
        for (const QSize size : {QSize(1366, 736), {1920, 1048}}) {
            EditorDriver editor(EditorDriver::Start::AsLaunched);
            editor.window.resize(size);
            QTest::qWait(100);
            editor.command("Reset Panels");
            const auto& viewport = editor.find<Viewport>();
            QCOMPARE(editor.window.size(), size);
            QVERIFY(3 * viewport.width() * viewport.height() >= size.width() * size.height());
            for (const glm::dvec3 corner :
                 {glm::dvec3(3.5, 0, 3.5), {-3.5, 0, 3.5}, {3.5, 0, -3.5}})
                QVERIFY(viewport.rect().contains(editor.shown(corner)));
        }
    }

    void presentingAndLayoutsGiveBackWhatWasThere()
    {
        EditorDriver editor;
        const auto places = [&] {
            QTest::qWait(150);
            QMap<QString, QRect> all{{"canvas", editor.canvas.geometry()}};
            for (const QDockWidget* dock : editor.window.findChildren<QDockWidget*>())
                all[dock->objectName()] =
                    dock->visibleRegion().isEmpty() ? QRect() : dock->geometry();
            return all.values();
        };
        editor.find<QDockWidget>("timeline").close();
        const QList<QRect> before = places();
        const int width = editor.find<Viewport>().width();
        const double zoom = editor.canvas.zoom();
        editor.press("F5");
        editor.window.debugger().goTo(2);
        QTRY_VERIFY(editor.find<Viewport>().width() > width);
        VERIFY_CONTAINS(editor.find<StepCard>().toPlainText(), "Step 3 of 5\n4. Draw reflection");
        editor.press("F5");
        QCOMPARE(places(), before);
        QCOMPARE(editor.canvas.zoom(), zoom);

        editor.press("Ctrl+3");
        QVERIFY(editor.find<QDockWidget>("course").isVisible());
        editor.press("Ctrl+2");
        QTRY_VERIFY(!editor.find<HistoryPanel>().viewport()->visibleRegion().isEmpty());
        editor.press("Ctrl+1");
        QCOMPARE(places(), before);
    }

    void thePicturesMenusAreWholeInASmallLearnLayout()
    {
        EditorDriver editor;
        editor.window.resize(1366, 736);
        editor.press("Ctrl+3");
        for (const char* view : {"Colour", "Stencil on colour"}) {
            editor.choose("view", view);
            QTest::qWait(100);
            for (const char* name : {"view", "beside", "channel", "bit"}) {
                const auto& box = editor.find<QComboBox>(name);
                QStyleOptionComboBox option;
                option.initFrom(&box);
                const QRect room = box.style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                               QStyle::SC_ComboBoxEditField, &box);
                QVERIFY2(box.isHidden() ||
                             room.width() >= box.fontMetrics().horizontalAdvance(box.currentText()),
                         name);
            }
        }
    }

    void aLanguageTakesEffectAtOnceAndLeavesTheFileAndItsCodeAlone()
    {
        EditorDriver editor(EditorDriver::Start::AsLaunched);
        editor.document.edit({}, [](EditBuilder& edit) { edit.node("flip").muted = true; });
        const Graph graph = editor.document.graph();
        const QString code = editor.find<CodePanel>().toPlainText();
        const int height = editor.canvas.height();
        editor.command("Language: Espa");
        QTest::qWait(100);
        QVERIFY(std::abs(editor.find<Canvas>().height() - height) < 30);
        QCOMPARE(editor.find<Canvas>().diagram().find("floor")->title, "Suelo");
        QCOMPARE(editor.window.menuBar()->actions().front()->text(), "&Archivo");
        QCOMPARE(editor.window.debugger().steps().at(1).title, "Marcar el suelo");
        QVERIFY(editor.document.graph() == graph);
        QTRY_COMPARE(editor.find<CodePanel>().toPlainText(), code);
        editor.find<QAction>("undo").trigger();
        QVERIFY(!editor.node("flip").muted);
    }

    void helpHasTheManualTheKeysAndTheNodesPage()
    {
        EditorDriver editor;
        const auto text = [&] {
            return editor.find<Manual>().findChild<QTextBrowser*>()->toPlainText();
        };
        editor.click(editor.header("keep"));
        editor.press("Shift+F1");
        VERIFY_CONTAINS(text(), "glStencilOpSeparate");
        editor.press("Ctrl+/");
        VERIFY_CONTAINS(text(), "Lay Out All\nCtrl+L");
        editor.find<Manual>().showPage("editor.md#debugging");
        VERIFY_CONTAINS(text(), "Fates");
        QVERIFY(editor.find<Manual>().findChild<QTextBrowser*>()->verticalScrollBar()->value() > 0);
        for (const QAction* action : editor.find<QToolBar>().actions()) {
            if (action->icon().isNull())
                continue;
            const QImage icon = action->icon().pixmap(20).toImage();
            QVERIFY2(count(icon, 0) < 380, qPrintable(action->objectName()));
        }
    }

    void zoomShowsSinglePixelsAndLeavesTheCamera()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        const QImage whole = editor.picture();
        const QPoint at = editor.shown({-0.9, 1.15, 0});
        for (int i = 0; i < 8; ++i) {
            QWheelEvent event(at + QPointF(0.5, 0.5), viewport.mapToGlobal(at), {}, {0, 120}, {},
                              Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&viewport, &event);
        }
        QCOMPARE(qRound(viewport.zoom()), 16);
        QVERIFY((viewport.pixelAt(at).value() - at).manhattanLength() <= 1);
        const QPoint pixel = viewport.pixelAt(at).value();
        EditorDriver::drag(viewport, at, at + QPoint(160, 0));
        QCOMPARE(viewport.pixelAt(at + QPoint(160, 0)), pixel);
        const QPointF middle =
            viewport.panes().front().picture.topLeft() + 16 * (pixel + QPointF(0.5, 0.5));
        QCOMPARE(editor.picture().pixel(middle.toPoint()), whole.pixel(pixel));
        QVERIFY(editor.document.graph() == plainReflection());

        const auto white = [&] {
            return count(editor.picture(), qRgb(255, 255, 255)) +
                   count(editor.picture(), qRgb(0, 0, 0));
        };
        const int plain = white();
        editor.choose("zoom", "6400%");
        QVERIFY(white() > plain + 1000);
        viewport.inspect([&](Viewport::Tools&, const Shot& shot) {
            const Picture picture(viewport.shownTarget(shot));
            QCOMPARE(valuesAt(picture, {0, 0}, BufferView::StencilOverColor),
                     "R 69\nG 79\nB 99\nS 0");
        });
        editor.choose("zoom", "Fit");
        QCOMPARE(editor.picture(), whole);

        EditorDriver::type(*editor.find<QComboBox>("resolution").lineEdit(), "40x30");
        (void)editor.picture();
        QCOMPARE(editor.window.debugger().pictureSize(), QSize(40, 30));
    }

    void smoothingLeavesTheBuffersExact()
    {
        EditorDriver editor;
        // A slow frame is not smoothed, so this one is small and plain.
        editor.document.reset(
            Sketch().node("m", "mesh size=[3,3,3]").clear().pass("a", "m").graph());
        auto& viewport = editor.find<Viewport>();
        viewport.setFixedSize(320, 240);
        const QImage exact = editor.picture();
        QAction& smooth = editor.find<QAction>("smooth");
        smooth.setChecked(false);
        smooth.trigger();
        QTRY_VERIFY_WITH_TIMEOUT(agreement(editor.picture(), exact, 8) < 0.999, 20'000);
        QVERIFY(agreement(editor.picture(), exact, 8) > 0.95);
        viewport.inspect([&](Viewport::Tools&, const Shot& shot) {
            QCOMPARE(agreement(Picture(viewport.shownTarget(shot)).colorImage(), exact, 0), 1);
        });
    }

    void handlesRotateAndScale()
    {
        EditorDriver editor;
        editor.document.reset(Sketch()
                                  .set("camera", R"({"eye": [0, 0, 9]})")
                                  .node("m", "mesh")
                                  .clear()
                                  .pass("a", "m")
                                  .graph());
        editor.document.select({"m"});
        auto& viewport = editor.find<Viewport>();
        editor.press("Alt+2");
        (void)editor.picture();
        // Seen from +Z, a turn about Z goes against the clock.
        const QPoint middle = editor.shown({0, 0, 0});
        EditorDriver::drag(viewport, middle + QPoint(42, -42), middle + QPoint(-200, -200));
        QVERIFY(std::abs(std::get<Components>(editor.node("m").params.at("rotation"))[2] - 90) <=
                2);
        editor.press("Alt+3");
        (void)editor.picture();
        // Its own X axis now points up.
        EditorDriver::drag(viewport, middle + QPoint(0, -60), middle + QPoint(0, -120));
        const auto size = std::get<Components>(editor.node("m").params.at("size"));
        QVERIFY(std::abs(size[0] - 2) < 0.05 && size[1] == 1);
        editor.command("Grid and Axes");
        (void)editor.picture();
        QVERIFY(viewport.overlay().content().grid);
    }

    void thePixelPanelFoldsAndNamesRoundPartAndMaterial()
    {
        EditorDriver editor;
        editor.document.reset(
            Sketch()
                .node("m", "model file=engine")
                .clear()
                .step("loop", "repeat count=40")
                .pass("a", "m", "depth func=LEQUAL; color color<loop.index; shading lighting=false")
                .step("end", "endRepeat")
                .graph());
        QTest::mouseClick(&editor.find<Viewport>(), Qt::LeftButton, {},
                          editor.shown({0.425, 2.1, 0.3}));
        auto& panel = editor.find<HistoryPanel>();
        QTRY_VERIFY(panel.toPlainText().contains("This decided"));
        // The colour is black in round 0, and white from then on.
        VERIFY_CONTAINS(panel.toPlainText(),
                        QRegularExpression(
                            "▼.a, round 1 [^►]*m, part Piston 3, material Alloy[^►]*This decided"));
        QCOMPARE(panel.toPlainText().count(u'►'), 39);
        emit panel.anchorClicked(QUrl("fold:" + QByteArray("a[1]").toHex()));
        QCOMPARE(panel.toPlainText().count(u'►'), 40);
        editor.document.edit({}, [](EditBuilder& edit) {
            edit.setParameter("a_0", "func", QString("LEQUAL"));
            edit.node("a_1").inputs["color"] = {
                {edit.add({.id = "math",
                           .type = "math",
                           .params = {{"op", QString("MULTIPLY")}, {"b", 0.02}},
                           .inputs = {{"a", {{"loop", "index"}}}}})
                     .id}};
        });
        QTest::mouseClick(&editor.find<Viewport>(), Qt::LeftButton, {},
                          editor.shown({0.425, 2.1, 0.3}));
        QTRY_VERIFY(panel.verticalScrollBar()->value() >
                    panel.verticalScrollBar()->maximum() * 3 / 4);
    }

    void aDroppedModelGetsAnOutlineWithXRayInFiveActions()
    {
        EditorDriver editor;
        editor.document.reset(
            Sketch()
                .set("camera", R"({"eye": [0, 1, 9], "target": [0, 1, 0]})")
                .node("wall", "mesh size=[3,9,0.1] position=[-1.5,0,2] color=[0,0,0,1]")
                .clear()
                .pass("a", "wall")
                .graph());
        const QString path = editor.folder.filePath("mine.obj");
        writeFiles({{path, "v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\nf 1 3 5\nf 3 "
                           "2 5\nf 2 4 5\nf 4 1 5\nf 3 1 6\nf 2 3 6\nf 4 2 6\nf 1 4 6\n"}});
        editor.drop(path);
        applyEffect(editor, "outline");
        applyEffect(editor, "x-ray");
        QCOMPARE(editor.document.undoStack().count(), 3);
        const QImage picture = editor.picture();
        const QImage left = picture.copy(0, 0, picture.width() / 2, picture.height());
        QVERIFY(count(left, rim) > 100 && count(picture, rim) > count(left, rim) + 100);
        QVERIFY(qBlue(picture.pixel(editor.shown({-0.5, 1, 0}))) > 150 &&
                qRed(picture.pixel(editor.shown({-0.5, 1, 0}))) < 80);

        QVERIFY(qRed(picture.pixel(editor.shown({0.5, 1.4, 0}))) > 100);
    }

    void onePistonCanBePickedAndOutlined()
    {
        EditorDriver editor;
        editor.document.reset(Sketch()
                                  .set("camera", R"({"eye": [0, 1, 9], "target": [0, 1, 0]})")
                                  .node("m", "model file=engine")
                                  .node("moved", "transform position=[1,0,0] geometry<m")
                                  .clear()
                                  .pass("a", "moved")
                                  .graph());
        QTest::mouseClick(&editor.find<Viewport>(), Qt::LeftButton, {},
                          editor.shown({1.425, 2.1, 0.3}));
        auto& tree = editor.find<QTreeWidget>();
        QCOMPARE(tree.currentItem()->text(0), "Piston 3");
        applyEffect(editor, "outline");
        const QImage picture = editor.picture();
        const QRect piston(editor.shown({0.9, 2.6, 0.3}), editor.shown({2, 1.4, 0.3}));
        QVERIFY(count(picture, rim) > 300);
        QCOMPARE(count(picture.copy(piston), rim), count(picture, rim));

        editor.document.select({"m"});
        tree.findItems("Frame", Qt::MatchExactly).front()->setCheckState(0, Qt::Unchecked);
        QTRY_VERIFY(editor.node("m").params.contains("parts"));
        QVERIFY(editor.node("m").params.at("parts") ==
                Value(QStringList{"Crankshaft", "Cylinder 1", "Cylinder 2", "Cylinder 3",
                                  "Cylinder 4"}));
    }

    void everyEffectShowsTheSelectedGeometry()
    {
        EditorDriver editor;
        for (const Effect& effect : effects()) {
            editor.document.reset(Sketch()
                                      .node("m", "model file=teapot size=[3,3,3]")
                                      .clear()
                                      .pass("a", "m")
                                      .graph());
            const Graph before = editor.document.graph();
            putEffect(editor.document, effect, {"m"});
            QVERIFY2(!editor.document.fault() && editor.document.activeNode()->type == u"model",
                     qPrintable(effect.name));
            QVERIFY(parseGraph(serialize(editor.document.graph())) == editor.document.graph());
            const QImage with = editor.picture();
            editor.press("M");
            QVERIFY2(agreement(with, editor.picture(), 8) < 0.998, qPrintable(effect.name));
            editor.document.undoStack().setIndex(0);
            QVERIFY(editor.document.graph() == before);
        }
    }

    void aReadyPassMarksWhatIsAlreadyDrawn()
    {
        EditorDriver editor;
        editor.document.reset(Sketch().node("m", "mesh").clear().pass("a", "m").graph());
        editor.press("1");
        (void)editor.picture();
        QCOMPARE(editor.find<Viewport>().sample(editor.shown({0, 0, 0})).value().stencil, 1);
    }

    void thePictureIsPublishedToTheClipboardAndToAMovie()
    {
        EditorDriver editor;
        editor.choose("view", "Stencil");
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("size")->setText("300x200");
            dialog.findChild<QPushButton*>("copyPicture")->click();
        });
        editor.press("Ctrl+P");
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.size(), QSize(300, 200));
        QCOMPARE(count(copied, stencilColor(0)) + count(copied, stencilColor(1)), 300 * 200);

        const QString path = editor.folder.filePath("steps.gif");
        editor.onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("size")->setText("64x48");
            dialog.findChild<QComboBox*>("motion")->setCurrentText("Step by step");
            EditorDriver::type(*dialog.findChild<QLineEdit*>("file"), path);
        });
        editor.press("Ctrl+P");
        QCOMPARE(QImageReader(path).imageCount(), 5);
    }
};

QTEST_MAIN(ViewerTest)
#include "viewer_test.moc"
