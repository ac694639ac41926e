// A frame whose constants are replaced, against the one that the compiler makes.
#include "compile/compile.h"
#include "compile/retune.h"
#include "frame/flatten.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "nodes/catalogue.h"
#include "support/core/samples.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace frisket;
using namespace frisket::test;

class RetuneTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{4};

    Value otherValue(const Node& node, const Parameter& parameter)
    {
        Value value = valueOf(node, parameter.name);
        const auto number = [&] {
            return std::clamp(m_random.bounded(6) - 1.0, parameter.allowed.low,
                              parameter.allowed.high);
        };
        if (auto* on = std::get_if<bool>(&value))
            *on = !*on;
        else if (auto* one = std::get_if<double>(&value))
            *one = number();
        else if (auto* several = std::get_if<Components>(&value))
            std::ranges::generate(*several, number);
        else if (auto* named = std::get_if<NamedNumbers>(&value); named && !named->empty())
            std::ranges::generate(named->begin()->second, number);
        else if (parameter.kind == Parameter::Kind::Choice)
            value = parameter.choices[m_random.bounded(parameter.choices.size())];
        return value;
    }

    /// All its numbers, in order.
    static Numbers numbersOf(const Frame& frame)
    {
        Numbers all;
        const auto add = [&](const auto& more) { all.insert(all.end(), more.begin(), more.end()); };
        for (const auto& item : frame.items) {
            if (const auto* step = std::get_if<Step>(&item)) {
                add(step->chain.values.items);
                add(step->chain.setBy.items);
            }
        }
        for (const Operation& operation : frame.operations)
            add(operation.arguments);
        for (const Drawable& drawable : frame.drawables) {
            for (const Part& part : drawable.parts) {
                add(join(part.color, {part.specular, 1.0 * qHash(part.mesh.name),
                                      1.0 * static_cast<int>(part.space)}));
                for (const Placement& each : part.placements)
                    add(join(join(each.position, each.rotation), join(each.size, each.plane)));
            }
        }
        return all;
    }

private slots:
    void itGivesWhatTheCompilerDoesOrNothing()
    {
        const QTemporaryDir folder;
        std::vector<Graph> graphs{everyNode(folder.path())};
        for (const QString& name : effectNames())
            graphs.push_back(loadGraph(effectPath(name)));
        int retunes = 0;
        for (Graph& graph : graphs) {
            const Frame frame = compile(graph);
            for (auto& [id, node] : graph.nodes) {
                const Node before = node;
                for (const Parameter& parameter : typeOf(before).parameters) {
                    node.params[parameter.name] = otherValue(before, parameter);
                    if (const std::optional<Frame> quick =
                            node == before ? std::nullopt : retuned(frame, before, node)) {
                        QVERIFY2(numbersOf(*quick) == numbersOf(compile(graph)),
                                 qPrintable(graph.scene.title + ' ' + id + ' ' + parameter.name));
                        ++retunes;
                    }
                    node = before;
                }
            }
        }
        QCOMPARE_GT(retunes, 1000);
    }
};

QTEST_GUILESS_MAIN(RetuneTest)
#include "retune_test.moc"
