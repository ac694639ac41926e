#pragma once

#include "debug/debugger.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace frisket {

/// The document's graph beside a goal, from the document's camera. A click asks about a pixel.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the goal can't be read or drawn.
    CompareDialog(Debugger& debugger, const QString& goalPath, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void explain(std::optional<QPoint> pixel);

    Debugger& m_debugger;
    Graph m_goal;
    CompiledGraph m_compiled;
    Assets m_assets;
    std::array<QLabel*, 3> m_pictures{};
    QLabel* m_text;
    QPushButton* m_select;
    QString m_step;
};

} // namespace frisket
