#include "teaching/answer.h"

#include "base/tr.h"
#include "nodes/catalogue.h"
#include "teaching/teachers_scene.h"

namespace frisket {

Answer::Answer(Easel& easel, const Graph& student, const Graph& teacher)
    : m_easel(easel), m_teacher(teacher), m_graph(onTeachersScene(student, teacher, m_remarks)),
      m_compiled(std::make_shared<CompiledGraph>(m_graph))
{
}

/// A mask of their own stays, as does what stands in for one of the goal's objects.
void Answer::leaveOutOwnObjects(Take& take, const Goal& goal)
{
    const std::vector<int> paired = counterparts(take.layers, goal.layers);
    bool hasLeftOut = false;
    for (std::size_t i = paired.size(); i-- > 0;) {
        const Layer& layer = take.layers[i];
        const Node* node = m_graph.find(layer.object);
        if (layer.kind != Layer::Kind::Paint || paired[i] >= 0 || !node ||
            isTeachers(*node, m_teacher) || !typeOf(*node).findParameter("specular") ||
            std::ranges::any_of(goal.layers,
                                [&](const Layer& each) { return layer.hasObjectOf(each); }))
            continue;
        std::vector<FlatPart>& parts = take.steps[layer.step].parts;
        parts.erase(parts.begin() + layer.part);
        hasLeftOut = true;
        const QString remark =
            Tr::tr("\"%1\" is not in the assignment's scene, so it is left out.").arg(layer.name);
        if (m_remarks.size() < 20 && !m_remarks.contains(remark))
            m_remarks << remark;
    }
    if (hasLeftOut)
        take.layers = layersOf(take.steps, take.compiled->frame, m_easel.assets);
}

std::unique_ptr<Answer::Look> Answer::look(const Goal& goal)
{
    Take take(m_graph, m_compiled, goal.view, m_easel.assets);
    leaveOutOwnObjects(take, goal);
    const std::vector<int> paired = counterparts(take.layers, goal.layers);
    // It points to the take's layers, which a move leaves where they are.
    Restyled restyled(take, paired, goal.layers, goal.styles);
    auto look = std::make_unique<Look>(Look{goal, std::move(take), paired, std::move(restyled)});
    look->picture = shoot(m_easel.own, m_easel.assets, look->take, look->restyled.steps());
    look->wrong.emplace(goal.picture, look->picture);
    if (look->isRight() || !look->restyled.hasChanged())
        return look;
    // Another technique may come to the same picture with other constants.
    const QImage asItIs = shoot(m_easel.own, m_easel.assets, look->take, look->take.steps);
    if (Mismatch wrong(goal.picture, asItIs); wrong.count() < look->wrong->count()) {
        look->isRestyled = false;
        look->picture = asItIs;
        look->wrong = std::move(wrong);
    }
    return look;
}

std::optional<Parting> Answer::why(const Look& look)
{
    const Goal& goal = look.goal;
    if (!goal.take && goal.fates.empty())
        return std::nullopt;
    const QPoint pixel = look.wrong->deepest();
    Assets& assets = m_easel.assets;
    shoot(m_easel.own, assets, look.take,
          look.isRestyled ? look.restyled.steps() : look.take.steps);
    const Shot own = look.take.shot(assets);
    if (!goal.take)
        return partingOf(touchesAt(m_easel.probe, {m_easel.own, own}, pixel),
                         goal.touchesAt(pixel));
    shoot(m_easel.goal, assets, *goal.take, goal.take->steps);
    return partingAt(m_easel.probe, {m_easel.own, own}, {m_easel.goal, goal.take->shot(assets)},
                     pixel);
}

Mismatch Answer::wrongInTechnique(Look& look)
{
    if (look.isRight())
        return *look.wrong;
    look.restyled.takeLooksOf(look.goal.take.value().steps);
    if (!look.restyled.hasChanged())
        return *look.wrong;
    const Mismatch wrong(look.goal.picture,
                         shoot(m_easel.own, m_easel.assets, look.take, look.restyled.steps()));
    return wrong.count() < look.wrong->count() ? wrong : *look.wrong;
}

} // namespace frisket
