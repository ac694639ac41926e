#include "canvas/placement.h"

#include "base/tr.h"
#include "canvas/diagram.h"
#include "document/document.h"
#include "graph/layout.h"

namespace frisket {

namespace {

/// Of those of these nodes that are in sight.
std::map<QString, QRectF> rectsOf(EditBuilder& edit, const QStringList& ids)
{
    const Folds folds(edit.graph());
    std::map<QString, QRectF> rects;
    for (const QString& id : ids)
        rects[folds.headOf(id)] = NodeShape(edit.graph(), edit.node(folds.headOf(id)), folds).rect;
    return rects;
}

QRectF boundsOf(EditBuilder& edit, const QStringList& ids)
{
    QRectF bounds;
    for (const auto& [id, rect] : rectsOf(edit, ids))
        bounds |= rect;
    return bounds;
}

void fit(EditBuilder& edit, const QString& frame, const QStringList& contents)
{
    const QRectF rect =
        boundsOf(edit, contents).adjusted(-12, -NodeShape::headerHeight - 8, 12, 10);
    edit.node(frame).at = rect.topLeft();
    edit.setParameter(frame, "size", Components{rect.width(), rect.height()});
}

} // namespace

void arrangeAll(Document& document)
{
    Diagram before;
    before.rebuild(document.graph());
    std::multimap<qsizetype, std::pair<QString, QStringList>> frames; // Inner ones first.
    for (const NodeShape& node : before.nodes()) {
        if (node.form != NodeShape::Form::Frame)
            continue;
        QStringList contents = before.contentsOf(node);
        contents.removeIf(
            [&](const QString& id) { return before.find(id)->form == NodeShape::Form::Note; });
        if (!contents.empty())
            frames.insert({contents.size(), {node.id, contents}});
    }
    document.edit(Tr::tr("Lay out"), [&](EditBuilder& edit) {
        for (const auto& [id, place] : arrange(document.graph()))
            edit.node(id).at = place;
        for (const auto& [size, frame] : frames)
            fit(edit, frame.first, frame.second);
    });
}

void alignSelection(Document& document, Qt::Edge edge)
{
    document.edit(Tr::tr("Align"), [&](EditBuilder& edit) {
        const QRectF all = boundsOf(edit, document.selection());
        for (const auto& [id, old] : rectsOf(edit, document.selection())) {
            QRectF rect = old;
            if (edge == Qt::LeftEdge)
                rect.moveLeft(all.left());
            else if (edge == Qt::RightEdge)
                rect.moveRight(all.right());
            else if (edge == Qt::TopEdge)
                rect.moveTop(all.top());
            else
                rect.moveBottom(all.bottom());
            *edit.node(id).at += rect.topLeft() - old.topLeft();
        }
    });
}

void nudgeSelection(Document& document, QPointF offset)
{
    document.edit(Tr::tr("Move"), [&](EditBuilder& edit) {
        for (const QString& id : document.selection())
            *edit.node(id).at += offset;
    });
}

void frameSelection(Document& document)
{
    QString id;
    document.edit(Tr::tr("Add a frame"), [&](EditBuilder& edit) {
        id = edit.add({.id = {}, .type = types::frame}).id;
        fit(edit, id, document.selection());
    });
    document.select({id});
}

} // namespace frisket
