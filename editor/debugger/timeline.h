#pragma once

#include "debugger/analyst.h"

#include <QListWidget>

namespace frisket {

/// The frame's steps in a row, and last the whole frame. The picture stops at the current one.
class Timeline : public QListWidget {
    Q_OBJECT

public:
    Timeline(Debugger& debugger, Analyst& analyst, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void listSteps();
    void followStep();

    Debugger& m_debugger;
};

} // namespace frisket
