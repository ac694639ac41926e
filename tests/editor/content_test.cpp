// Effects, assets, shaders, time and subgraphs in the real window.
#include "base/files.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/app/editor_driver.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTextBlock>
#include <QTimer>
#include <QToolButton>

using namespace frisket;
using namespace frisket::test;

class ContentTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { EditorDriver::prepare(); }

private slots:
    void theGalleryShowsThumbnailsAndOpensAnEffect()
    {
        EditorDriver editor;
        bool drawn = false;
        editor.onDialog([&](QWidget& dialog) {
            auto* list = dialog.findChild<QListWidget*>("effects");
            drawn = QTest::qWaitFor(
                [&] {
                    return list->item(16)->icon().pixmap(64).toImage().pixel(32, 20) !=
                           qRgb(0, 0, 0);
                },
                60'000);
            dialog.findChild<QListWidget*>("groups")->setCurrentRow(2);
            drawn = drawn && list->item(0)->isHidden();
            QTest::keyClick(list, Qt::Key_Return);
        });
        editor.press("Ctrl+Shift+N");
        QVERIFY(drawn);
        QCOMPARE(editor.document.graph().scene.title, "Outline");
        QCOMPARE(editor.document.path(), "");
    }

    void aDroppedModelShowsReloadsAndSurvivesSaveAs()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        const QString path = writeSquareObj(editor.folder.filePath("señal 1.obj"));
        editor.drop(path);
        QCOMPARE(editor.node("objects").inputs.at("items").back().node, "model");
        QCOMPARE(editor.codes(), QStringList());
        const QImage square = editor.picture();
        QVERIFY(agreement(before, square, 10) < 0.97);

        writeFiles({{path, "not a model"}});
        QTRY_VERIFY(editor.codes().contains("bad-asset"));
        QVERIFY(editor.picture() != square);
        writeSquareObj(path);
        QTRY_COMPARE(editor.picture(), square);

        QVERIFY(QDir(editor.folder.path()).mkdir("sub"));
        for (const auto& [name, relative] :
             {std::pair{"a.frisket", "señal 1.obj"}, {"sub/b.frisket", "../señal 1.obj"}}) {
            editor.answerFileDialog(editor.folder.filePath(name));
            editor.press("Ctrl+Shift+S");
            QVERIFY(loadGraph(editor.folder.filePath(name)).nodes.at("model").params.at("file") ==
                    Value(QString(relative)));
        }
        editor.drop(editor.folder.filePath("sub/b.frisket"));
        QTRY_COMPARE(editor.picture(), square);
    }

    void aDroppedImageTexturesTheSelectionAndReloads()
    {
        EditorDriver editor;
        const QString path = editor.folder.filePath("paint.png");
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(path));
        editor.click(editor.header("ball"));
        editor.drop(path);
        const QPoint ball =
            project(editor.document.graph().scene, editor.picture().size(), {-0.9, 1.15, 0});
        QCOMPARE(qGreen(editor.picture().pixel(ball)), 0);
        image.fill(Qt::green);
        QVERIFY(image.save(path));
        QTRY_COMPARE(qRed(editor.picture().pixel(ball)), 0);
    }

    void aShaderErrorShowsByLineWhileTheLastGoodShaderDraws()
    {
        EditorDriver editor;
        const QImage plain = editor.picture();
        editor.drag(editor.input("unclipped", "state"), editor.emptySpot());
        EditorDriver::chooseFromMenu("shader");
        QTest::mouseClick(&editor.find<QPushButton>("fragment"), Qt::LeftButton);
        auto& text = editor.find<QPlainTextEdit>("fragmentGlsl");
        QVERIFY(text.hasFocus());
        QVERIFY(text.find("color;"));
        QTest::keyClicks(&text, "color.bgra;");
        QTRY_VERIFY(editor.picture() != plain);
        const QImage swapped = editor.picture();

        QTest::keyClicks(&text, " oops;");
        QTRY_VERIFY(editor.codes().contains("shader-error"));
        VERIFY_CONTAINS(editor.find<QLabel>("glslMessages").text(), "line 4");
        QCOMPARE(text.extraSelections().at(0).cursor.blockNumber(), 3);
        QCOMPARE(editor.picture(), swapped);
    }

    void typedRowsTakeEffectOrNameTheirLine()
    {
        EditorDriver editor;
        const QString id = editor.addNode("contour", editor.emptySpot());
        auto& text = editor.control<QPlainTextEdit>("points");
        text.setPlainText("0 0\n\n(1, 0)\n1;2");
        QTRY_VERIFY(editor.node(id).params.contains("points"));
        QVERIFY(editor.node(id).params.at("points") == Value(Rows{{0, 0}, {1, 0}, {1, 2}}));
        text.setPlainText("0 0\n1,5 0");
        QTRY_VERIFY(editor.control<QLabel>("points").text().contains("line 2"));
    }

    void aValueWireDrivesTheParameterThatIsChosen()
    {
        EditorDriver editor;
        QVERIFY(!editor.find<QToolButton>("play").isVisible());
        const QString time = editor.addNode("time", editor.emptySpot());
        QTimer::singleShot(0, [] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().at(2)).center());
        });
        editor.drag(editor.output(time), editor.header("ball"));
        QCOMPARE(editor.node("ball").input("position")->node, time);

        auto& play = editor.find<QToolButton>("play");
        const QImage start = editor.picture();
        QTest::mouseClick(&play, Qt::LeftButton);
        QTRY_VERIFY(editor.picture() != start);
        editor.find<QSlider>().setFocus();
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_Home);
        QVERIFY(!play.isChecked());
        QCOMPARE(editor.picture(), start);
    }

    void aSubgraphIsMadeSavedAndUsedInAnotherGraph()
    {
        EditorDriver editor;
        const QImage before = editor.picture();
        editor.click(editor.header("flip"));
        editor.click(editor.header("flipLights"), Qt::ShiftModifier);
        editor.press("Ctrl+G");
        QCOMPARE(editor.node("onFloor").input("state")->node, "use");
        QCOMPARE(editor.picture(), before);
        editor.answerFileDialog(editor.folder.filePath("mirror.frisket"));
        editor.press("Ctrl+Shift+G");

        editor.document.reset(plainReflection());
        editor.answerFileDialog(editor.folder.filePath("mirror.frisket"));
        editor.press("Ctrl+Shift+I");
        editor.drag(editor.output("belowFloor"), editor.emptySpot());
        EditorDriver::chooseFromMenu("use");
        editor.drag(editor.output("use"), editor.input("onFloor", "state"));
        QCOMPARE(editor.node("onFloor").input("state")->node, "use");
        QCOMPARE(editor.picture(), before);
    }
};

QTEST_MAIN(ContentTest)
#include "content_test.moc"
