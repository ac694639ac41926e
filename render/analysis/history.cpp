#include "analysis/history.h"

#include "analysis/fragment_search.h"
#include "analysis/pass_inputs.h"
#include "analysis/stages.h"
#include "base/overloaded.h"
#include "runtime/numbers.h"

#include <epoxy/gl.h>

#include <deque>

namespace frisket {
namespace {

/// The texel that a coordinate falls in, or nothing for the border.
std::optional<int> wrapped(double texels, int size, unsigned wrap)
{
    const int at = fx::toInt(std::floor(texels));
    if (wrap == GL_CLAMP_TO_EDGE)
        return std::clamp(at, 0, size - 1);
    if (wrap == GL_CLAMP_TO_BORDER)
        return at >= 0 && at < size ? std::optional(at) : std::nullopt;
    const int turn = fx::toInt(fx::modulo(at, 2 * size));
    return wrap == GL_REPEAT || turn < size ? turn % size : 2 * size - 1 - turn;
}

/// `report` is as probe::watchReads gives it.
void locate(TextureRead& read, const glm::vec4& report, QSize size, unsigned wrap)
{
    read.count = fx::toInt(std::round(report.z));
    const bool inTexels = report.w > 0.5F;
    const glm::vec2 at = inTexels ? glm::vec2(report) + 0.5F
                                  : glm::vec2(report) * glm::vec2(size.width(), size.height());
    const std::optional<int> x = wrapped(at.x, size.width(), inTexels ? GL_CLAMP_TO_BORDER : wrap);
    const std::optional<int> y = wrapped(at.y, size.height(), inTexels ? GL_CLAMP_TO_BORDER : wrap);
    if (read.count > 0 && x && y)
        read.pixel = {*x, size.height() - 1 - *y};
}

/// Takes out of `left` what the event replaces whatever was there.
void replaceLeftovers(Leftovers& left, const Event& event, const FlatStep& step,
                      FramebufferRef shown)
{
    const State& state = step.state;
    const BlitStep* blit = event.fate == Fate::Copied ? step.step->blit() : nullptr;
    const auto copies = [&](Buffer buffer) { return blit && blit->copies(buffer); };
    const auto clears = [&](Buffer buffer) {
        return event.fate == Fate::Cleared && step.step->clears(buffer);
    };
    const bool passed = event.fate == Fate::Passed;
    const bool isOpaque =
        !state.on(Setting::Blend) || state.is(Setting::DstColor, "ZERO") ||
        (state.is(Setting::DstColor, "ONE_MINUS_SRC_ALPHA") && event.color && event.color->a >= 1);
    if (step.target == shown &&
        (copies(Buffer::Color) ||
         (state.writesColor() && (clears(Buffer::Color) || (passed && isOpaque)))))
        left.color = false;
    if (copies(Buffer::Depth) || (clears(Buffer::Depth) && state.on(Setting::DepthWrite)) ||
        (passed && state.writesDepth()))
        left.depth = false;
    const StencilFace face = state.stencil(event.face);
    const StencilOp op = passed                              ? face.pass
                         : event.fate == Fate::DepthFailed   ? face.depthFail
                         : event.fate == Fate::StencilFailed ? face.fail
                                                             : StencilOp::Keep;
    const bool sets =
        state.on(Setting::StencilTest) && (op == StencilOp::Replace || op == StencilOp::Zero);
    if (copies(Buffer::Stencil) ||
        ((face.writeMask & 0xFF) != 0 && (clears(Buffer::Stencil) || sets)))
        left.stencil = false;
}

/// A renderer for PixelBench::use().
fx::Renderer onePixelRenderer(void (*adapt)(fx::Stages&))
{
    return makeRenderer([adapt](fx::Stages& stages) {
        adapt(stages);
        probe::offsetIds(stages);
        probe::confine(stages);
    });
}

} // namespace

/// Runs each event on a copy of the pixel, and reads all the results back at the end.
class HistoryProbe::Replay {
public:
    Replay(HistoryProbe& probe, PixelBench& bench)
        : m_probe(probe), m_bench(bench), m_reports(*probe.m_reports), m_replay(*probe.m_replay),
          m_color(bench.attachment.color())
    {
    }

    History run(const Coverings& coverings)
    {
        std::vector<int> steps;
        std::size_t reports = 0;
        for (const Covering& each : coverings.found) {
            steps.push_back(each.subject->step);
            reports +=
                1 + m_bench.step(steps.back()).sources.textures.size() * mostUniformsToATexture;
        }
        for (int i = 0;
             i < std::min<int>(coverings.lastStep + 1, std::ssize(m_bench.preview.steps())); ++i) {
            if (!m_bench.step(i).isPass() && m_bench.concerns(m_bench.step(i)))
                steps.push_back(i);
        }
        m_probe.m_replayTray.clear(m_replay, m_color, steps.size() + 1);
        m_probe.m_reportTray.clear(m_reports, 0, reports);
        std::ranges::sort(steps);
        steps.erase(std::unique(steps.begin(), steps.end()), steps.end());

        copyBuffers(m_bench.preview.start()[m_bench.attachment.framebuffer], m_replay, Copy::All,
                    {m_bench.pixel, m_bench.pixel});
        keepPixel();
        auto next = coverings.found.begin();
        m_bench.walk(steps, true, [&](int index) {
            std::visit(Overloaded{[&](const ClearStep& clear) { addClear(index, clear); },
                                  [&](const BlitStep& copy) { addBlit(index, copy); },
                                  [&](const PassStep&) {
                                      const PassInputs inputs =
                                          inputsOf(m_bench.step(index), m_bench.preview.executor());
                                      for (; next != coverings.found.end() &&
                                             next->subject->step == index;
                                           ++next)
                                          addFragment(*next, inputs);
                                  }},
                       m_bench.step(index).step->kind);
        });
        return finish(coverings);
    }

private:
    static constexpr std::size_t mostUniformsToATexture = 16;

    /// An event, and the places of what GL will say of it.
    struct Pending {
        Event event;
        int before;
        int after;
        int report = -1;
        int shaded = -1; ///< These are answers: how many samples got through the shader, and so on.
        int survived = -1;
        int passedStencil = -1;
        int passed = -1;
        std::vector<std::pair<int, unsigned>> reads{}; ///< The report and the wrap mode of each.
    };

    void keepPixel() { m_now = m_probe.m_replayTray.keep(m_replay, m_color, m_bench.pixel); }
    int keepReport(int attachment)
    {
        return m_probe.m_reportTray.keep(m_reports, attachment, m_bench.pixel);
    }

    Pending& add(int index, Fate fate)
    {
        return m_pending.emplace_back(Pending{{index, fate}, m_now, m_now});
    }

    /// The step's state, for the copy. The colours of a framebuffer that only shares its depth go
    /// elsewhere.
    [[nodiscard]] State replayState(const FlatStep& step) const
    {
        State state = step.state;
        for (const Setting channel : argumentsOf(Setting::WriteRed))
            state[channel] = step.target == m_bench.attachment.framebuffer ? state[channel] : 0;
        return state;
    }

    void fill(int index, Fate fate, const std::function<void()>& call)
    {
        const FlatStep& step = m_bench.step(index);
        Pending& pending = add(index, m_bench.isScissored(step) ? Fate::Scissored : fate);
        if (m_bench.isScissored(step))
            return;
        m_bench.aim(replayState(step), m_replay);
        call();
        keepPixel();
        pending.after = m_now;
    }

    void addClear(int index, const ClearStep& clear)
    {
        if (clear.buffers != 0)
            fill(index, Fate::Cleared, [&] { glClear(clear.buffers); });
    }

    void addBlit(int index, BlitStep copy)
    {
        const FlatStep& step = m_bench.step(index);
        if (step.target != m_bench.attachment.framebuffer)
            copy.buffers &= ~GL_COLOR_BUFFER_BIT;
        if (copy.buffers == 0)
            return;
        const RenderTarget& from = m_bench.textures()[step.source];
        const QSize to = sizeOf(m_bench.textures()[step.target]);
        fill(index, Fate::Copied, [&] { blit(copy, from, to); });
        const QPoint pixel = m_bench.pixelIn(step);
        const QPoint source(
            fx::toInt((pixel.x() + 0.5) * from.width() / to.width()),
            from.height() - 1 -
                fx::toInt((to.height() - pixel.y() - 0.5) * from.height() / to.height()));
        if (Event& event = m_pending.back().event; event.fate == Fate::Copied)
            event.reads = {{{step.source, copy.copies(Buffer::Color) ? 0 : depthAttachment},
                            step.step->node,
                            source,
                            1}};
    }

    void addFragment(const Covering& covering, const PassInputs& inputs)
    {
        const Subject& subject = *covering.subject;
        const FlatStep& step = m_bench.step(subject.step);
        const Part& part = *subject.part->part;
        // Lines and points have no face to cull.
        const bool isCulled = !step.state.keeps(covering.face) &&
                              (subject.piece.mesh->corners == 3 || covering.face == Face::Back);
        Pending& pending = add(subject.step, !covering.isDrawn           ? Fate::Clipped
                                             : isCulled                  ? Fate::Culled
                                             : m_bench.isScissored(step) ? Fate::Scissored
                                                                         : Fate::Passed);
        Event& event = pending.event;
        event.geometry = part.volume ? part.volume->node : part.node;
        if (const Region* region = subject.piece.regionOf(covering.which.first)) {
            event.part = region->part;
            event.material = region->material;
        }
        event.triangle = covering.which.first;
        event.instance = covering.which.firstInstance;
        event.face = covering.face;
        event.clippedBy = covering.clippedBy;
        if (event.fate != Fate::Passed)
            return;

        const Look own = m_bench.lookOf(subject);
        fx::Renderer& real =
            own.shading.program || own.shading.shader || m_replay.format().samples > 0
                ? m_probe.m_offset
                : m_bench.preview.executor().renderer();
        const auto draw = [&](fx::Renderer& renderer, const ShaderState& shading) {
            return m_queries.ask([&] { m_bench.use(renderer, subject, shading)(covering.which); });
        };
        if (const auto& image = subject.piece.image;
            image && fx::cutsOut(own.shading, image->lookup.cutoff))
            event.cutoff = image->lookup.cutoff;
        ShaderState untested = own.shading;
        untested.alphaFunc.reset();
        startReport(own.state);
        pending.shaded = pending.survived = draw(real, untested);
        pending.report = keepReport(m_color);
        if (own.shading.alphaFunc) {
            startReport(own.state);
            pending.survived = draw(real, own.shading);
        }
        if (step.target == m_bench.attachment.framebuffer && step.state.writesColor())
            watchReads(pending, inputs, own.state, [&](float code) {
                untested.setUniform("fxWatched", {code});
                draw(m_probe.m_watch, untested);
            });

        const State state = replayState(step);
        if (m_replay.format().samples > 0) {
            State stencilOnly = state;
            for (const Setting off :
                 {Setting::WriteRed, Setting::WriteGreen, Setting::WriteBlue, Setting::WriteAlpha,
                  Setting::DepthTest, Setting::WriteMask, Setting::BackWriteMask})
                stencilOnly[off] = 0;
            m_bench.aim(stencilOnly, m_replay);
            pending.passedStencil = draw(real, own.shading);
        }
        m_bench.aim(state, m_replay);
        pending.passed = draw(real, own.shading);
        keepPixel();
        pending.after = m_now;
    }

    /// Readies the reports for a fragment's own colour and depth.
    void startReport(const State& own) const
    {
        // In wireframe a triangle can touch the pixel twice. The fragment likelier to pass counts.
        const auto func = own.as<Compare>(Setting::DepthFunc);
        const bool fartherWins = func == Compare::Greater || func == Compare::GreaterOrEqual;
        State state = survivorsOf(Fate::Clipped, own);
        state[Setting::DepthTest] = 1;
        state[Setting::DepthFunc] = func == Compare::Always ? GL_ALWAYS
                                    : fartherWins           ? GL_GEQUAL
                                                            : GL_LEQUAL;
        state[Setting::ClearDepth] = fartherWins ? 0 : 1;
        for (const Setting channel : argumentsOf(Setting::ClearRed))
            state[channel] = 0;
        m_bench.aim(state, m_reports);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void watchReads(Pending& pending, const PassInputs& inputs, const State& state,
                    const std::function<void(float code)>& draw)
    {
        // With one sampler, a read in a function that is handed it must be from that one.
        const bool isAlone = std::ranges::count(inputs.uniforms, fx::Uniform::Kind::Sampler,
                                                &fx::Uniform::kind) == 1;
        for (const auto& [uniform, key, source] : inputs.textures) {
            if (!source.image.isEmpty() || pending.reads.size() == mostUniformsToATexture)
                continue;
            startReport(state);
            try {
                draw(isAlone ? -1 : static_cast<float>(probe::watchCode(uniform.name)));
            } catch (const fx::ShaderError&) { // NOLINT(bugprone-empty-catch)
                // The read is then listed without its pixel.
            }
            pending.event.reads.push_back({source.attachment, source.sampler});
            pending.reads.emplace_back(
                keepReport(0),
                m_bench.step(pending.event.step).shading.samplers.at(key).sampling.wrap);
        }
    }

    /// Whether it passed is GL's own answer: depths that are equal in 24 bits may differ as floats.
    [[nodiscard]] Fate fateInTests(const Event& event, bool passed) const
    {
        if (const std::optional<SampleCounts>& samples = event.samples)
            return samples->passed > 0          ? Fate::Passed
                   : samples->passedStencil > 0 ? Fate::DepthFailed
                                                : Fate::StencilFailed;
        const State& state = m_bench.step(event.step).state;
        if (state.on(Setting::StencilTest) && m_replay.hasStencil() &&
            !state.stencil(event.face).passes(event.before.stencil))
            return Fate::StencilFailed;
        return passed ? Fate::Passed : Fate::DepthFailed;
    }

    History finish(const Coverings& coverings)
    {
        const std::vector<std::uint64_t> answers = m_queries.answers();
        const std::vector<Sample> pixels = m_probe.m_replayTray.read();
        const std::vector<Sample> reports = m_probe.m_reportTray.read();
        History history{{},
                        coverings.lastStep == std::ssize(m_bench.preview.steps()),
                        m_bench.attachment,
                        m_replay.format(),
                        coverings.waits};
        // The pixels' colour, depth and stencil; then the answers, and the reports' colour and
        // depth.
        history.readBacks += 3 + (reports.empty() ? 0 : 3);

        GLint samples = 0;
        m_replay.bind();
        glGetIntegerv(GL_SAMPLES, &samples);
        history.format.samples = samples;
        for (Pending& pending : m_pending) {
            Event& event = pending.event;
            event.before = pixels[pending.before];
            event.after = pixels[pending.after];
            if (pending.report >= 0) {
                const auto answer = [&](int place) { return static_cast<int>(answers[place]); };
                // A report is the mean over all the samples, of which those that are not covered
                // hold 0.
                const float share =
                    samples > 0
                        ? static_cast<float>(std::clamp(answer(pending.shaded), 1, samples)) /
                              samples
                        : 1;
                event.depth = reports[pending.report].depth;
                if (answer(pending.shaded) > 0)
                    event.color = *reports[pending.report].floats / share;
                if (samples > 0)
                    event.samples = {answer(pending.survived), answer(pending.passedStencil),
                                     answer(pending.passed)};
                event.fate = answer(pending.survived) > 0
                                 ? fateInTests(event, answer(pending.passed) > 0)
                                 : Fate::Discarded;
                for (std::size_t i = 0; i < pending.reads.size(); ++i)
                    locate(event.reads[i], *reports[pending.reads[i].first].floats / share,
                           sizeOf(m_bench.preview.end()[event.reads[i].from.framebuffer]),
                           pending.reads[i].second);
            }
            event.leftovers = history.leftovers;
            replaceLeftovers(history.leftovers, event, m_bench.step(event.step),
                             m_bench.attachment.framebuffer);
            history.events.push_back(std::move(event));
        }
        return history;
    }

    HistoryProbe& m_probe;
    PixelBench& m_bench;
    const RenderTarget& m_reports;
    const RenderTarget& m_replay;
    int m_color;
    int m_now = 0;
    Queries m_queries;
    std::deque<Pending> m_pending;
};

HistoryProbe::HistoryProbe()
    : m_cover(onePixelRenderer(probe::cover)), m_offset(onePixelRenderer([](fx::Stages&) {})),
      m_watch(onePixelRenderer(probe::watchReads))
{
}

History HistoryProbe::trace(Preview& preview, const Shot& shot, QPoint pixel, Attachment attachment,
                            std::size_t mostEvents)
{
    for (fx::Renderer* renderer : {&m_cover, &m_offset, &m_watch})
        preview.executor().shaders().prune(*renderer);
    PixelBench bench(preview, shot, attachment, pixel, m_spare);
    const Surface surface = surfaceOf(bench.target());
    match(m_replay, surface);
    match(m_reports, {surface.size,
                      {std::vector<unsigned>(attachment.color() + 1, GL_RGBA32F),
                       GL_DEPTH_COMPONENT24, surface.format.samples}});
    History history =
        Replay(*this, bench).run(findCoverings(bench, m_cover, *m_reports, mostEvents));
    glDisable(GL_SCISSOR_TEST);
    return history;
}

} // namespace frisket
