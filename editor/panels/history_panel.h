#pragma once

#include "debug/debugger.h"

#include <QTextBrowser>

namespace frisket {

class Viewport;
struct Event;
struct History;

/// Lists what touched the picked pixel, by step, with links to the nodes that set each piece of
/// state, and on to the pixels that its fragments read.
class HistoryPanel : public QTextBrowser {
    Q_OBJECT

public:
    HistoryPanel(Debugger& debugger, Viewport& viewport, QWidget* parent = nullptr);

    /// It does its work only while it can be seen.
    void setActive(bool active);

private:
    /// A pixel of an attachment, at a step.
    struct Place {
        std::optional<QString> source;
        std::optional<int> step;
        QPoint pixel;
    };

    void refresh();
    [[nodiscard]] QString describe(const History& history, const std::vector<FlatStep>& steps,
                                   const Frame& frame);
    [[nodiscard]] QString reasonFor(const Event& event, const FlatStep& step, const Frame& frame,
                                    const History& history);
    void open(const QUrl& link);
    void goTo(const Place& place);

    Debugger& m_debugger;
    Viewport& m_viewport;
    bool m_active = false;
    bool m_isNewPixel = false;
    QSet<QString> m_toggled; ///< The steps that the user has folded or unfolded.
    QString m_html;
    std::vector<Place> m_reads; ///< Where the links that are shown lead.
    std::vector<Place> m_trail; ///< Where those that were followed came from.
};

} // namespace frisket
