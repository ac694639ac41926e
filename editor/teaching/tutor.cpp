#include "teaching/tutor.h"

#include "analysis/buffer_views.h"
#include "analysis/explain.h"
#include "base/tr.h"
#include "diagnostics/diagnose.h"
#include "gl/picture.h"
#include "graph/file.h"
#include "nodes/catalogue.h"
#include "teaching/answer.h"
#include "teaching/criteria.h"

namespace frisket {
namespace {

QImage inColors(const QImage& stencil)
{
    QImage result(stencil.size(), QImage::Format_RGB32);
    for (int y = 0; y < stencil.height(); ++y) {
        for (int x = 0; x < stencil.width(); ++x)
            result.setPixel(x, y, stencilColor(stencil.scanLine(y)[x]));
    }
    return result;
}

/// Keeps the first view's pictures, or those of the first that is wrong. False if this one is.
bool judgeView(Judgement& judgement, Answer& answer, const Goal& goal)
{
    const std::unique_ptr<Answer::Look> look = answer.look(goal);
    if (look->isRight()) {
        if (judgement.goal.isNull())
            judgement = {true, Tr::tr("That's right."), goal.picture,
                         look->wrong->over(look->picture)};
        return true;
    }
    const std::optional<Parting> parting = answer.why(*look);
    const QString message =
        parting ? Tr::tr("%1, at the ringed pixel: %2").arg(shownName(goal.view), parting->text)
                : Tr::tr("%1: the picture differs from the goal.").arg(shownName(goal.view));
    judgement = {false, (QStringList{message} + answer.remarks().mid(0, 3)).join(' '), goal.picture,
                 look->wrong->over(look->picture, look->wrong->deepest())};
    return false;
}

/// As that, for the stencil. The goal is the last that was made.
bool judgeStencil(Judgement& judgement, Answer& answer, const Goal& goal, Easel& easel)
{
    const std::unique_ptr<Answer::Look> look = answer.look(goal);
    const QImage wanted = inColors(Picture(easel.goal.end().window()).stencilImage());
    const QImage found = inColors(Picture(easel.own.end().window()).stencilImage());
    const Mismatch wrong(wanted, found);
    if (wrong.isSlight()) {
        if (judgement.goal.isNull())
            judgement = {true, Tr::tr("That's right."), wanted, wrong.over(found)};
        return true;
    }
    const Parting parting =
        stencilPartingAt(easel.probe, {easel.own, look->take.shot(easel.assets)},
                         {easel.goal, goal.take->shot(easel.assets)}, wrong.deepest());
    judgement = {false,
                 Tr::tr("%1, at the ringed pixel: %2").arg(shownName(goal.view), parting.text),
                 wanted, wrong.over(found, wrong.deepest())};
    return false;
}

/// The scene that the grader will take. Its files are where the student's own nodes find them.
Graph sceneOfCopy(const Graph& attempt)
{
    const Task task = attempt.scene.task.value_or(Task());
    if (task.scene.isEmpty())
        return attempt;
    Graph scene = parseGraph(task.scene);
    scene.scene.task = task;
    for (auto& [id, node] : scene.nodes) {
        const Node* own = attempt.find(id);
        for (auto& [name, value] : node.params) {
            if (own && own->type == node.type &&
                typeOf(node).parameter(name).kind == Parameter::Kind::Path)
                value = valueOf(*own, name);
        }
    }
    return scene;
}

/// Where a point of the world is in a graded picture, or the nearest place to it that is.
QPoint pixelOf(const glm::dvec3& point, const ShaderState& camera)
{
    const glm::vec4 clip = camera.projection * camera.view * glm::vec4(point, 1);
    const glm::vec2 place = glm::clamp(
        glm::vec2(clip.x, -clip.y) / std::max(clip.w, 1e-6F) * 0.5F + 0.5F, 0.0F, 0.999F);
    return {static_cast<int>(place.x * gradedSize.width()),
            static_cast<int>(place.y * gradedSize.height())};
}

} // namespace

Judgement Tutor::check(const LessonStep& step, const Graph& attempt)
{
    Answer answer(m_easel, attempt, step.solution);
    const auto solved = std::make_shared<CompiledGraph>(step.solution);
    Judgement judgement;
    for (const Viewpoint& view : defaultTask(step.solution).views) {
        // A lesson's text gives the constants.
        const Goal goal = goalOf(m_easel, step.solution, solved, view, {allNodes.toString()});
        if ((step.checksStencil && !judgeStencil(judgement, answer, goal, m_easel)) ||
            !judgeView(judgement, answer, goal))
            return judgement;
    }
    const Graph& graph = answer.graph();
    for (const Diagnostic& finding :
         step.forbidden.empty()
             ? std::vector<Diagnostic>()
             : diagnose(graph, {answer.compiled(), m_easel.assets, {graph.scene}}, m_easel.own)) {
        if (step.forbidden.contains(finding.code))
            return {false, finding.what + ' ' + finding.why, judgement.goal, judgement.difference};
    }
    return judgement;
}

Judgement Tutor::checkOwn(const Graph& attempt)
{
    const Graph scene = sceneOfCopy(attempt);
    Answer answer(m_easel, attempt, scene);
    Judgement judgement;
    for (const Viewpoint& view : attempt.scene.task.value_or(Task()).views) {
        if (!judgeView(judgement, answer, unpacked(view)))
            return judgement;
    }
    judgement.message =
        judgement.passed
            ? Tr::tr("Every goal picture matches. Marking may also use views that you can't see.")
            : Tr::tr("This assignment has no goal picture.");
    return judgement;
}

Question Tutor::question(const LessonStep& step)
{
    const auto& [ask, pass, at] = step.prediction.value();
    const CompiledGraph compiled(step.start);
    const Shot shot{compiled, m_easel.assets, {step.start.scene, gradedSize}};
    m_easel.own.draw(shot);
    const std::vector<FlatStep>& steps = m_easel.own.steps();
    const auto asked = std::ranges::find_if(steps, [&](const FlatStep& each) {
        return compiled.frame.id(each.step->node) == step.prediction->pass;
    });
    if (asked == steps.end())
        throw Error(Tr::tr("the pass \"%1\" doesn't run").arg(pass));
    Question question{Picture(m_easel.own.end().window()).colorImage()};
    if (ask.endsWith(u"FUNC")) {
        const QString func =
            glName(asked->state.stencil(ask.contains(u"BACK") ? Face::Back : Face::Front).func);
        question.choices = typeNamed("stencilFunc").parameter("func").choices;
        question.answer = static_cast<int>(question.choices.indexOf(func));
        return question;
    }

    question.pixel = pixelOf(at, shot.view.baseShading());
    Fate furthest = Fate::None;
    int stencil = 0;
    const History history = m_easel.probe.trace(m_easel.own, shot, *question.pixel);
    for (const Event& event : history.events) {
        stencil = event.step <= asked - steps.begin() ? event.after.stencil : stencil;
        if (event.step != asked - steps.begin())
            continue;
        furthest = std::max(furthest, event.fate);
        question.reason += toText(explain(event, *asked, compiled.frame, history)) + '\n';
    }
    std::vector fates{Fate::Passed, Fate::StencilFailed, Fate::DepthFailed, Fate::Clipped,
                      Fate::Culled};
    std::vector values{0, 1, 2, 3, 255};
    const auto offer = [&](auto& options, auto answer, const auto& name) {
        if (std::ranges::count(options, answer) == 0)
            options.push_back(answer);
        question.answer = static_cast<int>(std::ranges::find(options, answer) - options.begin());
        std::ranges::transform(options, std::back_inserter(question.choices), name);
    };
    if (ask == u"fate")
        offer(fates, furthest, fateTitle);
    else
        offer(values, stencil, [](int value) { return QString::number(value); });
    return question;
}

} // namespace frisket
