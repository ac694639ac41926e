#pragma once

#include "debug/debugger.h"

#include <QMenu>

namespace frisket {

class Recovery;

/// New, Open, Save and Export, with the questions and messages that go with them.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Debugger& debugger, QWidget* window);

    /// Offers to save unsaved work. False means that the user wants to keep the document open.
    [[nodiscard]] bool mayDiscard();

    /// Imports the clipboard's text as a new graph, unless it is GLSL for this one.
    void pasteCode();

    /// Opens a graph or a source file, or adds a model, an image or GLSL.
    void take(const QString& path);

    void offerRecovery(Recovery& recovery);

signals:
    void done(const QString& message);

private:
    void startNew();
    void startFromEffect();
    void applyEffect();
    void publish();
    void addAsset();
    void importSubgraphs();
    void saveSubgraph();
    [[nodiscard]] QString askWhereToSave(const QString& title, const QString& suggestion);
    void open();
    void openPath(const QString& path);
    /// Without a trace, it asks for a program to run.
    void capture(const QString& trace);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportProject();
    void exportPicture();

    Debugger& m_debugger;
    Document& m_document;
    QString m_exportFolder;
};

} // namespace frisket
