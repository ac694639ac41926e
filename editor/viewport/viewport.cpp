#include "viewport/viewport.h"

#include "analysis/explain.h"
#include "frame/gl_enums.h"
#include "gl/context.h"
#include "viewport/overlay.h"
#include "viewport/pane_painter.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QPainter>
#include <QtMath>

namespace frisket {
Viewport::Viewport(Debugger& debugger, QWidget* parent)
    : QOpenGLWidget(parent), m_debugger(debugger), m_document(debugger.document()),
      m_overlay(new Overlay(this))
{
    setAccessibleName(tr("Picture"));
    setMinimumSize(160, 120);
    // Painting the overlay must not cost a frame.
    setUpdateBehavior(PartialUpdate);
    // A window shows no alpha.
    setTextureFormat(GL_RGB8);
    m_smoothingPause.setSingleShot(true);
    connect(&m_smoothingPause, &QTimer::timeout, this, &Viewport::smoothFurther);
    connect(&m_document, &Document::sceneChanged, this, [this] { redraw(false); });
    connect(&m_document, &Document::compiledChanged, this, [this] { redraw(true); });
    connect(&m_document, &Document::wasReset, this, [this] {
        m_hasDrawn = m_holdsPicture = false;
        m_isAnotherGraph = true;
        setFraming({});
    });
    connect(&debugger, &Debugger::timeChanged, this, [this] { redraw(false); });
    // Once the picture is up, the shaders that a state edit could need are compiled ahead of it.
    connect(
        this, &Viewport::drawn, this,
        [this] {
            if (!std::exchange(m_prepared, true))
                inspect([](Tools& tools, const Shot& shot) {
                    tools.preview.executor().prepareForEdits(tools.preview.steps(), shot.assets);
                });
        },
        Qt::QueuedConnection);
    connect(&m_document.loader(), &AssetLoader::loadingChanged, this, &Viewport::updateOverlay);
    connect(&debugger, &Debugger::displayChanged, this, &Viewport::showAgain);
    connect(&debugger, &Debugger::stepChanged, this, [this] {
        if (m_debugger.step() != m_shownStep || m_debugger.display().fates)
            showAgain();
        updateOverlay();
    });
    connect(&debugger, &Debugger::partChanged, this, &Viewport::updateOverlay);
    connect(&debugger, &Debugger::pixelChanged, this, &Viewport::updateOverlay);
}

Viewport::~Viewport()
{
    release();
}

void Viewport::prepareApplication()
{
    // Without sharing, floating the dock would destroy the context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(desktopGlFormat());
}

bool Viewport::isSupported()
{
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    return shared && shared->isValid() && !shared->isOpenGLES() &&
           shared->format().version() >= qMakePair(3, 3);
}

void Viewport::initializeGL()
{
    m_tools = std::make_unique<Tools>();
    m_hasDrawn = m_holdsPicture = false;
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::release);
    redraw(true);
}

void Viewport::release()
{
    if (!m_tools)
        return;
    makeCurrent();
    m_shown = nullptr;
    m_tools.reset();
    doneCurrent();
    context()->disconnect(this);
}

void Viewport::resizeGL(int /*width*/, int /*height*/)
{
    m_overlay->setGeometry(rect());
    m_holdsPicture = false;
    m_shown = nullptr;
}

void Viewport::redraw(bool restart)
{
    m_continues = m_continues && !restart;
    m_prepared = m_prepared && !restart;
    m_drawnFor.reset();
    showAgain();
}

void Viewport::showAgain()
{
    m_shown = nullptr;
    m_smoothingPause.stop();
    update();
}

QSize Viewport::pictureSize() const
{
    // A captured frame may be right only at its window's size.
    const std::optional<Capture>& capture = m_document.graph().scene.capture;
    const QSize whole = m_debugger.display().resolution.value_or(capture ? capture->size : room());
    return m_stopsALoop ? whole.scaled(smallSide, smallSide, Qt::KeepAspectRatio).expandedTo({1, 1})
                        : whole;
}

QSize Viewport::room() const
{
    return roomForPicture(size() * devicePixelRatio(), m_debugger.display().beside.has_value());
}

View Viewport::drawnView() const
{
    View view = m_debugger.view(pictureSize());
    if (m_stopsALoop)
        view.longestSide = smallSide;
    return view;
}

QSize Viewport::shownSize() const
{
    return drawnView().surface(m_document.compiled()->frame, m_debugger.shown().framebuffer).size;
}

std::vector<Framing::Pane> Viewport::panes() const
{
    return m_framing.panes(shownSize(), size() * devicePixelRatio(), devicePixelRatio(),
                           m_debugger.display().beside.has_value());
}

double Viewport::zoom() const
{
    return m_framing.zoom.value_or(panes().front().picture.width() * devicePixelRatio() /
                                   shownSize().width());
}

void Viewport::zoomTo(std::optional<double> zoom, QPointF fixed)
{
    if (!zoom) {
        setFraming({});
        return;
    }
    const std::vector<Framing::Pane> all = panes();
    const auto& [picture, room] = all.back().room.contains(fixed) ? all.back() : all.front();
    const double next = std::clamp(*zoom, 1.0 / 16, Framing::mostZoom);
    const QPointF middle =
        fixed - picture.topLeft() + (room.center() - fixed) * this->zoom() / next;
    setFraming({next, {middle.x() / picture.width(), middle.y() / picture.height()}});
}

void Viewport::pan(QPointF offset)
{
    const auto [picture, room] = panes().front();
    const QPointF middle = room.center() - picture.topLeft() - offset;
    setFraming({m_framing.zoom, {middle.x() / picture.width(), middle.y() / picture.height()}});
}

QPointF Viewport::focalPoint() const
{
    const auto [picture, room] = panes().front();
    const std::optional<QPoint> pixel = pickedPixel();
    return pixel ? picture.topLeft() +
                       (*pixel + QPointF(0.5, 0.5)) * picture.width() / shownSize().width()
                 : room.center();
}

void Viewport::setFraming(const Framing& framing)
{
    if (framing == std::exchange(m_framing, framing))
        return;
    showAgain();
    emit framingChanged();
}

std::optional<QPoint> Viewport::pixelAt(QPointF point) const
{
    const QSize shown = shownSize();
    for (const auto& [pane, room] : panes()) {
        const QPointF inPane = point - pane.topLeft();
        if (const QPoint pixel(qFloor(inPane.x() * shown.width() / pane.width()),
                               qFloor(inPane.y() * shown.height() / pane.height()));
            room.contains(point) && QRect({}, shown).contains(pixel))
            return pixel;
    }
    return std::nullopt;
}

std::optional<Sample> Viewport::sample(QPoint pixel)
{
    if (!m_shown || !QRect({}, sizeOf(*m_shown)).contains(pixel))
        return std::nullopt;
    makeCurrent();
    return readSample(*m_shown, pixel, m_debugger.shown().color());
}

BufferView Viewport::viewFor(BufferView chosen) const
{
    return chosen == BufferView::Color && m_debugger.shown().index == depthAttachment
               ? BufferView::Depth
               : chosen;
}

BufferView Viewport::rangedView() const
{
    const Display& display = m_debugger.display();
    return viewFor(display.view == BufferView::Stencil ? display.beside.value_or(display.view)
                                                       : display.view);
}

std::pair<double, double> Viewport::shownRange()
{
    std::pair range(0.0, 1.0);
    inspect([&](Tools&, const Shot& shot) {
        range = valueRange(Picture(shownTarget(shot), m_debugger.shown().color()), rangedView(),
                           m_debugger.display().levels.channel);
    });
    const auto tidy = [](double number) { return QString::number(number, 'g', 6).toDouble(); };
    return {tidy(range.first), tidy(range.second)};
}

Shot Viewport::upToDateShot()
{
    m_compiled = m_document.compiled();
    Shot shot{*m_compiled, m_document.assets(), m_debugger.view({})};
    if (std::exchange(m_isAnotherGraph, false))
        m_tools->preview.executor().shaders().forgetLastGood();
    if (!m_continues) // The graph or one of its assets has changed.
        m_stopsALoop = m_tools->loops.stopsALoop(shot);
    shot.view = drawnView();
    if (m_drawnFor != shot.view) {
        m_shown = nullptr;
        m_tools->preview.draw(shot, std::exchange(m_continues, true));
        m_drawnFor = shot.view;
        m_hasDrawn = true;
    }
    return shot;
}

void Viewport::inspect(const std::function<void(Tools&, const Shot&)>& look)
{
    if (!m_tools || !m_fault.isEmpty() || m_document.fault())
        return;
    makeCurrent();
    try {
        look(*m_tools, upToDateShot());
    } catch (const std::exception&) {
        redraw(true); // That meets the same fault, and shows it.
    }
}

void Viewport::paintGL()
{
    const Smoothing smoothing = m_smoothing.isDone() ? std::exchange(m_smoothing, {}) : Smoothing();
    if (m_shown && m_drawnFor && m_drawnFor->size == pictureSize()) {
        if (smoothing.isDone()) {
            QImage image = blankImage();
            QPainter painter(&image);
            paintPane(painter, panes().front(), smoothing.mean(), true);
            m_tools->presenter.show(image, defaultFramebufferObject());
        }
        return;
    }
    m_smoothing = {};

    m_fault = m_document.fault() ? m_document.fault()->message() : QString();
    try {
        if (m_fault.isEmpty())
            present(upToDateShot());
    } catch (const std::exception& error) {
        m_fault = error.what();
    }
    if (!m_fault.isEmpty() && !m_holdsPicture)
        keepLastPicture();
    m_holdsPicture = true;
    m_debugger.setPictureSize(pictureSize());
    updateOverlay();
    emit drawn();
}

/// Stretches it over the widget, whose own copy goes with a change of size.
void Viewport::keepLastPicture()
{
    QImage image(size() * devicePixelRatio(), QImage::Format_RGB32);
    image.fill(Qt::black);
    if (m_hasDrawn)
        QPainter(&image).drawImage(image.rect(),
                                   Picture(m_tools->preview.end().window()).colorImage());
    m_tools->presenter.show(image, defaultFramebufferObject());
}

const RenderTarget& Viewport::shownTarget(const Shot& shot)
{
    Preview& preview = m_tools->preview;
    const std::optional<int> step = m_debugger.step();
    return (step ? preview.after(shot, *step + 1) : preview.end())[m_debugger.shown().framebuffer];
}

void Viewport::present(const Shot& shot)
{
    Preview& preview = m_tools->preview;
    const std::vector<Error>& faults = preview.executor().shaders().faults();
    const Node* faulty = faults.empty() ? nullptr : m_document.graph().find(faults.front().node());
    m_glslFault =
        faulty ? faulty->name() + ": " + faults.front().message().section('\n', 0, 0) : QString();

    const Display& display = m_debugger.display();
    const FramebufferRef framebuffer = m_debugger.shown().framebuffer;
    std::vector<Fate> fates;
    if (const std::optional<int> focus = m_debugger.focus(); focus && display.fates) {
        if (const FlatStep& step = preview.steps().at(*focus);
            step.target == framebuffer && !step.isRefused)
            fates = m_tools->fates.fates(step, shot.assets, preview.after(shot, *focus));
    }
    m_legend = fateLegend(fates);
    m_shownStep = m_debugger.step();
    m_shown = &shownTarget(shot);
    const bool isPlain = framebuffer == theWindow && display.view == BufferView::Color &&
                         !display.beside && display.levels == Levels() && fates.empty() &&
                         !m_framing.zoom;
    if (isPlain && pictureSize() == room())
        Presenter::show(*m_shown, defaultFramebufferObject());
    else
        presentPanes(shot, fates);
    if (isPlain && display.smooth && !m_stopsALoop && zoom() <= 1)
        m_smoothingPause.start(200);
}

void Viewport::smoothFurther()
{
    QElapsedTimer clock;
    clock.start();
    inspect([&](Tools& tools, const Shot& shot) {
        if (!m_shown)
            return;
        m_smoothing.add({.steps = m_debugger.step().value_or(INT_MAX - 1) + 1}, tools.preview,
                        tools.fates, shot);
        // A slow frame would hold up the window, and so stays as it is.
        if (m_smoothing.isDone())
            update();
        else if (clock.elapsed() < 250)
            m_smoothingPause.start(0);
    });
}

QImage Viewport::blankImage() const
{
    QImage image(size() * devicePixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(palette().window().color());
    return image;
}

void Viewport::presentPanes(const Shot& shot, const std::vector<Fate>& fates)
{
    const Display& display = m_debugger.display();
    const Picture picture(*m_shown, m_debugger.shown().color());
    QImage image = blankImage();
    QPainter painter(&image);
    const std::vector<Framing::Pane> places = panes();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const BufferView view = viewFor(i == 0 ? display.view : *display.beside);
        Levels levels = display.levels;
        if ((view == BufferView::Depth) != (rangedView() == BufferView::Depth))
            levels.range.reset();
        QImage pane = viewImage(picture, view, display.bit, shot.view.scene.camera, levels);
        if (i == 0)
            overlayFates(pane, fates);
        // Text in a picture that is made smaller would otherwise lose strokes.
        paintPane(painter, places[i], pane, !display.showsStencil() && zoom() < 1);
        paintValues(painter, places[i], pane, picture, view);
    }
    if (display.showsStencil() && m_shown->hasStencil())
        std::ranges::copy(stencilLegend(picture, display.bit), std::back_inserter(m_legend));
    m_tools->presenter.show(image, defaultFramebufferObject());
}

QString Viewport::caption() const
{
    const Frame& frame = m_document.compiled()->frame;
    const Display& display = m_debugger.display();
    const Attachment shown = m_debugger.shown();
    const auto [pixels, format] = drawnView().surface(frame, shown.framebuffer);
    QStringList lines;
    if (const QStringList files = m_document.loader().loading(); !files.empty())
        lines << tr("Reading %1…").arg(files.join(", "));
    if (m_stopsALoop)
        lines << tr("A loop runs to its bound, so the picture is drawn small.");
    if (shown.framebuffer != theWindow)
        lines << QString("%1: %2 × %3, %4")
                         .arg(attachmentTitle(frame, shown), QString::number(pixels.width()),
                              QString::number(pixels.height()),
                              glName(shown.index == depthAttachment
                                         ? format.depthStencil
                                         : format.colors.at(shown.index))) +
                     (format.samples > 0 ? ", " + tr("%1 samples").arg(format.samples) : QString());
    if (display.showsStencil() && !format.hasStencil())
        lines << tr("There is no stencil buffer.");
    if (display.shows(BufferView::Depth) && format.depthStencil == 0)
        lines << tr("There is no depth buffer.");
    if (!m_debugger.part().isEmpty())
        lines << tr("Part: %1").arg(m_debugger.part());
    if (const std::optional<int> step = m_debugger.step())
        lines << tr("Up to: %1").arg(m_debugger.steps()[*step].title);
    if (const std::optional<int> focus = m_debugger.focus(); focus && display.fates) {
        const Debugger::StepName& step = m_debugger.steps()[*focus];
        lines << (step.target == shown.framebuffer
                      ? tr("Fragments of: %1").arg(step.title)
                      : tr("The fragments of %1 are in: %2").arg(step.title, step.targetName));
    }
    return lines.join('\n');
}

void Viewport::updateOverlay()
{
    Overlay::Content content{.panes = panes(),
                             .legend = m_legend,
                             .caption = caption(),
                             .fault = m_fault.isEmpty() ? m_glslFault : m_fault};
    const Display& display = m_debugger.display();
    const QSizeF size = content.panes.front().picture.size();
    if (const std::optional<QPoint> pixel = pickedPixel())
        content.marker = QTransform::fromScale(size.width() / shownSize().width(),
                                               size.height() / shownSize().height())
                             .mapRect(QRectF(*pixel, QSizeF(1, 1)));
    if (m_tools && m_drawnFor && m_compiled == m_document.compiled()) {
        const std::vector<FlatStep>& steps = m_tools->preview.steps();
        if (display.grid)
            content.grid = View{{.camera = m_drawnFor->scene.camera}, m_drawnFor->size};
        content.plane = PlaneGizmo::of(m_document, steps, *m_drawnFor, size);
        content.shaper = ShapeGizmo::of(m_debugger, steps, *m_drawnFor, size);
        content.movers = MoveGizmo::of(m_document, steps, *m_drawnFor, size, display.lights,
                                       display.tool == Tool::Move);
    }
    m_overlay->setContent(std::move(content));
}

} // namespace frisket
