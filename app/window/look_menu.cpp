#include "window/look_menu.h"

#include "base/tr.h"
#include "debug/debugger.h"
#include "theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace frisket {
namespace {

void addTools(QMenu& menu, Debugger& debugger)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [name, text, key, tool] :
         {std::tuple("move", Tr::tr("Handles to Move"), "Alt+1", Tool::Move),
          {"rotate", Tr::tr("Handles to Rotate"), "Alt+2", Tool::Rotate},
          {"scale", Tr::tr("Handles to Scale"), "Alt+3", Tool::Scale}}) {
        QAction* action =
            menu.addAction(text, QKeySequence(key), &debugger, [&debugger, chosen = tool] {
                Display display = debugger.display();
                display.tool = chosen;
                debugger.setDisplay(display);
            });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(debugger.display().tool == tool);
        group->addAction(action);
    }
}

/// A switch of the picture that is remembered.
void addSwitch(QMenu& menu, Debugger& debugger, const QString& name, const QString& text,
               bool Display::*member, bool initial)
{
    const auto apply = [&debugger, member](bool on) {
        Display display = debugger.display();
        display.*member = on;
        debugger.setDisplay(display);
    };
    QAction* action = menu.addAction(text, &debugger, [name, apply](bool on) {
        QSettings().setValue("picture/" + name, on);
        apply(on);
    });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(QSettings().value("picture/" + name, initial).toBool());
    apply(action->isChecked());
}

} // namespace

void addLookActions(QMenu& menu, Debugger& debugger, const std::function<void()>& relabel)
{
    addTools(menu, debugger);
    addSwitch(menu, debugger, "grid", Tr::tr("&Grid and Axes"), &Display::grid, false);
    addSwitch(menu, debugger, "smooth", Tr::tr("&Smooth the Picture"), &Display::smooth, true);
    menu.addSeparator();
    QAction* light = menu.addAction(Tr::tr("&Light Theme"), &menu, chooseTheme);
    light->setCheckable(true);
    light->setChecked(theme().isLight);

    QMenu* languages = menu.addMenu(Tr::tr("Language"));
    auto* group = new QActionGroup(languages);
    for (const auto& language : {std::pair<QString, QString>{{}, Tr::tr("The System's")},
                                 {"en", "English"},
                                 {"es", "Español"},
                                 {"ru", "Русский"}}) {
        QAction* action =
            languages->addAction(language.second, &menu, [relabel, code = language.first] {
                QSettings().setValue(languageKey, code);
                relabel();
            });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey).toString() == language.first);
        group->addAction(action);
    }
}

} // namespace frisket
