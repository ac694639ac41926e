#include "window/file_menu.h"

#include "base/system.h"
#include "canvas/canvas.h"
#include "canvas/diagram_picture.h"
#include "diagnostics/captures.h"
#include "document/add_files.h"
#include "document/add_glsl.h"
#include "document/recovery.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/paths.h"
#include "graph/subgraphs.h"
#include "import/import.h"
#include "import/import_trace.h"
#include "panels/code_panel.h"
#include "panels/gallery.h"
#include "window/capture_dialog.h"
#include "window/dialogs.h"
#include "window/export_dialog.h"
#include "window/publish_dialog.h"
#include "window/recent_menu.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace frisket {
namespace {

QString graphFilter()
{
    return FileMenu::tr("Frisket graphs (*.frisket);;All files (*)");
}

} // namespace

FileMenu::FileMenu(Debugger& debugger, QWidget* window)
    : QMenu(tr("&File"), window), m_debugger(debugger), m_document(debugger.document())
{
    const auto name = [](QAction* action, const char* object, const QString& brief = {}) {
        action->setObjectName(object);
        action->setIconText(brief);
    };
    connect(&m_document, &Document::wasReset, this, [this] { m_exportFolder.clear(); });
    addAction(tr("&New"), QKeySequence::New, this, &FileMenu::startNew);
    name(addAction(tr("New from E&ffect…"), QKeySequence("Ctrl+Shift+N"), this,
                   &FileMenu::startFromEffect),
         "gallery", tr("Gallery"));
    name(addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::open), "open");
    addAction(tr("&Capture a Program…"), QKeySequence("Ctrl+Shift+R"), this, [this] {
        if (mayDiscard())
            capture({});
    });
    auto* recent = new RecentMenu(m_document, this);
    addMenu(recent);
    connect(recent, &RecentMenu::chosen, this, [this](const QString& path) {
        if (mayDiscard())
            openPath(path);
    });
    addSeparator();
    name(addAction(tr("&Save"), QKeySequence::Save, this, &FileMenu::save), "save");
    addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), this, &FileMenu::saveAs);
    name(addAction(tr("&Export Code…"), QKeySequence("Ctrl+E"), this, &FileMenu::exportProject),
         "export");
    name(addAction(tr("Pu&blish the Picture…"), QKeySequence("Ctrl+P"), this, &FileMenu::publish),
         "publish", tr("Publish"));
    addAction(tr("Export &Picture of the Graph…"), QKeySequence("Ctrl+Shift+E"), this,
              &FileMenu::exportPicture);
    addSeparator();
    // macOS takes Cmd+M to minimise.
    name(addAction(tr("Add &Model or Image…"),
                   QKeySequence(thisSystem == System::Mac ? "Ctrl+Shift+M" : "Ctrl+M"), this,
                   &FileMenu::addAsset),
         "addModel");
    name(addAction(tr("App&ly an Effect…"), QKeySequence("Ctrl+K"), this, &FileMenu::applyEffect),
         "applyEffect");
    addAction(tr("&Import Subgraphs…"), QKeySequence("Ctrl+Shift+I"), this,
              &FileMenu::importSubgraphs);
    addAction(tr("Save Sub&graph…"), QKeySequence("Ctrl+Shift+G"), this, &FileMenu::saveSubgraph);
    addSeparator();
    addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), window, &QWidget::close);
}

bool FileMenu::mayDiscard()
{
    commitTyping();
    if (!m_document.isModified())
        return true;
    const auto answer = ask(parentWidget(), QMessageBox::Warning, tr("Unsaved changes"),
                            tr("Save the changes to this graph?"),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileMenu::offerRecovery(Recovery& recovery)
{
    for (const QString& copy : Recovery::orphans()) {
        const QString original = Recovery::originalOf(copy);
        const auto answer = ask(
            parentWidget(), QMessageBox::Question, tr("Recover unsaved work?"),
            tr("Frisket ended on %1 with unsaved changes to %2. Recover them?")
                    .arg(QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat),
                         original.isEmpty() ? tr("a new graph") : original) +
                (Recovery::isOvertaken(copy)
                     ? ' ' + tr("That file has changed since, so they will open as a new graph.")
                     : QString()),
            QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer == QMessageBox::Discard)
            Recovery::discard(copy);
        else if (answer != QMessageBox::Yes ||
                 attempt(parentWidget(), tr("Can't recover"), [&] { recovery.restore(copy); }))
            return;
    }
}

void FileMenu::startNew()
{
    if (mayDiscard())
        m_document.reset(loadGraph(":/templates/new.frisket"));
}

void FileMenu::startFromEffect()
{
    Gallery gallery(parentWidget());
    if (gallery.exec() == QDialog::Accepted && mayDiscard())
        m_document.open(effectPath(gallery.chosen().name));
}

void FileMenu::applyEffect()
{
    const QString id = selectedGeometry(m_document);
    if (id.isEmpty()) {
        emit m_document.refused(tr("Select some geometry first, or click it in the picture."));
        return;
    }
    const QString part = m_debugger.part();
    QStringList subjects{tr("Apply to all of %1").arg(m_document.shown().nodes.at(id).name())};
    if (!part.isEmpty())
        subjects.prepend(tr("Apply to the part %1").arg(part));
    Gallery gallery(parentWidget(), subjects);
    if (gallery.exec() != QDialog::Accepted)
        return;
    putEffect(m_document, gallery.chosen(), {id, gallery.subject() == 0 ? part : QString()});
    parentWidget()->findChild<Canvas*>()->revealAll();
}

void FileMenu::publish()
{
    commitTyping();
    PublishDialog dialog(m_debugger, parentWidget());
    connect(&dialog, &PublishDialog::published, this, &FileMenu::done);
    dialog.exec();
}

void FileMenu::take(const QString& path)
{
    if (isAssetFile(path))
        addFile(m_document, path);
    else if (isGlslFile(path))
        linkGlsl(m_document, m_document.activeId(), path);
    else if (!path.endsWith(".frisket", Qt::CaseInsensitive) && !isSourceFile(path) &&
             !isTraceFile(path))
        emit m_document.refused(tr("Can't use %1. Frisket takes .frisket, .trace, source, GLSL, "
                                   "OBJ, glTF, GLB, FBX, COLLADA, STL, "
                                   "PLY, PNG and JPEG files.")
                                    .arg(QFileInfo(path).fileName()));
    else if (mayDiscard())
        openPath(path);
}

void FileMenu::openPath(const QString& path)
{
    if (isTraceFile(path))
        capture(path);
    else
        attempt(parentWidget(), tr("Can't open the file"), [&] { m_document.open(path); });
}

void FileMenu::capture(const QString& trace)
{
    CaptureDialog dialog(parentWidget(), trace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (attempt(parentWidget(), tr("Can't open the file"),
                [&] { m_document.open(dialog.graph()); }))
        emit done(agreementOf(*m_document.graph().scene.capture));
}

void FileMenu::pasteCode()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (isWholeGlsl(text))
        addGlsl(m_document, m_document.activeId(), text);
    else if (mayDiscard())
        attempt(parentWidget(), tr("Can't import"), [&] { m_document.importText(text); });
}

void FileMenu::addAsset()
{
    const QString filter =
        tr("Models and images (*.%1 *.png *.jpg *.jpeg)").arg(modelSuffixes().join(" *."));
    for (const QString& path : QFileDialog::getOpenFileNames(parentWidget(), tr("Add"), {}, filter))
        take(path);
}

void FileMenu::importSubgraphs()
{
    const QString path =
        QFileDialog::getOpenFileName(parentWidget(), tr("Import Subgraphs"), {}, graphFilter());
    if (path.isEmpty())
        return;
    attempt(parentWidget(), tr("Can't import"), [&] {
        const Graph other = loadWithAbsolutePaths(path);
        QStringList ids;
        for (const auto& [id, node] : other.nodes) {
            if (node.type == types::subgraph)
                ids << id;
        }
        if (ids.empty())
            throw Error(tr("%1 has no subgraph.").arg(path));
        Graph part = excerpt(other, ids);
        placeMissing(part);
        const QPointF offset = extentOf(m_document.graph()).bottomLeft() -
                               extentOf(part).topLeft() + QPointF(0, 1.5 * layoutCell.y());
        m_document.edit(tr("Import subgraphs"),
                        [&](EditBuilder& edit) { ids = merge(edit, part, offset); });
        m_document.select(ids);
        emit done(tr("Imported. The add menu now has a Use of each subgraph."));
    });
}

void FileMenu::saveSubgraph()
{
    const Graph& graph = m_document.graph();
    const Node* node = m_document.activeNode();
    const Node* definition =
        !node || node->type == types::subgraph ? node : definitionOf(graph, *node);
    if (!definition) {
        emit m_document.refused(tr("Select a Subgraph or a Use node first."));
        return;
    }
    const QString path = askWhereToSave(tr("Save Subgraph"), {});
    if (!path.isEmpty())
        attempt(parentWidget(), tr("Can't save the file"), [&] {
            saveGraph(
                withRelativePaths(excerpt(graph, {definition->id}), QFileInfo(path).absoluteDir()),
                path);
            emit done(tr("Saved %1").arg(path));
        });
}

void FileMenu::open()
{
    if (!mayDiscard())
        return;
    const QString path = QFileDialog::getOpenFileName(
        parentWidget(), tr("Open"), m_document.path(),
        tr("Graphs, traces and source files (*.frisket *.trace *.%1);;All files (*)")
            .arg(sourceSuffixes().join(" *.")));
    if (!path.isEmpty())
        openPath(path);
}

bool FileMenu::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

QString FileMenu::askWhereToSave(const QString& title, const QString& suggestion)
{
    QFileDialog dialog(parentWidget(), title, suggestion, graphFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("frisket");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool FileMenu::saveAs()
{
    const QString path = askWhereToSave(tr("Save As"), m_document.path());
    return !path.isEmpty() && saveTo(path);
}

bool FileMenu::saveTo(const QString& path)
{
    commitTyping();
    return attempt(parentWidget(), tr("Can't save the file"), [&] {
        m_document.save(path);
        emit done(tr("Saved %1").arg(path));
    });
}

void FileMenu::exportProject()
{
    commitTyping();
    const QFileInfo file(m_document.path().isEmpty() ? QDir::home().filePath("effect")
                                                     : m_document.path());
    auto* code = parentWidget()->findChild<CodePanel*>();
    ExportDialog dialog(m_document.graph(), code->target().name,
                        m_exportFolder.isEmpty() ? file.dir().filePath(file.completeBaseName())
                                                 : m_exportFolder,
                        parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    code->setTarget(dialog.target());
    m_exportFolder = dialog.folder();
    emit done(tr("Exported to %1").arg(m_exportFolder));
}

void FileMenu::exportPicture()
{
    commitTyping();
    QFileDialog dialog(parentWidget(), tr("Export a Picture of the Graph"), {},
                       canSaveSvg() ? tr("SVG (*.svg);;PNG (*.png)") : "PNG (*.png)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(canSaveSvg() ? "svg" : "png");
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains("png") ? "png" : "svg");
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    attempt(parentWidget(), tr("Can't export"), [&] {
        saveDiagramPicture(m_document.shown(), path);
        emit done(tr("Saved %1").arg(path));
    });
}

} // namespace frisket
