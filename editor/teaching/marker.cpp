#include "teaching/marker.h"

#include "base/tr.h"
#include "diagnostics/diagnose.h"
#include "gl/picture.h"
#include "teaching/criteria.h"

#include <set>

namespace frisket {
namespace {

/// What a pixel earns where the right things are drawn, but lit or blended otherwise.
constexpr double forOtherLooks = 0.7;
/// What a pass earns for being there: the right geometry, under the right kind of transform.
constexpr double forTrying = 0.3;

int sharedCount(const Mismatch& a, const Mismatch& b)
{
    std::vector<int> both;
    std::ranges::set_intersection(a.pixels(), b.pixels(), std::back_inserter(both));
    return static_cast<int>(both.size());
}

/// The share of a region that is wrong.
double missedOf(const Mismatch& region, const Mismatch& wrong)
{
    return wrong.isSlight() || region.isSlight()
               ? 0
               : 1.0 * sharedCount(region, wrong) / region.count();
}

QString passOf(const Goal& goal, const Layer& layer)
{
    return goal.take->compiled->frame.id(goal.take->steps[layer.step].step->node);
}

} // namespace

/// An answer from one view.
struct Marker::Seen {
    Mismatch inLooks;
    Mismatch inTechnique;
    std::set<QString> tried; ///< The solution's passes that it has a counterpart of.
};

Marker::Marker(Graph solution) : m_solution(std::move(solution))
{
    // A submission that hangs is dealt with by killing its worker process.
    for (Preview* preview : {&m_easel.own, &m_easel.goal})
        preview->executor().shaders().runLoopsToTheirEnd();
    Task& task = m_solution.scene.task.emplace(Task(taskOf(m_solution)));
    if (!task.isSolution)
        throw Error(
            Tr::tr("this is a student's copy, which holds no solution; name the teacher's file"));
    const auto whole = std::make_shared<CompiledGraph>(m_solution);
    for (const Viewpoint& view : task.views)
        m_goals.push_back(goalOf(m_easel, m_solution, whole, view, task.exact));
    const auto without = [&](const QString& pass) {
        Region region;
        for (const Goal& goal : m_goals) {
            std::vector<FlatStep> steps = goal.take->steps;
            for (FlatStep& step : steps) {
                if (!pass.isEmpty() && goal.take->compiled->frame.id(step.step->node) != pass)
                    continue;
                region.paints = region.paints || step.state.writesColor();
                region.readsStencil = region.readsStencil || step.state.readsStencil();
                step.parts.clear();
            }
            region.pixels.emplace_back(goal.picture,
                                       shoot(m_easel.goal, m_easel.assets, *goal.take, steps));
        }
        return region;
    };
    for (const Region all = without({}); const Mismatch& drawn : all.pixels)
        m_drawn.push_back(drawn.count());
    if (std::ranges::max(m_drawn) == 0)
        throw Error(Tr::tr("the solution draws nothing"));
    for (TaskPart& part : task.parts) {
        if (!m_solution.find(part.pass))
            throw Error(
                Tr::tr("the task names the pass \"%1\", which the solution lacks").arg(part.pass));
        m_regions.push_back(without(part.pass));
        if (std::ranges::all_of(m_regions.back().pixels, &Mismatch::isSlight))
            part.weight = 0;
    }
    findVeils();
}

void Marker::findVeils()
{
    std::set<QString> veils;
    for (std::size_t over = 0; over < m_regions.size(); ++over) {
        for (std::size_t under = 0; under < m_regions.size(); ++under) {
            const Region& region = m_regions[under];
            if (under != over && region.paints &&
                missedOf(region.pixels.front(), m_regions[over].pixels.front()) > 0.9)
                veils.insert(task().parts[over].pass);
        }
    }
    for (Goal& goal : m_goals) {
        for (std::size_t i = 0; i < goal.layers.size(); ++i)
            goal.styles[i].isVeil =
                goal.layers[i].isSeeThrough && veils.contains(passOf(goal, goal.layers[i]));
    }
}

Marks Marker::mark(const Graph& submission, Feedback feedback)
{
    try {
        return judge(submission, feedback);
    } catch (const Error& error) {
        return {.fault = error.message()};
    }
}

Marks Marker::markSolution()
{
    Marks marks = judge(m_solution, Feedback::Full);
    if (marks.score() < 100)
        throw Error(Tr::tr("the solution doesn't get full marks by its own rules. %1")
                        .arg(marks.remarks.join(' ')));
    return marks;
}

double Marker::earnedIn(std::size_t view, const Seen& seen) const
{
    if (seen.inTechnique.isSlight())
        return seen.inLooks.isSlight() ? 1 : forOtherLooks;
    // Any fault that shows costs half. The rest goes with a twentieth of what is drawn, or with all
    // that one pass draws through the stencil.
    double missed = 20.0 * seen.inTechnique.count() / std::max(m_drawn[view], 1);
    for (const Region& region : m_regions) {
        if (region.readsStencil)
            missed = std::max(missed, missedOf(region.pixels[view], seen.inTechnique));
    }
    return 0.5 * std::max(1 - missed, 0.0);
}

double Marker::earnedBy(std::size_t part, const std::vector<Seen>& seen) const
{
    const Region& region = m_regions[part];
    double all = 0;
    double lost = 0;
    double worst = 0;
    bool isTried = false;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        const Mismatch& pixels = region.pixels[i];
        const double inTechnique = missedOf(pixels, seen[i].inTechnique);
        const double inLooks = std::max(missedOf(pixels, seen[i].inLooks) - inTechnique, 0.0);
        const double loss = inTechnique + (1 - forOtherLooks) * inLooks;
        all += pixels.count();
        lost += loss * pixels.count();
        worst = std::max(worst, task().views[i].weight > 0 && pixels.count() > 100 ? loss : 0);
        isTried = isTried || seen[i].tried.contains(task().parts[part].pass);
    }
    const double share = 1 - std::max(lost / all, (lost / all + worst) / 2);
    if (isTried)
        return forTrying + (1 - forTrying) * share;
    // A pass that only marks has no pixels of its own to get right by other means.
    const bool isRight =
        std::ranges::all_of(seen, [](const Seen& each) { return each.inTechnique.isSlight(); });
    return region.paints || isRight ? share : 0;
}

/// A flawed pass can spoil more of the picture than a missing one, and is to earn more even so.
void Marker::chargeForMissingPass(Marks& marks, const std::vector<Seen>& seen) const
{
    for (std::size_t part = 0; part < m_regions.size(); ++part) {
        const auto& [pass, weight] = task().parts[part];
        if (weight == 0 || !m_regions[part].readsStencil || !m_regions[part].paints ||
            earnedBy(part, seen) >= forTrying)
            continue;
        for (Marks::Criterion& criterion : marks.criteria)
            criterion.earned /= 2;
        marks.remarks << Tr::tr("Nothing does the job of \"%1\", which halves the mark.")
                             .arg(m_solution.find(pass)->name());
        return;
    }
}

Marks Marker::judge(const Graph& submission, Feedback feedback)
{
    Marks marks;
    Answer answer(m_easel, submission, m_solution);
    std::vector<Seen> seen;
    bool drawsTheScene = false;
    bool hasToldStudent = false;
    for (const Goal& goal : m_goals) {
        const std::unique_ptr<Answer::Look> look = answer.look(goal);
        const std::size_t view = seen.size();
        Marks::Criterion criterion{.name = shownName(goal.view),
                                   .weight = m_drawn[view] > 0 ? goal.view.weight : 0,
                                   .earned = 0,
                                   .isHidden = goal.view.hidden};
        if (!look->isRight() && feedback == Feedback::Full) {
            std::optional<QPoint> ringed;
            if (marks.cause.isEmpty() || (!hasToldStudent && !goal.view.hidden)) {
                const Parting parting = answer.why(*look).value();
                criterion.why = parting.details();
                marks.cause = parting.cause;
                hasToldStudent = !goal.view.hidden;
                ringed = look->wrong->deepest();
            }
            criterion.picture = encodeImage(look->wrong->over(look->picture, ringed), ".png");
        }
        Seen& here = seen.emplace_back(Seen{*look->wrong, answer.wrongInTechnique(*look), {}});
        for (std::size_t i = 0; i < look->paired.size(); ++i) {
            const Layer& own = look->take.layers[i];
            const Layer* model = look->paired[i] < 0 ? nullptr : &goal.layers[look->paired[i]];
            if (!model || own.object.isEmpty() || !own.hasObjectOf(*model) ||
                own.pose != model->pose)
                continue;
            drawsTheScene = drawsTheScene || own.kind == Layer::Kind::Paint;
            here.tried.insert(passOf(goal, *model));
        }
        criterion.earned = earnedIn(view, here);
        marks.criteria.push_back(criterion);
    }
    for (std::size_t part = 0; part < task().parts.size(); ++part) {
        if (const auto& [pass, weight] = task().parts[part]; weight > 0)
            marks.criteria.push_back({m_solution.find(pass)->name(), weight, earnedBy(part, seen)});
    }
    chargeForMissingPass(marks, seen);
    // A picture that is painted without the scene's objects is no answer, unless it follows them.
    if (!drawsTheScene && marks.score() < 100) {
        for (Marks::Criterion& criterion : marks.criteria)
            criterion.earned = 0;
    }
    constexpr int mostSaid = 20;
    marks.remarks += answer.remarks().mid(0, mostSaid);
    if (feedback == Feedback::None)
        return marks;
    const Graph& graph = answer.graph();
    for (const Diagnostic& finding :
         diagnose(graph, {answer.compiled(), m_easel.assets, {graph.scene}}, m_checks)) {
        if (finding.severity != Severity::Note && marks.findings.size() < mostSaid)
            marks.findings.push_back({finding.code, finding.message()});
    }
    return marks;
}

} // namespace frisket
