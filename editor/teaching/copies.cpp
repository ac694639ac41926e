#include "teaching/copies.h"

#include "graph/effects.h"
#include "graph/file.h"
#include "nodes/catalogue.h"

#include <QCryptographicHash>

#include <set>

namespace frisket {
namespace {

const std::map<QString, Graph>& builtIn()
{
    static const std::map<QString, Graph> all = [] {
        std::map<QString, Graph> graphs;
        for (const QString& name : effectNames())
            graphs[name] = loadGraph(effectPath(name));
        return graphs;
    }();
    return all;
}

} // namespace

QString copiedEffect(const Graph& graph, const QStringList& given)
{
    std::set<std::pair<QString, QString>> names;
    for (const auto& [id, node] : graph.nodes)
        names.insert({{node.type, id}, {node.type, node.name()}});
    QString likeliest;
    int most = 3;
    for (const auto& [name, effect] : builtIn()) {
        int telling = 0;
        int shared = 0;
        for (const auto& [id, node] : effect.nodes) {
            const Role role = typeOf(node).role;
            // The editor gives anyone's first node of a type that id.
            if ((role != Role::State && role != Role::Pass) || given.contains(id) ||
                id == node.type)
                continue;
            ++telling;
            shared +=
                names.contains({node.type, id}) || names.contains({node.type, node.name()}) ? 1 : 0;
        }
        if (shared > most && 4 * shared >= 3 * telling) {
            most = shared;
            likeliest = name;
        }
    }
    return likeliest;
}

QString fingerprintOf(const Graph& graph)
{
    Graph bare;
    for (const auto& [id, node] : graph.nodes) {
        if (typeOf(node).role != Role::Annotation)
            bare.nodes[id] = {.id = id,
                              .type = node.type,
                              .muted = node.muted,
                              .params = node.params,
                              .inputs = node.inputs};
    }
    return QCryptographicHash::hash(serialize(bare), QCryptographicHash::Sha256).toHex();
}

} // namespace frisket
