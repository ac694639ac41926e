#include "export/webgl/webgl_figure.h"

#include "base/glsl.h"
#include "base/tr.h"
#include "export/common/listing.h"
#include "export/webgl/es_check.h"
#include "export/webgl/webgl_inputs.h"
#include "export/webgl/webgl_rules.h"
#include "frame/rewrite.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

constexpr code::Language javaScript = code::Language::JavaScript;

QString quoted(const QString& text)
{
    return code::stringLiteral(text.simplified(), javaScript);
}

/// For each step, its caption and how many clears, draws and blits the effect has made by its end.
QString stepsOf(const Frame& frame, const Scene& scene)
{
    constexpr int mostSteps = 500;
    QStringList steps;
    QString last;
    int calls = 0;
    for (const FlatStep& step : flatten(frame, {scene})) {
        if (step.isPass() && step.step->drawable() < 0)
            continue;
        if (std::exchange(last, step.id) == step.id) // It was split by face.
            steps.pop_back();
        QString caption = frame.nodes[step.step->node].name;
        for (const int round : step.rounds)
            caption += QString(" [%1]").arg(round);
        const QString into = step.target == theWindow
                                 ? QString()
                                 : frame.nodes[frame.framebuffers[step.target].node].name;
        steps << QString("{caption: %1, into: %2, calls: %3}")
                     .arg(quoted(caption), quoted(into), QString::number(++calls));
        if (steps.size() == mostSteps)
            break;
    }
    return "[\n    " + steps.join(",\n    ") + ']';
}

class FigureWriter {
public:
    FigureWriter(const ExportJob& job, PageAssets& assets) : m_job(job), m_assets(assets)
    {
        for (const auto& [id, node] : job.graph.nodes) {
            if (node.hasSwitch)
                m_switches.push_back(&node);
            m_hasValues = m_hasValues || !node.exposed.empty();
        }
        if (m_switches.size() > 4)
            throw Error(Tr::tr("\"%1\": a page has at most 4 switches").arg(m_switches[4]->name()));
    }

    QString run()
    {
        QStringList variants;
        QStringList switches;
        for (const Node* node : m_switches)
            switches << QString("{label: %1, on: %2}")
                            .arg(quoted(node->name()), node->muted ? "false" : "true");
        if (m_switches.empty() && !m_hasValues)
            variants << "() => ({drawEffect, makeScene, steps: " +
                            stepsOf(m_job.compiled.frame, m_job.scene) + "})";
        for (unsigned muted = 0; variants.size() < 1 << m_switches.size(); ++muted)
            variants << variant(muted);
        return code::fill(resource("export/webgl/figure.js.in"),
                          {{"PARAMS", m_params.join(", ")},
                           {"SWITCHES", switches.join(", ")},
                           {"VALUES", m_values.join("")},
                           {"VARIANTS", variants.join(",\n\n")}});
    }

private:
    /// `muted` has a bit for each switch.
    QString variant(unsigned muted)
    {
        Graph graph = m_job.graph;
        QStringList names;
        for (std::size_t i = 0; i < m_switches.size(); ++i) {
            const bool off = (muted >> i & 1U) != 0;
            graph.nodes.at(m_switches[i]->id).muted = off;
            if (off)
                names << '"' + m_switches[i]->name() + '"';
        }
        try {
            return variant(graph, Exposed::AsVariables);
        } catch (const Error& withSliders) {
            // WebGL needs some values to be constants, such as the refs of faces that differ.
            try {
                return "// No slider works here: " + code::comment(withSliders.message()) + '\n' +
                       variant(graph, Exposed::AsConstants);
            } catch (const Error& error) {
                throw Error(
                    Tr::tr("with %1 switched off: %2").arg(names.join(", "), error.message()));
            }
        }
    }

    QString variant(const Graph& graph, Exposed exposed)
    {
        const Frame given = withoutIdleOperations(compile(graph, m_job.assets.folder(), exposed));
        m_job.assets.require(given);
        const CompiledGraph allowed(forWebGl(given, graph.scene));
        requireEs(allowed.frame);
        const QString inputs = webGlInputs(given, allowed, graph.scene);
        QStringList params;
        for (const ExposedValue& value : given.exposed)
            params << paramFor(graph, given.id(value.node), value);
        const auto writer = shaderScene(given, m_job.assets, javaScript, params);
        const QString script =
            writer->run(graph.scene, resource("export/webgl/variant.js.in"),
                        {{"FUNCTION", toText(shaderListing(allowed, javaScript, params))},
                         {"INPUTS", inputs},
                         {"STEPS", stepsOf(allowed.frame, graph.scene)}});
        return m_assets.add(*writer, script).trimmed();
    }

    /// Its member of `params`, which all variants share.
    QString paramFor(const Graph& graph, const QString& id, const ExposedValue& value)
    {
        QString& name = m_known[{id, value.port}];
        if (!name.isEmpty())
            return name;
        name = m_names.variable(value.label, "Value");
        QStringList numbers;
        for (const double number : value.initial)
            numbers << code::doubleLiteral(number);
        m_params << name + ": " +
                        (numbers.size() == 1 ? numbers.front() : '[' + numbers.join(", ") + ']');
        const Node* node = graph.find(id);
        const Parameter* parameter = node ? typeOf(*node).findParameter(value.port) : nullptr;
        const bool isColor =
            (parameter ? parameter->kind == Parameter::Kind::Color : isColorName(value.port)) &&
            (numbers.size() == 3 || numbers.size() == 4) && std::ranges::max(value.initial) <= 1;
        m_values << QString("\n        {name: \"%1\", label: %2, kind: \"%3\"},")
                        .arg(name, quoted(value.label),
                             isColor                             ? "color"
                             : value.type == ArgumentType::Float ? "real"
                                                                 : "whole");
        return name;
    }

    const ExportJob& m_job;
    PageAssets& m_assets;
    std::vector<const Node*> m_switches;
    bool m_hasValues = false;
    code::Names m_names;
    std::map<std::pair<QString, QString>, QString> m_known;
    QStringList m_params;
    QStringList m_values;
};

} // namespace

QString figureScript(const ExportJob& job, PageAssets& assets)
{
    return FigureWriter(job, assets).run();
}

} // namespace frisket
