#pragma once

#include "runtime/target.h"
#include "scene.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>

#include <optional>

// Shows the effect round the demo's scene.
class EffectWidget : public QOpenGLWidget {
public:
    explicit EffectWidget(QWidget* parent = nullptr);
    ~EffectWidget() override;

    // Sets the effect's clock, in seconds, and whether it runs on from there.
    void setTime(double seconds, bool running);

    // The last frame's stencil values, with the top row first.
    [[nodiscard]] std::vector<std::uint8_t> grabStencil();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void release();

    DrawFrame m_drawFrame;
    std::optional<fx::Target> m_target;
    double m_start = 0;
    QElapsedTimer m_clock;
};
