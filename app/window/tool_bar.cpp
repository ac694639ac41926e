#include "window/tool_bar.h"

#include "theme/icons.h"

#include <QAction>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace frisket {

void fillToolBar(QMainWindow& window)
{
    auto* bar = window.findChild<QToolBar*>();
    const auto add = [&](const QString& names, Qt::ToolButtonStyle style) {
        for (const QString& name : names.split(' ')) {
            auto* action = window.findChild<QAction*>(name);
            if (style != Qt::ToolButtonTextOnly)
                action->setIcon(toolIcon(name));
            action->setIconVisibleInMenu(!action->isCheckable());
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            action->setToolTip(action->text().remove('&') +
                               (key.isEmpty() ? "" : " (" + key + ')'));
            bar->addAction(action);
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
            button->setToolButtonStyle(style);
            button->setFocusPolicy(Qt::NoFocus);
        }
        bar->addSeparator();
    };
    add("gallery", Qt::ToolButtonTextBesideIcon);
    add("open save undo redo", Qt::ToolButtonIconOnly);
    add("addNode addModel fold layOut", Qt::ToolButtonIconOnly);
    add("applyEffect", Qt::ToolButtonTextBesideIcon);
    add("move rotate scale grid smooth", Qt::ToolButtonIconOnly);
    add("publish export", Qt::ToolButtonTextBesideIcon);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add("build debug learn", Qt::ToolButtonTextOnly);
    add("present", Qt::ToolButtonIconOnly);
    bar->removeAction(bar->actions().back());
}

} // namespace frisket
