#include "analysis/parting.h"

#include "analysis/explain.h"
#include "base/tr.h"

#include <span>

namespace frisket {
namespace {

/// Two touches that do one job. Either may be missing.
struct Pair {
    const Touch* own;
    const Touch* goal;
};

/// In the order of the own, with those that only the goal has where they would come.
std::vector<Pair> paired(const std::vector<Touch>& own, const std::vector<Touch>& goal)
{
    const auto layers = [](const std::vector<Touch>& touches) {
        std::vector<Layer> all;
        std::ranges::transform(touches, std::back_inserter(all), &Touch::layer);
        return all;
    };
    std::vector<int> found = counterparts(layers(own), layers(goal));
    const std::vector<int> back = counterparts(layers(goal), layers(own));
    std::vector<bool> isTaken(goal.size());
    for (int i = 0; i < std::ssize(own); ++i) {
        // Of two that claim one, it goes to the likelier.
        if (found[i] >= 0 && back[found[i]] != i && back[found[i]] >= 0 &&
            found[back[found[i]]] == found[i])
            found[i] = -1;
        if (found[i] >= 0)
            isTaken[found[i]] = true;
    }
    std::vector<Pair> pairs;
    int next = 0;
    const auto addLone = [&](int end) {
        for (; next < end; ++next) {
            if (!isTaken[next])
                pairs.push_back({nullptr, &goal[next]});
        }
    };
    for (int i = 0; i < std::ssize(own); ++i) {
        addLone(found[i]);
        pairs.push_back({&own[i], found[i] < 0 ? nullptr : &goal[found[i]]});
    }
    addLone(static_cast<int>(goal.size()));
    return pairs;
}

/// Whether its colour is part of the pixel's last.
bool shows(const Touch* touch, const std::vector<Touch>& all)
{
    return touch && touch->paints() &&
           std::none_of(touch + 1, all.data() + all.size(), [](const Touch& later) {
               return later.paints() && !later.layer.isSeeThrough;
           });
}

QString titleOf(const Touch& touch)
{
    const std::array<QString, 5> poses{QString(), Tr::tr("mirrored"), Tr::tr("flattened"),
                                       Tr::tr("enlarged"), Tr::tr("moved")};
    QStringList more{touch.layer.name == touch.title ? QString() : touch.layer.name,
                     poses.at(static_cast<int>(touch.layer.pose))};
    more.removeAll(QString());
    return '"' + touch.title + '"' + (more.empty() ? QString() : " (" + more.join(", ") + ')');
}

/// Its code as a cause, and what it did.
std::pair<QString, QString> outcomeOf(Fate fate)
{
    switch (fate) {
    case Fate::Clipped:
        return {"clipping", Tr::tr("was clipped")};
    case Fate::Culled:
        return {"culling", Tr::tr("was culled")};
    case Fate::Scissored:
        return {"scissor-test", Tr::tr("failed the scissor test")};
    case Fate::Discarded:
        return {"discarding", Tr::tr("was discarded")};
    case Fate::StencilFailed:
        return {"stencil-test", Tr::tr("failed the stencil test")};
    case Fate::DepthFailed:
        return {"depth-test", Tr::tr("failed the depth test")};
    default:
        return {{}, Tr::tr("passed")};
    }
}

Parting partedAt(const Pair& pair, const QString& cause, const QString& text)
{
    const auto side = [](const Touch* touch) {
        return touch ? Parting::Side{touch->node, touch->layer.id, touch->fate, touch->reason}
                     : Parting::Side();
    };
    return {cause, text, side(pair.own), side(pair.goal)};
}

/// The first of these pairs after which the stencil's values stay apart.
std::optional<Parting> stencilParting(std::span<const Pair> pairs)
{
    int own = 0;
    int goal = 0;
    std::optional<Parting> first;
    for (const Pair& pair : pairs) {
        own = pair.own ? pair.own->after.stencil : own;
        goal = pair.goal ? pair.goal->after.stencil : goal;
        const auto changes = [](const Touch* touch) {
            return touch && touch->step &&
                   (touch->before.stencil != touch->after.stencil ||
                    touch->step->step->fills(Buffer::Stencil));
        };
        if (own == goal)
            first.reset();
        else if (!first && (changes(pair.own) || changes(pair.goal)))
            first = partedAt(
                pair, "stencil-value",
                (pair.own
                     ? Tr::tr("Here your %1 leaves %2 in the stencil; the goal then has %3.")
                     : Tr::tr("Here the goal's %1 leaves %3 in the stencil; yours then has %2."))
                    .arg(titleOf(pair.own ? *pair.own : *pair.goal), QString::number(own),
                         QString::number(goal)));
    }
    return first;
}

/// The touch that wrote the depth which this one met.
const Touch* depthWriter(const Touch* touch, const std::vector<Touch>& all)
{
    while (touch-- != all.data()) {
        if (touch->step && touch->before.depth != touch->after.depth)
            return touch->step->isPass() ? touch : nullptr;
    }
    return nullptr;
}

class Comparer {
public:
    Comparer(const std::vector<Touch>& own, const std::vector<Touch>& goal)
        : m_own(own), m_goal(goal), m_pairs(paired(own, goal))
    {
    }

    [[nodiscard]] std::optional<Parting> inFates() const
    {
        for (const Pair& pair : m_pairs) {
            if (pair.own && pair.goal && pair.own->paints() != pair.goal->paints() &&
                pair.own->layer.kind == Layer::Kind::Paint && matters(pair))
                return byTest(pair);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Parting> inColorMasks() const
    {
        for (const Pair& mine : m_pairs) {
            for (const Pair& theirs : mine.goal ? std::span<const Pair>() : m_pairs) {
                if (theirs.own || !matters({mine.own, theirs.goal}))
                    continue;
                const Layer& own = mine.own->layer;
                const Layer& goal = theirs.goal->layer;
                if (own.kind == goal.kind || own.object.isEmpty() || goal.object.isEmpty() ||
                    own.pose != goal.pose || own.isVolume != goal.isVolume ||
                    !own.hasObjectOf(goal))
                    continue;
                return partedAt(
                    {mine.own, theirs.goal}, "color-mask",
                    (own.kind == Layer::Kind::Paint
                         ? Tr::tr("Here your %1 writes colour; in the goal it writes none.")
                         : Tr::tr("Here your %1 writes no colour; in the goal it does."))
                        .arg(titleOf(*mine.own)));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Parting> inWhatIsDrawn() const
    {
        for (const Pair& pair : m_pairs) {
            if (shows(pair.goal, m_goal) && !(pair.own && pair.own->paints()))
                return partedAt(pair, "missing-draw",
                                Tr::tr("Here the goal's %1 colours the pixel; nothing of yours "
                                       "does that here.")
                                    .arg(titleOf(*pair.goal)));
        }
        for (const Pair& pair : m_pairs) {
            if (shows(pair.own, m_own) && !(pair.goal && pair.goal->paints()))
                return partedAt(pair, "extra-draw",
                                Tr::tr("Here your %1 colours the pixel; nothing in the goal does "
                                       "that here.")
                                    .arg(titleOf(*pair.own)));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Parting> inOrder() const
    {
        const Pair* last = nullptr;
        for (const Pair& pair : m_pairs) {
            if (!bothPaint(pair))
                continue;
            if (last && last->goal > pair.goal && (matters(pair) || matters(*last)))
                return partedAt(pair, "order",
                                Tr::tr("Here your %1 is drawn after your %2; in the goal it comes "
                                       "before.")
                                    .arg(titleOf(*pair.own), titleOf(*last->own)));
            last = &pair;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Parting> inBlending() const
    {
        for (const Pair& pair : m_pairs) {
            if (!bothPaint(pair) || !matters(pair))
                continue;
            const QString title = titleOf(*pair.own);
            if (pair.own->layer.isSeeThrough != pair.goal->layer.isSeeThrough)
                return partedAt(pair, "blending",
                                (pair.goal->layer.isSeeThrough
                                     ? Tr::tr("Here your %1 hides what is under it; in the goal "
                                              "that shows through.")
                                     : Tr::tr("Here your %1 is blended; in the goal it hides what "
                                              "is under it."))
                                    .arg(title));
            if (pair.goal->step && pair.own->layer.isSeeThrough &&
                pair.own->passes != pair.goal->passes)
                return partedAt(pair, "blending",
                                Tr::tr("Here your %1 blends this many fragments: %2. In the goal "
                                       "it blends %3.")
                                    .arg(title, QString::number(pair.own->passes),
                                         QString::number(pair.goal->passes)));
        }
        return std::nullopt;
    }

    /// The first that shows in both and leaves another colour. If that isn't known, the last.
    [[nodiscard]] const Pair* recolouring() const
    {
        const Pair* last = nullptr;
        for (const Pair& pair : m_pairs) {
            if (!bothPaint(pair) || !matters(pair))
                continue;
            last = &pair;
            if (pair.goal->step && (pair.own->after.color != pair.goal->after.color ||
                                    pair.own->after.floats != pair.goal->after.floats))
                break;
        }
        return last;
    }

    [[nodiscard]] std::optional<Parting> inStructure() const
    {
        for (const auto look :
             {&Comparer::inFates, &Comparer::inColorMasks, &Comparer::inWhatIsDrawn,
              &Comparer::inOrder, &Comparer::inBlending}) {
            if (std::optional<Parting> found = (this->*look)())
                return found;
        }
        return std::nullopt;
    }

private:
    static bool bothPaint(const Pair& pair)
    {
        return pair.own && pair.goal && pair.own->paints() && pair.goal->paints();
    }

    [[nodiscard]] bool matters(const Pair& pair) const
    {
        return shows(pair.own, m_own) || shows(pair.goal, m_goal);
    }

    [[nodiscard]] Parting byTest(const Pair& pair) const
    {
        const Touch& own = *pair.own;
        const Touch& goal = *pair.goal;
        const Fate failure = std::min(own.fate, goal.fate);
        Parting parting = partedAt(
            pair, outcomeOf(failure).first,
            Tr::tr("Here your %1 %2; in the goal it %3.")
                .arg(titleOf(own), outcomeOf(own.fate).second, outcomeOf(goal.fate).second));
        if (failure == Fate::StencilFailed && goal.step &&
            own.step->state.on(Setting::StencilTest) &&
            own.step->state.stencil(own.event.face).passes(goal.event.before.stencil) ==
                (goal.fate != failure)) {
            // The test would have gone the goal's way on the goal's value, so they parted earlier.
            if (std::optional<Parting> earlier = stencilParting({m_pairs.data(), &pair})) {
                earlier->text = parting.text + ' ' + earlier->text;
                return *earlier;
            }
        }
        if (const Touch* writer =
                own.fate == Fate::DepthFailed ? depthWriter(&own, m_own) : nullptr)
            parting.text += ' ' + Tr::tr("Your %1 wrote that depth.").arg(titleOf(*writer));
        return parting;
    }

    const std::vector<Touch>& m_own;
    const std::vector<Touch>& m_goal;
    std::vector<Pair> m_pairs;
};

/// The first thing that differs between two fragments which both passed.
std::pair<QString, QString> contrastOf(const Touch& own, const Touch& goal)
{
    if (!own.step->isPass())
        return {"color", {}};
    const ShaderState& a = own.step->shading;
    const ShaderState& b = goal.step->shading;
    if (glm::distance(own.layer.seen, goal.layer.seen) > 1e-3F || a.growth != b.growth)
        return {"transform", Tr::tr("It stands elsewhere, or has another size.")};
    if (own.event.face != goal.event.face && own.layer.object == goal.layer.object)
        return {"facing", own.event.face == Face::Back
                              ? Tr::tr("It shows a back face, and the goal a front face.")
                              : Tr::tr("It shows a front face, and the goal a back face.")};
    if (own.event.triangle != goal.event.triangle && own.layer.object == goal.layer.object)
        return {"surface", Tr::tr("Another of its triangles is the last to pass.")};
    if (a.lighting != b.lighting || a.twoSided != b.twoSided || a.ambient != b.ambient ||
        own.layer.darkLights != goal.layer.darkLights ||
        glm::distance(a.lightPosition(0), b.lightPosition(0)) > 1e-3F)
        return {"lighting", Tr::tr("It is lit otherwise.")};
    if (own.event.color == goal.event.color)
        return {"blending", Tr::tr("The fragments are alike, but are written otherwise.")};
    if (own.layer.hasProgram || goal.layer.hasProgram)
        return {"program", {}};
    return {"color", {}};
}

Parting inColor(const Pair* pair)
{
    if (!pair)
        return {"leftover",
                Tr::tr("Nothing in the frame colours this pixel, so it is left from the "
                       "frame before.")};
    const Touch& own = *pair->own;
    if (!pair->goal->step)
        return partedAt(*pair, "color",
                        Tr::tr("Here your %1 passed, as in the goal, but the colour is another.")
                            .arg(titleOf(own)));
    const auto [cause, sentence] = contrastOf(own, *pair->goal);
    return partedAt(*pair, cause,
                    (Tr::tr("Here your %1 leaves the colour %2; in the goal it leaves %3.")
                         .arg(titleOf(own), colorText(own.after), colorText(pair->goal->after)) +
                     ' ' + sentence)
                        .trimmed());
}

/// A pixel of an attachment, as it is before a step.
struct Spot {
    QPoint pixel;
    Attachment attachment{};
    int until = INT_MAX;
};

Parting follow(HistoryProbe& probe, const std::array<Drawn, 2>& drawn,
               const std::array<Spot, 2>& spots, int depth)
{
    const auto touches = [&](int side, const Spot& spot) {
        return touchesAt(probe, drawn.at(side), spot.pixel, spot.attachment, spot.until);
    };
    const std::vector<Touch> own = touches(0, spots[0]);
    const std::vector<Touch> goal = touches(1, spots[1]);
    const Comparer comparer(own, goal);
    if (std::optional<Parting> found = comparer.inStructure())
        return *found;
    const Pair* pair = comparer.recolouring();
    if (!pair || depth == 0)
        return inColor(pair);
    const std::vector<TextureRead>& mine = pair->own->event.reads;
    const std::vector<TextureRead>& theirs = pair->goal->event.reads;
    for (std::size_t i = 0; i < std::min(mine.size(), theirs.size()); ++i) {
        if (!mine[i].pixel || mine[i].pixel != theirs[i].pixel)
            continue;
        const std::array<Spot, 2> read{
            {{*mine[i].pixel, mine[i].from, pair->own->layer.step},
             {*theirs[i].pixel, theirs[i].from, pair->goal->layer.step}}};
        const auto held = [&](int side) {
            const std::vector<Touch> there = touches(side, read.at(side));
            Sample sample = there.empty() ? Sample() : there.back().after;
            sample.stencil = 0;
            sample.depth = mine[i].from.index == depthAttachment ? sample.depth : 0;
            return sample;
        };
        if (held(0) == held(1))
            continue;
        Parting inner = follow(probe, drawn, read, depth - 1);
        inner.text = Tr::tr("Your %1 reads pixel %2, %3 of %4, which differs.")
                         .arg(titleOf(*pair->own), QString::number(read[0].pixel.x()),
                              QString::number(read[0].pixel.y()),
                              attachmentTitle(drawn[0].shot.compiled.frame, mine[i].from)) +
                     ' ' + inner.text;
        return inner;
    }
    return inColor(pair);
}

} // namespace

QString Parting::details() const
{
    QStringList lines{text};
    if (!own.reason.isEmpty())
        lines << Tr::tr("Yours: %1").arg(own.reason);
    if (!goal.reason.isEmpty())
        lines << Tr::tr("The goal: %1").arg(goal.reason);
    return lines.join('\n');
}

Parting partingOf(const std::vector<Touch>& own, const std::vector<Touch>& goal)
{
    const Comparer comparer(own, goal);
    const std::optional<Parting> found = comparer.inStructure();
    return found ? *found : inColor(comparer.recolouring());
}

Parting partingAt(HistoryProbe& probe, const Drawn& own, const Drawn& goal, QPoint pixel)
{
    constexpr int mostReadsFollowed = 8;
    return follow(probe, {own, goal}, {{{pixel}, {pixel}}}, mostReadsFollowed);
}

Parting stencilPartingAt(HistoryProbe& probe, const Drawn& own, const Drawn& goal, QPoint pixel)
{
    const std::vector<Touch> mine = touchesAt(probe, own, pixel);
    const std::vector<Touch> theirs = touchesAt(probe, goal, pixel);
    return stencilParting(paired(mine, theirs))
        .value_or(Parting{"leftover", Tr::tr("Here the stencil is left from the frame before.")});
}

} // namespace frisket
