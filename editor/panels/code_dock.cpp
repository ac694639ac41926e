#include "panels/code_dock.h"

#include "panels/code_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace frisket {
namespace {

/// One step in OpenGL, and beside it in Vulkan.
QWidget* makeComparison(CodePanel* whole)
{
    auto* sides = new QSplitter;
    for (const auto& [target, title] : {std::pair("glfw", "OpenGL"), {"vulkan", "Vulkan"}}) {
        auto* panel = new CodePanel(whole->graphDocument());
        panel->setObjectName(title);
        panel->setAccessibleName(title);
        panel->setTarget(target);
        panel->followOneStep();
        QObject::connect(panel, &CodePanel::nodePicked, whole, &CodePanel::nodePicked);
        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(new QLabel(title));
        column->addWidget(panel);
        sides->addWidget(side);
    }
    return sides;
}

} // namespace

QWidget* withCodeControls(CodePanel* panel)
{
    auto* targets = new QComboBox;
    targets->setObjectName("codeTarget");
    targets->setAccessibleName(CodePanel::tr("Export target"));
    for (const ExportTarget& target : exportTargets()) {
        targets->addItem(target.name);
        targets->setItemData(targets->count() - 1, target.title, Qt::ToolTipRole);
    }
    targets->setCurrentText(panel->target().name);
    QObject::connect(targets, &QComboBox::currentTextChanged, panel, &CodePanel::setTarget);
    QObject::connect(panel, &CodePanel::targetChanged, targets, &QComboBox::setCurrentText);

    // Beside the code, as height is what a small screen lacks.
    auto* controls = new QVBoxLayout;
    controls->addWidget(targets);
    QWidgetList copiers{targets};
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               auto copy) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        controls->addWidget(button);
        copiers << button;
        QObject::connect(button, &QPushButton::clicked, panel, copy);
    };
    addButton("copyAll", CodePanel::tr("Copy All"), CodePanel::tr("Copies the whole function."),
              &CodePanel::copyAll);
    addButton("copyPass", CodePanel::tr("Copy Pass"),
              CodePanel::tr("Copies the selected pass alone, with all of its state."),
              &CodePanel::copyPass);
    auto* compare = new QPushButton("GL | Vulkan");
    compare->setObjectName("compareCode");
    compare->setToolTip(
        CodePanel::tr("Shows the selected pass in OpenGL, and beside it in Vulkan."));
    compare->setCheckable(true);
    controls->addWidget(compare);
    controls->addStretch();

    auto* whole = new QWidget;
    auto* row = new QHBoxLayout(whole);
    row->setContentsMargins(0, 2, 2, 0);
    row->addWidget(panel, 1);
    row->addLayout(controls);
    whole->setFocusProxy(panel);
    QObject::connect(compare, &QPushButton::toggled, whole, [=](bool compares) {
        if (compares)
            row->insertWidget(0, makeComparison(panel), 1);
        else
            delete row->itemAt(0)->widget();
        panel->setVisible(!compares);
        for (QWidget* each : copiers)
            each->setEnabled(!compares);
    });
    return whole;
}

} // namespace frisket
