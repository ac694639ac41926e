#pragma once

#include "analysis/buffer_views.h"
#include "document/document.h"
#include "document/put_effect.h"

namespace frisket {

/// What the handles on the selected object change.
enum class Tool { Move, Rotate, Scale };

/// What the picture shows.
struct Display {
    BufferView view = BufferView::Color;
    std::optional<BufferView> beside;
    BitPlane bit;
    bool fates = false;
    bool lights = false;
    /// An attachment by its name in a file, or the window if that is empty. Without one, whatever
    /// the step draws into.
    std::optional<QString> source{};
    Levels levels{};
    std::optional<QSize> resolution{}; ///< Without one, the picture is as large as its panel.
    bool smooth = false;
    bool grid = false;
    Tool tool = Tool::Move;

    [[nodiscard]] bool shows(BufferView buffer) const { return view == buffer || beside == buffer; }
    [[nodiscard]] bool showsStencil() const;
    bool operator==(const Display&) const = default;
};

/// Where in the frame the user is looking: the time, the step, the pixel and the buffers. None of
/// it is saved or undone.
class Debugger : public QObject {
    Q_OBJECT

public:
    struct StepName {
        QString id;
        QString node;
        QString title;
        FramebufferRef target;
        QString targetName;
        NodeRef ref;
        std::vector<int> rounds;

        bool operator==(const StepName&) const = default;
    };

    explicit Debugger(Document& document, QObject* parent = nullptr);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] View view(QSize size) const;
    [[nodiscard]] const std::vector<StepName>& steps() const { return m_steps; }
    /// Those steps in full. They point into the document's compiled graph.
    [[nodiscard]] std::vector<FlatStep> flatSteps() const;
    /// Why the graph can't be drawn at the picture's size, if it can't.
    [[nodiscard]] std::optional<Error> fault() const;

    [[nodiscard]] QSize pictureSize() const { return m_pictureSize; }
    void setPictureSize(QSize size);

    [[nodiscard]] double time() const { return m_time; }
    void setTime(double seconds);

    /// The last step that the picture includes; nothing for the whole frame.
    [[nodiscard]] std::optional<int> step() const { return m_step; }
    /// Also selects the step's node.
    void goTo(std::optional<int> step);
    /// The step that the state table and the overlay are about: the selected one, if one is.
    [[nodiscard]] std::optional<int> focus() const;

    /// The picked pixel in a picture of this size, if it is inside.
    [[nodiscard]] std::optional<QPoint> pixel(QSize size) const;
    void pick(std::optional<QPoint> pixel, QSize size);

    /// What wires give to parameters, at this time and in the selected step's round.
    [[nodiscard]] const LiveValues& live() const { return m_live; }

    /// The name of the active Model node's part that was picked, or nothing.
    [[nodiscard]] const QString& part() const { return m_part.part; }
    /// Also selects the node.
    void pickPart(const Pick& part);

    [[nodiscard]] const Display& display() const { return m_display; }
    void setDisplay(const Display& display);
    /// What the picture shows, and the pixel is in.
    [[nodiscard]] Attachment shown() const;

    /// Selects a node, and asks for it to be brought into view.
    void showNode(const QString& id);

signals:
    void stepsChanged();
    /// step() or focus().
    void stepChanged();
    void timeChanged();
    void pictureSizeChanged();
    void pixelChanged();
    void displayChanged();
    void liveChanged();
    void partChanged();
    void nodeWanted(const QString& id);

private:
    void listSteps();
    void followSelection();
    void followWires();
    [[nodiscard]] std::optional<int> selectedStep() const;

    Document& m_document;
    std::vector<StepName> m_steps;
    std::optional<int> m_step;
    std::optional<QPointF> m_pixel; ///< From the centre, in heights, so that it survives a resize.
    Display m_display;
    LiveValues m_live;
    Pick m_part;
    double m_time = 0;
    QSize m_pictureSize{1280, 720};
};

} // namespace frisket
