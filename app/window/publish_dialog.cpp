#include "window/publish_dialog.h"

#include "base/files.h"
#include "base/numbers.h"
#include "gl/context.h"
#include "publish/movie.h"
#include "window/dialogs.h"
#include "window/path_edit.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace frisket {
namespace {

// The menus' items that are no BufferView and no Film::Motion.
constexpr int fatesItem = 4;
constexpr int stillItem = 0;

} // namespace

PublishDialog::PublishDialog(Debugger& debugger, QWidget* parent)
    : QDialog(parent), m_debugger(debugger), m_form(new QFormLayout(this)), m_view(new QComboBox),
      m_size(new QLineEdit), m_smooth(new QCheckBox(tr("&Anti-alias"))), m_motion(new QComboBox),
      m_frames(new QSpinBox), m_fps(new QDoubleSpinBox),
      m_path(new PathEdit("file", tr("File"), QDir::home().filePath("picture.png"),
                          tr("Pictures and movies (*.png *.gif *.mp4)"), PathEdit::Use::Saving)),
      m_progress(new QProgressBar), m_status(new QLabel)
{
    setWindowTitle(tr("Publish the Picture"));
    const Display& display = debugger.display();
    m_view->setObjectName("publishedView");
    m_view->addItems(
        {tr("Colour"), tr("Stencil"), tr("Depth"), tr("Stencil on colour"), tr("Fates")});
    m_view->setCurrentIndex(display.fates ? fatesItem : static_cast<int>(display.view));
    const QSize size = display.resolution.value_or(
        debugger.pictureSize().scaled(1920, 1080, Qt::KeepAspectRatio) / 2 * 2);
    m_size->setObjectName("size");
    m_size->setText(QString("%1 × %2").arg(size.width()).arg(size.height()));
    m_smooth->setChecked(!display.showsStencil() && !display.fates);
    m_motion->setObjectName("motion");
    m_motion->addItems({tr("One picture"), tr("Animation"), tr("Turntable"), tr("Step by step")});
    m_frames->setRange(1, 100'000);
    m_frames->setValue(120);
    m_fps->setRange(0.1, 240);
    m_fps->setDecimals(1);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("Cop&y"), QDialogButtonBox::ActionRole);
    m_copy->setObjectName("copyPicture");
    m_save = buttons->addButton(tr("&Save"), QDialogButtonBox::ActionRole);
    m_save->setObjectName("savePicture");
    m_form->addRow(tr("&View"), m_view);
    m_form->addRow(tr("Si&ze"), m_size);
    m_form->addRow(QString(), m_smooth);
    m_form->addRow(tr("&Motion"), m_motion);
    m_form->addRow(tr("&Frames"), m_frames);
    m_form->addRow(tr("Frames a second"), m_fps);
    m_form->addRow(tr("File"), m_path);
    for (QWidget* row : QWidgetList{m_progress, m_status, buttons})
        m_form->addRow(row);
    m_save->setDefault(true);
    resize(520, 0);

    connect(m_motion, &QComboBox::currentIndexChanged, this, &PublishDialog::followMotion);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { attempt(this, tr("Can't publish"), [this] { start({}); }); });
    connect(m_save, &QPushButton::clicked, this,
            [this] { attempt(this, tr("Can't publish"), [this] { start(m_path->path()); }); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followMotion();
}

void PublishDialog::followMotion()
{
    const bool moves = m_motion->currentIndex() != stillItem;
    const bool buildsUp = film().motion == Film::Motion::BuildUp;
    m_frames->setEnabled(moves && !buildsUp);
    m_fps->setEnabled(moves);
    m_fps->setValue(buildsUp ? 1 : 30);
    if (const QString path = m_path->text(); moves != isMovieFile(path) && path.contains('.'))
        m_path->setText(path.section('.', 0, -2) + (moves ? ".mp4" : ".png"));
    setBusy(false);
}

void PublishDialog::setBusy(bool busy)
{
    m_copy->setEnabled(!busy && m_motion->currentIndex() == stillItem);
    m_save->setEnabled(!busy);
    m_motion->setEnabled(!busy);
    m_progress->setRange(0, busy ? 0 : 1);
    m_progress->reset();
}

Film PublishDialog::film() const
{
    const Display& display = m_debugger.display();
    const auto idOf = [&](std::optional<int> step) {
        return step ? m_debugger.steps()[*step].id : QString();
    };
    const bool showsFates = m_view->currentIndex() == fatesItem;
    const int motion = m_motion->currentIndex();
    return {.still = {showsFates ? display.view : static_cast<BufferView>(m_view->currentIndex()),
                      display.bit, display.levels, m_debugger.shown()},
            .until = idOf(m_debugger.step()),
            .showsFates = showsFates,
            .fatesOf = idOf(m_debugger.focus()),
            .isSmooth = m_smooth->isChecked(),
            .motion = static_cast<Film::Motion>(std::max(motion - 1, 0)),
            .frames = motion == stillItem ? 1 : m_frames->value(),
            .fps = m_fps->value()};
}

void PublishDialog::start(const QString& path)
{
    Document& document = m_debugger.document();
    const View view = m_debugger.view(parseSize(m_size->text()));
    if (document.fault())
        throw Error(document.fault()->message());
    if (m_motion->currentIndex() != stillItem && !isMovieFile(path))
        throw Error(tr("%1: a movie's name must end in .gif or .mp4").arg(path));
    if (QFileInfo::exists(path) && !mayReplace(this, {path}))
        return;
    setBusy(true);
    m_status->clear();
    const auto take = [this, path](const FilmFrame& frame) {
        if (!path.isEmpty() && !isMovieFile(path))
            writeFiles({{path, encodeImage(frame.image, path)}});
        QMetaObject::invokeMethod(this, [this, path, image = frame.image, done = frame.number + 1,
                                         count = frame.count] {
            m_progress->setMaximum(count);
            m_progress->setValue(done);
            if (done < count)
                return;
            if (path.isEmpty())
                QGuiApplication::clipboard()->setImage(image);
            emit published(path.isEmpty() ? tr("Copied the picture.") : tr("Saved %1").arg(path));
            accept();
        });
    };
    m_worker.start([this, path, take, view, chosen = film(), compiled = document.compiled(),
                    assets = document.assets()](const Stop& stop) mutable {
        try {
            std::optional<MovieWriter> movie;
            if (isMovieFile(path))
                movie.emplace(path, chosen.fps);
            const HeadlessContext context;
            Preview preview;
            preview.executor().abandonOn(stop);
            preview.executor().shaders().require(compiled->frame);
            shoot(chosen, preview, {*compiled, assets, view}, [&](const FilmFrame& frame) {
                if (stop.isRequested())
                    return false;
                if (movie)
                    movie->add(frame);
                take(frame);
                return true;
            });
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this, [this, fault = QString::fromUtf8(error.what())] {
                setBusy(false);
                m_status->setText(fault);
            });
        }
    });
}

} // namespace frisket
