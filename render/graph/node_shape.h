#pragma once

#include "frame/flatten.h"
#include "graph/folds.h"
#include "nodes/catalogue.h"

#include <QColor>
#include <QRectF>

namespace frisket {

struct PortShape {
    Port port;
    bool isOutput;
    QPointF offset; ///< From the node's corner.
    bool labelled;
    QString sourcePort{}; ///< For an output, its Source::port.
    QString node{};       ///< Whose it is. In a fold, that may be any member.
};

/// A row of a node's face.
struct FaceLine : SummaryLine {
    QString node{};                 ///< The one that it is about.
    const NodeType* type = nullptr; ///< In a fold: that node's.
    bool muted = false;
    std::optional<QRgb> swatch{};
};

/// Where a node and its parts are on the canvas. Order runs from top to bottom and everything else
/// from left to right.
struct NodeShape {
    static constexpr double width = 148;
    static constexpr double foldedChainWidth = 236;
    static constexpr double headerHeight = 22;
    static constexpr double rowHeight = 16;

    enum class Form { Box, Reroute, Note, Frame };

    QString id;
    const NodeType* type;
    Form form = Form::Box;
    QString title;
    QString caption; ///< What it is, if its title doesn't say so. It ends the last row.
    std::optional<QRgb> swatch;
    std::vector<FaceLine> lines;
    QStringList members; ///< Of a fold, with its head last.
    QString prose;       ///< Of a note.
    bool muted;
    bool collapsed;
    bool locked = false;
    QRectF rect;
    std::vector<PortShape> ports;

    /// A fold that is wider than its head reaches further to the left.
    NodeShape(const Graph& graph, const Node& node, const Folds& folds = {},
              const LiveValues& live = {});

    [[nodiscard]] static double rowCentre(int row) { return headerHeight + 11 + row * rowHeight; }
    [[nodiscard]] static QSizeF rerouteSize(Wire wire)
    {
        return wire == Wire::Order ? QSizeF(12, 40) : QSizeF(40, 12);
    }
    [[nodiscard]] QPointF at(const PortShape& port) const { return rect.topLeft() + port.offset; }
    /// All the nodes that it shows.
    [[nodiscard]] QStringList ids() const { return members.empty() ? QStringList{id} : members; }
    [[nodiscard]] bool isAnnotation() const { return form >= Form::Note; }
    /// The corner that resizes a frame or a note.
    [[nodiscard]] QRectF grip() const
    {
        return {rect.bottomRight() - QPointF(16, 16), QSizeF(16, 16)};
    }
    /// Whether a click there is on it. A frame is hollow.
    [[nodiscard]] bool covers(QPointF point) const;
    /// Its settings, a line each.
    [[nodiscard]] QString summary() const;
    /// The id of the member whose line is at this point of a fold, or nothing.
    [[nodiscard]] QString memberAt(QPointF point) const;
    /// An index into `ports`, or -1. `member` is for a fold.
    [[nodiscard]] int input(const QString& name, const QString& member = {}) const;
    [[nodiscard]] int output(const QString& sourcePort) const;

private:
    void layOutBox(const Graph& graph, const Node& node);
    void layOutFold(const Graph& graph, const Node& head, const LiveValues& live);
    void layOutReroute(const Graph& graph, const Node& node);
    void collapse();
};

} // namespace frisket
