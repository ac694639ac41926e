// Whole tasks in the real window.
#include "base/files.h"
#include "graph/file.h"
#include "panels/code_panel.h"
#include "panels/listing_panel.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"
#include "viewport/viewport.h"
#include "widgets/number_edit.h"

#include <glm/geometric.hpp>

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QSurfaceFormat>
#include <QTextBlock>
#include <QToolButton>

using namespace frisket;
using namespace frisket::test;

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void cleanup() { QSettings().clear(); }

    void addWireSeeUndoSaveAndReopen()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        const QString id = editor.addNode("colour mask", editor.emptySpot());
        QCOMPARE(editor.node(id).type, "colorMask");
        QTest::mouseClick(&editor.control<QAbstractButton>("red"), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(editor.picture(), before);

        editor.drag(editor.output(id), editor.input("realObjects", "state"));
        const QImage changed = editor.picture();
        QVERIFY(agreement(before, changed, 20) < 0.98);
        VERIFY_CONTAINS(editor.find<CodePanel>().toPlainText(),
                        "glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);");

        editor.press("Ctrl+Z");
        QCOMPARE(editor.picture(), before);
        editor.press("Ctrl+Shift+Z");
        QVERIFY(editor.window.isWindowModified());

        const Graph saved = editor.document.graph();
        editor.answerFileDialog(editor.folder.filePath("my effect"));
        editor.press("Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());
        editor.press("Ctrl+N");
        QCOMPARE(editor.document.graph().nodes.size(), 2);
        editor.answerFileDialog(editor.folder.filePath("my effect.frisket"));
        editor.press("Ctrl+O");
        QVERIFY(editor.document.graph() == saved);
        QCOMPARE(editor.picture(), changed);
    }

    void closingWithUnsavedWorkAsks()
    {
        EditorDriver editor;
        editor.click(editor.header("flip"));
        editor.press("M");
        editor.answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.answerMessage(QMessageBox::Save);
        editor.answerFileDialog(editor.folder.filePath("kept.frisket"));
        QVERIFY(editor.window.close());
        QVERIFY(loadGraph(editor.folder.filePath("kept.frisket")).nodes.at("flip").muted);
    }

    void aFailedOpenSaysWhyAndKeepsTheDocument()
    {
        EditorDriver editor;
        writeFiles({{editor.folder.filePath("bad.frisket"), "{\"frisket\": 7}"}});
        QString message;
        editor.answerFileDialog(editor.folder.filePath("bad.frisket"));
        editor.answerMessage(QMessageBox::Ok, &message);
        editor.press("Ctrl+O");
        VERIFY_CONTAINS(message, "newer");
        QVERIFY(editor.document.graph() == plainReflection());
    }

    void aFileFromTheFinderIsOpened()
    {
        const EditorDriver editor;
        const QString path = sourcePath("tests/data/reflection.frisket");
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QTRY_COMPARE(editor.document.path(), path);
    }

    void checksThatCannotRunNeverSayNoProblems()
    {
        // No context of OpenGL ES has a version as high as 3.3.
        const QSurfaceFormat usual = QSurfaceFormat::defaultFormat();
        QSurfaceFormat embedded;
        embedded.setRenderableType(QSurfaceFormat::OpenGLES);
        QSurfaceFormat::setDefaultFormat(embedded);
        const MainWindow window;
        QSurfaceFormat::setDefaultFormat(usual);
        QTRY_VERIFY(window.statusBar()->findChild<QToolButton*>()->text().endsWith("not-checked"));
    }

    void exportWritesTheCodeThatThePanelShows()
    {
        EditorDriver editor;
        editor.find<QComboBox>("codeTarget").setCurrentText("legacy");
        const QString shown = editor.find<CodePanel>().toPlainText();
        VERIFY_CONTAINS(shown, "glScalef(1, -1, 1);");
        editor.onDialog([&](QWidget& dialog) {
            EditorDriver::type(*dialog.findChild<QLineEdit*>("folder"), editor.folder.path());
        });
        editor.press("Ctrl+E");
        VERIFY_CONTAINS(readFile(editor.folder.filePath("effect.cpp"), 1), shown);

        editor.find<QPushButton>("copyAll").click();
        QCOMPARE(QGuiApplication::clipboard()->text(), shown);
        editor.click(editor.header("glassFloor"));
        editor.find<QPushButton>("copyPass").click();
        QVERIFY(QGuiApplication::clipboard()->text().contains("// 7. Draw the floor"));
        QCOMPARE(QGuiApplication::clipboard()->text().count("scene.draw"), 1);
    }

    void theExportDialogVerifiesOrSaysWhatItRefuses()
    {
        EditorDriver editor;
        editor.document.reset(Sketch()
                                  .node("m", "mesh size=[3,3,3]")
                                  .clear()
                                  .pass("a", "m", "blend dst=SRC_ALPHA_SATURATE")
                                  .graph());
        editor.find<QComboBox>("codeTarget").setCurrentText("legacy");
        VERIFY_CONTAINS(editor.find<CodePanel>().toPlainText(),
                        "legacy can't express this graph: node \"a_0\"");
        QString verdict;
        editor.onDialog([&](QWidget& dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            const auto* report = dialog.findChild<QPlainTextEdit*>();
            VERIFY_CONTAINS(report->toPlainText(), "SRC_ALPHA_SATURATE");
            QVERIFY(!dialog.findChild<QPushButton*>("export")->isEnabled());
            dialog.findChild<QComboBox*>()->setCurrentIndex(3);
            auto* verify = dialog.findChild<QPushButton*>("verify");
            verify->click();
            QTRY_VERIFY_WITH_TIMEOUT(verify->isEnabled(), 120'000);
            verdict = report->toPlainText();
        });
        editor.press("Ctrl+E");
        VERIFY_CONTAINS(verdict, "webgl matches at time 0");
    }

    void pastedCodeBecomesAGraphThatLinksToItsLines()
    {
        EditorDriver editor;
        QString message;
        QGuiApplication::clipboard()->setText("Dear reader, call enable().");
        editor.answerMessage(QMessageBox::Ok, &message);
        editor.press("Ctrl+Shift+V");
        VERIFY_CONTAINS(message, "no OpenGL call");
        QVERIFY(editor.document.graph() == plainReflection());

        QGuiApplication::clipboard()->setText(
            readFile(sourcePath("tests/data/listings/missing-floor.c"), 1));
        editor.press("Ctrl+Shift+V");
        editor.settle();
        auto& listing = editor.find<ListingPanel>();
        QVERIFY(listing.isVisible());
        listing.showLine(24);
        QCOMPARE(editor.document.activeNode()->type, "scale");
        editor.document.select({"clipPlane"});
        QCOMPARE(listing.textCursor().block().text(), "22 ✓  glClipPlane(GL_CLIP_PLANE0, below);");

        for (const char* code : {"not-a-call", "color-overridden", "blend-no-effect"}) {
            editor.find<QPushButton>(code).click();
            editor.settle();
        }
        QCOMPARE(editor.window.analyst().analysis().findings.front().severity, Severity::Note);
    }

    void nodesAndLinesOfCodeSelectEachOther()
    {
        EditorDriver editor;
        auto& code = editor.find<CodePanel>();
        editor.click(editor.header("onFloor"));
        QCOMPARE(code.extraSelections().size(), 1);
        const QTextCursor line = code.extraSelections().back().cursor;
        QCOMPARE(line.block().text().trimmed(), "glStencilFunc(GL_EQUAL, 1, 0x01);");

        const QTextCursor scale = code.document()->find(".scale(");
        editor.click(editor.header("reflection"));
        code.setTextCursor(QTextCursor(scale.block().previous()));
        code.centerCursor();
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {}, code.cursorRect(scale).center());
        QCOMPARE(editor.document.selection(), QStringList{"flip"});
    }

    void aPassIsShownInGlBesideVulkan()
    {
        EditorDriver editor;
        editor.showDock("code");
        editor.find<QPushButton>("compareCode").click();
        editor.document.select({"reflection"});
        auto& gl = editor.find<CodePanel>("OpenGL");
        auto& vulkan = editor.find<CodePanel>("Vulkan");
        VERIFY_CONTAINS(gl.toPlainText(), "glStencilFunc(GL_EQUAL, 1, 0x01);");
        QCOMPARE(vulkan.toPlainText().count("vkfx::Pipeline"), 1);

        // A line of one selects its node, which marks its line of the other.
        vulkan.setTextCursor(vulkan.document()->find("VK_COMPARE_OP_EQUAL"));
        QCOMPARE(editor.document.selection(), QStringList{"onFloor"});
        QVERIFY(
            std::ranges::any_of(gl.extraSelections(), [](const QTextEdit::ExtraSelection& mark) {
                return mark.cursor.block().text().startsWith("glStencilFunc(");
            }));
        editor.find<QPushButton>("compareCode").click();
        QVERIFY(editor.find<CodePanel>().isVisible());
    }

    void anExposedValueBecomesAParameterOfTheHeader()
    {
        EditorDriver editor;
        editor.showDock("code");
        editor.choose("codeTarget", "header");
        editor.document.select({"flip"});
        editor.control<QCheckBox>("exposed").click();
        VERIFY_CONTAINS(editor.find<CodePanel>().toPlainText(), "scaling(params.flip)");
        editor.press("Ctrl+Z");
        VERIFY_CONTAINS(editor.find<CodePanel>().toPlainText(), "scaling({1, -1, 1})");
    }

    void masksEditAsBitsHexOrDecimal()
    {
        EditorDriver editor;
        editor.click(editor.header("onFloor"));
        const auto face = [&] { return editor.canvas.diagram().find("onFloor")->summary(); };
        QCOMPARE(face(), "EQUAL 1 & 0x01");
        QTest::mouseClick(&editor.find<QToolButton>("bit7"), Qt::LeftButton);
        QCOMPARE(face(), "EQUAL 1 & 0x81");
        EditorDriver::type(editor.find<QLineEdit>("hex"), "3c");
        QCOMPARE(editor.find<QLineEdit>("decimal").text(), "60");
        EditorDriver::type(editor.find<QLineEdit>("decimal"), "10");
        QCOMPARE(face(), "EQUAL 1 & 0x0A");
        EditorDriver::type(editor.find<QLineEdit>("decimal"), "ten");
        QCOMPARE(face(), "EQUAL 1 & 0x0A");
        QTest::keyClick(&editor.control<QComboBox>("func"), Qt::Key_Down);
        QCOMPARE(face(), "LEQUAL 1 & 0x0A");
    }

    void draggingANumberIsOneUndoStep()
    {
        EditorDriver editor;
        editor.click(editor.header("flip"));
        auto& x = editor.control<NumberEdit>("factor");
        EditorDriver::drag(x, {10, 8}, {60, 8});
        QVERIFY(editor.node("flip").params.at("factor") == Value(Components{1.5, -1, 1}));
        QCOMPARE(editor.document.undoStack().count(), 1);
        EditorDriver::type(x, "2,25");
        QVERIFY(editor.node("flip").params.at("factor") == Value(Components{2.25, -1, 1}));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QCOMPARE(x.text(), "1");
    }

    void theViewportOrbitsPansAndZooms()
    {
        EditorDriver editor;
        auto& viewport = editor.find<Viewport>();
        const Camera& camera = editor.document.graph().scene.camera;
        const Camera start = camera;
        const double distance = glm::distance(start.eye, start.target);
        const QImage before = editor.picture();

        EditorDriver::drag(viewport, {50, 50}, {150, 50});
        QVERIFY(camera.target == start.target && camera.eye.x < start.eye.x - 1);
        QVERIFY(std::abs(glm::distance(camera.eye, camera.target) - distance) < 0.01);
        QVERIFY(editor.picture() != before);
        editor.press("Ctrl+Z");
        QVERIFY(camera == start);

        EditorDriver::drag(viewport, {50, 50}, {90, 70}, {}, Qt::RightButton);
        const QPoint moved = project(editor.document.graph().scene, viewport.size(), start.target);
        QVERIFY((moved - viewport.rect().center() - QPoint(40, 20)).manhattanLength() <= 3);
        EditorDriver::wheel(viewport, {50, 50}, 2);
        QVERIFY(glm::distance(camera.eye, camera.target) < 0.9 * distance);
    }

    void cameraAndLightsAreEditable()
    {
        EditorDriver editor;
        editor.showDock("scene");
        const Scene& scene = editor.document.graph().scene;
        EditorDriver::type(editor.control<NumberEdit>("fov"), "60");
        QCOMPARE(scene.camera.fov, 60);
        EditorDriver::type(editor.control<NumberEdit>("near"), "0");
        QCOMPARE(editor.control<NumberEdit>("near").text(), "0.1");

        const QImage before = editor.picture();
        EditorDriver::type(editor.control<NumberEdit>("position", 1), "-6");
        QVERIFY(agreement(before, editor.picture(), 10) < 0.99);
        QTest::mouseClick(&editor.control<QPushButton>("scene"), Qt::LeftButton);
        QCOMPARE(scene.lights.size(), 1);
    }

    void aMissingClearSmearsAsInAWindow()
    {
        EditorDriver editor;
        editor.document.reset(
            Sketch().node("m", "mesh").pass("p", "m", "depth test=false").graph());
        const QImage before = editor.picture();
        EditorDriver::drag(editor.find<Viewport>(), {50, 50}, {150, 50}, {}, Qt::RightButton);
        QVERIFY(before.pixel(before.rect().center()) != qRgb(0, 0, 0));
        QCOMPARE(editor.picture().pixel(before.rect().center()),
                 before.pixel(before.rect().center()));
    }

    void aFloatedPictureStillDraws()
    {
        EditorDriver editor;
        const QImage docked = editor.picture();
        auto& dock = editor.find<QDockWidget>("picture");
        dock.setFloating(true);
        QVERIFY(QTest::qWaitForWindowExposed(&dock));
        const QImage floated = editor.picture();
        QVERIFY(agreement(docked, floated.scaled(docked.size()), 40) > 0.85);
    }

    void docksAreRemembered()
    {
        {
            EditorDriver editor;
            editor.find<QDockWidget>("code").close();
            QVERIFY(editor.window.close());
        }
        EditorDriver editor;
        QVERIFY(!editor.find<QDockWidget>("code").isVisible());
        QVERIFY(editor.find<QDockWidget>("picture").isVisible());
    }

    void aboutNamesTheRenderer()
    {
        EditorDriver editor;
        editor.command("About Frisket");
        VERIFY_CONTAINS(editor.find<QMessageBox>().text(),
                        QRegularExpression("Picture: .+, OpenGL [34]"));
        QCOMPARE(QSurfaceFormat::defaultFormat().renderableType(), QSurfaceFormat::OpenGL);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
