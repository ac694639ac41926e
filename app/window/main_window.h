#pragma once

#include "document/document.h"

#include <QMainWindow>

namespace frisket {

class Canvas;
class FileMenu;

/// Puts the editor's panels round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus();
    void addDocks();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel,
                         Qt::DockWidgetArea area);
    [[nodiscard]] QWidget* makePicture();
    void restoreLayout();
    void updateTitle();

    Document m_document;
    Canvas* m_canvas;
    FileMenu* m_fileMenu;
    QMenu* m_viewMenu = nullptr;
};

} // namespace frisket
