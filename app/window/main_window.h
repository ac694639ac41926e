#pragma once

#include "debug/analyst.h"

#include <QMainWindow>

namespace frisket {

class Canvas;
class FileMenu;
class Layouts;
class Recovery;

/// Puts the editor's panels round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Debugger& debugger() { return m_debugger; }
    [[nodiscard]] Analyst& analyst() { return m_analyst; }

    /// Asks about work that a crash left behind, if there is any.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes every menu and panel, in the present language.
    void build();
    void tearDown();
    void changeLanguage();
    [[nodiscard]] QMenu& addMenus();
    void takeLater(const QString& path);
    void openCommandPalette();
    void updateTitle();

    Document m_document;
    Debugger m_debugger{m_document};
    Analyst m_analyst{m_debugger};
    Recovery* m_recovery;
    Canvas* m_canvas = nullptr;
    FileMenu* m_fileMenu = nullptr;
    Layouts* m_layouts = nullptr;
};

} // namespace frisket
