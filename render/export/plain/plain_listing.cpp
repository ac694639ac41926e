#include "export/plain/plain_listing.h"

#include "base/numbers.h"
#include "frame/rewrite.h"

#include <runtime/numbers.h>

namespace frisket {
namespace {

/// The statement for each method, with $ for the Pass and %1 for its first argument.
QString statementOf(const Method* method)
{
    using namespace methods;
    static const std::map<const Method*, const char*> statements{
        {&scale, "$.transform(scaling(%1));"},
        {&translate, "$.transform(translation(%1));"},
        {&rotate, "$.transform(rotation(%1, %2));"},
        {&multiply, "$.transform(byRows(%1, %2, %3, %4));"},
        {&reflect, "$.transform(reflection(%1));"},
        {&projectShadow, "$.projectShadow(%1, %2);"},
        {&clip, "$.clip(%1);"},
        {&dropClipPlanes, "$.dropClipPlanes();"},
        {&placeLights, "$.lightTransform = $.model;"},
        {&setColor, "$.color = %1;"},
        {&setLighting, "$.lighting = %1;"},
        {&setTexturing, "$.texturing = %1;"},
        {&setTwoSided, "$.twoSided = %1;"},
        {&setLight, "$.setLight(%1, {%2, %3});"},
        {&useLights, "$.lightMask = %1;"},
        {&useLight, "$.lightMask = lightBit(%1);"},
        {&setAmbient, "$.ambient = %1;"},
        {&setAlphaTest, "$.alphaTest = AlphaTest{%1, %2};"},
        {&grow, "$.growth = %1;"},
        {&setShaderValue, "$.shaderValue = %1;"},
        {&setView, "$.view = lookAt(%1, %2);"},
        {&moveView, "$.view = product($.view, inverse(placement(%1, %2)));"},
        {&setPerspective, "$.projection = perspective(%1, $.aspect(), %2, %3);"},
        {&setOrthographic, "$.projection = orthographic(%1, $.aspect(), %2, %3);"},
        {&setViewVolume, "$.projection = viewVolume(%1, %2, %3, %4);"},
        {&zoom, "$.projection = product(magnification(%1, %2, %3), $.projection);"},
        {&setInstances, "$.instances = std::clamp(%1, 0, 100000);"},
        {&setResolution, "$.resolution = {%1, %2};"}};
    return statements.at(method);
}

} // namespace

PlainListing::PlainListing(const CompiledGraph& compiled, const PlainInterface& names,
                           const code::Variables& variables)
    : ListingWriter(compiled, code::Language::Cpp, variables), m_interface(names)
{
    for (const auto& item : m_frame.items) {
        const auto* step = std::get_if<Step>(&item);
        if (!step || (step->chain.target == FramebufferChoice() && !step->isClear()))
            break;
        if (step->chain.target == FramebufferChoice())
            m_opening.insert(step);
    }
    m_targets = m_interface.framebuffers;
    m_targets[theWindow] = "window";
    m_numbers.define(Expressions::width(), "camera.width", largestSide);
    m_numbers.define(Expressions::height(), "camera.height", largestSide);
}

void PlainListing::declareFramebuffers()
{
    for (const auto& [index, name] : m_interface.framebuffers) {
        const Framebuffer& framebuffer = m_frame.framebuffers[index];
        const auto side = [&](const QString& whole, double size, int pixels) {
            return framebuffer.inPixels ? QString::number(pixels)
                   : size == 1          ? whole
                                        : QString("fractionOf(%1, %2)").arg(whole, exactText(size));
        };
        const QSize pixels = framebuffer.pixels({1, 1});
        m_causes = {framebuffer.node};
        fit(index, side("camera.width", framebuffer.size.width(), pixels.width()),
            side("camera.height", framebuffer.size.height(), pixels.height()));
        m_numbers.define(framebuffer.width, name + ".width", largestSide);
        m_numbers.define(framebuffer.height, name + ".height", largestSide);
    }
    m_causes.clear();
}

QString PlainListing::unlessItDraws() const
{
    return m_interface.steps.empty() ? "[[maybe_unused]] " : "";
}

void PlainListing::declareStart()
{
    line(unlessItDraws() + "const Pass start{camera};");
}

void PlainListing::write(const command::CopyShading& copy)
{
    m_variables[copy.variable] = variableName(copy.namedAfter, "Pass");
    line(QString("Pass %1 = %2;").arg(m_variables[copy.variable], m_variables[copy.from]));
}

void PlainListing::write(const command::Apply& apply)
{
    const Operation& operation = *apply.operation;
    const QString& pass = m_variables[apply.variable];
    if (!operation.method) {
        writeBinding(pass, apply);
        return;
    }
    if (operation.shader && !changesShaderValue(m_frame, operation))
        return;
    QStringList arguments = m_numbers.arguments(operation.method->signature, operation.arguments);
    if (operation.method == &methods::setAlphaTest)
        arguments.front() = comparison(fx::toMask(operation.arguments.front().constant));
    if (operation.method == &methods::setColor && arguments.front().startsWith('{'))
        arguments.front().prepend("Vec4");
    QString statement = statementOf(operation.method).replace('$', pass);
    for (int i = 0; i < arguments.size(); ++i)
        statement.replace('%' + QString::number(i + 1), arguments[i]);
    line(statement);
}

void PlainListing::writeBinding(const QString& pass, const command::Apply& apply)
{
    const Operation& operation = *apply.operation;
    const auto assigned = [&](const std::string& name, std::size_t size) {
        return pass + ".inputs." + m_interface.input(name, size) + " = ";
    };
    if (const auto* uniform = operation.binds<binding::Uniform>()) {
        const Numbers& numbers = operation.arguments;
        const QString start = assigned(uniform->name, numbers.size());
        if (numbers.size() == 1 || numbers.size() == 3 || numbers.size() == 4)
            line(start +
                 m_numbers.argument(numbers.size() == 1 ? ArgumentType::Float : ArgumentType::Vec4,
                                    numbers) +
                 ';');
        else
            wrapped(start + '{',
                    m_numbers.arguments(std::vector(numbers.size(), ArgumentType::Float), numbers),
                    "};");
    } else if (const auto* matrix = operation.binds<binding::Matrix>()) {
        QString product;
        for (const auto& [wanted, member] : {std::pair{matrix->projection, ".projection"},
                                             {matrix->view, ".view"},
                                             {matrix->model, ".model"}}) {
            const QString factor = m_variables[apply.read] + member;
            if (wanted)
                product =
                    product.isEmpty() ? factor : QString("product(%1, %2)").arg(product, factor);
        }
        line(assigned(matrix->name, 16) + product + ';');
    } else if (const auto* sampler = operation.binds<binding::Sampler>()) {
        const TextureSource& source = sampler->texture;
        const QString texture =
            source.image >= 0
                ? "&images." + m_interface.images.at(PlainInterface::imageOf(*sampler))
            : source.attachment == depthAttachment ? targetOf(source.framebuffer) + ".depth"
                                                   : QString("&%1.colors[%2]")
                                                         .arg(targetOf(source.framebuffer))
                                                         .arg(source.attachment);
        wrapped(assigned(sampler->name, 0) + '{',
                QStringList(texture) + sampling(sampler->sampling), "};");
    }
}

void PlainListing::endRound(const command::Loop& loop, const command::EndLoop& end)
{
    if (loop.variable != end.from)
        line(m_variables[loop.variable] + " = " + m_variables[end.from] + ';');
}

void PlainListing::callBackFor(const command::Draw& draw)
{
    const Drawable& drawable = m_frame.drawables[draw.drawable];
    const Space space = drawable.parts.empty() ? Space::World : drawable.parts.front().space;
    QStringList members{"Step::" + m_interface.steps.at(draw.step->node),
                        "Geometry::" + m_interface.geometries.at(draw.drawable),
                        m_variables[draw.variable] + (space == Space::World ? ""
                                                      : space == Space::Screen
                                                          ? ".onScreen(false)"
                                                          : ".onScreen(true)")};
    const FramebufferRef target = draw.step->chain.target.even;
    const bool writesColor =
        !draw.masksColor &&
        (target == theWindow || !m_frame.framebuffers[target].format.colors.empty());
    if (!writesColor || !drawable.indices.empty())
        members << (writesColor ? "true" : "false");
    if (!drawable.indices.empty())
        members << '{' +
                       m_numbers
                           .arguments(std::vector(drawable.indices.size(), ArgumentType::Int),
                                      drawable.indices)
                           .join(", ") +
                       '}';

    const auto use = m_interface.uses.find(draw.step);
    if (use == m_interface.uses.end()) {
        wrapped("callback(Draw{", members, "});");
        return;
    }
    const auto& program = m_interface.programs[use->second.program];
    if (program.node != noNode)
        m_causes.push_back(program.node);
    members.front().prepend('{');
    wrapped("drawWith(", QStringList{program.name, "callback"} + members, "});");
}

} // namespace frisket
