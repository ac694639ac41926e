#include "teaching/styles.h"

#include "base/glsl.h"

namespace frisket {
namespace {

using enum Setting;

/// With no alpha it is a mistake, and no choice of constant.
bool isInvisible(const Layer& layer)
{
    return layer.isSeeThrough && layer.color.a < 0.02F;
}

Style styleOf(const Layer& layer, const FlatStep& step, const Frame& frame, const Graph& solution,
              const QStringList& exact)
{
    const bool fixesAll = exact.contains(allNodes);
    const auto counts = [&](NodeRef node) { return fixesAll || exact.contains(frame.id(node)); };
    const bool isWhollyFixed = counts(step.step->node);
    if (!step.isPass())
        return {.fixesColor = isWhollyFixed};
    const ShaderState& shading = step.shading;
    const FlatPart& part = step.parts[layer.part];
    Style style{
        .fixesColor = isWhollyFixed || counts(shading.color ? step.sources.color : part.part->node),
        .fixesWidth = isWhollyFixed || counts(step.sources.growth) || counts(step.setBy(LineWidth)),
        .overridesColor = shading.color.has_value(),
        .specular = part.specular,
        .ambient = shading.ambient,
        .growth = shading.growth,
        .enlargement = enlargementOf(shading.model),
        .lineWidth = step.state[LineWidth]};
    for (OperationRef at = step.step->chain.last; at != noOperation;
         at = frame.operations[at].previous) {
        if (frame.operations[at].method == &methods::scale && counts(frame.operations[at].node))
            style.fixesWidth = true;
    }
    if (const QString& texture = part.part->texture; texture.isEmpty() || isBuiltInImage(texture))
        style.texture = texture;
    for (const auto& [name, setter] : step.sources.uniforms) {
        const QString word = QString::fromStdString(name);
        const Node* node = solution.find(frame.id(setter));
        if (!isWhollyFixed && !counts(setter) && shading.uniforms.contains(name) &&
            (isColorName(word) || (node && node->exposed.contains(word))))
            style.uniforms[name] = shading.uniforms.at(name);
    }
    return style;
}

} // namespace

std::vector<Style> stylesOf(const Take& take, const Graph& solution, const QStringList& exact)
{
    std::vector<Style> styles;
    styles.reserve(take.layers.size());
    for (const Layer& layer : take.layers)
        styles.push_back(
            styleOf(layer, take.steps[layer.step], take.compiled->frame, solution, exact));
    return styles;
}

Restyled::Restyled(const Take& answer, const std::vector<int>& paired,
                   const std::vector<Layer>& goal, const std::vector<Style>& styles)
    : m_steps(answer.steps)
{
    for (std::size_t i = 0; i < paired.size(); ++i) {
        if (paired[i] >= 0)
            m_pairs[answer.layers[i].step].push_back(
                {&answer.layers[i], &goal[paired[i]], &styles[paired[i]]});
    }
    for (const auto& [step, pairs] : m_pairs) {
        takeColors(pairs, false);
        takeWidths(pairs.front(), false);
        for (const Pair& pair : pairs) {
            if (pair.own->kind == Layer::Kind::Paint && !pair.style->fixesColor)
                takeSurface(pair);
        }
    }
}

template <class T>
void Restyled::set(T& value, const T& wanted)
{
    m_hasChanged = m_hasChanged || value != wanted;
    value = wanted;
}

void Restyled::takeColors(const std::vector<Pair>& ofStep, bool evenIfFixed)
{
    const Pair& first = ofStep.front();
    FlatStep& step = m_steps[first.own->step];
    if (!evenIfFixed &&
        std::ranges::any_of(ofStep, [](const Pair& each) { return each.style->fixesColor; }))
        return;
    // A framebuffer may be cleared to numbers that a shader works with.
    if (step.isClear() &&
        (first.own->inWindow || (first.own->color.a == 1 && first.goal->color.a == 1))) {
        for (int i = 0; const Setting channel : {ClearRed, ClearGreen, ClearBlue, ClearAlpha}) {
            if (std::abs(step.state[channel] - first.goal->color[i++]) > 1e-6)
                set<double>(step.state[channel], first.goal->color[i - 1]);
        }
    }
    if (first.own->kind != Layer::Kind::Paint)
        return;
    const auto colorFor = [&](const Pair& pair) {
        const bool takesAlpha =
            !isInvisible(*pair.own) && (pair.own->isSeeThrough == pair.goal->isSeeThrough ||
                                        (evenIfFixed && !pair.style->isVeil));
        return glm::vec4(glm::vec3(pair.goal->color), (takesAlpha ? pair.goal : pair.own)->color.a);
    };
    const bool overrides = std::ranges::all_of(ofStep, [&](const Pair& each) {
        return each.style->overridesColor && each.goal->color == first.goal->color;
    });
    set(step.shading.color, overrides ? std::optional(colorFor(first)) : std::nullopt);
    for (const Pair& pair : overrides ? std::vector<Pair>() : ofStep)
        set(step.parts[pair.own->part].color, colorFor(pair));
    set(step.shading.ambient, first.style->ambient);
}

void Restyled::takeWidths(const Pair& pair, bool evenIfFixed)
{
    FlatStep& step = m_steps[pair.own->step];
    ShaderState& shading = step.shading;
    const Style& style = *pair.style;
    for (const auto& [name, numbers] : style.uniforms) {
        if (shading.uniforms.contains(name) && shading.uniforms.at(name).size() == numbers.size())
            set(shading.uniforms.at(name), numbers);
    }
    if (!step.isPass() || (style.fixesWidth && !evenIfFixed))
        return;
    // One that is far too thin to see, or far too thick, is a fault of its looks.
    const auto isFree = [&](double own, double wanted) {
        return own * wanted > 0 && (evenIfFixed || (own / wanted < 6 && wanted / own < 6));
    };
    if (isFree(shading.growth, style.growth))
        set(shading.growth, style.growth);
    if (isFree(step.state[LineWidth], style.lineWidth))
        set(step.state[LineWidth], style.lineWidth);
    if (const float own = enlargementOf(shading.model);
        own != style.enlargement && isFree(own - 1, style.enlargement - 1)) {
        // About the same point.
        glm::mat4 model(glm::mat3(style.enlargement));
        model[3] = {glm::vec3(shading.model[3]) * (1 - style.enlargement) / (1 - own), 1};
        set(shading.model, model);
    }
}

void Restyled::takeSurface(const Pair& pair)
{
    FlatPart& part = m_steps[pair.own->step].parts[pair.own->part];
    set(part.specular, pair.style->specular);
    if (const std::optional<QString>& texture = pair.style->texture;
        texture && *texture != part.part->texture && !pair.own->hasProgram) {
        part.part = &m_parts.emplace_back(*part.part);
        set(m_parts.back().texture, *texture);
    }
}

void Restyled::takeLooksOf(const std::vector<FlatStep>& solution)
{
    m_hasChanged = false;
    for (const auto& [index, pairs] : m_pairs) {
        const Pair& first = pairs.front();
        takeColors(pairs, true);
        takeWidths(first, true);
        if (first.own->kind != Layer::Kind::Paint)
            continue;
        for (const Pair& pair : pairs)
            takeSurface(pair);
        FlatStep& step = m_steps[index];
        const FlatStep& model = solution[first.goal->step];
        for (const auto member :
             {&ShaderState::lighting, &ShaderState::texture, &ShaderState::twoSided})
            set(step.shading.*member, model.shading.*member);
        set(step.shading.lightTransform, model.shading.lightTransform);
        if (first.style->isVeil && !first.own->isSeeThrough)
            continue;
        for (const Setting setting : {Blend, SrcColor, DstColor, SrcAlpha, DstAlpha, ColorEquation,
                                      AlphaEquation, BlendRed, BlendGreen, BlendBlue, BlendAlpha})
            set(step.state[setting], model.state[setting]);
    }
}

} // namespace frisket
