#include "viewport/picture_panel.h"

#include "analysis/explain.h"
#include "viewport/transport.h"
#include "viewport/viewport.h"
#include "viewport/viewport_input.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace frisket {
namespace {

QComboBox* addChoice(QBoxLayout& bar, const char* name, const QString& help,
                     const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(help);
    box->addItems(items);
    box->setMinimumWidth(50);
    bar.addWidget(box);
    return box;
}

QCheckBox* addSwitch(QBoxLayout& bar, const char* name, const QString& text, const QString& help)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(help);
    bar.addWidget(box);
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
    column->addLayout(makeViewBar());
    column->addWidget(m_viewport, 1);
    column->addWidget(new Transport(debugger));
    column->addWidget(m_readout);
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

QBoxLayout* PicturePanel::makeViewBar()
{
    const QStringList views{tr("Colour"), tr("Stencil"), tr("Depth"), tr("Stencil on colour")};
    QStringList bits{tr("All bits")};
    for (int bit = 0; bit < 8; ++bit)
        bits << tr("Bit %1").arg(bit);

    auto* bar = new QHBoxLayout;
    QComboBox* view = addChoice(*bar, "view", tr("The buffer to show"), views);
    QComboBox* beside = addChoice(*bar, "beside", tr("The buffer to show beside it"),
                                  QStringList{tr("Nothing beside")} + views);
    QComboBox* bit = addChoice(*bar, "bit", tr("The stencil's bit plane"), bits);
    QCheckBox* fates = addSwitch(
        *bar, "fates", tr("Fates"),
        tr("Show where the selected pass's fragments passed, and what stopped the rest."));
    QCheckBox* lights =
        addSwitch(*bar, "lights", tr("Lights"), tr("Show the scene's lights, to drag them."));
    const auto apply = [this, view, beside, bit, fates, lights] {
        Display display{static_cast<BufferView>(view->currentIndex()),
                        {},
                        {},
                        fates->isChecked(),
                        lights->isChecked()};
        if (beside->currentIndex() > 0)
            display.beside = static_cast<BufferView>(beside->currentIndex() - 1);
        if (bit->currentIndex() > 0)
            display.bit = bit->currentIndex() - 1;
        bit->setEnabled(display.showsStencil());
        m_debugger.setDisplay(display);
    };
    for (QComboBox* box : {view, beside, bit})
        connect(box, &QComboBox::currentIndexChanged, this, apply);
    for (QCheckBox* box : {fates, lights})
        connect(box, &QCheckBox::toggled, this, apply);
    apply();
    return bar;
}

void PicturePanel::updateReadout()
{
    const std::optional<QPoint> pixel =
        m_hovered ? m_hovered : m_debugger.pixel(m_viewport->pictureSize());
    if (!pixel) {
        m_readout->setText(tr("Click a pixel to ask why. Drag to orbit."));
    } else if (const std::optional<Sample> sample = m_viewport->sample(*pixel)) {
        const bool hasStencil = m_debugger.document().graph().scene.stencilBits > 0;
        m_readout->setText(tr("%1, %2:  stencil %3  depth %4  colour %5")
                               .arg(pixel->x())
                               .arg(pixel->y())
                               .arg(hasStencil ? QString::number(sample->stencil) : tr("none"),
                                    QString::number(sample->depth / Sample::farthest, 'g', 6),
                                    colorText(sample->color)));
    }
}

} // namespace frisket
