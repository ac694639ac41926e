#include "window/launch.h"

#include "base/language.h"
#include "base/system.h"
#include "base/tr.h"
#include "graph/file.h"
#include "import/import.h"
#include "theme/theme.h"
#include "viewport/viewport.h"
#include "window/look_menu.h"
#include "window/main_window.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

namespace frisket {

int launchEditor(int& argc, char** argv, const QString& file)
{
    // Bad input is reported before any window, display or not.
    {
        const QCoreApplication early(argc, argv);
        installLanguage(QSettings().value(languageKey).toString());
        if (!file.isEmpty())
            (void)(isSourceFile(file) ? importListing(readListing(file)).graph : loadGraph(file));
        if (!qtCanStart())
            throw Error(Tr::tr("the editor needs a display, and DISPLAY is not set. The commands "
                               "in --help work without one."));
    }
    Viewport::prepareApplication();
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(":/icons/frisket.svg"));
    installLanguage(QSettings().value(languageKey).toString());
    applyTheme();

    MainWindow window;
    if (!file.isEmpty())
        window.document().open(file);
    window.show();
    QMetaObject::invokeMethod(&window, &MainWindow::offerRecovery, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace frisket
