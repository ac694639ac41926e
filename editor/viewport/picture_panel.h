#pragma once

#include "debug/debugger.h"

#include <QWidget>

class QLabel;

namespace frisket {

class Viewport;

/// The viewport, with the choice of buffers above it and the values under the mouse below.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    explicit PicturePanel(Debugger& debugger, QWidget* parent = nullptr);

    [[nodiscard]] Viewport& viewport() const { return *m_viewport; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateReadout();

    Debugger& m_debugger;
    Viewport* m_viewport;
    QLabel* m_readout;
    std::optional<QPoint> m_hovered;
};

} // namespace frisket
