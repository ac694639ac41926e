#include "window/look_menu.h"

#include "base/tr.h"
#include "canvas/canvas.h"
#include "theme/theme.h"
#include "window/dialogs.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <QProcess>
#include <QSettings>

namespace frisket {
namespace {

void chooseLanguage(QMainWindow& window, const Document& document, const QString& code)
{
    QSettings().setValue(languageKey, code);
    QSettings().sync();
    if (ask(&window, QMessageBox::Question, Tr::tr("Language"),
            Tr::tr("The language changes when Frisket starts again. Restart it now?"),
            QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes &&
        window.close())
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                document.path().isEmpty() ? QStringList()
                                                          : QStringList{document.path()});
}

} // namespace

void addLookActions(QMainWindow& window, QMenu& menu, Canvas& canvas)
{
    QAction* light = menu.addAction(Tr::tr("&Light Theme"), &window, chooseTheme);
    light->setCheckable(true);
    light->setChecked(theme().isLight);
    menu.addAction(Tr::tr("&Presentation Mode"), QKeySequence("F5"), &window,
                   [&canvas](bool on) {
                       const double before = theme().scale;
                       choosePresentation(on);
                       canvas.lookAt(canvas.centre(), canvas.zoom() * theme().scale / before);
                   })
        ->setCheckable(true);

    QMenu* languages = menu.addMenu(Tr::tr("Language"));
    auto* group = new QActionGroup(languages);
    for (const auto& language : {std::pair<QString, QString>{{}, Tr::tr("The System's")},
                                 {"en", "English"},
                                 {"es", "Español"},
                                 {"ru", "Русский"}}) {
        QAction* action = languages->addAction(language.second, &window,
                                               [&window, &canvas, code = language.first] {
                                                   chooseLanguage(window, canvas.document(), code);
                                               });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey).toString() == language.first);
        group->addAction(action);
    }
}

} // namespace frisket
