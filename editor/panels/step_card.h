#pragma once

#include "debug/debugger.h"

#include <QTextBrowser>

namespace frisket {

/// The current step for an audience: its name in large letters, and its state, with nothing cut.
class StepCard : public QTextBrowser {
    Q_OBJECT

public:
    explicit StepCard(Debugger& debugger, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Debugger& m_debugger;
    QString m_html;
};

} // namespace frisket
