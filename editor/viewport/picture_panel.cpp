#include "viewport/picture_panel.h"

#include "analysis/explain.h"
#include "base/numbers.h"
#include "viewport/transport.h"
#include "viewport/view_bar.h"
#include "viewport/viewport.h"
#include "viewport/viewport_input.h"
#include "widgets/number_edit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace frisket {

namespace {

QComboBox* makeZoomBox(Viewport& viewport)
{
    auto* box = new QComboBox;
    box->setObjectName("zoom");
    box->setAccessibleName(PicturePanel::tr("Zoom"));
    box->setToolTip(PicturePanel::tr(
        "Magnifies the picture, and leaves the camera as it is. So does Ctrl with the wheel."));
    box->addItem(PicturePanel::tr("Fit"));
    for (const int zoom : {1, 2, 4, 8, 16, 32, 64})
        box->addItem(QString("%1%").arg(100 * zoom), zoom);
    QObject::connect(box, &QComboBox::activated, &viewport, [box, &viewport](int index) {
        const QPointF point = viewport.focalPoint();
        viewport.zoomTo(index > 0 ? std::optional(box->currentData().toDouble()) : std::nullopt,
                        point);
        viewport.pan(viewport.panes().front().room.center() - point);
    });
    QObject::connect(&viewport, &Viewport::framingChanged, box, [box, &viewport] {
        const std::optional<double> zoom = viewport.framing().zoom;
        const QString text = QString("%1%").arg(qRound(100 * zoom.value_or(0)));
        box->setPlaceholderText(text);
        box->setCurrentIndex(zoom ? box->findText(text) : 0);
    });
    return box;
}

QComboBox* makeResolutionBox(Debugger& debugger)
{
    auto* box = new QComboBox;
    box->setObjectName("resolution");
    box->setAccessibleName(PicturePanel::tr("Resolution"));
    box->setToolTip(PicturePanel::tr("The picture's size in pixels. Choose one, or type it."));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems({PicturePanel::tr("Panel's size"), "64 × 48", "320 × 240", "640 × 480",
                   "1280 × 720", "1920 × 1080"});
    const auto show = [box, &debugger] {
        const std::optional<QSize> size = debugger.display().resolution;
        box->setEditText(size ? QString("%1 × %2").arg(size->width()).arg(size->height())
                              : box->itemText(0));
    };
    const auto choose = [box, &debugger, show] {
        try {
            Display display = debugger.display();
            const QString text = box->currentText();
            display.resolution = text == box->itemText(0) || text.isEmpty()
                                     ? std::nullopt
                                     : std::optional(parseSize(text));
            debugger.setDisplay(display);
        } catch (const Error& error) {
            refuseText(*box, error.message());
        }
        show();
    };
    QObject::connect(box, &QComboBox::activated, box, choose);
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, box, choose);
    QObject::connect(&debugger, &Debugger::displayChanged, box, show);
    show();
    return box;
}

} // namespace

PicturePanel::PicturePanel(Debugger& debugger, QWidget* parent)
    : QWidget(parent), m_debugger(debugger), m_viewport(new Viewport(debugger)),
      m_readout(new QLabel)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 2, 0);
    column->setSpacing(2);
    column->addWidget(new ViewBar(*m_viewport));
    column->addWidget(m_viewport, 1);
    column->addWidget(new Transport(debugger));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_readout, 1);
    foot->addWidget(makeResolutionBox(debugger));
    foot->addWidget(makeZoomBox(*m_viewport));
    column->addLayout(foot);
    setFocusProxy(m_viewport);
    m_readout->setObjectName("readout");
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(new ViewportInput(*m_viewport), &ViewportInput::hovered, this,
            [this](std::optional<QPoint> pixel) {
                m_hovered = pixel;
                updateReadout();
            });
    connect(m_viewport, &Viewport::drawn, this, &PicturePanel::updateReadout, Qt::QueuedConnection);
    connect(&debugger, &Debugger::pixelChanged, this, &PicturePanel::updateReadout);
}

void PicturePanel::resizeEvent(QResizeEvent* /*event*/)
{
    // In a narrow panel the values come first.
    findChild<QComboBox*>("resolution")
        ->setVisible(width() > 75 * fontMetrics().averageCharWidth() ||
                     m_debugger.display().resolution);
}

void PicturePanel::updateReadout()
{
    const std::optional<QPoint> pixel = m_hovered ? m_hovered : m_viewport->pickedPixel();
    if (!pixel) {
        m_readout->setText(m_viewport->framing().zoom
                               ? tr("Click a pixel to ask why. Drag to pan.")
                               : tr("Click a pixel to ask why. Drag to orbit."));
    } else if (const std::optional<Sample> sample = m_viewport->sample(*pixel)) {
        const fx::Format format =
            m_debugger.view({1, 1})
                .surface(m_debugger.document().compiled()->frame, m_debugger.shown().framebuffer)
                .format;
        m_readout->setText(
            tr("%1, %2:  stencil %3  depth %4  colour %5")
                .arg(pixel->x())
                .arg(pixel->y())
                .arg(format.hasStencil() ? QString::number(sample->stencil) : tr("none"),
                     format.depthStencil != 0
                         ? QString::number(sample->depth / Sample::farthest, 'g', 6)
                         : tr("none"),
                     format.colors.empty() ? tr("none") : colorText(*sample)));
    }
}

} // namespace frisket
