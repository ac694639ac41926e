#pragma once

#include "analysis/fate_probe.h"
#include "analysis/history.h"
#include "analysis/sample_stencils.h"
#include "debug/debugger.h"
#include "gl/presenter.h"
#include "publish/still.h"
#include "viewport/framing.h"
#include "viewport/loop_trial.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace frisket {

class Overlay;

/// Runs the document's graph, and shows its buffers as the debugger asks.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// All that lives in the viewport's context.
    struct Tools {
        Preview preview;
        HistoryProbe history;
        FateProbe fates{preview.executor()};
        LoopTrial loops{preview.executor()};
        Presenter presenter;
        SampleStencils samples;
    };

    explicit Viewport(Debugger& debugger, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Must be called before the QApplication is made.
    static void prepareApplication();
    /// Whether this system can make the context that a Viewport needs.
    [[nodiscard]] static bool isSupported();

    [[nodiscard]] Debugger& debugger() const { return m_debugger; }
    [[nodiscard]] const Overlay& overlay() const { return *m_overlay; }
    /// In device pixels. While a loop runs to its bound, it is drawn small and stretched.
    [[nodiscard]] QSize pictureSize() const;
    /// Of the framebuffer that is shown.
    [[nodiscard]] QSize shownSize() const;
    /// The picked pixel of that, if there is one.
    [[nodiscard]] std::optional<QPoint> pickedPixel() const
    {
        return m_debugger.pixel(shownSize());
    }
    /// Where the frame is shown: once, or twice side by side.
    [[nodiscard]] std::vector<Framing::Pane> panes() const;
    [[nodiscard]] const Framing& framing() const { return m_framing; }
    /// Keeps a point of the widget on the same spot of the picture. Without a zoom, the picture
    /// fits.
    void zoomTo(std::optional<double> zoom, QPointF fixed);
    /// As it is now, whether it fits or not.
    [[nodiscard]] double zoom() const;
    void pan(QPointF offset);
    /// The picked pixel's place, or else the middle of the first pane.
    [[nodiscard]] QPointF focalPoint() const;
    /// The frame's pixel under a point of the widget, in whichever pane.
    [[nodiscard]] std::optional<QPoint> pixelAt(QPointF point) const;
    /// What the shown buffers hold there.
    [[nodiscard]] std::optional<Sample> sample(QPoint pixel);
    /// The least and the greatest of the colours or depths that are shown.
    [[nodiscard]] std::pair<double, double> shownRange();

    /// Calls `look` with the context current and the frame up to date, unless there is no frame.
    void inspect(const std::function<void(Tools&, const Shot&)>& look);
    /// For such a `look`: the framebuffer that is shown, at the step that is shown.
    [[nodiscard]] const RenderTarget& shownTarget(const Shot& shot);

signals:
    /// The picture has changed.
    void drawn();
    void framingChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeGL(int width, int height) override;

private:
    void release();
    void redraw(bool restart);
    void showAgain();
    /// For one pane, in device pixels.
    [[nodiscard]] QSize room() const;
    [[nodiscard]] View drawnView() const;
    [[nodiscard]] Shot upToDateShot();
    void present(const Shot& shot);
    void presentPanes(const Shot& shot, const std::vector<Fate>& fates);
    void keepLastPicture();
    void setFraming(const Framing& framing);
    /// Draws one more of the smooth picture's samples, and shows it after the last.
    void smoothFurther();
    [[nodiscard]] QImage blankImage() const;

    /// A depth attachment has its depths for colours.
    [[nodiscard]] BufferView viewFor(BufferView chosen) const;
    /// The view that the range is for.
    [[nodiscard]] BufferView rangedView() const;
    [[nodiscard]] QString caption() const;
    void updateOverlay();

    Debugger& m_debugger;
    Document& m_document;
    std::unique_ptr<Tools> m_tools;
    Overlay* m_overlay;
    std::shared_ptr<const CompiledGraph> m_compiled; ///< What the preview's steps point into.
    std::optional<View> m_drawnFor;
    bool m_continues = false;
    bool m_prepared = false;
    static constexpr int smallSide = 96;
    bool m_stopsALoop = false;
    bool m_isAnotherGraph = false;
    bool m_hasDrawn = false;               ///< The preview holds a frame of this document.
    bool m_holdsPicture = false;           ///< So does the widget.
    const RenderTarget* m_shown = nullptr; ///< Null while the widget is out of date.
    std::optional<int> m_shownStep;
    Framing m_framing;
    QTimer m_smoothingPause;
    Smoothing m_smoothing;
    std::vector<LegendEntry> m_legend;
    QString m_fault;     ///< Why there is no new frame.
    QString m_glslFault; ///< Why the frame has older GLSL.
};

} // namespace frisket
