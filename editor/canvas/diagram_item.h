#pragma once

#include "canvas/diagram.h"
#include "canvas/node_painter.h"
#include "diagnostics/diagnostic.h"

#include <QGraphicsItem>
#include <QSet>

namespace frisket {

/// Paints a whole diagram. One item for everything lets thousands of nodes be drawn in batches.
class DiagramItem : public QGraphicsItem {
public:
    /// Below this zoom, nodes show no values and no ports.
    static constexpr double detailZoom = 0.5;

    explicit DiagramItem(const Diagram& diagram);

    [[nodiscard]] NodePainter& nodePainter() { return m_nodePainter; }

    void setSelection(const QStringList& ids);
    /// Puts a badge on each node that has a finding. The gravest come first.
    void setFindings(const std::vector<Diagnostic>& findings);
    [[nodiscard]] QList<Diagnostic> findingsOn(const QString& id) const
    {
        return m_findings.value(id);
    }
    /// Leaves out the wire that is being dragged. Null shows all.
    void hideWire(const WireShape* wire);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// Paints everything as true shapes and text, for a file.
    void paintExactly(QPainter& painter);

private:
    void paintAnnotations(QPainter& painter, const QRectF& area);
    void paintFromAfar(QPainter& painter, const QRectF& area, double zoom);
    void paintNear(QPainter& painter, const QRectF& area);
    [[nodiscard]] const Diagnostic* gravestOn(const NodeShape& node) const;
    [[nodiscard]] QColor colorOf(const WireShape& wire) const;

    NodePainter m_nodePainter;
    const Diagram& m_diagram;
    QSet<QString> m_selection;
    QHash<QString, QList<Diagnostic>> m_findings;
    const WireShape* m_hidden = nullptr;
};

} // namespace frisket
