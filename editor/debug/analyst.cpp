#include "debug/analyst.h"

#include "diagnostics/diagnose.h"
#include "import/changes.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace frisket {
namespace {

/// A copy of all that an analysis reads.
struct Job {
    Graph graph;
    std::shared_ptr<const CompiledGraph> compiled;
    Assets assets;
    View view;
    Stop outdated;
};

constexpr int mostStepsShown = 256;

QImage thumbnail(const RenderTarget& target, BufferView view, const Camera& camera)
{
    if (target.format().colors.empty())
        view = view == BufferView::Color ? BufferView::Depth : BufferView::Stencil;
    const QImage image = viewImage(Picture(target), view, {}, camera);
    const QSize most = 2 * Analyst::thumbnailSize;
    return image.size().boundedTo(most) == image.size()
               ? image
               : image.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// Without those that only a built-in stage declares.
PassInputs usersInputs(const FlatStep& step, Executor& executor)
{
    const fx::Program* program = executor.shaders().usable(step.shading.program);
    if (!program)
        return step.shading.program ? PassInputs() : inputsOf(step, executor);
    PassInputs inputs = inputsOf(step, executor);
    if (program->vertex.empty())
        inputs.attributes.clear();
    const std::string glsl = program->vertex + program->geometry + program->fragment;
    std::erase_if(inputs.uniforms, [&](const fx::Uniform& uniform) {
        return uniform.feed &&
               glsl.find(uniform.array.substr(uniform.array.rfind('.') + 1)) == std::string::npos;
    });
    return inputs;
}

QString changesText(const Graph& graph)
{
    try {
        return describeChanges(changesIn(graph, {}));
    } catch (const Error& error) {
        return error.message();
    }
}

QString messageOf(const std::optional<Error>& fault)
{
    return fault ? fault->message() : QString();
}

} // namespace

class Analyst::Worker : public QObject {
public:
    Worker() : m_context(new QOpenGLContext(this))
    {
        m_surface.create();
        m_context->create();
    }

    Analysis analyse(Job& job)
    {
        const bool isCaptured = job.graph.scene.capture.has_value();
        Analysis result{.import = importOf(isCaptured ? QString() : job.graph.scene.listing),
                        .changes = isCaptured ? changesText(job.graph) : QString()};
        if (!makeCurrent()) {
            result.findings = unfinished(job.graph);
            result.findings.insert(
                result.findings.begin(),
                diagnostic(
                    "not-checked", {},
                    Analyst::tr("The checks could not run, as they got no OpenGL 3.3 context.")));
            return result;
        }
        try {
            if (!m_checks) {
                m_checks.emplace();
                m_thumbnails.emplace();
            }
            m_checks->executor().abandonOn(job.outdated);
            m_thumbnails->executor().abandonOn(job.outdated);
            const Shot shot{*job.compiled, job.assets, job.view};
            result.findings = diagnose(job.graph, shot, *m_checks);
            if (const auto& import = result.import) {
                std::vector<Diagnostic> all = import->standing(job.graph);
                for (const Diagnostic& finding : result.findings)
                    all.push_back(import->locate(finding, job.graph));
                result.findings = byGravity(all);
            }
            drawThumbnails(shot, job.outdated, result);
            readInputs(shot.compiled.frame, result);
        } catch (const Error& error) {
            result.findings = {diagnostic("cannot-run", error.node(), error.message() + '.')};
        } catch (const std::exception& error) {
            result.findings = {diagnostic("cannot-run", {}, error.what())};
        }
        return result;
    }

    std::vector<StepCost> measure(Job& job)
    {
        if (!makeCurrent())
            return {};
        try {
            if (!m_timed)
                m_timed.emplace();
            m_timed->executor().abandonOn(job.outdated);
            const Shot shot{*job.compiled, job.assets, job.view};
            m_timed->draw(shot);
            // A driver may compile a shader again for a query, so the first run is a rehearsal.
            (void)measureSteps(*m_timed, shot, mostStepsShown);
            return measureSteps(*m_timed, shot, mostStepsShown);
        } catch (const std::exception&) {
            return {}; // The viewport meets the same fault, and shows it.
        }
    }

    void release()
    {
        m_checks.reset();
        m_thumbnails.reset();
        m_timed.reset();

        delete m_context;
        moveToThread(QCoreApplication::instance()->thread());
    }

private:
    bool makeCurrent()
    {
        return m_context->format().version() >= qMakePair(3, 3) &&
               m_context->makeCurrent(&m_surface);
    }

    void readInputs(const Frame& frame, Analysis& result)
    {
        for (const FlatStep& step : m_thumbnails->steps()) {
            const QString id = frame.id(step.sources.shader);
            if (!id.isEmpty() && !step.parts.empty() && !result.inputs.contains(id))
                result.inputs[id] = usersInputs(step, m_thumbnails->executor());
        }
    }

    std::shared_ptr<const Import> importOf(const QString& listing)
    {
        if (std::exchange(m_listing, listing) == listing)
            return m_import;
        m_import.reset();
        try {
            m_import =
                listing.isEmpty() ? nullptr : std::make_shared<Import>(importListing(listing));
        } catch (const Error& error) {
            qWarning().noquote()
                << Analyst::tr("The graph's listing can't be read: %1").arg(error.message());
        }
        return m_import;
    }

    void drawThumbnails(const Shot& shot, const Stop& outdated, Analysis& result)
    {
        const Camera& camera = shot.view.scene.camera;
        Preview& preview = *m_thumbnails;
        preview.draw(shot);
        result.whole = thumbnail(preview.end().window(), BufferView::Color, camera);
        const RenderTargets& stepped = preview.spare(shot);
        for (int i = 0; i < std::min<qsizetype>(mostStepsShown, std::ssize(preview.steps())) &&
                        !outdated.isRequested();
             ++i) {
            // A pass that only marks would look like the one before it.
            const FlatStep& step = preview.steps()[i];
            preview.executor().run(step, shot.assets, stepped);
            const bool marks = step.isPass() && step.state.writesStencil();
            result.thumbnails.push_back(
                thumbnail(stepped[step.target],
                          marks ? BufferView::StencilOverColor : BufferView::Color, camera));
        }
    }

    QString m_listing;
    std::shared_ptr<const Import> m_import;
    QOffscreenSurface m_surface;
    QOpenGLContext* m_context;
    std::optional<Preview> m_checks;
    std::optional<Preview> m_thumbnails;
    std::optional<Preview> m_timed;
};

Analyst::Analyst(Debugger& debugger, QObject* parent)
    : QObject(parent), m_debugger(debugger), m_worker(std::make_unique<Worker>())
{
    m_worker->moveToThread(&m_thread);
    m_thread.start(QThread::LowestPriority);
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &Analyst::start);
    connect(&debugger.document(), &Document::compiledChanged, this, &Analyst::invalidate);
    connect(&debugger.document(), &Document::sceneChanged, this, &Analyst::invalidate);
    connect(&debugger, &Debugger::timeChanged, this, &Analyst::invalidate);
    connect(&debugger, &Debugger::pictureSizeChanged, this, &Analyst::followSize);
    m_pause.start();
}

Analyst::~Analyst()
{
    m_outdated.request();
    QMetaObject::invokeMethod(m_worker.get(), [this] {
        m_worker->release();
        m_thread.quit();
    });
    m_thread.wait();
}

void Analyst::invalidate()
{
    ++m_revision;
    m_measuredAt = {};
    // The preview shares the rasteriser with an analysis that is under way.
    std::exchange(m_outdated, {}).request();
    m_pause.start();
    emit outdated();
}

void Analyst::followSize()
{
    if (messageOf(m_debugger.fault()) != m_fault)
        invalidate();
    else
        m_pause.start();
}

template <typename Work, typename Deliver>
void Analyst::post(QSize size, Work work, Deliver deliver)
{
    m_busy = true;
    Document& document = m_debugger.document();
    const auto job =
        std::make_shared<Job>(Job{document.shown(), document.compiled(), document.assets(),
                                  m_debugger.view(size), m_outdated});
    const auto finish = [this, deliver, revision = m_revision](const auto& result) {
        m_busy = false;
        if (revision == m_revision)
            deliver(result);
        if (!isMeasured())
            m_pause.start();
    };
    QMetaObject::invokeMethod(m_worker.get(), [this, job, work, finish] {
        QMetaObject::invokeMethod(
            this, [finish, result = std::invoke(work, *m_worker, *job)] { finish(result); });
    });
}

void Analyst::start()
{
    if (m_busy || isMeasured())
        return;
    if (!isCurrent()) {
        post(2 * thumbnailSize, &Worker::analyse,
             [this](const Analysis& analysis) { take(analysis); });
        return;
    }
    const auto keep = [this, size = m_debugger.pictureSize()](const std::vector<StepCost>& costs) {
        m_costs = costs;
        m_measuredAt = size;
        emit measured();
    };
    // The times would be of other GLSL than the user's, and the picture would wait behind a loop.
    if (std::ranges::any_of(m_analysis.findings, [](const Diagnostic& finding) {
            return finding.code == u"loop-stopped" || finding.code == u"shader-error";
        }))
        keep({});
    else
        post(m_debugger.pictureSize(), &Worker::measure, keep);
}

void Analyst::take(const Analysis& analysis)
{
    m_analysis = analysis;
    m_analysed = m_revision;
    const std::optional<Error> fault = m_debugger.fault();
    m_fault = messageOf(fault);
    if (fault)
        m_analysis.findings = {diagnostic("cannot-run", fault->node(), m_fault + '.')};
    emit analysed();
}

} // namespace frisket
