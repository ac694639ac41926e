#pragma once

#include "canvas/diagram.h"
#include "diagnostics/diagnostic.h"

#include <QGraphicsItem>
#include <QSet>

namespace frisket {

/// Paints a whole diagram. One item for everything lets thousands of nodes be drawn in batches.
class DiagramItem : public QGraphicsItem {
public:
    explicit DiagramItem(const Diagram& diagram);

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

private:
    void paintFromAfar(QPainter& painter, const QRectF& area, double zoom) const;
    void paintWires(QPainter& painter, const QRectF& area) const;
    void paintNode(QPainter& painter, const NodeShape& node) const;

    const Diagram& m_diagram;
    QSet<QString> m_selection;
    QHash<QString, QList<Diagnostic>> m_findings;
    const WireShape* m_hidden = nullptr;
};

void paintWire(QPainter& painter, const WireCurve& curve, Wire wire, const QColor& color);
/// Each kind of wire has its own shape as well as its own colour.
void paintPort(QPainter& painter, QPointF at, Wire wire);

} // namespace frisket
