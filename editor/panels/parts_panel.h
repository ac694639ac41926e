#pragma once

#include "debug/debugger.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace frisket {

/// The outliner of the active Model node: its file's parts, with a tick on those that it draws.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(Debugger& debugger, QWidget* parent = nullptr);

signals:
    void effectWanted();

private:
    /// Of the active node, if that is a Model with a file.
    [[nodiscard]] std::optional<MeshSource> source() const;
    void follow();
    void list(const std::vector<ModelPart>& parts);
    void followPart();
    void takeTicks();

    Debugger& m_debugger;
    Document& m_document;
    QLabel* m_notice;
    QTreeWidget* m_tree;
    QPushButton* m_separate;
    QPushButton* m_apply;
    std::vector<ModelPart> m_parts;
    std::map<QString, QTreeWidgetItem*> m_items;
};

} // namespace frisket
